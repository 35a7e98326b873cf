/* A drawing of how a player's units find their way, for the debug overlay. Making one changes nothing. */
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
    /* The map's size. 0 where the first unit could not stand; else a number that its connected ground shares. */
    Grid regions;
} NavDebug;
