/* Finds the next stretch of a route, at a cost that does not grow with the route's length.
 *
 * A route that is cheap to find is found whole. Any other is outlined over districts, and found exactly only as far as
 * a waypoint on that outline. The unit keeps its waypoint from one stretch to the next, and each new one is further on,
 * so it cannot waver between two ways. The waypoint always lies beyond the stretch, so the unit need not pass it. */
#pragma once

#include "nav/districts.h"
#include "nav/jump_search.h"

typedef struct StretchRequest {
    Tile from;          /* an open node */
    Point to;           /* may be anywhere */
    int32_t nodes;      /* how many nodes of the route are wanted */
    int32_t whole_work; /* the most work to spend on trying for the whole route */
    int32_t via;        /* the `via` of the last stretch toward this goal, or 0 */
} StretchRequest;

typedef struct Stretch {
    Route route;  /* it ends at `end`, or has more nodes than were wanted */
    Tile end;     /* the goal's node, or else the nearest one that can be reached */
    bool reaches; /* whether that is the goal's */
    int32_t via;  /* one more than the packed waypoint, or 0 when the route was found whole */
    int32_t work;
} Stretch;

/* The route has no nodes when `outline` needs districts that it may not build. */
Stretch stretch_find(JumpSearch *jump, DistrictSearch *outline, const NavLayer *layer, const StretchRequest *request);
