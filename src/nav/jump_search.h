/* Jump point search over bit rows: shortest routes in 8 directions that visit only the nodes where a route can
 * turn round a corner. */
#pragma once

#include "nav/bucket_queue.h"
#include "nav/layer.h"

typedef struct JumpPoint JumpPoint;

/* Scratch for searches on any layer of one map. */
typedef struct Search {
    JumpPoint *points;
    int32_t point_count, capacity;
    int32_t *buckets;
    BucketQueue open;
    const NavLayer *layer;
    Tile goal;

    /* What the last search found. */
    Tile *turns; /* start and goal included; each lies straight or diagonally from the last */
    int32_t turn_count;
    uint32_t cost; /* in octile.h's units */
    int32_t work;  /* steps taken, for budgets; about 30 cycles each */
} Search;

void search_init(Search *search, Arena *arena, int32_t width, int32_t depth);

/* Both nodes are open. False when no route exists, which takes a search of the whole region: ask regions first. */
bool jump_search(Search *search, const NavLayer *layer, Tile from, Tile to);
