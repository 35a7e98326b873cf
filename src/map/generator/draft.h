/* A map in the making, and the stages that make it, each in a file of its own. The layout comes first: clearings to
 * build and fight in, and lanes between them. Only the land that play does not need is left to the noise. */
#pragma once

#include "base/random.h"
#include "map/generator/symmetry.h"

#define TILES(count) ((count)*FIXED_ONE)

/* What fills the land between the lanes. */
typedef enum Wild { WILD_NONE, WILD_WOOD, WILD_CRAG, WILD_LAKE, WILD_MESA, WILD_COUNT } Wild;

typedef struct Climate {
    const char *title;
    int32_t odds[WILD_COUNT];
    int32_t high_percent; /* of the clearings that are on plateaus */
    Material ground, upland, shore;
    bool has_river;
} Climate;

typedef enum Purpose { PURPOSE_START, PURPOSE_NEAR, PURPOSE_FAR, PURPOSE_CROSSING } Purpose;

/* Flat, open ground. All but crossings have deposits round a place for a depot. */
typedef struct Clearing {
    Purpose purpose;
    Point at;     /* a tile's corner, except in a crossing */
    Point facing; /* from the depot toward the deposits */
    Fixed radius;
    uint8_t tier;
    int32_t original; /* the index of the clearing that this is an image of; its images follow it */
    int image;
    int hand;      /* 1, or -1 in a mirror image, or 0 on a mirror's line */
    bool joined;   /* lanes lead to it; the wild takes one that has none */
    bool dead_end; /* a crossing that is not worth a lane */
} Clearing;

/* A ramp in the cliff between two tiers. */
typedef struct Gate {
    Point at; /* a tile's corner, half way up */
    Point uphill;
    uint8_t tier; /* at the foot */
} Gate;

enum { LEVELS_PER_TIER = 2, GATE_HALF_WIDTH = 5, LANE_MOST_GATES = 2 };

/* A curve between two clearings, which stands for all its images. */
typedef struct Lane {
    Point points[3 + 2 * LANE_MOST_GATES];
    int count;
    bool paved;
} Lane;

/* One image of a lane, taken in one direction. */
typedef struct Link {
    int32_t from, to; /* clearings */
    Lane *lane;
} Link;

typedef struct Draft {
    Arena *arena;
    Random *random;
    int32_t width, depth;
    Symmetry symmetry;
    const Climate *climate;
    DepositKinds deposits;
    Grid broad, fine; /* noise */

    Fixed spacing;       /* between the edges of neighbouring clearings, at least */
    Clearing *clearings; /* the starts first, then their near expansions */
    int32_t clearing_count;
    Gate *gates;
    int32_t gate_count;
    Lane *lanes;
    int32_t lane_count;
    Link *links;
    int32_t link_count;

    Grid tiers;
    Grid river, ways, roads; /* fields; the ways are the clearings and the lanes */
    Grid wilds;              /* of Wild */

    Terrain terrain;
    LevelSpawn *spawns;
    int32_t *footprints; /* of each spawn */
    int32_t spawn_count;
    int32_t home_spawn_count; /* the starts' own, which come first */
} Draft;

static inline int32_t draft_roll(const Draft *draft, int32_t low, int32_t high) {
    return low + random_below(draft->random, high - low + 1);
}

/* In the order that they run. Those that return false find the draft not worth finishing. */
bool clearings_scatter(Draft *draft);
void relief_raise(Draft *draft);
bool lanes_lay(Draft *draft);
bool roads_pave(Draft *draft);
void wilds_grow(Draft *draft);
void relief_carve(Draft *draft);
void paint_ground(Draft *draft);
void deposits_place(Draft *draft);
bool survey_approve(Draft *draft);

/* From a depot's centre to the far side of its deposits. */
Fixed deposits_reach(DepositKinds deposits);
