/* A part of the checksum that is cheap enough to take at every tick. */
#pragma once

#include "sim/world.h"

/* Of every column of every living unit, the players' own state, and how many orders and shots there are. A change to
 * how it is worked out raises SIM_REVISION. */
uint32_t world_quick_hash(const World *world);
