#include "client/screens/playing.h"

#include "client/screens/sheet.h"
#include "match/random_map.h"
#include "render/palette.h"

/* The last blow is seen, and its debris has settled, before the match stops and the figures hide it. */
#define BANNER_SECONDS 5.0

static Match *make_match(Playing *playing, App *app, Diag *diag) {
    const MatchPlan *plan = &playing->plan;
    MatchDesc desc = {plan->level, app->desc.rules, app->desc.seed + (uint64_t)app->match_count,
                      .machine = app->desc.machine};
    if (!desc.level) {
        if (!random_map_make(&playing->arena, desc.rules, &plan->recipe, &playing->generated, diag)) return NULL;
        desc.level = &playing->generated;
    }
    for (int player = 1; player < PLAYER_SLOTS; player++) desc.seats[player] = plan->seats[player];
    return match_create(&desc, diag);
}

static int first_person(const Match *match) {
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (match_seat(match, player).controller == CONTROLLER_NONE) return player;
    return SPECTATOR;
}

static bool open_match(void *self, App *app, Diag *diag) {
    Playing *playing = self;
    const MatchPlan *plan = &playing->plan;
    playing->match = make_match(playing, app, diag);
    if (!playing->match) return false;
    TickHook hook = app->match_count++ ? (TickHook){0} : app->desc.hook;
    playing->player = plan->player ? plan->player : first_person(playing->match);
    for (int player = 1; player < PLAYER_SLOTS; player++)
        playing->teams[player] = match_seat(playing->match, player).team;
    playing->client = client_create(&(ClientDesc){.match = playing->match,
                                                  .player = playing->player,
                                                  .hook = hook,
                                                  .vantage = plan->vantage,
                                                  .settings = &app->settings,
                                                  .ui = &app->ui,
                                                  .looks = app->looks,
                                                  .painter = app->painter,
                                                  .sounds = app->sounds},
                                    diag);
    return playing->client != NULL;
}

static void close_match(void *self) {
    Playing *playing = self;
    client_destroy(playing->client);
    match_destroy(playing->match);
    arena_free(&playing->arena);
    palette_show_sides(NULL, 0);
}

Outcome playing_outcome(const Playing *playing) {
    int winner = playing->news.winner;
    if (winner == MATCH_UNDECIDED) return playing->news.defeated || playing->over ? OUTCOME_DEFEAT : OUTCOME_OPEN;
    if (winner == MATCH_DRAWN) return OUTCOME_DRAW;
    if (playing->player == SPECTATOR) return OUTCOME_WATCHED;
    return playing->teams[winner] == playing->teams[playing->player] ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
}

Words playing_verdict(const Playing *playing, Ui *ui) {
    switch (playing_outcome(playing)) {
    case OUTCOME_VICTORY: return TR(ui, "Victory");
    case OUTCOME_DEFEAT: return TR(ui, "Defeat");
    case OUTCOME_DRAW: return TR(ui, "Draw");
    case OUTCOME_WATCHED: return TR(ui, "Player {1} wins", words_number(ui, playing->news.winner));
    default: return TR(ui, "Undecided");
    }
}

static void notice_end(Playing *playing, App *app) {
    Outcome outcome = playing_outcome(playing);
    if (playing->over || outcome == OUTCOME_OPEN) return;
    playing->over = true;
    playing->over_seconds = app->ui.seconds;
    client_spectate(playing->client);
    sounds_cue(app->sounds, outcome == OUTCOME_DEFEAT || outcome == OUTCOME_DRAW ? CUE_DEFEAT : CUE_VICTORY);
}

/* A player who is out while others fight on gets the menu, and the results later. */
static bool panel_is_due(const Playing *playing, double seconds) {
    if (playing->news.wants_menu || playing->wants_results) return true;
    if (!playing->over || playing->stopped || seconds < playing->over_seconds + BANNER_SECONDS) return false;
    return playing->news.winner != MATCH_UNDECIDED || !playing->announced;
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    Playing *playing = self;
    bool by_side = app->settings.side_colours && playing->player != SPECTATOR && !playing->stopped;
    palette_show_sides(by_side ? playing->teams : NULL, playing->player);
    client_suspend(playing->client, covered);
    playing->news = client_frame(playing->client, world);
    app->wishes.cursor = playing->news.cursor;
    app->wishes.confine_pointer = app->settings.full_screen && !covered;
    notice_end(playing, app);
    if (covered || !panel_is_due(playing, app->ui.seconds)) return;
    playing->announced = playing->over;
    if (!playing->stopped && !playing->wants_results && playing->news.winner == MATCH_UNDECIDED) {
        pause_enter(app, playing);
        return;
    }
    if (!playing->stopped) client_stop(playing->client);
    playing->stopped = true;
    playing->wants_results = false;
    results_enter(app, playing);
}

static void draw_banner(const Playing *playing, Ui *ui) {
    enum { HEIGHT = 120, SIZE = 72 };
    float shown = fminf((float)(ui->seconds - playing->over_seconds) * 3 + 0.05F, 1);
    Rect band = {-2, ui->screen.height / 3 - HEIGHT / 2.0F, ui->screen.width + 4, HEIGHT};
    Colour ink = playing_outcome(playing) == OUTCOME_DEFEAT ? THEME_BAD : THEME_ACCENT;
    ui_box(ui, band, 0, colour_faded(THEME_WELL, 0.8F * shown));
    ui_label(ui, band, playing_verdict(playing, ui),
             (Lettering){SIZE, colour_faded(ink, shown), ALIGN_CENTRE, .bold = true});
}

static void declare(void *self, App *app) {
    Playing *playing = self;
    Ui *ui = &app->ui;
    if (playing->over && !playing->announced) draw_banner(playing, ui);
    Rect button =
        rect_anchor(rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_BOTTOM_RIGHT, 230, SHEET_BUTTON_HEIGHT);
    if (playing->stopped && ui_button(ui, button, TR(ui, "Back to the results"), LOOK_PRIMARY))
        playing->wants_results = true;
}

static bool draw(void *self, App *app) {
    (void)app;
    return client_draw(((Playing *)self)->client);
}

void playing_enter(App *app, const MatchPlan *plan) {
    static const Screen SCREEN = {sizeof(Playing), declare, close_match, open_match, advance, .draw = draw};
    Playing *playing = app_enter(app, &SCREEN);
    playing->plan = *plan;
}
