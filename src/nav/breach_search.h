/* The cheapest way to a goal when obstacles may be broken, each at a cost of its own. It is an A* from the goal, whose
 * vertices are patches (layer.h) on open ground and single nodes under obstacles, so its work follows sectors and
 * walls, not tiles. */
#pragma once

#include "nav/heap.h"
#include "nav/layer.h"

typedef struct BreachVertex BreachVertex;

/* Scratch memory for searches on any layer of one map. */
typedef struct BreachSearch {
    int32_t width;
    int32_t *obstacles;  /* by tile: the number of the breakable obstacle there, or 0. See breach_search_mark */
    uint16_t *vertex_at; /* by tile; zero between searches */
    BreachVertex *vertices;
    int32_t vertex_count, capacity;
    Heap open;
    int32_t work; /* of the last search, for budgets */
} BreachSearch;

enum { MAX_BREACH_COST = 1 << 25 };

typedef struct BreachRequest {
    const NavLayer *layer;
    const NavLayer *bare; /* the same layer with no footprints */
    const BitGrid *footprints;
    const uint32_t *costs; /* by obstacle, with STRAIGHT_COST for a tile's walk; at most MAX_BREACH_COST */
    Tile from;             /* an open node */
    Tile goal;             /* an open node, or one under `goal_obstacle` */
    int32_t goal_obstacle; /* need only be reached; or 0 */
} BreachRequest;

typedef struct Breach {
    int32_t obstacle; /* the first to break; 0 when the cheapest way breaks none, or there is no way */
    Tile place;       /* the open node from which to break it */
} Breach;

void breach_search_init(BreachSearch *search, Arena *arena, int32_t width, int32_t depth);

/* Makes `tiles` a breakable obstacle, or given 0 unbreakable again. */
void breach_search_mark(BreachSearch *search, TileBox tiles, int32_t obstacle);

/* A search that would need more than 65,535 vertices finds no way. */
Breach breach_search(BreachSearch *search, const BreachRequest *request);
