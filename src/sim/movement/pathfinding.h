/* How one unit gets to a point: straight, by its move group's flow field, or by a route of its own. */
#pragma once

#include "sim/units.h"

typedef struct Walker {
    int32_t row;
    Point at;
    const NavLayer *layer;
    bool reviews; /* it is time to see whether a jam is better left by another way */
    bool doubts;  /* it is time to see that nothing has come between it and its way */
} Walker;

/* These write only the walker's own state, so they may run on any thread. */
void pathfinding_travel(World *world, const Walker *walker, Point goal);
/* For a goal, perhaps a moving one, that no straight line leads to. */
void pathfinding_go_round(World *world, const Walker *walker, Point goal);
/* False when it has no route, has come to its end, or has lost it. */
bool pathfinding_follow_route(World *world, const Walker *walker);

/* Searches and floods for those who asked, as far as the tick's budgets go. The rest ask again. */
void pathfinding_serve(World *world);
