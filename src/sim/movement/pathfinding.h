/* Pathfinding and path following for one unit: it walks straight if it can, else by its move group's flow field, else
 * by a route of its own. The searches themselves are in nav/. Private to this folder. */
#pragma once

#include "sim/units.h"

typedef struct Walker {
    int32_t row;
    Point at;
    const NavLayer *layer;
    bool checks_jam;  /* time to check whether there is a better side on which to leave a jam */
    bool checks_line; /* time to check that the line to its steering point is still clear */
} Walker;

static inline Point route_point(const NavLayer *layer, const NavAgent *agent, int32_t index) {
    return layer_node_centre(layer, node_unpack((uint32_t)agent->route[index]));
}

/* Sets the point that a unit steers for. This and the next two write only the walker's own state, so they may run on
 * any thread. */
void pathfinding_travel(World *world, const Walker *walker, Point goal);
/* Steers toward a goal, perhaps a moving one, that no straight line leads to. */
void pathfinding_go_round(World *world, const Walker *walker, Point goal);
/* Steers along the unit's own route. False when it has none, has come to its end, or has lost it. */
bool pathfinding_follow_route(World *world, const Walker *walker);
