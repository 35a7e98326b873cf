/* The procedural map generator: makes a fair skirmish map from a seed, the same on every machine. */
#pragma once

#include "map/level.h"

enum { GENERATE_MIN_STARTS = 2, GENERATE_MAX_STARTS = 8, GENERATE_MAX_SIDE = 1024 };

typedef enum Land {
    LAND_ANY,
    LAND_FOREST,
    LAND_LAKES,
    LAND_RIVER,
    LAND_HIGHLAND,
    LAND_DESERT,
    LAND_COAST,
    LAND_ISLANDS,
    LAND_COUNT
} Land;
/* As flags and settings spell them. */
extern const char *const LAND_NAMES[LAND_COUNT];

typedef struct MapRecipe {
    uint64_t seed;
    int32_t width, depth;
    int32_t starts;
    Land land; /* LAND_ANY lets the seed choose */
} MapRecipe;

typedef struct DepositKind {
    const char *type;
    int32_t width, depth; /* of its footprint */
    DepositPlaces places;
    TerrainKinds stands_on; /* for shoals */
} DepositKind;

/* There may be none. If no kind has places, the first is the common one, and the others share the places for rare
 * ones. */
typedef struct DepositKinds {
    const DepositKind *items;
    int32_t count;
} DepositKinds;

/* A movement class that some of a game's units have. */
typedef struct MapTraveller {
    Passability passability;
    int32_t size; /* of the widest of them, in whole tiles */
} MapTraveller;

/* What a map must suit. With no travellers, it is made for plain walkers. */
typedef struct MapGame {
    DepositKinds deposits; /* of bases */
    const MapTraveller *travellers;
    int32_t traveller_count;
    TerrainKinds kinds_of_role[TERRAIN_ROLE_COUNT]; /* the game's own kinds, by where they go */
    TerrainKinds unfit_for_bases;                   /* those that walkers cannot cross, or buildings stand on */
    DepositKinds trees, shoals;                     /* of one tile each */
} MapGame;

/* The least width and depth that hold this many starts, when deposits are up to 2 tiles wide and there is no sea. */
int32_t generate_least_side(int32_t starts);
/* A width and depth that suit this many starts. */
int32_t generate_usual_side(int32_t starts, Land land);

/* Refuses a size that cannot hold the starts. All that `level` points to is in `arena`. */
bool generate_level(Arena *arena, const MapRecipe *recipe, const MapGame *game, Level *level, Diag *diag);
