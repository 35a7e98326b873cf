#include "ui/font.h"

#include "base/fixed.h"

#include <assert.h>
#include <math.h>
#include <stb/stb_truetype.h>
#include <string.h>

/* Made by the build. */
extern const unsigned char EMBEDDED_FONT[];

const Font *font_bake(Arena *arena) {
    enum { ON_OUTLINE = 128 };
    Font *font = ARENA_NEW(arena, Font);
    stbtt_fontinfo file;
    if (!stbtt_InitFont(&file, EMBEDDED_FONT, 0)) return font;
    float scale = stbtt_ScaleForPixelHeight(&file, FONT_BAKED_SIZE);
    int ascent;
    stbtt_GetFontVMetrics(&file, &ascent, NULL, NULL);

    int x = 0;
    int shelf_top = 0;
    int shelf_bottom = 0;
    for (int code = FONT_FIRST; code <= FONT_LAST; code++) {
        Glyph *glyph = &font->glyphs[code - FONT_FIRST];
        int advance;
        stbtt_GetCodepointHMetrics(&file, code, &advance, NULL);
        glyph->advance = (float)advance * scale;
        uint8_t *field =
            stbtt_GetCodepointSDF(&file, scale, code, FONT_SPREAD, ON_OUTLINE, (float)ON_OUTLINE / FONT_SPREAD,
                                  &glyph->width, &glyph->height, &glyph->left, &glyph->top);
        if (!field) continue;
        if (x + glyph->width > FONT_ATLAS_WIDTH) {
            x = 0;
            shelf_top = shelf_bottom;
        }
        glyph->x = x;
        glyph->y = shelf_top;
        glyph->top += (int)lroundf((float)ascent * scale);
        assert(shelf_top + glyph->height <= FONT_ATLAS_HEIGHT);
        for (int row = 0; row < glyph->height && shelf_top + row < FONT_ATLAS_HEIGHT; row++)
            memcpy(&font->atlas[shelf_top + row][x], field + (ptrdiff_t)row * glyph->width, (size_t)glyph->width);
        stbtt_FreeSDF(field, NULL);
        x += glyph->width;
        shelf_bottom = int_max(shelf_bottom, shelf_top + glyph->height);
    }
    return font;
}

const Glyph *font_glyph(const Font *font, char character) {
    return &font->glyphs[(character >= FONT_FIRST && character <= FONT_LAST ? character : '?') - FONT_FIRST];
}

float font_measure(const Font *font, float size, const char *text) {
    float width = 0;
    for (; *text; text++) width += font_glyph(font, *text)->advance;
    return width * size / FONT_BAKED_SIZE;
}
