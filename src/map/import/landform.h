/* The heightmap importer's working state and its stages. The ground is cut into terraces that are wide enough for
 * ramps, so that any two places can be joined; only then is steep land blocked. */
#pragma once

#include "map/generator/stages.h"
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
    Clearing bases[GENERATE_MAX_STARTS * (1 + EXPANSIONS_OF_A_START)];
    int32_t base_count;

    Terrain terrain;
    Grid obstacle;     /* to be blocked, unless a road or a pass must lead through */
    Grid locked;       /* no ramp may alter these tiles */
    Grid deposit_area; /* among a base's deposits */
    Grid roads;        /* painted as dirt */
} Landform;

static inline int32_t landform_index(const Landform *land, int32_t x, int32_t z) {
    return grid_index(&land->obstacle, x, z);
}

/* The stages, in the order that they run. One that returns false found no room, or no path, for the starts. */
void landform_sample(Landform *land, Heightmap picture);
bool landform_choose_bases(Landform *land);
void landform_cut_terraces(Landform *land);
void landform_grow_obstacles(Landform *land);
void landform_add_ramps(Landform *land);
bool landform_clear_roads(Landform *land);

/* Makes each value the mean of those within `radius` along both axes. */
void landform_blur(const Landform *land, Fixed *values, int32_t radius);
/* The value that `percent` of the tiles do not exceed. */
Fixed landform_percentile(const Landform *land, const Fixed *values, int32_t percent);
/* Sets the tiles whose centres are within `radius`. */
void landform_fill_disc(const Grid *grid, Point centre, Fixed radius, uint8_t value);

/* Connected components: groups of tiles that touch along an edge and have the same value. */
typedef struct Components {
    int32_t *labels; /* by tile: its component's first tile */
    int32_t *sizes;  /* by label */
} Components;

/* With `walkable`, a cliff separates components too. */
Components landform_components(const Landform *land, const Grid *values, bool walkable);
/* Gives each component of fewer than `least` tiles the value of the largest one beside it. */
void landform_despeckle(const Landform *land, const Grid *values, int32_t least);
/* 1 in the north-west of each two by two tiles with no cliff between them, where a tank just fits. Unless `closed` is
 * NULL, none of the four may be set in it. */
Grid landform_squares(const Landform *land, const Grid *closed);
/* As landform_squares, but 1 in the middle of each three by three. Such a tile is called roomy. */
Grid landform_roomy(const Landform *land, const Grid *closed);
