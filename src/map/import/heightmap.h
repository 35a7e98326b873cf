/* The heightmap importer: makes a playable level from a picture of heights, the same on every machine. */
#pragma once

#include "map/generator/generate.h"

enum { HEIGHTMAP_MIN_SIDE = 8, HEIGHTMAP_MAX_SIDE = 1024, HEIGHTMAP_MAX_WATER = 90 };

typedef struct Heightmap {
    const uint16_t *samples; /* rows from the north; only how they differ matters */
    int32_t width, depth;
} Heightmap;

typedef struct HeightmapRecipe {
    int32_t width, depth;  /* 0 for a size that suits the picture and the starts */
    int32_t levels;        /* from the lowest ground to the highest; 1 to TERRAIN_MAX_HEIGHT + 1 */
    int32_t water_percent; /* of the map, from the lowest ground up */
    int32_t starts;        /* 0 for none; at most GENERATE_MAX_STARTS */
    DepositKinds deposits;
} HeightmapRecipe;

/* Refuses a size that cannot hold the starts. All that `level` points to is in `arena`. */
bool heightmap_level(Arena *arena, Heightmap picture, HeightmapRecipe recipe, Level *level, Diag *diag);
