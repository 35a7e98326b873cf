/* Pictures made of embossed shapes: each is outlined, and lit along its upper left edge like cast metal. A picture is
 * 100 units high, with y downward. */
#pragma once

#include "base/diag.h"

#include <stdint.h>

/* A colour that runs from the top of a shape to its foot. */
typedef struct Finish {
    uint32_t top, foot;
} Finish;

enum { SHAPE_MAX_NUMBERS = 32, DRAWING_MAX_LAYERS = 3 };

typedef struct Shape {
    const Finish *finish; /* NULL ends a list */
    float radius;         /* how far it reaches beyond its points; so one point is a disc, and two are a bar */
    /* Pairs of x and y, up to the first 0. Three or more are a polygon. */
    float points[SHAPE_MAX_NUMBERS];
    bool line;  /* the points are joined by a line, and enclose nothing */
    bool flat;  /* it has no outline or lit edge */
    float band; /* only a rim of this width is drawn */
    int teeth;  /* round a disc */
} Shape;

typedef struct Drawing {
    const char *path; /* in the game */
    int width, height;
    float outline; /* in units; the lit edge is as wide */
    const Shape *layers[DRAWING_MAX_LAYERS];
} Drawing;

#define SHAPE(...) \
    { .finish = &__VA_ARGS__ }

bool drawing_write(const Drawing *drawing, const char *game, Diag *diag);
