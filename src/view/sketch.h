/* A drawing of how a player's units find their way, for the debug overlay. Making one changes nothing. */
#pragma once

#include "view/command.h"

typedef enum SketchKind {
    SKETCH_ROUTE, /* a leg of one unit's own route */
    SKETCH_AIM,   /* from a unit that follows a field to the point that it is heading for */
    SKETCH_FIELD, /* an arrow of a flow field */
    SKETCH_SLOT,  /* a unit's place in its formation; `from` equals `to` */
} SketchKind;

typedef struct SketchLine {
    Point from, to;
    SketchKind kind;
} SketchLine;

enum { SKETCH_MAX_LINES = 16384 };

typedef struct Sketch {
    SketchLine *lines; /* room for SKETCH_MAX_LINES */
    int32_t line_count;
    /* The map's size. 0 where the first unit could not stand; else a number that its connected ground shares. */
    Grid regions;
} Sketch;
