#include "ui/draw_list.h"

#include <math.h>

static void add_quad(DrawList *list, UiQuad quad) {
    if (list->count < DRAW_LIST_CAPACITY) list->quads[list->count++] = quad;
}

void draw_list_panel(DrawList *list, Rect rect, float corner, Colour colour) {
    /* Whole pixels keep the edges crisp. */
    Rect snapped = {roundf(rect.x), roundf(rect.y), roundf(rect.width), roundf(rect.height)};
    add_quad(list, (UiQuad){.rect = snapped, .corner = corner, .colour = colour});
}

void draw_list_outline(DrawList *list, Rect rect, Colour colour) {
    draw_list_panel(list, (Rect){rect.x, rect.y, rect.width, 1}, 0, colour);
    draw_list_panel(list, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, 0, colour);
    draw_list_panel(list, (Rect){rect.x, rect.y, 1, rect.height}, 0, colour);
    draw_list_panel(list, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, 0, colour);
}

float draw_list_text(DrawList *list, float x, float y, float size, Colour colour, const char *text) {
    float scale = size / FONT_BAKED_SIZE;
    for (; *text; text++) {
        const Glyph *glyph = font_glyph(list->font, *text);
        Rect source = {(float)glyph->x, (float)glyph->y, (float)glyph->width, (float)glyph->height};
        Rect rect = {x + (float)glyph->left * scale, roundf(y) + (float)glyph->top * scale, source.width * scale,
                     source.height * scale};
        if (glyph->width)
            add_quad(list, (UiQuad){.rect = rect, .glyph = source, .ramp = 2 * FONT_SPREAD * scale, .colour = colour});
        x += glyph->advance * scale;
    }
    return x;
}
