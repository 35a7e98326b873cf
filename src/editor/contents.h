/* All that a level says, in the form in which it is edited. */
#pragma once

#include "editor/level_object.h"

/* What has no place on the map. A text that is not given is empty. */
typedef struct Details {
    char title[LEVEL_MAX_TITLE + 1], about[LEVEL_MAX_ABOUT + 1], script[LEVEL_MAX_PATH + 1];
    uint8_t teams[PLAYER_NUMBERS], seats[PLAYER_NUMBERS]; /* as in Level */
} Details;

/* Takes the blanks off the ends of its texts. False if one has a `#` that stands alone, which a level cannot hold. */
bool details_tidy(Details *details);

typedef struct LevelContents {
    Terrain terrain;
    Details details;
    LevelObject *objects; /* each keeps its slot for as long as it exists */
    int32_t object_count;
} LevelContents;

/* One tile of all four grids. */
typedef struct TerrainCell {
    uint8_t blocked, height, material, ramp;
} TerrainCell;

static inline TerrainCell cell_at(const Terrain *terrain, Tile tile) {
    return (TerrainCell){*grid_at(&terrain->blocked, tile.x, tile.z), *grid_at(&terrain->height, tile.x, tile.z),
                         *grid_at(&terrain->material, tile.x, tile.z), *grid_at(&terrain->ramp, tile.x, tile.z)};
}

static inline void cell_put(const Terrain *terrain, Tile tile, TerrainCell cell) {
    *grid_at(&terrain->blocked, tile.x, tile.z) = cell.blocked;
    *grid_at(&terrain->height, tile.x, tile.z) = cell.height;
    *grid_at(&terrain->material, tile.x, tile.z) = cell.material;
    *grid_at(&terrain->ramp, tile.x, tile.z) = cell.ramp;
}

/* How many tiles all that is kept moves by when a map is resized about its centre. Each half rounds down, so the shifts
 * of several resizings add up to that of one. */
static inline Tile resize_shift(const Terrain *from, int32_t width, int32_t depth) {
    return (Tile){width / 2 - from->width / 2, depth / 2 - from->depth / 2};
}
