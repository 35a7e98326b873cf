#include "ui/glyph_field.h"

#include "base/fixed.h"

#include <math.h>

enum { LARGEST_SIDE = 2 * FONT_BAKED_SIZE, PIECES_OF_A_CURVE = 5, ON_OUTLINE = 128 };

/* In the glyph's pixels, whose centres are at whole numbers. */
typedef struct Spot {
    float x, y;
} Spot;

typedef struct Field {
    const Glyph *glyph;
    float scale;
    float squared_distance[LARGEST_SIDE][LARGEST_SIDE];
    int crossings[LARGEST_SIDE][LARGEST_SIDE]; /* their sum along a row is the winding number */
} Field;

static Spot spot_of(const Field *field, int x, int y) {
    return (Spot){(float)x * field->scale - (float)field->glyph->left - 0.5F,
                  (float)-y * field->scale - (float)field->glyph->top - 0.5F};
}

static Spot between(Spot a, Spot b, float share) {
    return (Spot){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static float clamp_share(float share) {
    if (share < 0) return 0;
    return share > 1 ? 1 : share;
}

static void add_segment(Field *field, Spot a, Spot b) {
    Spot along = {b.x - a.x, b.y - a.y};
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
            Spot off = {x - along.x * share, y - along.y * share};
            float squared = off.x * off.x + off.y * off.y;
            if (squared < field->squared_distance[row][column]) field->squared_distance[row][column] = squared;
        }
    }
}

static void add_curve(Field *field, Spot from, Spot control, Spot to) {
    Spot last = from;
    for (int piece = 1; piece < PIECES_OF_A_CURVE; piece++) {
        float share = (float)piece / PIECES_OF_A_CURVE;
        Spot next = between(between(from, control, share), between(control, to, share), share);
        add_segment(field, last, next);
        last = next;
    }
    add_segment(field, last, to);
}

static void add_outline(Field *field, const stbtt_fontinfo *file, int index) {
    stbtt_vertex *vertices;
    int count = stbtt_GetGlyphShape(file, index, &vertices);
    Spot pen = {0};
    for (int i = 0; i < count; i++) {
        Spot to = spot_of(field, vertices[i].x, vertices[i].y);
        if (vertices[i].type == STBTT_vline) add_segment(field, pen, to);
        if (vertices[i].type == STBTT_vcurve) add_curve(field, pen, spot_of(field, vertices[i].cx, vertices[i].cy), to);
        pen = to;
    }
    stbtt_FreeShape(file, vertices);
}

bool glyph_field_paint(Font *font, const Glyph *glyph, const stbtt_fontinfo *file, int index, float scale) {
    if (glyph->width > LARGEST_SIDE || glyph->height > LARGEST_SIDE) return false;
    Field field = {.glyph = glyph, .scale = scale};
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
