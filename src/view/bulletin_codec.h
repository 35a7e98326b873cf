/* A bulletin as bytes: the commands that would write it again, each after its tick. */
#pragma once

#include "base/bytes.h"
#include "view/bulletin.h"

void bulletin_encode(const Bulletin *bulletin, ByteWriter *writer);
/* Into an empty bulletin. No bytes leave it so. */
bool bulletin_decode(Bulletin *bulletin, Bytes bytes, int32_t now, Arena *scratch);
