/* A heightmap on its way to a level, and the stages that take it there, each in a file of its own. The ground is cut
 * into terraces that are wide enough for ramps, so that any two places can be joined; only then is steep land closed.
 */
#pragma once

#include "map/generator/draft.h"
#include "map/import/heightmap.h"

enum {
    TERRACE_WIDTH = 5, /* tiles, at least */
    LANDFORM_SLOPE = FIXED_ONE / TERRACE_WIDTH,
    EXPANSIONS_OF_A_START = 3,
};

/* Its arrays have an element for each tile, by grid_index. */
typedef struct Landform {
    Arena *arena;
    HeightmapRecipe recipe;
    int32_t width, depth, area;
    Fixed *elevation; /* in levels; water is below 0 */
    Fixed *steepness; /* levels a tile, as the picture has it */

    /* The starts, then rounds of one expansion for each. */
    Clearing sites[GENERATE_MAX_STARTS * (1 + EXPANSIONS_OF_A_START)];
    int32_t site_count;

    Terrain terrain;
    Grid wild;  /* to be blocked, unless a way must lead through */
    Grid kept;  /* no ramp may alter these tiles */
    Grid yards; /* among a site's deposits */
    Grid roads; /* painted as dirt */
} Landform;

// NOLINTBEGIN(bugprone-macro-parentheses): `x` and `z` name new variables
#define EACH_TILE(land, x, z)                   \
    for (int32_t z = 0; z < (land)->depth; z++) \
        for (int32_t x = 0; x < (land)->width; x++)
// NOLINTEND(bugprone-macro-parentheses)

static inline int32_t landform_index(const Landform *land, int32_t x, int32_t z) {
    return grid_index(&land->wild, x, z);
}

/* In the order that they run. Those that return false find no room, or no way, for the starts. */
void landform_sample(Landform *land, Heightmap picture);
bool landform_choose_sites(Landform *land);
void landform_cut_terraces(Landform *land);
void landform_grow_wilds(Landform *land);
void landform_add_ramps(Landform *land);
bool landform_open_ways(Landform *land);

/* Makes each value the mean of those within `radius` along both axes. */
void landform_blur(const Landform *land, Fixed *values, int32_t radius);
/* The value that `percent` of the tiles do not exceed. */
Fixed landform_percentile(const Landform *land, const Fixed *values, int32_t percent);
/* Sets the tiles whose centres are within `radius`. */
void landform_fill_disc(const Grid *grid, Point centre, Fixed radius, uint8_t value);

/* Tiles that touch along an edge and have the same value. */
typedef struct Patches {
    int32_t *labels; /* by tile: its patch's first tile */
    int32_t *sizes;  /* by label */
} Patches;

/* With `walkable`, a cliff parts them too. */
Patches landform_patches(const Landform *land, const Grid *values, bool walkable);
/* Gives each patch of fewer than `least` tiles the value of the largest one beside it. */
void landform_despeckle(const Landform *land, const Grid *values, int32_t least);
/* 1 in the north-west of each two by two tiles with no cliff between them, where a tank just fits. Unless `closed` is
 * NULL, none of the four may be set in it. */
Grid landform_squares(const Landform *land, const Grid *closed);
/* Likewise, 1 in the middle of each three by three. */
Grid landform_roomy(const Landform *land, const Grid *closed);
