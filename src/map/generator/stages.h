/* The map generator's working state and its stages. The layout comes first: clearings to build and fight in, and
 * corridors between them. Only the land that play does not need is filled with obstacles, shaped by noise. */
#pragma once

#include "map/generator/brush.h"

#define TILES(count) ((count)*FIXED_ONE)

/* What fills the land between the corridors. */
typedef enum ObstacleKind {
    OBSTACLE_NONE,
    OBSTACLE_WOOD,
    OBSTACLE_CRAG,
    OBSTACLE_LAKE,
    OBSTACLE_MESA,
    OBSTACLE_COUNT
} ObstacleKind;

typedef struct Climate {
    const char *title;
    int32_t odds[OBSTACLE_COUNT];
    int32_t high_percent; /* of the clearings that are on plateaus */
    Material ground, upland, shore;
    bool has_river;
    bool has_sea;  /* all round the land */
    bool is_split; /* the river is a strait, which parts the starts */
} Climate;

typedef enum ClearingKind {
    CLEARING_START,
    CLEARING_NEAR_EXPANSION,
    CLEARING_FAR_EXPANSION,
    CLEARING_CROSSING
} ClearingKind;

/* Flat, open ground: a start, an expansion or a crossing. All but crossings have deposits round a place for a depot. */
typedef struct Clearing {
    ClearingKind kind;
    Point at;     /* a tile's corner, except in a crossing */
    Point facing; /* from the depot toward the deposits */
    Fixed radius;
    uint8_t tier;
    int32_t original; /* the index of the clearing that this is an image of; its images follow it */
    int image;
    int handedness; /* 1, or -1 in a mirror image, or 0 on a mirror's line */
    bool connected; /* corridors lead to it; obstacles cover a clearing that has none */
    bool dead_end;  /* a crossing that is not worth a corridor */
} Clearing;

/* A ramp in the cliff between two tiers. */
typedef struct CliffRamp {
    Point at; /* a tile's corner, half way up */
    Point uphill;
    uint8_t tier; /* at the foot */
} CliffRamp;

enum { ARMY_WIDTH = 6 }; /* every clearing is reached by a way at least this wide */
enum { LEVELS_PER_TIER = 2, RAMP_HALF_WIDTH = 5, CORRIDOR_MAX_RAMPS = 2 };

/* A curve between two clearings, which stands for all its images. */
typedef struct Corridor {
    Point points[3 + 2 * CORRIDOR_MAX_RAMPS];
    int count;
    bool paved;
} Corridor;

/* An edge of the graph of clearings: one image of a corridor, taken in one direction. */
typedef struct CorridorEdge {
    int32_t from, to; /* clearings */
    Corridor *corridor;
} CorridorEdge;

typedef struct Generator {
    Arena *arena;
    Random *random;
    int32_t width, depth;
    Symmetry symmetry;
    const Climate *climate;
    DepositKinds deposits;
    const MapGame *game;
    Grid broad, fine; /* noise */

    Fixed spacing;       /* between the edges of neighbouring clearings, at least */
    Clearing *clearings; /* the starts first, then their near expansions */
    int32_t clearing_count;
    CliffRamp *ramps;
    int32_t ramp_count;
    Corridor *corridors;
    int32_t corridor_count;
    CorridorEdge *edges;
    int32_t edge_count;

    Grid tiers;
    Grid river, play_area, roads; /* distance grids; the play area is the clearings and the corridors */
    Grid yards, shores;           /* likewise, from the ground round the depots and from water */
    Grid obstacles;               /* of ObstacleKind */
    Grid trees;                   /* the tiles of woods that become deposits */

    Terrain terrain;
    LevelSpawn *spawns;
    int32_t *footprints; /* of each spawn */
    int32_t spawn_count;
    int32_t home_spawn_count; /* the starts' own, which come first */
} Generator;

static inline int32_t roll_between(const Generator *gen, int32_t low, int32_t high) {
    return low + random_below(gen->random, high - low + 1);
}

/* Opens a ramp at each cliff on the straight line, and adds the points on both sides of it to `corridor`. False when a
 * cliff is too high or too crowded; the caller must then drop any ramps that were added. */
bool cliffs_open_ramps(Generator *gen, Point from, Point to, Corridor *corridor);

/* The stages, in the order that they run. One that returns false rejects this attempt. */
bool clearings_scatter(Generator *gen);
void cliffs_assign_tiers(Generator *gen);
bool corridors_lay(Generator *gen);
bool corridors_pave_roads(Generator *gen);
void obstacles_place(Generator *gen);
void cliffs_carve(Generator *gen);
void obstacles_paint_ground(Generator *gen);
void deposits_place(Generator *gen);
bool validate_map(Generator *gen);
void woods_plant(Generator *gen);
bool validate_ways(Generator *gen);
void own_kinds_paint(const Generator *gen);
bool travellers_connect(Generator *gen);
void wild_deposits_place(Generator *gen);

/* The tiles that a square of this side, up to ARMY_WIDTH, covers as it slides everywhere that it can from the centres
 * of `count` clearings, or with none, from the map's corner. */
Grid sweep_square(const Generator *gen, MapTraveller square, const Clearing *from, int count);

/* Whether some traveller is a boat. */
bool travellers_sail(const MapGame *game);
/* Whether some traveller can enter both deep water and one of the kinds `onto`. */
bool travellers_cross_water(const MapGame *game, TerrainKinds onto);
/* The water that every boat can enter. */
TerrainKinds travellers_waters(const MapGame *game);

/* From a depot's centre to the far side of its deposits. */
Fixed deposits_reach(DepositKinds deposits);
/* How many deposits the kinds' own places put in such a clearing. */
int32_t deposits_asked_for(DepositKinds deposits, ClearingKind clearing);
