/* The minimap's panel: its picture, the camera's outline, pings, and clicks. */
#include "client/hud/hud.h"

#define PING_SECONDS 1.0

static vec2s place_of(const Hud *hud, Rect frame, Point at) {
    return minimap_to_screen(hud->minimap.terrain, frame, fixed_to_float(at.x), fixed_to_float(at.z));
}

static void take_clicks(Hud *hud, Rect room, Rect frame) {
    UiInteraction touch = ui_claim(hud->ui, ui_id(hud->ui, "minimap", 0), room, 0);
    Point at = minimap_to_map(hud->minimap.terrain, frame, (vec2s){{touch.x, touch.y}});
    if (touch.right_pressed) controls_click_place(hud->controls, hud->view, BUTTON_RIGHT, at, touch.shift);
    if (touch.pressed) hud->looking = !controls_click_place(hud->controls, hud->view, BUTTON_LEFT, at, touch.shift);
    hud->looking &= touch.held;
    if (hud->looking) camera_jump(hud->camera, at);
}

/* The set-up showed where everyone starts, so this gives nothing away. It lasts until the player has been there. */
static void draw_starts(const Hud *hud, Rect frame) {
    enum { RADIUS = 8 };
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++) {
        Point start = hud->level->starts[player].at;
        Tile tile = tile_at(start);
        if (!hud->level->starts[player].given || hud->controllers[player] == CONTROLLER_CLOSED ||
            hud->view->defeated[player] || bit_grid_get(&hud->view->explored, tile.x, tile.z))
            continue;
        vec2s at = place_of(hud, frame, start);
        player_badge(hud->ui, rect_inset((Rect){.x = at.x, .y = at.y}, -RADIUS, -RADIUS), player);
    }
}

/* A ring that closes as `progress` goes from 0 to 1. */
static void draw_ping(const Hud *hud, vec2s at, float widest, float progress, Colour colour) {
    float radius = 3 + widest * (1 - progress);
    ui_border(hud->ui, rect_inset((Rect){.x = at.x, .y = at.y}, -radius, -radius), radius, 2, colour);
}

static void draw_pings(const Hud *hud, Rect frame) {
    const Dispatch *dispatch = &hud->controls->dispatch;
    for (const Marker *marker = dispatch->markers; marker < dispatch->markers + dispatch->marker_count; marker++)
        draw_ping(hud, place_of(hud, frame, marker->at), 6, marker->progress, marker->colour);
    for (const Alert *alert = hud->session->state.alerts.shown;
         alert < hud->session->state.alerts.shown + hud->session->state.alerts.count; alert++) {
        double pings = (hud->ui->seconds - alert->seconds) / PING_SECONDS;
        bool attack = alert->event.kind == EVENT_ATTACKED;
        if (attack || (alert->event.kind == EVENT_FINISHED && pings < 1))
            draw_ping(hud, place_of(hud, frame, alert->event.at), 20, (float)fmod(pings, 1),
                      attack ? THEME_BAD : THEME_GOOD);
    }
}

/* An alert is soon gone, but each front keeps its sign for as long as it rages. */
static void draw_fights(const Hud *hud, Rect frame) {
    enum { RADIUS = 7 };
    Ui *ui = hud->ui;
    const Fight *fights = hud->session->state.alerts.fights;
    for (const Fight *fight = fights; fight < fights + MAX_FIGHTS; fight++) {
        if (!fight_is_raging(fight, ui->seconds)) continue;
        vec2s at = place_of(hud, frame, fight->at);
        Rect disc = rect_inset((Rect){.x = at.x, .y = at.y}, -RADIUS, -RADIUS);
        ui_box(ui, disc, RADIUS, colour_faded(THEME_WELL, 0.85F));
        symbol_draw(ui, SYMBOL_SWORD, rect_inset(disc, 2, 2),
                    colour_mix(THEME_BAD, THEME_TEXT, 0.5F + 0.5F * (float)sin(5 * ui->seconds)));
    }
}

static void draw_marks(const Hud *hud, Rect frame) {
    enum { RADIUS = 4 };
    Ui *ui = hud->ui;
    LabelStyle style = {HUD_TEXT_TINY, HUD_MARK, ALIGN_CENTRE, .bold = true};
    for (const PlaceMark *mark = hud->session->report.mission_log->marks;
         mark < hud->session->report.mission_log->marks + hud->session->report.mission_log->mark_count; mark++) {
        vec2s at = place_of(hud, frame, mark->at);
        Rect dot = rect_inset((Rect){.x = at.x, .y = at.y}, -RADIUS, -RADIUS);
        ui_box(ui, rect_inset(dot, -1.5F, -1.5F), 2 * RADIUS, THEME_BLACK);
        ui_box(ui, dot, RADIUS, HUD_MARK);
        if (!mark->label[0]) continue;
        Words label = words_translate(ui, mark->label);
        Rect tag = {.width = glm_min(ui_label_width(ui, label, style) + 6, frame.width), .height = HUD_TEXT_TINY + 2};
        tag.x = glm_clamp(at.x - tag.width / 2, frame.x, frame.x + frame.width - tag.width);
        tag.y = dot.y - tag.height - 2 < frame.y ? dot.y + dot.height + 2 : dot.y - tag.height - 2;
        ui_box(ui, tag, 4, colour_faded(THEME_BLACK, 0.7F));
        ui_label(ui, tag, label, style);
    }
}

void hud_minimap(Hud *hud, Rect room) {
    enum { RIM = 5 };
    Ui *ui = hud->ui;
    const Minimap *minimap = &hud->minimap;
    ui_panel_at(ui, room);
    Rect frame = minimap_frame(minimap->terrain, rect_inset(room, RIM, RIM));
    take_clicks(hud, room, frame);
    ui->list.pictures[UI_IMAGE_MINIMAP] =
        (UiPicture){minimap->pixels, minimap->width, minimap->height, minimap->revision};
    ui_image(ui, frame, UI_IMAGE_MINIMAP, (Rect){0, 0, (float)minimap->width, (float)minimap->height}, THEME_WHITE);
    Rect outer = ui_clip(ui, frame);
    draw_starts(hud, frame);
    minimap_draw_camera(minimap->terrain, frame, ui, hud->camera);
    draw_marks(hud, frame);
    draw_fights(hud, frame);
    hud_draw_minimap_banners(hud, frame);
    draw_pings(hud, frame);
    ui_unclip(ui, outer);
}
