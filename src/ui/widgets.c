#include "ui/widgets.h"

#include "base/fixed.h"
#include "ui/picture.h"

#include <math.h>

void ui_panel_at(Ui *ui, Rect rect) {
    ui_block(ui, rect);
    if (ui_nine_slice(ui, rect, THEME->panel_picture, THEME_PANEL_CORNER)) return;
    ui_box(ui, rect, THEME_PANEL_CORNER, THEME_PANEL);
    ui_border(ui, rect, THEME_PANEL_CORNER, 1, THEME_EDGE);
}

Rect ui_panel(Ui *ui, Anchor anchor, float width, float height) {
    Rect room = rect_inset(ui->screen, THEME_GAP, THEME_GAP);
    Rect rect = rect_anchor(room, anchor, fminf(width, room.width), fminf(height, room.height));
    ui_panel_at(ui, rect);
    return rect;
}

static bool was_clicked(Ui *ui, UiInteraction touch) {
    ui->clicked |= touch.clicks > 0;
    return touch.clicks > 0;
}

static void draw_raised(Ui *ui, Rect rect, Colour face, UiInteraction touch) {
    if (touch.hovered) face = touch.held ? colour_mix(face, THEME_BLACK, 0.15F) : colour_mix(face, THEME_WHITE, 0.12F);
    ui_gradient(ui, rect, THEME_CORNER, colour_mix(face, THEME_WHITE, 0.04F), colour_mix(face, THEME_BLACK, 0.1F));
    ui_border(ui, rect, THEME_CORNER, 1, touch.hovered ? colour_faded(THEME_ACCENT, 0.8F) : THEME_EDGE);
}

bool ui_button(Ui *ui, Rect rect, Words label, ButtonLook look) {
    bool light = colour_is_light(THEME_PANEL);
    const struct {
        Colour face, ink;
    } looks[] = {[LOOK_PLAIN] = {THEME_CONTROL, THEME_TEXT},
                 [LOOK_PRIMARY] = {THEME_ACCENT, THEME_ON_ACCENT},
                 [LOOK_DANGER] = {light ? (Colour)COLOUR(0xf0a294) : (Colour)COLOUR(0x9c3a2e), THEME_TEXT},
                 [LOOK_DISABLED] = {colour_mix(THEME_CONTROL, THEME_WELL, 0.4F), THEME_DISABLED}};
    bool enabled = look != LOOK_DISABLED;
    UiInteraction touch = ui_claim(ui, ui_id(ui, label.utf8, 0), rect, enabled ? UI_CLICKABLE : 0);
    if (!enabled) touch = (UiInteraction){0};
    draw_raised(ui, rect, looks[look].face, touch);
    float size = fminf(fmaxf(rect.height * 0.46F, TEXT_BODY), rect.height * 0.62F);
    ui_label(ui, rect_inset(rect, THEME_GAP, 0), label,
             (LabelStyle){size, looks[look].ink, ALIGN_CENTRE, .bold = look == LOOK_PRIMARY});
    return was_clicked(ui, touch);
}

UiInteraction ui_tile(Ui *ui, UiId id, Rect rect, bool lit) {
    UiInteraction touch = ui_claim(ui, id, rect, UI_CLICKABLE);
    was_clicked(ui, touch);
    Colour face = touch.hovered && !touch.held ? THEME_HOVER : THEME_CONTROL;
    if (lit) face = colour_mix(face, THEME_ACCENT, 0.22F);
    ui_gradient(ui, rect, THEME_CORNER, face, colour_mix(face, THEME_WELL, 0.45F));
    ui_border(ui, rect, THEME_CORNER, 1, lit || touch.hovered ? THEME_ACCENT : THEME_EDGE);
    return touch;
}

bool ui_toggle(Ui *ui, Rect rect, Words label, bool *on) {
    enum { TRACK_WIDTH = 44, TRACK_HEIGHT = 24, KNOB = 18 };
    UiInteraction touch = ui_claim(ui, ui_id(ui, label.utf8, 0), rect, UI_CLICKABLE);
    bool flipped = was_clicked(ui, touch) && touch.clicks % 2;
    if (flipped) *on = !*on;
    Rect track = rect_anchor(rect_cut_right(&rect, TRACK_WIDTH, THEME_GAP), ANCHOR_RIGHT, TRACK_WIDTH, TRACK_HEIGHT);
    ui_label(ui, rect, label, (LabelStyle){0});
    ui_box(ui, track, TRACK_HEIGHT, *on ? THEME_ACCENT : THEME_WELL);
    ui_border(ui, track, TRACK_HEIGHT, 1, touch.hovered ? THEME_TEXT : THEME_EDGE);
    ui_box(ui, rect_anchor(rect_inset(track, 3, 3), *on ? ANCHOR_RIGHT : ANCHOR_LEFT, KNOB, KNOB), KNOB,
           *on ? THEME_ON_ACCENT : THEME_MUTED);
    return flipped;
}

bool ui_segments(Ui *ui, Rect rect, const char *name, const Words *labels, int count, int *chosen) {
    LabelStyle style = {fminf(TEXT_BODY - 1, rect.height / 2), .align = ALIGN_CENTRE};
    ui_box(ui, rect, THEME_CORNER, THEME_WELL);
    Rect rest = rect_inset(rect, 2, 2);
    /* Each has its label's width and an equal share of what is left, which suits every language. */
    float natural = 0;
    for (int i = 0; i < count; i++) natural += ui_label_width(ui, labels[i], style) + THEME_GAP;
    float squeeze = fminf(rest.width / natural, 1);
    float extra = (rest.width - natural * squeeze) / (float)count;

    int before = *chosen;
    for (int i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&rest, (ui_label_width(ui, labels[i], style) + THEME_GAP) * squeeze + extra, 0);
        UiInteraction touch = ui_claim(ui, ui_id(ui, name, i), cell, UI_CLICKABLE);
        if (was_clicked(ui, touch)) *chosen = i;
        if (i == before || touch.hovered)
            ui_box(ui, cell, THEME_CORNER - 1, i == before ? THEME_ACCENT : THEME_CONTROL);
        LabelStyle ink = style;
        ink.colour = touch.hovered ? THEME_TEXT : THEME_MUTED;
        if (i == before) ink.colour = THEME_ON_ACCENT;
        ink.bold = i == before;
        ui_label(ui, rect_inset(cell, 2, 0), labels[i], ink);
    }
    return *chosen != before;
}

void ui_progress(Ui *ui, Rect rect, float share, Colour colour) {
    ui_box(ui, rect, rect.height / 2, THEME_WELL);
    rect.width *= fminf(fmaxf(share, 0), 1);
    ui_box(ui, rect, rect.height / 2, colour);
}

bool ui_slider(Ui *ui, Rect rect, const char *name, SliderRange range, int *value) {
    enum { KNOB = 18, TRACK = 6 };
    UiInteraction touch = ui_claim(ui, ui_id(ui, name, 0), rect, UI_CLICKABLE | UI_TAKES_NUDGES);
    Rect track = rect_anchor(rect, ANCHOR_CENTRE, fmaxf(rect.width - KNOB, 1), TRACK);
    float span = (float)int_max(range.high - range.low, 1);
    int before = *value;
    if (touch.held) {
        int steps = (int)lroundf((touch.x - track.x) / track.width * span / (float)range.step);
        *value = int_clamp(range.low + steps * range.step, range.low, range.high);
    }
    if (touch.nudge) *value = int_clamp(*value + touch.nudge * range.step, range.low, range.high);
    was_clicked(ui, touch);
    float share = (float)(*value - range.low) / span;
    ui_progress(ui, track, share, THEME_ACCENT);
    Rect knob = rect_anchor((Rect){track.x + track.width * share, rect.y, 0, rect.height}, ANCHOR_CENTRE, KNOB, KNOB);
    ui_box(ui, knob, KNOB, touch.hovered || touch.held ? THEME_TEXT : colour_mix(THEME_TEXT, THEME_ACCENT, 0.3F));
    return *value != before;
}

#define TOOLTIP_DELAY_SECONDS 0.35

enum { TOOLTIP_MAX_WIDTH = 300, POINTER_SIZE = 20 };

void ui_tooltip(Ui *ui, Words words) {
    if (ui->hovered && ui->hovered == ui->last_claimed && ui->seconds - ui->hovered_since >= TOOLTIP_DELAY_SECONDS &&
        words.utf8[0]) {
        ui->tooltip = words;
        ui->tooltip_target = ui->last_rect;
    }
}

static void draw_tooltip(Ui *ui) {
    LabelStyle style = {.size = TEXT_SMALL + 1};
    float width = fminf(ui_label_width(ui, ui->tooltip, style), TOOLTIP_MAX_WIDTH);
    /* A tooltip stays clear of its widget, and so of that widget's neighbours in a row. */
    float below =
        fmaxf(ui->pointer_y + POINTER_SIZE, ui->tooltip_target.y + ui->tooltip_target.height + THEME_GAP / 2.0F);
    Rect box = {ui->pointer_x, below, width + 2 * THEME_GAP,
                ui_paragraph_height(ui, width, ui->tooltip, style) + THEME_GAP};
    box.x = fmaxf(fminf(box.x, ui->screen.width - box.width), 0);
    if (box.y + box.height > ui->screen.height) box.y = ui->tooltip_target.y - box.height - THEME_GAP / 2.0F;
    ui_box(ui, box, THEME_CORNER, THEME_WELL);
    ui_border(ui, box, THEME_CORNER, 1, colour_faded(THEME_ACCENT, 0.5F));
    ui_paragraph(ui, rect_inset(box, THEME_GAP, THEME_GAP / 2.0F), ui->tooltip, style);
}

void ui_end(Ui *ui) {
    if (ui->marked_rect.width > 0) ui_border(ui, rect_inset(ui->marked_rect, -2, -2), THEME_CORNER + 2, 2, THEME_TEXT);
    if (ui->tooltip.utf8) draw_tooltip(ui);
}
