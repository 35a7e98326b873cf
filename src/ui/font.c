#include "ui/font.h"

#include "base/fixed.h"
#include "ui/utf8.h"

#include <math.h>
#include <stb/stb_truetype.h>
#include <string.h>

enum { LARGEST_SIDE = 2 * FONT_BAKED_SIZE, PIECES_OF_A_CURVE = 5, ON_OUTLINE = 128 };

/* In the glyph's pixels, whose centres are at whole numbers. */
typedef struct GlyphPoint {
    float x, y;
} GlyphPoint;

typedef struct DistanceField {
    const Glyph *glyph;
    float scale;
    float squared_distance[LARGEST_SIDE][LARGEST_SIDE];
    int crossings[LARGEST_SIDE][LARGEST_SIDE]; /* their sum along a row is the winding number */
} DistanceField;

static GlyphPoint glyph_point(const DistanceField *field, int x, int y) {
    return (GlyphPoint){(float)x * field->scale - (float)field->glyph->left - 0.5F,
                        (float)-y * field->scale - (float)field->glyph->top - 0.5F};
}

static GlyphPoint between(GlyphPoint a, GlyphPoint b, float share) {
    return (GlyphPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static float clamp_share(float share) {
    if (share < 0) return 0;
    return share > 1 ? 1 : share;
}

static void add_segment(DistanceField *field, GlyphPoint a, GlyphPoint b) {
    GlyphPoint along = {b.x - a.x, b.y - a.y};
    float squared_length = along.x * along.x + along.y * along.y;
    if (squared_length == 0) return;
    int left = int_max((int)fminf(a.x, b.x) - FONT_SPREAD, 0);
    int right = int_min((int)fmaxf(a.x, b.x) + FONT_SPREAD, field->glyph->width - 1);
    int bottom = int_min((int)fmaxf(a.y, b.y) + FONT_SPREAD, field->glyph->height - 1);
    for (int row = int_max((int)fminf(a.y, b.y) - FONT_SPREAD, 0); row <= bottom; row++) {
        float y = (float)row - a.y;
        if ((a.y <= (float)row) != (b.y <= (float)row))
            field->crossings[row][int_clamp((int)ceilf(a.x + along.x * y / along.y), 0, right)] += a.y < b.y ? 1 : -1;
        for (int column = left; column <= right; column++) {
            float x = (float)column - a.x;
            float share = clamp_share((x * along.x + y * along.y) / squared_length);
            GlyphPoint off = {x - along.x * share, y - along.y * share};
            float squared = off.x * off.x + off.y * off.y;
            if (squared < field->squared_distance[row][column]) field->squared_distance[row][column] = squared;
        }
    }
}

static void add_curve(DistanceField *field, GlyphPoint from, GlyphPoint control, GlyphPoint to) {
    GlyphPoint last = from;
    for (int piece = 1; piece < PIECES_OF_A_CURVE; piece++) {
        float share = (float)piece / PIECES_OF_A_CURVE;
        GlyphPoint next = between(between(from, control, share), between(control, to, share), share);
        add_segment(field, last, next);
        last = next;
    }
    add_segment(field, last, to);
}

static void add_outline(DistanceField *field, const stbtt_fontinfo *file, int index) {
    stbtt_vertex *vertices;
    int count = stbtt_GetGlyphShape(file, index, &vertices);
    GlyphPoint pen = {0};
    for (int i = 0; i < count; i++) {
        GlyphPoint to = glyph_point(field, vertices[i].x, vertices[i].y);
        if (vertices[i].type == STBTT_vline) add_segment(field, pen, to);
        if (vertices[i].type == STBTT_vcurve)
            add_curve(field, pen, glyph_point(field, vertices[i].cx, vertices[i].cy), to);
        pen = to;
    }
    stbtt_FreeShape(file, vertices);
}

/* Fills a glyph's place in the atlas; false if it is too large. stb's own routine tries every curve at every pixel,
 * which is too slow for three alphabets at each start. This visits only the pixels near each piece of the outline. */
static bool paint_distances(Font *font, const Glyph *glyph, const stbtt_fontinfo *file, int index, float scale) {
    if (glyph->width > LARGEST_SIDE || glyph->height > LARGEST_SIDE) return false;
    DistanceField field = {.glyph = glyph, .scale = scale};
    for (int row = 0; row < glyph->height; row++)
        for (int column = 0; column < glyph->width; column++)
            field.squared_distance[row][column] = FONT_SPREAD * FONT_SPREAD;
    add_outline(&field, file, index);
    for (int row = 0; row < glyph->height; row++)
        for (int column = 0, winding = 0; column < glyph->width; column++) {
            winding += field.crossings[row][column];
            int steps = (int)(sqrtf(field.squared_distance[row][column]) * ON_OUTLINE / FONT_SPREAD);
            font->atlas[glyph->y + row][glyph->x + column] =
                (uint8_t)int_min(ON_OUTLINE + (winding ? steps : -steps), UINT8_MAX);
        }
    return true;
}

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
    glyph.present = shelve(shelf, &glyph) && paint_distances(font, &glyph, file, index, scale);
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
