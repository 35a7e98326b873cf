/* The orders that some of a player's units have before them, for drawing. */
#pragma once

#include "view/command.h"

/* One order of one unit, from where the unit is, or where its previous order ends. */
typedef struct Waypoint {
    UnitId unit;
    Point from, to;
    Order order;
    bool queued; /* false for its present order */
} Waypoint;

enum { MAX_WAYPOINTS = 1024 };

/* Of a large group, an even sample. A target in the fog is where it was last seen. */
typedef struct Waypoints {
    Waypoint items[MAX_WAYPOINTS];
    int32_t count;
} Waypoints;
