/* The widgets that scroll. */
#include "ui/widgets.h"

#include <math.h>

enum { BAR_WIDTH = 12, SHORTEST_THUMB = 28, WHEEL_STEP = 2 * THEME_ROW };

static float wheel_notches(const Ui *ui, UiId id) {
    float notches = 0;
    for (int i = 0; i < ui->delivery_count; i++)
        if (ui->deliveries[i].to == id && ui->deliveries[i].event.kind == UI_WHEEL)
            notches += ui->deliveries[i].event.wheel;
    return notches;
}

static float within(float offset, float hidden) {
    return fmaxf(fminf(offset, hidden), 0);
}

/* Where the left button last went down in this frame, which a slow frame may leave far from the pointer. */
static float press_y(const Ui *ui) {
    float y = 0;
    for (int i = 0; i < ui->delivery_count; i++)
        if (ui->deliveries[i].event.kind == UI_PRESS) y = ui->deliveries[i].event.y / ui->scale;
    return y;
}

static void scroll_bar(Ui *ui, Rect bar, UiId id, float hidden, float *offset) {
    float length = fmaxf(bar.height * bar.height / (bar.height + hidden), SHORTEST_THUMB);
    float travel = fmaxf(bar.height - length, 1);
    UiInteraction touch = ui_claim(ui, id, bar, 0);
    if (touch.pressed) {
        ui->grip = press_y(ui) - bar.y - travel * *offset / hidden;
        if (ui->grip < 0 || ui->grip > length) ui->grip = length / 2;
    }
    if (touch.held) *offset = within((touch.y - ui->grip - bar.y) / travel * hidden, hidden);
    Rect thumb = {bar.x, bar.y + travel * *offset / hidden, bar.width, length};
    ui_box(ui, rect_inset(bar, 3, 0), BAR_WIDTH, THEME_WELL);
    ui_box(ui, rect_inset(thumb, 3, 0), BAR_WIDTH, touch.hovered || touch.held ? THEME_ACCENT : THEME_MUTED);
}

Scroller ui_scroll_begin(Ui *ui, Rect rect, const char *name, float content_height, float *offset) {
    UiId id = ui_id(ui, name, -1);
    float hidden = content_height - rect.height;
    ui_claim(ui, id, rect, hidden >= 1 ? UI_TAKES_WHEEL : 0);
    *offset = within(*offset - wheel_notches(ui, id) * WHEEL_STEP, hidden);
    if (hidden >= 1) scroll_bar(ui, rect_cut_right(&rect, BAR_WIDTH, 4), ui_id(ui, name, -2), hidden, offset);
    return (Scroller){{rect.x, rect.y - *offset, rect.width, content_height},
                      rect,
                      ui_clip(ui, rect),
                      offset,
                      ui->marked_rect.width > 0};
}

/* Shows a row beyond the mark too, since the keyboard can walk only to what is in sight. */
static void follow_mark(Ui *ui, const Scroller *scroller) {
    Rect wanted = rect_inset(ui->marked_rect, 0, -THEME_ROW);
    Rect window = scroller->window;
    if (ui->mark_moved)
        *scroller->offset +=
            fminf(wanted.y - window.y, 0) + fmaxf(wanted.y + wanted.height - window.y - window.height, 0);
    ui->marked_rect = rect_overlap(ui->marked_rect, window);
}

void ui_scroll_end(Ui *ui, const Scroller *scroller) {
    ui_unclip(ui, scroller->outer_clip);
    if (!scroller->mark_passed && ui->marked_rect.width > 0) follow_mark(ui, scroller);
}

bool ui_list(Ui *ui, Rect rect, const char *name, const Words *labels, int count, ListState *state) {
    ui_box(ui, rect, THEME_CORNER, THEME_WELL);
    Scroller scroller = ui_scroll_begin(ui, rect_inset(rect, 4, 4), name, (float)count * THEME_ROW, &state->offset);
    int before = state->chosen;
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&scroller.content, THEME_ROW, 0);
        UiInteraction touch = ui_claim(ui, ui_id(ui, name, i), row, UI_CLICKABLE);
        if (touch.clicks) state->chosen = i;
        ui->clicked |= touch.clicks > 0;
        if (i == before || touch.hovered) ui_box(ui, row, THEME_CORNER - 1, i == before ? THEME_ACCENT : THEME_CONTROL);
        ui_label(ui, rect_inset(row, THEME_GAP, 0), labels[i],
                 (LabelStyle){.colour = i == before ? THEME_ON_ACCENT : THEME_TEXT, .bold = i == before});
    }
    ui_scroll_end(ui, &scroller);
    return state->chosen != before;
}
