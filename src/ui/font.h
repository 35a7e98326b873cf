/* The embedded font's printable ASCII, baked as distances to each outline, so that one atlas serves every size. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { FONT_ATLAS_WIDTH = 512, FONT_ATLAS_HEIGHT = 256, FONT_FIRST = ' ', FONT_LAST = '~' };
/* The atlas's pixels to a line's height, and how many of them the distances span on each side of an outline. */
enum { FONT_BAKED_SIZE = 36, FONT_SPREAD = 4 };

/* In the atlas's pixels. */
typedef struct Glyph {
    int x, y, width, height;
    int left, top; /* from the pen, which is at the top of the line */
    float advance;
} Glyph;

typedef struct Font {
    Glyph glyphs[FONT_LAST - FONT_FIRST + 1];
    uint8_t atlas[FONT_ATLAS_HEIGHT][FONT_ATLAS_WIDTH]; /* 128 on an outline, and more inside it */
} Font;

const Font *font_bake(Arena *arena);

/* A question mark for what the atlas lacks. */
const Glyph *font_glyph(const Font *font, char character);
/* In pixels, for lines `size` pixels high. */
float font_measure(const Font *font, float size, const char *text);
