/* The route between two nodes of one patch, or of two adjacent ones, without leaving their sectors. A flow field uses
 * it where clutter hides the next patch. */
#pragma once

#include "nav/layer.h"

enum { SHORT_ROUTE_NODES = 2 * SECTOR_SIDE * SECTOR_SIDE };

typedef struct ShortRoute {
    Point points[SHORT_ROUTE_NODES]; /* the centre of each node after the first */
    int32_t count;
} ShortRoute;

void short_route_find(const NavLayer *layer, Tile from, Tile to, ShortRoute *route);
