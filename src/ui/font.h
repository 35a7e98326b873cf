/* The embedded font, baked into a signed distance field (SDF) atlas that serves every size. It has Latin, Greek and
 * Cyrillic. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { FONT_ATLAS_WIDTH = 1024, FONT_ATLAS_HEIGHT = 1024, FONT_MAX_GLYPHS = 768 };
/* The atlas's pixels to a line's height, and how many of them the distances span on each side of an outline. */
enum { FONT_BAKED_SIZE = 44, FONT_SPREAD = 4 };

/* In the atlas's pixels. */
typedef struct Glyph {
    int x, y, width, height;
    int left, top; /* from the pen, which is on the baseline */
    float advance;
    bool present;
} Glyph;

typedef struct Font {
    float ascent; /* from the top of a line to its baseline, in the atlas's pixels */
    Glyph glyphs[FONT_MAX_GLYPHS], missing;
    uint8_t atlas[FONT_ATLAS_HEIGHT][FONT_ATLAS_WIDTH]; /* 128 on an outline, and more inside it */
} Font;

const Font *font_bake(Arena *arena);

bool font_has(const Font *font, uint32_t character);
/* A character that the atlas lacks gets a box. */
const Glyph *font_glyph(const Font *font, uint32_t character);
/* The width of UTF-8 up to `end`, for lines `size` high. */
float font_measure_run(const Font *font, float size, const char *text, const char *end);
/* The width of a whole string. */
float font_measure(const Font *font, float size, const char *text);
/* The end of the longest start of `text` that is no wider than `width`. */
const char *font_fit(const Font *font, float size, const char *text, float width);
