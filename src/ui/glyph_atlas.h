/* The glyph atlas: one picture of the distance fields of all glyphs that have been drawn, which serves every size. */
#pragma once

#include "ui/distance_field.h"

/* The atlas is at most square, and its height grows in steps. */
enum { GLYPH_ATLAS_WIDTH = 2048, GLYPH_ATLAS_STEP = 256, GLYPH_ATLAS_SLOTS = 16384 };

typedef struct Glyph {
    uint64_t key; /* 0 in a free slot */
    int x, y;     /* in the atlas */
    FieldBox box; /* with no width if there is nothing to draw */
} Glyph;

/* Zeroed, it is empty. */
typedef struct GlyphAtlas {
    uint8_t pixels[GLYPH_ATLAS_WIDTH][GLYPH_ATLAS_WIDTH];
    uint32_t revision; /* changes whenever the pixels do */
    bool is_full;      /* a glyph found no room */
    Glyph slots[GLYPH_ATLAS_SLOTS];
    int count;
    int shelf_x, shelf_top, shelf_bottom; /* it fills in rows, each as high as its tallest glyph */
} GlyphAtlas;

/* NULL if it has not been added. A key is any number but 0. */
const Glyph *glyph_atlas_find(const GlyphAtlas *atlas, uint64_t key);
/* NULL if the atlas is full. */
const Glyph *glyph_atlas_add(GlyphAtlas *atlas, uint64_t key, const Outline *outline);
void glyph_atlas_clear(GlyphAtlas *atlas);
/* How many rows of pixels are in use, rounded up to a step. */
int glyph_atlas_height(const GlyphAtlas *atlas);
