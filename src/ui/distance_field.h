/* Turns a glyph's outline into a signed distance field (SDF), which can be drawn sharply at any size. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* How many pixels the distances span on each side of an outline, and the value on it. Inside, values are greater. */
enum { FIELD_SPREAD = 4, FIELD_ON_OUTLINE = 128 };
/* Limits on one glyph, so that no font can take unbounded time. */
enum { OUTLINE_MAX_SEGMENTS = 16384, FIELD_MAX_WIDTH = 1024, FIELD_MAX_HEIGHT = 160 };

/* In the field's pixels from the pen, with y downward. */
typedef struct OutlinePoint {
    float x, y;
} OutlinePoint;

typedef struct OutlineSegment {
    OutlinePoint from, to;
} OutlineSegment;

/* Closed contours, filled by the non-zero rule. Set `count` to 0 to begin one. */
typedef struct Outline {
    OutlineSegment segments[OUTLINE_MAX_SEGMENTS];
    int count; /* may pass the capacity, and the outline is then of no use */
} Outline;

void outline_add_line(Outline *outline, OutlinePoint from, OutlinePoint to);
/* A cubic Bézier curve. */
void outline_add_curve(Outline *outline, const OutlinePoint points[4]);

/* A picture of a glyph, from 0 outside it to 255 inside, with `oversampling` pixels to one of the field's. */
typedef struct Coverage {
    const uint8_t *pixels;
    int width, height, oversampling;
    OutlinePoint pen; /* in its own pixels */
} Coverage;

/* Adds the contours at half coverage, by marching squares. */
void outline_trace(Outline *outline, Coverage coverage);

/* A rectangle of the field's pixels, from the pen. */
typedef struct FieldBox {
    int left, top, width, height;
} FieldBox;

/* The room that the outline's field takes. It has no width if the outline is empty, too large or too intricate. */
FieldBox outline_box(const Outline *outline);
/* Fills the box's rows, which lie `stride` bytes apart. */
void outline_paint_field(const Outline *outline, FieldBox box, uint8_t *rows, int stride);
