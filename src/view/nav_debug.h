/* The pathfinding debug overlay's data: routes, flow fields and formation slots. Filling it does not change the sim. */
#pragma once

#include "view/command.h"

typedef enum NavDebugKind {
    NAV_DEBUG_ROUTE, /* a leg of one unit's own route */
    NAV_DEBUG_AIM,   /* from a unit that follows a field to the point that it is heading for */
    NAV_DEBUG_FIELD, /* an arrow of a flow field */
    NAV_DEBUG_SLOT,  /* a unit's place in its formation; `from` equals `to` */
} NavDebugKind;

typedef struct NavDebugLine {
    Point from, to;
    NavDebugKind kind;
} NavDebugLine;

enum { NAV_DEBUG_MAX_LINES = 16384 };

typedef struct NavDebug {
    NavDebugLine *lines; /* room for NAV_DEBUG_MAX_LINES */
    int32_t line_count;
    /* For each tile, 0 where the first unit could not stand, or else a number that connected tiles share. */
    Grid regions;
} NavDebug;
