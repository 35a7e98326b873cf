/* Sets up what the kernels need to make units faster or slower on some kinds of terrain. */
#pragma once

#include "sim/state.h"

/* Does nothing in a game whose classes all move at 100% wherever they can go. */
void terrain_speeds_init(World *world);
/* Fills a type's TYPE_TERRAIN_SPEEDS words. */
void terrain_speeds_of(const UnitType *type, int32_t speeds[TERRAIN_KIND_COUNT]);
