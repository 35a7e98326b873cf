/* One unit's way across the map: regions, then jump search, then smoothing. */
#pragma once

#include "nav/jump_search.h"

/* Nodes with a clear line from each to the next, from the start to the end. It lives until the next search. */
typedef struct Route {
    const Tile *nodes;
    int32_t count;
} Route;

/* False when no route exists; `route` then ends at the nearest reachable node. `from` is open. */
bool route_find(Search *search, const NavLayer *layer, Tile from, Point to, Route *route);
