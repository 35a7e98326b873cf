/* A smaller checksum than world_checksum, cheap enough for a replay to record at every tick. */
#pragma once

#include "sim/world.h"

/* Covers every column of every living unit, the players' own state, and the length of each list. A change to how it is
 * worked out raises SIM_REVISION. */
uint32_t world_quick_hash(const World *world);
