/* Waypoints: the present and queued orders of some of a player's units, for drawing. */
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

/* A large group is sampled evenly. A target in the fog is where it was last seen. */
typedef struct Waypoints {
    Waypoint items[MAX_WAYPOINTS];
    int32_t count;
} Waypoints;
