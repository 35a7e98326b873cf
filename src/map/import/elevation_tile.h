/* Web elevation tiles: pictures in Terrain-RGB or Terrarium, whose red, green and blue are the three bytes of a height.
 * The two differ only in scale and offset, which a heightmap ignores. */
#pragma once

#include "map/import/heightmap.h"

/* `pixels` are RGBA, in rows from the north. False if their colours are not heights in either coding. A pixel that is
 * clear or black has no data, and counts as the lowest ground. */
bool elevation_tile_decode(Arena *arena, const uint8_t (*pixels)[4], int32_t width, int32_t depth, Heightmap *heights);
