/* Finds what is nearest by walking: a bounded Dijkstra search, which hands out nodes in order of their walk from a
 * start. Given goals it is A*, and hands out first the nodes on the shortest way to any of them. */
#pragma once

#include "nav/heap.h"
#include "nav/layer.h"

/* A search ends when it has touched this many nodes. */
enum { WALK_MAX_NODES = 16384 };

typedef struct WalkSearch {
    const NavLayer *layer;
    const TileBox *goals;
    int32_t goal_count;
    int32_t width;
    uint32_t *marks;   /* by node: 0 if untouched, else twice one more than its cost, plus 1 once it is handed out */
    uint32_t *touched; /* the indices of the marks to clear */
    int32_t touched_count;
    Heap frontier;
} WalkSearch;

void walk_search_init(WalkSearch *search, Arena *arena, int32_t width, int32_t depth);
/* `start` is an open node. The goals are boxes of tiles to stand beside, and must outlive the search. */
void walk_search_start(WalkSearch *search, const NavLayer *layer, Tile start, const TileBox *goals, int32_t goal_count);
/* The next node, and the walk to it in units of STRAIGHT_COST. False when the search has ended. */
bool walk_search_next(WalkSearch *search, Tile *node, uint32_t *cost);

/* The least walk from a node to beside a box, were nothing in the way. */
static inline uint32_t walk_estimate(const NavLayer *layer, Tile node, TileBox box) {
    return octile_distance(
        node, (Tile){int_clamp(node.x, box.x0 - layer->size, box.x1), int_clamp(node.z, box.z0 - layer->size, box.z1)});
}

/* How many nodes can be reached from an open node. All regions of more than 64 patches give INT32_MAX. */
int32_t walk_area(const NavLayer *layer, Tile node);
