/* A mission's panels: its objectives, its dialogue, and the places that it marks. */
#include "client/hud/hud.h"

#include <string.h>

enum { MARGIN = 12, HEADING_HEIGHT = 20, ROW_GAP = 5, BAR_ROOM = 16 };
enum { NOTICED_TICKS = 3 * TICKS_PER_SECOND, RECALL_HEIGHT = 280 };

static const LabelStyle OBJECTIVE_TEXT = {.size = TEXT_SMALL + 1};
static const LabelStyle SPEECH = {.size = TEXT_BODY - 1};

enum { OBJECTIVE_SIGN_SIDE = 16, OBJECTIVE_SIGN_GAP = 6 };

static Colour objective_colour(const Objective *objective) {
    if (objective->state == OBJECTIVE_OPEN) return THEME_ACCENT;
    return objective->state == OBJECTIVE_DONE ? THEME_GOOD : THEME_BAD;
}

void objective_draw_sign(Ui *ui, Rect *row, const Objective *objective) {
    static const Symbol SIGNS[] = {
        [OBJECTIVE_OPEN] = SYMBOL_RING, [OBJECTIVE_DONE] = SYMBOL_TICK, [OBJECTIVE_FAILED] = SYMBOL_CROSS};
    Rect sign = rect_cut_left(row, OBJECTIVE_SIGN_SIDE, OBJECTIVE_SIGN_GAP);
    symbol_draw(ui, SIGNS[objective->state], (Rect){sign.x, sign.y + 2, sign.width, sign.width},
                objective_colour(objective));
}

static float objective_height(Ui *ui, const Objective *objective, float width) {
    Words text = words_translate(ui, objective->text);
    return glm_max(ui_paragraph_height(ui, width - OBJECTIVE_SIGN_SIDE - OBJECTIVE_SIGN_GAP, text, OBJECTIVE_TEXT),
                   OBJECTIVE_SIGN_SIDE);
}

static float objectives_height(const Hud *hud, float width) {
    float height = -ROW_GAP;
    for (int32_t i = 0; i < hud->session->report.mission_log->objective_count; i++)
        height += objective_height(hud->ui, &hud->session->report.mission_log->objectives[i], width) + ROW_GAP;
    return height;
}

static void draw_objective(const Hud *hud, Rect row, const Objective *objective) {
    Ui *ui = hud->ui;
    Colour colour = objective_colour(objective);
    float glow = glm_clamp_zo(2 - 2 * (float)(hud->view->tick - objective->tick) / NOTICED_TICKS);
    if (glow > 0) ui_box(ui, rect_inset(row, -4, -2), THEME_CORNER, colour_faded(colour, 0.3F * glow));
    objective_draw_sign(ui, &row, objective);
    LabelStyle style = OBJECTIVE_TEXT;
    style.colour = objective->state == OBJECTIVE_OPEN ? THEME_TEXT : colour_mix(THEME_MUTED, THEME_TEXT, glow);
    ui_paragraph(ui, row, words_translate(ui, objective->text), style);
}

static void declare_recall_button(Hud *hud, Rect rect) {
    Ui *ui = hud->ui;
    UiInteraction touch = ui_tile(ui, ui_id(ui, "recall", 0), rect, hud->session->state.feed.recalling);
    if (!hud->session->state.feed.recalling) ui_tooltip(ui, TR(ui, "Read again what was said"));
    symbol_draw(ui, SYMBOL_SPEECH, rect_inset(rect, 4, 4), THEME_TEXT);
    if (!touch.clicks) return;
    hud->session->state.feed.recalling = !hud->session->state.feed.recalling;
    hud->recall_offset = INFINITY;
}

bool hud_objectives(Hud *hud, Rect *column) {
    enum { GLOW_ROOM = 4 };
    Ui *ui = hud->ui;
    const MissionLog *mission_log = hud->session->report.mission_log;
    if (!mission_log->objective_count && !mission_log->line_count) return false;
    Rect room = *column;
    float frame = 2 * HUD_PADDING + HEADING_HEIGHT + 2 * GLOW_ROOM;
    float width = room.width - 2 * MARGIN;
    if (frame + objectives_height(hud, width) > room.height) width -= BAR_ROOM;
    float height = objectives_height(hud, width);
    room = rect_cut_top(column, glm_min(frame + height, room.height), THEME_GAP);
    ui_panel_at(ui, room);

    Rect rest = rect_inset(room, MARGIN, HUD_PADDING);
    Rect heading = rect_cut_top(&rest, HEADING_HEIGHT, 0);
    if (mission_log->line_count) declare_recall_button(hud, rect_cut_right(&heading, HEADING_HEIGHT + 4, 4));
    ui_label(ui, heading, hud->level->title ? words_translate(ui, hud->level->title) : TR(ui, "Objectives"),
             (LabelStyle){TEXT_SMALL, THEME_ACCENT, .bold = true});
    Scroller scroller = ui_scroll_begin(ui, rect_inset(rest, -GLOW_ROOM, 0), "objectives", height + 2 * GLOW_ROOM,
                                        &hud->objectives_offset);
    Rect list = rect_inset(scroller.content, GLOW_ROOM, GLOW_ROOM);
    for (const Objective *item = mission_log->objectives; item < mission_log->objectives + mission_log->objective_count;
         item++)
        draw_objective(hud, rect_cut_top(&list, objective_height(ui, item, width), ROW_GAP), item);
    ui_scroll_end(ui, &scroller);
    return true;
}

static float line_height(Ui *ui, const SpokenLine *line, float width) {
    return (line->speaker[0] ? HEADING_HEIGHT : 0) +
           ui_paragraph_height(ui, width, words_translate(ui, line->text), SPEECH);
}

static void draw_line(Ui *ui, Rect rect, const SpokenLine *line) {
    if (line->speaker[0])
        ui_label(ui, rect_cut_top(&rect, HEADING_HEIGHT, 0), words_translate(ui, line->speaker),
                 (LabelStyle){TEXT_SMALL + 1, THEME_ACCENT, .bold = true});
    ui_paragraph(ui, rect, words_translate(ui, line->text), SPEECH);
}

static void declare_recall(Hud *hud, Rect *room) {
    Ui *ui = hud->ui;
    const MissionLog *mission_log = hud->session->report.mission_log;
    int32_t first = int_max(mission_log->line_count - MISSION_LOG_KEPT_LINES, 0);
    float width = room->width - 2 * MARGIN - BAR_ROOM;
    float height = -HUD_PADDING;
    for (int32_t number = first; number < mission_log->line_count; number++)
        height += line_height(ui, &mission_log->lines[number % MISSION_LOG_KEPT_LINES], width) + HUD_PADDING;
    Rect panel = rect_cut_top(room, glm_min(height + 2 * HUD_PADDING, glm_min(RECALL_HEIGHT, room->height)), THEME_GAP);
    ui_panel_at(ui, panel);
    Scroller scroller =
        ui_scroll_begin(ui, rect_inset(panel, MARGIN, HUD_PADDING), "said", height, &hud->recall_offset);
    scroller.content.width = width;
    for (int32_t number = first; number < mission_log->line_count; number++) {
        const SpokenLine *line = &mission_log->lines[number % MISSION_LOG_KEPT_LINES];
        draw_line(ui, rect_cut_top(&scroller.content, line_height(ui, line, width), HUD_PADDING), line);
    }
    ui_scroll_end(ui, &scroller);
}

void hud_dialogue(Hud *hud, Rect *room) {
    enum { NEXT_WIDTH = 30, NEXT_SIDE = 16 };
    Ui *ui = hud->ui;
    const SpokenLine *line = mission_feed_line(&hud->session->state.feed, hud->session->report.mission_log);
    if (hud->session->state.feed.recalling) declare_recall(hud, room);
    if (hud->session->state.feed.recalling || !line) return;
    float width = room->width - 2 * MARGIN - NEXT_WIDTH;
    Rect panel = rect_cut_top(room, line_height(ui, line, width) + 2 * HUD_PADDING, THEME_GAP);
    ui_panel_at(ui, panel);
    ui_border(ui, panel, THEME_PANEL_CORNER, 1.5F,
              colour_faded(THEME_ACCENT, glm_max(1 - hud->session->state.feed.read_seconds, 0.3F)));
    UiInteraction touch = ui_claim(ui, ui_id(ui, "dialogue", 0), panel, UI_CLICKABLE);
    bool more = hud->session->state.feed.line + 1 < hud->session->report.mission_log->line_count;
    ui_tooltip(ui, more ? TR(ui, "Click for the next line") : TR(ui, "Click to close"));
    Rect rest = rect_inset(panel, MARGIN, HUD_PADDING);
    Rect sign = rect_anchor(rect_cut_right(&rest, NEXT_WIDTH, 0), ANCHOR_BOTTOM_RIGHT, NEXT_SIDE, NEXT_SIDE + 4);
    symbol_draw(ui, more ? SYMBOL_CHEVRONS : SYMBOL_CROSS, sign, touch.hovered ? THEME_ACCENT : THEME_MUTED);
    draw_line(ui, rest, line);
    if (touch.clicks) mission_feed_skip(&hud->session->state.feed);
}

static void draw_mark(Ui *ui, float x, float y, const PlaceMark *mark) {
    enum { STEM = 30, HEIGHT = 24, DOT = 4 };
    Words label = words_translate(ui, mark->label);
    LabelStyle style = {TEXT_SMALL, THEME_BLACK, ALIGN_CENTRE, .bold = true};
    float width = label.utf8[0] ? ui_label_width(ui, label, style) + 2 * HUD_PADDING : HEIGHT;
    /* Near the window's edge the tag slides along its stem's end, or hangs below. */
    bool hangs = y < STEM + HEIGHT;
    float end = hangs ? y + STEM : y - STEM;
    Rect tag = {glm_clamp(x - width / 2, 0, ui->screen.width - width), hangs ? end : end - HEIGHT, width, HEIGHT};
    ui_line(ui, x, y, glm_clamp(x, tag.x + HEIGHT / 2.0F, tag.x + width - HEIGHT / 2.0F), end, 2, HUD_MARK);
    ui_box(ui, rect_inset((Rect){.x = x, .y = y}, -DOT, -DOT), DOT, HUD_MARK);
    ui_box(ui, tag, HEIGHT / 2.0F, HUD_MARK);
    if (label.utf8[0])
        ui_label(ui, tag, label, style);
    else
        symbol_draw(ui, SYMBOL_FLAG, rect_inset(tag, 5, 5), THEME_BLACK);
}

/* Moves the quads from `first` on under all that were drawn before them. */
static void sink_quads(DrawList *list, int32_t first) {
    UiQuad sunk[MISSION_LOG_MAX_MARKS * (NAME_SIZE + 4) + GROUP_COUNT * 4];
    int32_t count = list->count - first;
    if (!count || count > COUNT_OF(sunk)) return;
    memcpy(sunk, list->quads + first, (size_t)count * sizeof(UiQuad));
    memmove(list->quads + count, list->quads, (size_t)first * sizeof(UiQuad));
    memcpy(list->quads, sunk, (size_t)count * sizeof(UiQuad));
}

void hud_draw_marks(const Hud *hud, const Eye *eye) {
    Ui *ui = hud->ui;
    int32_t first = ui->list.count;
    for (const PlaceMark *mark = hud->session->report.mission_log->marks;
         mark < hud->session->report.mission_log->marks + hud->session->report.mission_log->mark_count; mark++) {
        ScreenPoint point = eye_project(eye, surface_at(hud->camera->surface, mark->at));
        if (eye_sees(eye, point, 4)) draw_mark(ui, point.x / ui->scale, point.y / ui->scale, mark);
    }
    hud_draw_banners(hud, eye);
    sink_quads(&ui->list, first);
}
