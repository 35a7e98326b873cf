#include "ui/paint.h"

#include <math.h>
#include <string.h>

#define LINE_SPACING 1.15F
#define MIN_LABEL_SCALE 0.78F

static const char ELLIPSIS[] = "…";

void ui_box(Ui *ui, Rect rect, float corner, Colour colour) {
    ui_gradient(ui, rect, corner, colour, colour);
}

void ui_gradient(Ui *ui, Rect rect, float corner, Colour top, Colour bottom) {
    UiQuad quad = quad_box(ui_pixels(ui, rect), corner * ui->scale, top);
    quad.bottom_colour = bottom;
    draw_list_add(&ui->list, quad);
}

void ui_border(Ui *ui, Rect rect, float corner, float width, Colour colour) {
    UiQuad quad = quad_box(ui_pixels(ui, rect), corner * ui->scale, colour);
    quad.stroke = fmaxf(roundf(width * ui->scale), 1);
    draw_list_add(&ui->list, quad);
}

void ui_line(Ui *ui, float from_x, float from_y, float to_x, float to_y, float width, Colour colour) {
    float scale = ui->scale;
    draw_list_line(&ui->list, from_x * scale, from_y * scale, to_x * scale, to_y * scale, width * scale, colour);
}

void ui_image(Ui *ui, Rect rect, UiImage image, Rect source, Colour tint) {
    UiQuad quad = quad_box(ui_pixels(ui, rect), 0, tint);
    quad.image = (uint8_t)image;
    quad.source = source;
    draw_list_add(&ui->list, quad);
}

static LabelStyle with_defaults(LabelStyle style) {
    if (style.size == 0) style.size = TEXT_BODY;
    if (!style.colour.a && !style.colour.r && !style.colour.g && !style.colour.b) style.colour = THEME_TEXT;
    style.title |= style.size >= TEXT_TITLE;
    return style;
}

static FontRole role_of(LabelStyle style) {
    return style.title ? FONT_TITLE : FONT_BODY;
}

static const Font *font_of(const Ui *ui, LabelStyle style) {
    return font_for(ui->list.font, role_of(style));
}

/* Returns the x at which the text ends. */
static float draw_run(Ui *ui, float x, float y, LabelStyle style, bool right_to_left, const char *text,
                      const char *end) {
    float scale = ui->scale;
    Colour colour = style.exact ? style.colour : theme_ink(style.colour);
    Pen pen = {style.size * scale, colour, style.bold, right_to_left, role_of(style)};
    if (style.shadow) {
        Pen shade = {style.size * scale, colour_is_light(colour) ? THEME_BLACK : THEME_WHITE, true, right_to_left,
                     pen.role};
        shade.colour.a = (uint8_t)(colour.a * 3 / 4);
        float drop = fmaxf(style.size / 20, 1);
        draw_list_run(&ui->list, (x + drop / 2) * scale, (y + drop) * scale, shade, text, end);
    }
    return draw_list_run(&ui->list, x * scale, y * scale, pen, text, end) / scale;
}

static float aligned_x(Rect rect, Align align, float width) {
    return rect.x + (rect.width - width) * (float)align / 2;
}

float ui_label_width(const Ui *ui, Words words, LabelStyle style) {
    style = with_defaults(style);
    return font_measure(font_of(ui, style), style.size, words.utf8);
}

void ui_label(Ui *ui, Rect rect, Words words, LabelStyle style) {
    style = with_defaults(style);
    const Font *font = font_of(ui, style);
    float natural = ui_label_width(ui, words, style);
    if (natural > rect.width) style.size *= fmaxf(rect.width / natural, MIN_LABEL_SCALE);

    const char *end = font_fit(font, style.size, words.utf8, rect.width);
    bool cut = *end;
    float ellipsis = cut ? font_measure(font, style.size, ELLIPSIS) : 0;
    if (cut) end = font_fit(font, style.size, words.utf8, rect.width - ellipsis);
    float x = aligned_x(rect, style.align, font_measure_run(font, style.size, words.utf8, end) + ellipsis);
    float y = rect.y + (rect.height - style.size) / 2;
    bool right_to_left = unicode_is_right_to_left(words.utf8);
    float right = draw_run(ui, right_to_left ? x + ellipsis : x, y, style, right_to_left, words.utf8, end);
    if (cut) draw_run(ui, right_to_left ? x : right, y, style, false, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS));
}

static const char *next_line(const char *end) {
    return end + (*end == ' ' || *end == '\n');
}

float ui_paragraph_height(const Ui *ui, float width, Words words, LabelStyle style) {
    style = with_defaults(style);
    float height = 0;
    for (const char *text = words.utf8; *text;
         text = next_line(font_break_line(font_of(ui, style), style.size, text, width)))
        height += style.size * LINE_SPACING;
    return height;
}

float ui_paragraph(Ui *ui, Rect rect, Words words, LabelStyle style) {
    style = with_defaults(style);
    const Font *font = font_of(ui, style);
    float height = 0;
    bool right_to_left = false;
    for (const char *text = words.utf8; *text;) {
        if (text == words.utf8 || text[-1] == '\n') right_to_left = unicode_is_right_to_left(text);
        const char *end = font_break_line(font, style.size, text, rect.width);
        Align align = right_to_left ? (Align)(ALIGN_RIGHT - style.align) : style.align;
        float x = aligned_x(rect, align, font_measure_run(font, style.size, text, end));
        draw_run(ui, x, rect.y + height + style.size * (LINE_SPACING - 1) / 2, style, right_to_left, text, end);
        text = next_line(end);
        height += style.size * LINE_SPACING;
    }
    return height;
}
