/* A spectator's table: how each player stands at this moment. */
#include "client/hud/hud.h"
#include "render/palette.h"

enum { ROW = 22, BADGE = 17, ICON_SIDE = 14, NAME_WIDTH = 210, TEAM_WIDTH = 52, COLUMN_WIDTH = 62, GAP = 4 };

/* A column for each resource comes before these columns. */
typedef enum Column { COLUMN_SUPPLY, COLUMN_WORKERS, COLUMN_ARMY, COLUMN_DESTROYED, COLUMN_COUNT } Column;

static const char *const COLUMN_TITLES[COLUMN_COUNT] = {TR_LATER("Supply"), TR_LATER("Workers"), TR_LATER("Army"),
                                                        TR_LATER("Destroyed")};

static Rect cell_of(const ShownResources *shown, Rect row, int column) {
    return rect_cell(row, shown->count + COLUMN_COUNT, 1, GAP, column);
}

static Rect cut_name(Rect *row) {
    return rect_cut_left(row, glm_min(NAME_WIDTH, 0.4F * row->width), 0);
}

static void show_head(const Hud *hud, const ShownResources *shown, Rect row) {
    int32_t resources = shown->count;
    ui_label(hud->ui, cut_name(&row), words_translate(hud->ui, hud->level->title ? hud->level->title : ""),
             (LabelStyle){HUD_TEXT_TINY, THEME_ACCENT, .bold = true});
    for (int32_t i = 0; i < resources; i++)
        hud_resource_icon(hud, shown->items[i].index,
                          rect_anchor(cell_of(shown, row, i), ANCHOR_RIGHT, ICON_SIDE, ICON_SIDE));
    for (int i = 0; i < COLUMN_COUNT; i++)
        ui_label(hud->ui, cell_of(shown, row, resources + i), words_translate(hud->ui, COLUMN_TITLES[i]),
                 (LabelStyle){HUD_TEXT_TINY, THEME_MUTED, .align = ALIGN_RIGHT});
}

static void show_player(const Hud *hud, const ShownResources *shown, Rect row, int player) {
    Ui *ui = hud->ui;
    const Rules *rules = hud->rules;
    const PlayerEconomy *economy = &hud->session->report.economies[player];
    LabelStyle style = {.size = TEXT_SMALL, .colour = hud->view->defeated[player] ? THEME_DISABLED : THEME_TEXT};
    Rect name = cut_name(&row);
    player_badge(ui, rect_anchor(rect_cut_left(&name, BADGE, 6), ANCHOR_LEFT, BADGE, BADGE), player);
    uint8_t teams[PLAYER_NUMBERS] = {0};
    for (int other = 1; other < PLAYER_NUMBERS; other++)
        if (hud->controllers[other] != CONTROLLER_CLOSED) teams[other] = hud->view->teams[other];
    Words team = player_team_name(ui, teams, player);
    if (team.utf8[0])
        ui_label(ui, rect_cut_right(&name, TEAM_WIDTH, GAP), team, (LabelStyle){HUD_TEXT_TINY, .colour = THEME_MUTED});
    ui_label(ui, name, hud_player_name(hud, player), style);

    const Words visuals[COLUMN_COUNT] = {
        [COLUMN_SUPPLY] = hud_supply(hud, economy),
        [COLUMN_WORKERS] = words_number(ui, history_measure(economy, rules, MEASURE_WORKERS)),
        [COLUMN_ARMY] = words_number(ui, history_measure(economy, rules, MEASURE_ARMY)),
        [COLUMN_DESTROYED] = words_number(ui, economy->destroyed),
    };
    style.align = ALIGN_RIGHT;
    for (int32_t i = 0; i < shown->count; i++)
        ui_label(ui, cell_of(shown, row, i), words_number(ui, economy->stock[shown->items[i].index]), style);
    for (int i = 0; i < COLUMN_COUNT; i++) ui_label(ui, cell_of(shown, row, shown->count + i), visuals[i], style);
}

float hud_scores(Hud *hud, Rect room) {
    ShownResources shown = hud_shown_resources(hud);
    int rows = 1;
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        rows += hud->controllers[player] != CONTROLLER_CLOSED;
    float width = (float)(NAME_WIDTH + (shown.count + COLUMN_COUNT) * COLUMN_WIDTH + 2 * HUD_PADDING);
    Rect panel = rect_anchor(room, ANCHOR_TOP_RIGHT, glm_min(width, room.width), (float)(rows * ROW + 2 * GAP));
    ui_panel_at(hud->ui, panel);
    Rect rest = rect_inset(panel, HUD_PADDING, GAP);
    show_head(hud, &shown, rect_cut_top(&rest, ROW, 0));
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        if (hud->controllers[player] != CONTROLLER_CLOSED)
            show_player(hud, &shown, rect_cut_top(&rest, ROW, 0), player);
    return panel.height;
}
