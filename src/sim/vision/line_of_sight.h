/* Line of sight: what can be seen from a tile, by shadowcasting on rows of bits. The shadow of a blocker depends only
 * on where it lies from the eye, so each is precomputed, and a cast is the union of a few of them.
 *
 * Forest, crags and higher ground stop sight; deep water does not. The face of a blocked tile is seen; the top of a
 * cliff is not. */
#pragma once

#include "map/bit_grid.h"
#include "map/terrain.h"
#include "sim/world.h"

/* Casts work on strips: bit grids that are cut into strips 64 tiles wide, each with its rows one after another, so that
 * SIMD takes several rows at a time. */
typedef struct SightLevel {
    uint64_t *open; /* strips of what can be seen from this height: not higher ground, or the inside of walls */
    uint64_t *rims; /* strips of the blockers that are not buried among others */
} SightLevel;

/* An eye is a tile and a kind of sight: a radius, and EYE_ALOFT if nothing is hidden from it. */
typedef uint32_t Eye;
enum { EYE_TILE_BITS = 11, EYE_ALOFT = 32 };
_Static_assert(MAX_MAP_SIDE <= 1 << EYE_TILE_BITS && (int)RULES_MAX_SIGHT < EYE_ALOFT, "an eye's fields must fit");

static inline Eye eye_make(Tile tile, int32_t kind) {
    return (Eye)(tile.x | tile.z << EYE_TILE_BITS | kind << 2 * EYE_TILE_BITS);
}

/* A cache of what a list of eyes sees, for eyes that seldom change. */
typedef struct KeptSight {
    Eye *eyes;
    int32_t count;
    uint64_t *seen; /* strips */
} KeptSight;

typedef struct Sight {
    const Machine *machine;
    int32_t reach;                   /* the longest sight, in tiles */
    int32_t strip_rows, strip_count; /* with their margins */
    uint64_t *discs;                 /* a mask for each radius, in which bit `radius` is the eye's column */
    uint64_t *shadows;               /* half a mask for each blocker, in which bit `reach` is the eye's column */
    Grid eye_levels;
    SightLevel levels[TERRAIN_MAX_HEIGHT + 2];
    SightLevel sky;                       /* all of the map is open, and nothing blocks */
    uint64_t *seen[EXECUTOR_MAX_WORKERS]; /* strips of what each worker has cast */
    KeptSight buildings[PLAYER_NUMBERS];  /* by team */
} Sight;

/* `machine` must outlive the sight. */
void sight_init(Sight *sight, Arena *arena, const Terrain *terrain, int32_t reach, const Machine *machine);
KeptSight kept_sight_make(const Sight *sight, Arena *arena, int32_t most_eyes);

/* Adds what the eyes see to the strips of one of the executor's workers. It is fastest when near eyes come together. */
void sight_cast(const Sight *sight, const Eye *eyes, int32_t count, int worker);
/* As sight_cast, but it must come first, and costs only a copy if the eyes are those that `kept` last had. */
void sight_cast_kept(const Sight *sight, const Eye *eyes, int32_t count, KeptSight *kept);
/* Takes all that was cast in the 64 columns from `x`, a multiple of 64, and in `count` rows from `z`. Returns the union
 * of those rows, and writes them to `rows` unless that is 0. */
uint64_t sight_collect(const Sight *sight, int32_t x, int32_t z, int32_t count, uint64_t *rows);
