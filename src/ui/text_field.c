/* One line of text to edit. A click into it, or Enter on it, selects all of it, so that typing replaces it. */
#include "ui/utf8.h"
#include "ui/widgets.h"

#include <math.h>
#include <string.h>

typedef struct TextField {
    Ui *ui;
    char *text;
    size_t size;
    const char *allowed;
    bool changed;
} TextField;

static void erase(TextField *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->ui->caret = from;
    field->changed |= from != to;
}

static bool erase_selection(TextField *field) {
    if (field->ui->all_selected) erase(field, 0, strlen(field->text));
    return field->ui->all_selected;
}

static void select_all(const TextField *field) {
    field->ui->all_selected = true;
    field->ui->caret = strlen(field->text);
}

/* A character need not be in the font, since the text may be read where another font has it. */
static bool is_printable(uint32_t character) {
    return character >= ' ' && (character < 0x7f || character >= 0xa0) && character != UTF8_REPLACEMENT;
}

static void type_text(TextField *field, const char *typed) {
    Ui *ui = field->ui;
    for (const char *next = typed; *typed; typed = next) {
        if (!is_printable(utf8_next(&next)) || (field->allowed && !strchr(field->allowed, *typed))) continue;
        erase_selection(field);
        ui->all_selected = false;
        size_t size = (size_t)(next - typed);
        if (strlen(field->text) + size >= field->size) return;
        char *at = field->text + ui->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, typed, size);
        ui->caret += size;
        field->changed = true;
    }
}

static void press_key(TextField *field, UiKey key) {
    Ui *ui = field->ui;
    size_t before = utf8_start(field->text, ui->caret - (ui->caret > 0));
    const char *next = field->text + ui->caret;
    if (*next) utf8_next(&next);
    size_t after = (size_t)(next - field->text);
    switch (key) {
    case UI_KEY_OTHER: return;
    case UI_KEY_LEFT: ui->caret = ui->all_selected ? 0 : before; break;
    case UI_KEY_RIGHT: ui->caret = after; break;
    case UI_KEY_HOME: ui->caret = 0; break;
    case UI_KEY_END: ui->caret = strlen(field->text); break;
    case UI_KEY_BACKSPACE:
        if (!erase_selection(field)) erase(field, before, ui->caret);
        break;
    case UI_KEY_DELETE:
        if (!erase_selection(field)) erase(field, ui->caret, after);
        break;
    default: break;
    }
    ui->all_selected = false;
}

/* How far the text is moved left, to keep the caret in sight. */
static float overhang(const TextField *field, Rect inner) {
    const Ui *ui = field->ui;
    float before = text_caret_x(ui->list.font, TEXT_BODY, field->text, ui->caret);
    return fmaxf(before + font_measure(ui->list.font, TEXT_BODY, ui->composition) - inner.width, 0);
}

static void press_pointer(TextField *field, Rect inner, const UiDelivery *press) {
    Ui *ui = field->ui;
    float reach = press->event.x / ui->scale - inner.x + overhang(field, inner);
    ui->all_selected = false;
    float nearest = INFINITY;
    for (const char *at = field->text;; utf8_next(&at)) {
        float distance = fabsf(text_caret_x(ui->list.font, TEXT_BODY, field->text, (size_t)(at - field->text)) - reach);
        if (distance <= nearest) ui->caret = (size_t)(at - field->text);
        nearest = fminf(nearest, distance);
        if (!*at) break;
    }
}

/* Draws the input method's unfinished text at the caret, underlined, with the rest of the field's text moved aside.
 * Returns its width. */
static float draw_composition(const TextField *field, Rect caret, Rect inner) {
    Ui *ui = field->ui;
    const char *rest = field->text + ui->caret;
    float width = font_measure(ui->list.font, TEXT_BODY, ui->composition);
    float room = width + font_measure(ui->list.font, TEXT_BODY, rest) + TEXT_BODY;
    ui_box(ui, (Rect){caret.x, inner.y + 2, room, inner.height - 4}, 0, THEME_WELL);
    ui_label(ui, (Rect){caret.x, caret.y, room, caret.height}, words_verbatim(ui->composition), (LabelStyle){0});
    ui_label(ui, (Rect){caret.x + width, caret.y, room, caret.height}, words_verbatim(rest), (LabelStyle){0});
    ui_box(ui, (Rect){caret.x, caret.y + caret.height, width, 1}, 0, THEME_TEXT);
    return width;
}

static void draw_edited(const TextField *field, Rect inner) {
    Ui *ui = field->ui;
    Rect line = rect_anchor(inner, ANCHOR_LEFT, font_measure(ui->list.font, TEXT_BODY, field->text), TEXT_BODY + 2);
    line.x -= overhang(field, inner);
    Rect outer = ui_clip(ui, rect_inset(inner, -2, 0));
    if (ui->all_selected) ui_box(ui, line, 2, colour_faded(THEME_ACCENT, 0.35F));
    ui_label(ui, line, words_verbatim(field->text), (LabelStyle){0});
    line.x += text_caret_x(ui->list.font, TEXT_BODY, field->text, ui->caret);
    if (ui->composition[0]) line.x += draw_composition(field, line, inner);
    line.width = 1.5F;
    if (fmod(ui->seconds, 1) < 0.6) ui_box(ui, line, 0, THEME_ACCENT);
    ui_unclip(ui, outer);
}

bool ui_text_field(Ui *ui, Rect rect, const char *name, char *text, size_t size, const char *allowed) {
    UiId id = ui_id(ui, name, 0);
    UiInteraction touch = ui_claim(ui, id, rect, UI_TAKES_FOCUS);
    TextField field = {ui, text, size, allowed, false};
    Rect inner = rect_inset(rect, THEME_GAP, 0);
    /* The caret may be another field's, or the caller may have changed the text. */
    bool focused = ui->focused == id;
    if (focused && ui->caret > strlen(text)) ui->caret = strlen(text);
    for (int i = 0; i < ui->delivery_count; i++) {
        const UiDelivery *delivery = &ui->deliveries[i];
        if (delivery->to != id) continue;
        if (ui->caret > strlen(text)) ui->caret = strlen(text);
        if (delivery->event.kind == UI_PRESS) press_pointer(&field, inner, delivery);
        if (delivery->event.kind == UI_KEY) press_key(&field, delivery->event.key);
        if (delivery->gave_focus || delivery->event.double_click) select_all(&field);
        if (delivery->event.kind == UI_TEXT) type_text(&field, delivery->event.text);
    }

    if (focused) ui->typing_pixels = ui_pixels(ui, rect);
    ui_box(ui, rect, THEME_CORNER, THEME_WELL);
    Colour edge = touch.hovered ? THEME_MUTED : THEME_EDGE;
    ui_border(ui, rect, THEME_CORNER, 1, focused ? THEME_ACCENT : edge);
    if (focused)
        draw_edited(&field, inner);
    else
        ui_label(ui, inner, words_verbatim(text), (LabelStyle){0});
    return field.changed;
}

void ui_focus(Ui *ui, const char *name, const char *text) {
    ui->focused = ui_id(ui, name, 0);
    ui->caret = strlen(text);
    ui->all_selected = false;
    ui->typing = ui->has_keys = true;
}

void ui_focus_to_replace(Ui *ui, const char *name, const char *text) {
    ui_focus(ui, name, text);
    ui->all_selected = true;
}

bool ui_has_focus(const Ui *ui, const char *name) {
    return ui->focused == ui_id(ui, name, 0);
}

UiKey ui_closing_key(const Ui *ui, const char *name) {
    for (const UiDelivery *delivery = ui->deliveries; delivery < ui->deliveries + ui->delivery_count; delivery++) {
        UiKey key = delivery->event.key;
        bool closes = key == UI_KEY_ENTER || key == UI_KEY_ESCAPE || key == UI_KEY_TAB;
        if (closes && delivery->to == ui_id(ui, name, 0) && !delivery->gave_focus) return key;
    }
    return UI_KEY_OTHER;
}
