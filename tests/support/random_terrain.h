/* Seeded maps with everything that can stop a unit. */
#pragma once

#include "base/random.h"
#include "map/terrain.h"

/* Walls, boulders, and plateaus with ramps, some of which lead nowhere. `clutter` is about how many of each. */
Terrain terrain_at_random(Arena *arena, Random *random, int32_t width, int32_t depth, int32_t clutter);

TileBox box_at_random(Random *random, int32_t width, int32_t depth, int32_t longest);
