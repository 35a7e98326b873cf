/* Line of sight: what can be seen from one tile, by shadowcasting on rows of bits. The shadow of a blocker depends only
 * on where it lies from the eye, so each is precomputed, and a cast is the union of a few of them.
 *
 * Forest, crags and higher ground stop sight; deep water does not. The face of a blocked tile is seen; the top of a
 * cliff is not. */
#pragma once

#include "map/bit_grid.h"
#include "map/terrain.h"

typedef struct SightLevel {
    BitGrid unseen; /* never seen from this height: higher ground, the inside of walls, and off the map */
    BitGrid rims;   /* blockers that are not buried among others */
} SightLevel;

typedef struct Sight {
    const Terrain *terrain;
    int32_t reach;     /* the longest sight, in tiles */
    uint64_t *discs;   /* for each radius, a row for each distance in z; bit `reach` is the eye's column */
    uint64_t *shadows; /* for each blocker with z >= 0, its shadow in rows like those of `discs` */
    SightLevel levels[TERRAIN_MAX_HEIGHT + 2];
} Sight;

void sight_init(Sight *sight, Arena *arena, const Terrain *terrain, int32_t reach);

/* Adds what an eye on the open tile `eye` sees within `radius` tiles. Writes no row further off than that. */
void sight_cast(const Sight *sight, Tile eye, int32_t radius, const BitGrid *visible);
/* Adds the whole disc, for a flyer, from which nothing is hidden. */
void sight_cast_from_above(const Sight *sight, Tile eye, int32_t radius, const BitGrid *visible);
