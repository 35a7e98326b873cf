/* Pathfinding for one unit, by jump point search: an A* that visits only the nodes where a route can turn round a
 * corner. route_find adds the test for unreachable goals, and smoothing. */
#pragma once

#include "nav/bucket_queue.h"
#include "nav/landmarks.h"

typedef struct JumpPoint JumpPoint;

/* Scratch memory for searches on any layer of one map. */
typedef struct JumpSearch {
    JumpPoint *points;
    int32_t point_count, capacity;
    int32_t *buckets;
    BucketQueue open;
    const NavLayer *layer;
    Tile goal;
    const LandmarkDistances *goal_distances; /* NULL in a search that does not go by landmarks */
    int32_t noise;                           /* how thickly obstacles are scattered, from 0 */

    /* What the last search found. */
    Tile *turns; /* start and goal included; each lies straight or diagonally from the last */
    int32_t turn_count;
    uint32_t cost; /* the route's length, with STRAIGHT_COST for a tile */
    int32_t work;  /* steps taken, for budgets; about 30 cycles each */
} JumpSearch;

void jump_search_init(JumpSearch *search, Arena *arena, int32_t width, int32_t depth);

/* Finds a shortest route between two open nodes. False when none exists, which takes a search of the whole region, so
 * compare regions first. */
bool jump_search(JumpSearch *search, const NavLayer *layer, Tile from, Tile to);

/* A path: nodes with a clear line from each to the next, from start to end. It is valid until the next search. */
typedef struct Route {
    const Tile *nodes;
    int32_t count;
} Route;

/* Finds a smoothed route between two nodes of one region: nearly the shortest, by landmarks.h. False
 * when it gives up, after `work_limit`, or sooner among scattered obstacles. */
bool route_between(JumpSearch *search, const NavLayer *layer, Tile from, Tile to, int32_t work_limit, Route *route);

/* Finds a smoothed route from the open node `from`. False when none exists; `route` then ends at the nearest reachable
 * node. */
bool route_find(JumpSearch *search, const NavLayer *layer, Tile from, Point to, Route *route);
