/* Paints one glyph's distances. stb's own routine tries every curve at every pixel, which is too slow for three
 * alphabets at each start; this visits only the pixels near each piece of the outline. */
#pragma once

#include "ui/font.h"

#include <stb/stb_truetype.h>

/* Fills the glyph's place in the atlas. False if it is too large. */
bool glyph_field_paint(Font *font, const Glyph *glyph, const stbtt_fontinfo *file, int index, float scale);
