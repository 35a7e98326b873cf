/* Turns a flow field into the point that one unit should walk straight to. */
#pragma once

#include "nav/flow_field.h"

/* A unit's place across its army, which it keeps round corners so that the army does not shrink to single file. */
typedef struct Lane {
    Fixed breadth; /* of the army */
    Fixed share;   /* from 0 on its left to 1 on its right */
} Lane;

/* The corners ahead of a unit: the farthest that it sees, and the one after. */
typedef struct FlowCorner {
    Point at, after;
} FlowCorner;

/* `from` is in `patch`, which is settled. */
FlowCorner flow_corner(const FlowField *field, int32_t patch, Point from);

/* Where a unit at `from` should pass `corner`. */
Point flow_lane_point(const NavLayer *layer, Point from, FlowCorner corner, Lane lane);
