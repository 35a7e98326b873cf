/* A mission log as bytes: the commands that would write it again, each after its tick. */
#pragma once

#include "base/bytes.h"
#include "view/mission_log.h"

void mission_log_encode(const MissionLog *mission_log, ByteWriter *writer);
/* Into an empty mission log. No bytes leave it so. */
bool mission_log_decode(MissionLog *mission_log, Bytes bytes, int32_t now, Arena *scratch);
