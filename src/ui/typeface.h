/* A typeface is one TrueType or OpenType file, which HarfBuzz reads and shapes. HarfBuzz checks each table before it
 * uses it, as it does for the web's fonts in browsers, so the file may be a stranger's. Lengths are in the glyph
 * atlas's pixels. */
#pragma once

#include "base/bytes.h"
#include "ui/distance_field.h"

/* The atlas's pixels to a line's height. */
enum { FONT_BAKED_SIZE = 44 };
/* Every typeface is set on the built-in one's em and baseline. */
#define TYPEFACE_EM (FONT_BAKED_SIZE * 2048.0F / 2400)
#define TYPEFACE_ASCENT (FONT_BAKED_SIZE * 1900.0F / 2400)

typedef struct Typeface Typeface;

Typeface *typeface_built_in(void);
/* A game's font, which is scaled to give its capitals the built-in one's height. `file` must outlive it. NULL if it
 * cannot be used, and `problem` then says why. */
Typeface *typeface_open(Bytes file, const char **problem);
/* One of the system's fonts, by its index in the file. NULL if it cannot be used. */
Typeface *typeface_open_path(const char *path, int index);
/* Takes NULL too. */
void typeface_close(Typeface *typeface);

bool typeface_has(const Typeface *typeface, uint32_t character);
/* Glyph 0 is the box that stands for a missing character. */
void typeface_outline(const Typeface *typeface, uint32_t glyph, Outline *outline);

typedef struct ShapedGlyph {
    uint32_t id;
    uint32_t cluster; /* the offset in the text of the first byte that it draws */
    float advance;
    float x, y; /* from the pen, with y downward */
} ShapedGlyph;

/* Shapes UTF-8 of one script. Writes at most `capacity` glyphs, from left to right, and returns how many. */
int typeface_shape(const Typeface *typeface, const char *text, int size, bool right_to_left, ShapedGlyph *glyphs,
                   int capacity);
