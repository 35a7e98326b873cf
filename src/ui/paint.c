#include "ui/paint.h"

#include "ui/utf8.h"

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
    return style;
}

/* Returns the x at which the text ends. */
static float draw_run(Ui *ui, float x, float y, LabelStyle style, const char *text, const char *end) {
    float scale = ui->scale;
    Colour colour = style.exact ? style.colour : theme_ink(style.colour);
    if (style.shadow) {
        Pen shade = {style.size * scale, colour_is_light(colour) ? THEME_BLACK : THEME_WHITE, true};
        shade.colour.a = (uint8_t)(colour.a * 3 / 4);
        float drop = fmaxf(style.size / 20, 1);
        draw_list_run(&ui->list, (x + drop / 2) * scale, (y + drop) * scale, shade, text, end);
    }
    Pen pen = {style.size * scale, colour, style.bold};
    return draw_list_run(&ui->list, x * scale, y * scale, pen, text, end) / scale;
}

static float aligned_x(Rect rect, Align align, float width) {
    return rect.x + (rect.width - width) * (float)align / 2;
}

float ui_label_width(const Ui *ui, Words words, LabelStyle style) {
    return font_measure(ui->list.font, with_defaults(style).size, words.utf8);
}

void ui_label(Ui *ui, Rect rect, Words words, LabelStyle style) {
    const Font *font = ui->list.font;
    style = with_defaults(style);
    float natural = ui_label_width(ui, words, style);
    if (natural > rect.width) style.size *= fmaxf(rect.width / natural, MIN_LABEL_SCALE);

    const char *end = font_fit(font, style.size, words.utf8, rect.width);
    bool cut = *end;
    float ellipsis = cut ? font_measure(font, style.size, ELLIPSIS) : 0;
    if (cut) end = font_fit(font, style.size, words.utf8, rect.width - ellipsis);
    float x = aligned_x(rect, style.align, font_measure_run(font, style.size, words.utf8, end) + ellipsis);
    float y = rect.y + (rect.height - style.size) / 2;
    x = draw_run(ui, x, y, style, words.utf8, end);
    if (cut) draw_run(ui, x, y, style, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS));
}

/* Where the line that starts at `text` ends. A word that is wider than a line is broken. */
static const char *line_end(const Font *font, float size, const char *text, float width) {
    const char *fit = font_fit(font, size, text, width);
    const char *newline = memchr(text, '\n', (size_t)(fit - text) + 1);
    if (newline) return newline;
    if (!*fit) return fit;
    for (const char *space = fit; space > text; space--)
        if (*space == ' ') return space;
    if (fit == text) utf8_next(&fit);
    return fit;
}

static const char *next_line(const char *end) {
    return end + (*end == ' ' || *end == '\n');
}

float ui_paragraph_height(const Ui *ui, float width, Words words, LabelStyle style) {
    float size = with_defaults(style).size;
    float height = 0;
    for (const char *text = words.utf8; *text; text = next_line(line_end(ui->list.font, size, text, width)))
        height += size * LINE_SPACING;
    return height;
}

float ui_paragraph(Ui *ui, Rect rect, Words words, LabelStyle style) {
    const Font *font = ui->list.font;
    style = with_defaults(style);
    float height = 0;
    for (const char *text = words.utf8; *text;) {
        const char *end = line_end(font, style.size, text, rect.width);
        float x = aligned_x(rect, style.align, font_measure_run(font, style.size, text, end));
        draw_run(ui, x, rect.y + height + style.size * (LINE_SPACING - 1) / 2, style, text, end);
        text = next_line(end);
        height += style.size * LINE_SPACING;
    }
    return height;
}
