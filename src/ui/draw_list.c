#include "ui/draw_list.h"

#include <math.h>

#define BOLD_SHARE_OF_SIZE 0.014F

static const Rect EVERYWHERE = {0, 0, 65536, 65536};

void draw_list_add(DrawList *list, UiQuad quad) {
    quad.clip = list->clip.width > 0 ? list->clip : EVERYWHERE;
    Rect shown = rect_overlap(quad.rect, quad.clip);
    if (quad.angle == 0 && (shown.width <= 0 || shown.height <= 0)) return;
    if (list->count < DRAW_LIST_CAPACITY) list->quads[list->count++] = quad;
}

UiQuad quad_box(Rect rect, float corner, Colour colour) {
    float x = roundf(rect.x);
    float y = roundf(rect.y);
    Rect snapped = {x, y, roundf(rect.x + rect.width) - x, roundf(rect.y + rect.height) - y};
    return (UiQuad){.rect = snapped,
                    .corner = fmaxf(fminf(corner, fminf(snapped.width, snapped.height) / 2), 0),
                    .ramp = 1,
                    .colour = colour,
                    .bottom_colour = colour};
}

void draw_list_panel(DrawList *list, Rect rect, float corner, Colour colour) {
    draw_list_add(list, quad_box(rect, corner, colour));
}

void draw_list_outline(DrawList *list, Rect rect, Colour colour) {
    draw_list_panel(list, (Rect){rect.x, rect.y, rect.width, 1}, 0, colour);
    draw_list_panel(list, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, 0, colour);
    draw_list_panel(list, (Rect){rect.x, rect.y, 1, rect.height}, 0, colour);
    draw_list_panel(list, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, 0, colour);
}

void draw_list_line(DrawList *list, float from_x, float from_y, float to_x, float to_y, float width, Colour colour) {
    float length = hypotf(to_x - from_x, to_y - from_y) + width;
    draw_list_add(list, (UiQuad){.rect = {(from_x + to_x - length) / 2, (from_y + to_y - width) / 2, length, width},
                                 .corner = width / 2,
                                 .ramp = 1,
                                 .angle = atan2f(to_y - from_y, to_x - from_x),
                                 .colour = colour,
                                 .bottom_colour = colour});
}

/* `x` and `y` are the glyph's origin. */
static void add_glyph(DrawList *list, const Glyph *glyph, float x, float y, Pen pen) {
    float scale = pen.size / FONT_BAKED_SIZE;
    FieldBox box = glyph->box;
    Rect source = {(float)glyph->x, (float)glyph->y, (float)box.width, (float)box.height};
    draw_list_add(list, (UiQuad){.rect = {x + (float)box.left * scale, y + (float)box.top * scale, source.width * scale,
                                          source.height * scale},
                                 .source = source,
                                 .ramp = 2 * FIELD_SPREAD * scale,
                                 .stroke = pen.bold ? pen.size * BOLD_SHARE_OF_SIZE : 0,
                                 .colour = pen.colour,
                                 .bottom_colour = pen.colour,
                                 .image = UI_IMAGE_FONT});
}

float draw_list_run(DrawList *list, float x, float y, Pen pen, const char *text, const char *end) {
    const Font *font = font_for(list->font, pen.role);
    /* A line that is scrolled out of sight takes no room in the atlas. */
    if (list->clip.width > 0 && (y + 2 * pen.size < list->clip.y || y - pen.size > list->clip.y + list->clip.height))
        return x + font_measure_run(font, pen.size, text, end);
    float scale = pen.size / FONT_BAKED_SIZE;
    /* A baseline on a whole pixel keeps small text sharp. */
    float baseline = roundf(y + TYPEFACE_ASCENT * scale);
    TextLine line;
    text_line_lay(&line, font, text, end, pen.right_to_left);
    for (const TextPiece *piece = line.pieces; piece < line.pieces + line.count; piece++) {
        ShapedPiece shaped = font_shape(font, *piece);
        /* Thickened, the close strokes of small ideographs would run together. */
        Pen own = pen;
        own.bold &= piece->kind != CHARACTER_IDEOGRAPH || pen.size >= FONT_BAKED_SIZE / 2.0F;
        for (const ShapedGlyph *at = shaped.glyphs; at < shaped.glyphs + shaped.count; at++) {
            const Glyph *glyph = font_piece_glyph(font, *piece, at->id);
            if (glyph) add_glyph(list, glyph, x + at->x * scale, baseline + at->y * scale, own);
            x += at->advance * scale;
        }
    }
    return x;
}
