/* Serializes a mission log, as the commands that would write it again, each after its tick. */
#pragma once

#include "base/bytes.h"
#include "view/mission_log.h"

void mission_log_encode(const MissionLog *mission_log, ByteWriter *writer);
/* `mission_log` must be empty, and stays so if there are no bytes. */
bool mission_log_decode(MissionLog *mission_log, Bytes bytes, int32_t now, Arena *scratch);
