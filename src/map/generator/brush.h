/* The generator's symmetric drawing tools: strokes, smoothing and noise. Strokes are drawn on a signed distance grid,
 * which holds each tile's distance to the nearest shape, negative inside one. */
#pragma once

#include "base/random.h"
#include "map/generator/symmetry.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `x` and `z` name new variables
#define EACH_TILE(map, x, z)                   \
    for (int32_t z = 0; z < (map)->depth; z++) \
        for (int32_t x = 0; x < (map)->width; x++)
#define EACH_TILE_IN(box, x, z)                   \
    for (int32_t z = (box).z0; z < (box).z1; z++) \
        for (int32_t x = (box).x0; x < (box).x1; x++)
// NOLINTEND(bugprone-macro-parentheses)

enum { DISTANCE_STEP = FIXED_ONE / 4, DISTANCE_ZERO = 96 };

/* A distance grid with nothing drawn on it. */
Grid distances_make(Arena *arena, int32_t width, int32_t depth);

/* From -24 tiles to nearly 40. */
static inline Fixed distance_at(const Grid *distances, int32_t x, int32_t z) {
    return (*grid_at(distances, x, z) - DISTANCE_ZERO) * DISTANCE_STEP;
}

/* The shape that covers all within `radius` of a line, or of a point. */
typedef struct BrushStroke {
    Point from, to;
    Fixed radius;
    Fixed reach; /* how far beyond the radius the distances must be right */

    const Grid *noise; /* may be NULL; moves the edge in and out by up to `wobble` */
    Fixed wobble;
    const Grid *labels; /* may be NULL; gets `label` wherever this stroke is the nearest yet */
    uint8_t label;
} BrushStroke;

/* Draws a stroke at each of its images. */
void brush_stroke(const Symmetry *symmetry, const Grid *distances, BrushStroke stroke);
/* Strokes a smooth curve from the first point to the last, which leans toward those between. */
void brush_curve(const Symmetry *symmetry, const Grid *distances, const Point *points, int count, BrushStroke stroke);

enum { SMOOTH_MAX_VALUES = 8 };

/* Gives each tile the commonest value around it, which rounds corners off and removes specks and slivers. Tiles that
 * are set in `locked`, which may be NULL, keep theirs. */
void brush_smooth(Arena *arena, const Grid *grid, const Grid *locked, int passes);

/* The tiles within `reach` of a point, or a few more, cut to the grid. */
TileBox brush_box(const Grid *grid, Point centre, Fixed reach);

/* Value noise that has the map's symmetry and no seams. Its hills are about `wavelength` tiles apart. */
Grid noise_make(Arena *arena, Random *random, const Symmetry *symmetry, int32_t wavelength);

/* From -amplitude to amplitude, and usually within half of that. */
static inline Fixed noise_at(const Grid *noise, int32_t x, int32_t z, Fixed amplitude) {
    return (*grid_at(noise, x, z) - 128) * amplitude / 128;
}
