/* The generator's drawing tools. A field is a grid of distances to the nearest thing drawn on it, negative inside. */
#pragma once

#include "map/generator/symmetry.h"

enum { FIELD_STEP = FIXED_ONE / 4, FIELD_ZERO = 96 };

/* With nothing drawn on it. */
Grid field_make(Arena *arena, int32_t width, int32_t depth);

/* From -24 tiles to nearly 40. */
static inline Fixed field_at(const Grid *field, int32_t x, int32_t z) {
    return (*grid_at(field, x, z) - FIELD_ZERO) * FIELD_STEP;
}

/* All within `radius` of a line, or of a point. */
typedef struct Stroke {
    Point from, to;
    Fixed radius;
    Fixed reach; /* how far beyond that the field must be right */

    const Grid *noise; /* may be NULL; moves the edge in and out by up to `wobble` */
    Fixed wobble;
    const Grid *labels; /* may be NULL; gets `label` wherever this stroke is the nearest yet */
    uint8_t label;
} Stroke;

/* At each of its images. */
void brush_stroke(const Symmetry *symmetry, const Grid *field, Stroke stroke);
/* Strokes a smooth curve from the first point to the last, which leans toward those between. */
void brush_curve(const Symmetry *symmetry, const Grid *field, const Point *points, int count, Stroke stroke);

enum { SMOOTH_MOST_VALUES = 8 };

/* Gives each tile the commonest value around it, which rounds corners off and removes specks and slivers. Tiles that
 * are set in `locked`, which may be NULL, keep theirs. */
void brush_smooth(Arena *arena, const Grid *grid, const Grid *locked, int passes);

/* The tiles within `reach` of a point, or a few more, cut to the grid. */
TileBox brush_box(const Grid *grid, Point centre, Fixed reach);
