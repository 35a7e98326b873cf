#include "ui/font.h"

#include "base/fixed.h"
#include "ui/glyph_field.h"
#include "ui/utf8.h"

#include <string.h>

/* Made by the build. */
extern const unsigned char EMBEDDED_FONT[];

static const struct {
    uint32_t first, last;
} RANGES[] = {
    {0x20, 0x7e},     /* ASCII */
    {0xa0, 0x17f},    /* the Latin of Europe */
    {0x218, 0x21b},   /* Romanian's commas below */
    {0x384, 0x3ce},   /* Greek */
    {0x400, 0x45f},   /* Cyrillic */
    {0x490, 0x4e9},   /* that of Ukraine and Central Asia */
    {0x2013, 0x2026}, /* dashes, quotes, the bullet and the ellipsis */
    {0x20ac, 0x20ac}, /* euro */
    {0x2116, 0x2116}, /* numero */
    {0x2212, 0x2212}, /* minus */
};

/* An index in Font.glyphs, or -1. */
static int slot_of(uint32_t character) {
    uint32_t before = 0;
    for (int i = 0; i < COUNT_OF(RANGES) && character >= RANGES[i].first; i++) {
        if (character <= RANGES[i].last) return (int)(before + character - RANGES[i].first);
        before += RANGES[i].last - RANGES[i].first + 1;
    }
    return -1;
}

/* The atlas fills in rows, each as high as its tallest glyph. */
typedef struct Shelf {
    int x, top, bottom;
} Shelf;

static bool shelve(Shelf *shelf, Glyph *glyph) {
    if (shelf->x + glyph->width > FONT_ATLAS_WIDTH) *shelf = (Shelf){0, shelf->bottom, shelf->bottom};
    glyph->x = shelf->x;
    glyph->y = shelf->top;
    shelf->x += glyph->width;
    shelf->bottom = int_max(shelf->bottom, shelf->top + glyph->height);
    return shelf->bottom <= FONT_ATLAS_HEIGHT;
}

static Glyph bake_glyph(Font *font, const stbtt_fontinfo *file, int index, Shelf *shelf) {
    float scale = stbtt_ScaleForPixelHeight(file, FONT_BAKED_SIZE);
    int advance, left, top, right, bottom;
    stbtt_GetGlyphHMetrics(file, index, &advance, NULL);
    stbtt_GetGlyphBitmapBox(file, index, scale, scale, &left, &top, &right, &bottom);
    Glyph glyph = {.left = left - FONT_SPREAD, .top = top - FONT_SPREAD, .advance = (float)advance * scale};
    if (right > left) {
        glyph.width = right - left + 2 * FONT_SPREAD;
        glyph.height = bottom - top + 2 * FONT_SPREAD;
    }
    glyph.present = shelve(shelf, &glyph) && glyph_field_paint(font, &glyph, file, index, scale);
    return glyph;
}

const Font *font_bake(Arena *arena) {
    Font *font = ARENA_NEW(arena, Font);
    stbtt_fontinfo file;
    if (!stbtt_InitFont(&file, EMBEDDED_FONT, 0)) return font;
    int ascent;
    stbtt_GetFontVMetrics(&file, &ascent, NULL, NULL);
    font->ascent = (float)ascent * stbtt_ScaleForPixelHeight(&file, FONT_BAKED_SIZE);
    Shelf shelf = {0};
    /* Glyph 0 of a TrueType font is the box that stands for a missing character. */
    font->missing = bake_glyph(font, &file, 0, &shelf);
    for (int i = 0; i < COUNT_OF(RANGES); i++)
        for (uint32_t character = RANGES[i].first; character <= RANGES[i].last; character++) {
            int index = stbtt_FindGlyphIndex(&file, (int)character);
            if (index) font->glyphs[slot_of(character)] = bake_glyph(font, &file, index, &shelf);
        }
    return font;
}

bool font_has(const Font *font, uint32_t character) {
    int slot = slot_of(character);
    return slot >= 0 && font->glyphs[slot].present;
}

const Glyph *font_glyph(const Font *font, uint32_t character) {
    return font_has(font, character) ? &font->glyphs[slot_of(character)] : &font->missing;
}

float font_measure_run(const Font *font, float size, const char *text, const char *end) {
    float width = 0;
    while (text < end) width += font_glyph(font, utf8_next(&text))->advance;
    return width * size / FONT_BAKED_SIZE;
}

float font_measure(const Font *font, float size, const char *text) {
    return font_measure_run(font, size, text, text + strlen(text));
}

const char *font_fit(const Font *font, float size, const char *text, float width) {
    /* The slack lets a text fit the very width that it was measured to have. */
    float room = width * FONT_BAKED_SIZE / size + 0.1F;
    for (const char *next = text; *text; text = next) {
        room -= font_glyph(font, utf8_next(&next))->advance;
        if (room < 0) break;
    }
    return text;
}
