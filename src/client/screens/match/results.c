/* The results screen: who won, how each player fared over time, and the offer of a rematch. */
#include "client/hud/players.h"
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "render/palette.h"
#include "ui/chart.h"

enum { WIDTH = 940, HEIGHT = 680, ROW = 26, NAME_WIDTH = 300, TEAM_WIDTH = 62, INCOME_SPAN_SECONDS = 24 };

static const char *const MEASURE_TITLES[MEASURE_COUNT] = {
    [MEASURE_GATHERED] = TR_LATER("Income per minute"),
    [MEASURE_WORKERS] = TR_LATER("Workers"),
    [MEASURE_ARMY] = TR_LATER("Army size"),
    [MEASURE_ARMY_VALUE] = TR_LATER("Army value"),
    [MEASURE_SUPPLY] = TR_LATER("Supply"),
};

static const char *const COLUMN_TITLES[] = {TR_LATER("Gathered"), TR_LATER("Units made"), TR_LATER("Buildings"),
                                            TR_LATER("Lost"),     TR_LATER("Destroyed"),  TR_LATER("Largest army")};

typedef struct Results {
    MatchScreen *screen;
    int players[MAX_PLAYERS];
    int player_count;
    int32_t income[PLAYER_NUMBERS][HISTORY_MAX_SAMPLES];
    int measure;
    float offset;
} Results;

/* Income is averaged over several samples, since loads come home in waves. */
static void work_out_income(const MatchHistory *history, int player, int32_t *income) {
    const int32_t *gathered = history->players[player].samples[MEASURE_GATHERED];
    for (int32_t i = 1; i < history->sample_count; i++) {
        int32_t span = int_clamp(INCOME_SPAN_SECONDS * TICKS_PER_SECOND / history->period_ticks, 1, i);
        income[i] = (int32_t)((int64_t)(gathered[i] - gathered[i - span]) * 60 * TICKS_PER_SECOND /
                              (span * history->period_ticks));
    }
}

/* The darkest players' colours would be lost on the chart's ground. */
static Colour line_colour(int player) {
    Colour colour = palette_player(player);
    return colour.r + colour.g + colour.b < 240 ? colour_mix(colour, THEME_TEXT, 0.4F) : colour;
}

static void declare_chart(Results *results, Ui *ui, Rect rect) {
    Words titles[MEASURE_COUNT];
    for (int i = 0; i < MEASURE_COUNT; i++) titles[i] = words_translate(ui, MEASURE_TITLES[i]);
    ui_segments(ui, rect_cut_top(&rect, THEME_ROW, THEME_GAP), "measure", titles, MEASURE_COUNT, &results->measure);

    const MatchHistory *history = &results->screen->score.history;
    ChartLine lines[MAX_PLAYERS];
    for (int i = 0; i < results->player_count; i++) {
        int player = results->players[i];
        const int32_t *samples = history->players[player].samples[results->measure];
        lines[i] =
            (ChartLine){results->measure == MEASURE_GATHERED ? results->income[player] : samples, line_colour(player)};
    }
    ui_chart(ui, rect, "chart",
             &(Chart){lines, results->player_count, history->sample_count,
                      (float)int_max(history->period_ticks, 1) / TICKS_PER_SECOND});
}

static void draw_name(const MatchScreen *screen, Ui *ui, Rect rect, int player) {
    enum { BADGE = 20 };
    player_badge(ui, rect_anchor(rect_cut_left(&rect, BADGE, THEME_GAP), ANCHOR_LEFT, BADGE, BADGE), player);
    int winner = screen->session.report.winner;
    Rect verdict = rect_cut_right(&rect, TEAM_WIDTH, 0);
    if (winner > NEUTRAL && screen->teams[winner] == screen->teams[player])
        ui_label(ui, verdict, TR(ui, "Winner"), (LabelStyle){TEXT_SMALL, THEME_GOOD, .bold = true});
    uint8_t teams[PLAYER_NUMBERS] = {0};
    for (int other = 1; other < PLAYER_NUMBERS; other++)
        if (match_seat(screen->session.match, other).controller != CONTROLLER_CLOSED)
            teams[other] = screen->teams[other];
    Words team = player_team_name(ui, teams, player);
    if (team.utf8[0])
        ui_label(ui, rect_cut_right(&rect, TEAM_WIDTH, 0), team, (LabelStyle){TEXT_SMALL, .colour = THEME_MUTED});
    Words name = player_name_at(screen->session.net, ui, player, match_seat(screen->session.match, player).controller);
    ui_label(ui, rect, player == screen->player ? controller_title(ui, CONTROLLER_NONE) : name, (LabelStyle){0});
}

static void draw_row(const MatchScreen *screen, Ui *ui, Rect row, int player) {
    const PlayerEconomy *economy = &screen->score.economies[player];
    const PlayerHistory *history = &screen->score.history.players[player];
    const int32_t figures[COUNT_OF(COLUMN_TITLES)] = {economy->gathered,  economy->made - history->built,
                                                      history->built,     economy->lost,
                                                      economy->destroyed, history->peaks[MEASURE_ARMY]};
    if (player == screen->player) ui_box(ui, row, THEME_CORNER, THEME_CONTROL);
    row = rect_inset(row, THEME_GAP, 0);
    draw_name(screen, ui, rect_cut_left(&row, NAME_WIDTH, 0), player);
    for (int i = 0; i < COUNT_OF(figures); i++)
        ui_label(ui, rect_cell(row, COUNT_OF(figures), 1, 4, i), words_number(ui, figures[i]),
                 (LabelStyle){.align = ALIGN_RIGHT});
}

static void declare_table(Results *results, Ui *ui, Rect rect) {
    Rect head = rect_cut_top(&rect, ROW, 0);
    Scroller scroller = ui_scroll_begin(ui, rect, "players", (float)results->player_count * ROW, &results->offset);
    for (int i = 0; i < results->player_count; i++)
        draw_row(results->screen, ui, rect_cut_top(&scroller.content, ROW, 0), results->players[i]);
    ui_scroll_end(ui, &scroller);

    head = (Rect){head.x + NAME_WIDTH + THEME_GAP, head.y, scroller.content.width - NAME_WIDTH - 2 * THEME_GAP, ROW};
    for (int i = 0; i < COUNT_OF(COLUMN_TITLES); i++)
        ui_label(ui, rect_cell(head, COUNT_OF(COLUMN_TITLES), 1, 4, i), words_translate(ui, COLUMN_TITLES[i]),
                 (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
}

/* After a win in a campaign. A player whose result could not be written can still go on with it. */
static void declare_way_on(const MatchProgress *progress, App *app, const Dialog *dialog, Rect foot) {
    Ui *ui = &app->ui;
    CampaignPlace next = {progress->mission.campaign, progress->mission.index + 1};
    bool is_last = next.index == next.campaign->mission_count;
    if (!dialog_accept(ui, dialog, &foot, is_last ? TR(ui, "Campaign won") : TR(ui, "Next mission"), true)) return;
    if (is_last)
        campaign_screen_enter(app, next.campaign);
    else
        briefing_enter(app, next, progress->has_failed ? progress->result : NULL);
}

/* Offers to put a repeated win in place of the first, cutting the room for that off the bottom of `rest`. */
static void declare_keep_result(MatchScreen *screen, App *app, Rect *rest) {
    const MatchProgress *progress = &screen->progress;
    if (!progress->mission.campaign || !progress->result || progress->is_stored) return;
    Ui *ui = &app->ui;
    Rect row = rect_cut_bottom(rest, THEME_ROW, THEME_GAP);
    if (ui_button(ui, rect_cut_right(&row, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Keep this result"), LOOK_PLAIN))
        match_screen_keep_result(screen, app);
    ui_label(ui, row,
             progress->has_failed
                 ? TR(ui, "This win could not be stored.")
                 : TR(ui, "You have won this before. The campaign goes on from that win, unless you keep this one."),
             (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
}

static void declare_buttons(const MatchScreen *screen, App *app, Dialog *dialog, Rect foot) {
    Ui *ui = &app->ui;
    /* A loaded mission has five buttons, which a narrow window has no room for at their usual width. */
    int plain_buttons = match_screen_is_new(screen) ? 3 : 4;
    float width =
        fminf(DIALOG_BUTTON_WIDTH, (foot.width - DIALOG_BUTTON_WIDTH - THEME_GAP) / (float)plain_buttons - THEME_GAP);
    Rect way_out = rect_cut_left(&foot, width, THEME_GAP);
    if (app_can_return(app)) {
        if (ui_button(ui, way_out, TR(ui, "Back to the editor"), LOOK_PLAIN)) app_return(app);
    } else if (ui_button(ui, way_out, TR(ui, "Main menu"), LOOK_PLAIN)) {
        app_enter(app, &MAIN_MENU_SCREEN);
    }
    if (ui_button(ui, rect_cut_left(&foot, width, THEME_GAP), TR(ui, "Look at the map"), LOOK_PLAIN) ||
        dialog->dismissed)
        app_leave(app);
    if (screen->files.replay_path &&
        ui_button(ui, rect_cut_left(&foot, width, THEME_GAP), TR(ui, "Watch the replay"), LOOK_PLAIN))
        replay_viewer_enter(app, screen->files.replay_path, &app->errors);
    if (screen->progress.mission.campaign && screen->progress.result) {
        declare_way_on(&screen->progress, app, dialog, foot);
        return;
    }
    Words again = TR(ui, "Rematch");
    if (match_screen_can_restart(screen))
        again = match_screen_outcome(screen) == OUTCOME_VICTORY ? TR(ui, "Play again") : TR(ui, "Try again");
    bool repeats = match_screen_is_new(screen) || match_screen_can_restart(screen);
    if (repeats && dialog_accept(ui, dialog, &foot, again, true)) match_screen_repeat(app, screen);
    if (!match_screen_is_new(screen) && app->desc.save_folder && !screen->plan.driven.match &&
        ui_button(ui, rect_cut_right(&foot, width, 0), TR(ui, "Load"), repeats ? LOOK_PLAIN : LOOK_PRIMARY))
        app_enter(app, &LOAD_SCREEN);
}

/* Draws why a mission ended, and its objectives, cutting their room off the top of `rest`. */
static void draw_mission(const MatchScreen *screen, Ui *ui, Rect *rest) {
    enum { COLUMNS = 2, OBJECTIVE_ROW = 21 };
    const MissionLog *mission_log = match_mission_log(screen->session.match);
    Words reason = match_screen_reason(screen, ui);
    if (reason.utf8[0])
        rect_cut_top(rest, ui_paragraph(ui, *rest, reason, (LabelStyle){.size = TEXT_BODY + 2}), THEME_GAP);
    int rows = (mission_log->objective_count + COLUMNS - 1) / COLUMNS;
    Rect grid = rect_cut_top(rest, (float)rows * OBJECTIVE_ROW, rows ? THEME_GAP : 0);
    for (int32_t i = 0; i < mission_log->objective_count; i++) {
        Rect cell = rect_cell(grid, COLUMNS, rows, 0, i);
        objective_draw_sign(ui, &cell, &mission_log->objectives[i]);
        cell.width -= THEME_GAP;
        ui_label(ui, cell, words_translate(ui, mission_log->objectives[i].text), (LabelStyle){.size = TEXT_SMALL + 1});
    }
}

static void declare(void *self, App *app) {
    Results *results = self;
    const MatchScreen *screen = results->screen;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "results", match_screen_verdict(screen, ui), WIDTH, HEIGHT);
    Words length = words_duration(ui, screen->score.tick / TICKS_PER_SECOND);
    Words map = match_screen_map_name(screen, ui);
    if (map.utf8[0]) length = TR(ui, "{1}, after {2}", map, length);
    ui_label(ui, rect_cut_right(&dialog.head, dialog.head.width / 2, 0), length,
             (LabelStyle){TEXT_BODY + 2, THEME_MUTED, .align = ALIGN_RIGHT});

    draw_mission(screen, ui, &dialog.body);
    Rect foot = dialog_foot(&dialog);
    declare_keep_result(results->screen, app, &dialog.body);
    float table = fminf((float)(results->player_count + 1) * ROW, dialog.body.height / 2);
    Rect table_rect = rect_cut_bottom(&dialog.body, table, THEME_GAP);
    declare_chart(results, ui, dialog.body);
    declare_table(results, ui, table_rect);
    declare_buttons(screen, app, &dialog, foot);
}

void results_enter(App *app, MatchScreen *screen) {
    static const Screen SCREEN = {sizeof(Results), .declare = declare};
    Results *results = app_enter(app, &SCREEN);
    results->screen = screen;
    results->measure = MEASURE_ARMY;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        if (match_seat(screen->session.match, player).controller == CONTROLLER_CLOSED) continue;
        results->players[results->player_count++] = player;
        work_out_income(&screen->score.history, player, results->income[player]);
    }
}
