/* The replay viewer: a match's screen over a bar with the timeline, the players' views and the way to take over. */
#include "client/hud/players.h"
#include "client/screens/match/match_screen.h"
#include "match/lockstep.h"
#include "os/clock.h"
#include "replay/playback.h"
#include "ui/widgets.h"

#include <stdatomic.h>

enum { BAR_HEIGHT = 44, NOTE_HEIGHT = 20, TILE = 32, BADGE = 20, GAP = 4 };
enum { TIME_WIDTH = 110, ALL_WIDTH = 48, TAKE_OVER_WIDTH = 180, SKIP_TICKS = 10 * TICKS_PER_SECOND };

enum { NO_GOAL = -1 };

/* Drives the match from the replay. The frame's thread says where to go, and the runner's thread takes it there. */
typedef struct ReplayDriver {
    const Replay *replay;
    Playback *playback;         /* the frame's thread may use this only while it has borrowed the match */
    _Atomic int32_t goal;       /* the tick that is being sought, or NO_GOAL */
    atomic_bool wants_scenario; /* the goal has other rules, which only the frame's thread can change to */
    atomic_bool approximate;
    atomic_bool failed;    /* never cleared; `errors` may then be read */
    atomic_bool commanded; /* the player has tried to give an order */
    Diag errors;
} ReplayDriver;

/* A long seek shows its progress this often. */
enum { STRIDE_NS = 100 * NS_PER_MS };

static Drive drive_to(ReplayDriver *driver, const Match *match, int32_t goal) {
    Playback *playback = driver->playback;
    int64_t until_ns = clock_now_ns() + STRIDE_NS;
    bool whole = playback_jump_near(playback, goal, &driver->errors);
    while (whole && match_ticks(match) < goal && driver->goal == goal && clock_now_ns() < until_ns)
        whole = playback_step(playback, &driver->errors);
    driver->failed = !whole;
    bool arrived = match_ticks(match) >= goal;
    /* The player may have picked another goal meanwhile. */
    if (arrived) atomic_compare_exchange_strong(&driver->goal, &goal, NO_GOAL);
    return (Drive){DRIVE_JUMPED, .hurries = !arrived};
}

static Drive drive_replay(void *self, Match *match, bool paused) {
    ReplayDriver *driver = self;
    int32_t goal = driver->goal;
    int32_t next = match_ticks(match) + 1;
    if (driver->failed || driver->wants_scenario || (goal == NO_GOAL && (paused || next > driver->replay->last_tick)))
        return (Drive){.kind = DRIVE_WAITING};
    if (playback_changes_scenario(driver->playback, goal == NO_GOAL ? next : goal)) {
        atomic_compare_exchange_strong(&driver->goal, &(int32_t){NO_GOAL}, next);
        driver->wants_scenario = true;
        return (Drive){.kind = DRIVE_WAITING};
    }
    Drive drive = {.kind = DRIVE_PLAYED};
    if (goal == NO_GOAL)
        driver->failed = !playback_step(driver->playback, &driver->errors);
    else
        drive = drive_to(driver, match, goal);
    driver->approximate = playback_is_approximate(driver->playback);
    return drive;
}

static void ignore_command(void *self, Match *match, const Command *command) {
    (void)match, (void)command;
    ((ReplayDriver *)self)->commanded = true;
}

typedef struct ReplayViewer {
    Arena arena;
    const char *path;
    Replay replay;
    ReplayDriver driver;
    int players[MAX_PLAYERS];
    int player_count;
    int32_t last_goal; /* so that a knob that is held still does not seek again and again */
    bool error_told;
} ReplayViewer;

static Words note_of(const ReplayViewer *viewer, Ui *ui) {
    if (viewer->replay.header.revision != SIM_REVISION)
        return TR(ui, "Another version of the game recorded this, so the play between its snapshots is approximate.");
    if (viewer->driver.approximate)
        return TR(ui, "This has strayed from the recording, so the play between its snapshots is approximate.");
    if (viewer->replay.fogged) return TR(ui, "This networked match was not decided, so the fog stays.");
    return viewer->replay.cut_short ? TR(ui, "This replay was cut short.") : (Words){0};
}

static void advance(void *self, App *app, MatchScreen *screen) {
    ReplayViewer *viewer = self;
    ReplayDriver *driver = &viewer->driver;
    screen->plan.driven.foot_height = BAR_HEIGHT + THEME_GAP + (note_of(viewer, &app->ui).utf8 ? NOTE_HEIGHT : 0);
    if (driver->wants_scenario) {
        runner_borrow(screen->runner);
        driver->failed = !playback_jump_near(driver->playback, driver->goal, &driver->errors);
        driver->wants_scenario = false;
        match_screen_replace_driven(screen, playback_match(driver->playback));
    }
    if (atomic_exchange(&driver->commanded, false))
        console_tell(&app->console, TR_LATER("This is a replay. Take over to give orders."), app->ui.seconds);
    if (!driver->failed || viewer->error_told) return;
    viewer->error_told = true;
    diag_append_at(&app->errors, viewer->path, &driver->errors);
}

static void take_over(const ReplayViewer *viewer, App *app, const MatchScreen *screen) {
    SCOPED Arena scratch = {0};
    Match *match = runner_borrow(screen->runner);
    Bytes saved = playback_take_over(viewer->driver.playback, screen->player, &scratch, &app->errors);
    runner_give_back(screen->runner, match);
    if (saved.size) match_screen_enter(app, &(MatchPlan){.save = saved, .camera_place = screen->session.state.camera});
}

static void declare_take_over(const ReplayViewer *viewer, App *app, const MatchScreen *screen, Rect rect) {
    Ui *ui = &app->ui;
    int player = screen->player;
    bool can = player != SPECTATOR && !screen->session.report.view->defeated[player] &&
               screen->session.report.winner == MATCH_UNDECIDED && !viewer->driver.failed;
    if (ui_button(ui, rect, TR(ui, "Take over from here"), can ? LOOK_PRIMARY : LOOK_DISABLED))
        take_over(viewer, app, screen);
    if (player == SPECTATOR) ui_tooltip(ui, TR(ui, "First choose whose view to see. You then play on as that player."));
}

static void declare_view(MatchScreen *screen, Ui *ui, Rect rect, int player) {
    bool chosen = screen->player == player;
    if (ui_tile(ui, ui_id(ui, "view", player), rect, chosen).clicks && !chosen) {
        screen->player = player;
        match_screen_watch(screen, player);
    }
    if (player == SPECTATOR) {
        ui_tooltip(ui, TR(ui, "See everything"));
        ui_label(ui, rect, TR(ui, "All"),
                 (LabelStyle){TEXT_SMALL + 1, chosen ? THEME_ACCENT : THEME_TEXT, .align = ALIGN_CENTRE});
    } else {
        ui_tooltip(ui, TR(ui, "See what player {1} saw", words_number(ui, player)));
        player_badge(ui, rect_anchor(rect, ANCHOR_CENTRE, BADGE, BADGE), player);
    }
}

static void seek(ReplayViewer *viewer, int32_t tick) {
    viewer->last_goal = int_clamp(tick, viewer->replay.first_tick, viewer->replay.last_tick);
    viewer->driver.goal = viewer->last_goal;
}

static void declare_skip(ReplayViewer *viewer, Ui *ui, Rect *rest, int32_t tick, int32_t step) {
    Rect rect = rect_cut_left(rest, ALL_WIDTH, GAP);
    if (ui_tile(ui, ui_id(ui, "skip", step > 0), rect, false).clicks) seek(viewer, tick + step);
    ui_tooltip(ui, step > 0 ? TR(ui, "Ten seconds on") : TR(ui, "Ten seconds back"));
    ui_label(ui, rect, words_figures(ui, "%+d", step / TICKS_PER_SECOND),
             (LabelStyle){TEXT_SMALL + 1, .align = ALIGN_CENTRE});
}

static void declare_timeline(ReplayViewer *viewer, Ui *ui, Rect rest, int32_t now) {
    const Replay *replay = &viewer->replay;
    int32_t goal = viewer->driver.goal;
    int tick = goal == NO_GOAL ? now : goal;
    declare_skip(viewer, ui, &rest, tick, -SKIP_TICKS);
    declare_skip(viewer, ui, &rest, tick, SKIP_TICKS);
    ui_label(ui, rect_cut_right(&rest, TIME_WIDTH, 0),
             words_figures(ui, "%s / %s", words_duration(ui, tick / TICKS_PER_SECOND).utf8,
                           words_duration(ui, replay->last_tick / TICKS_PER_SECOND).utf8),
             (LabelStyle){TEXT_SMALL + 1, goal == NO_GOAL ? THEME_TEXT : THEME_ACCENT, .align = ALIGN_CENTRE});
    if (ui_slider(ui, rect_inset(rest, GAP, 0), "timeline", (SliderRange){replay->first_tick, replay->last_tick, 1},
                  &tick) &&
        tick != viewer->last_goal)
        seek(viewer, tick);
    if (!ui->down[UI_LEFT]) viewer->last_goal = NO_GOAL;
}

static void declare_views_and_take_over(const ReplayViewer *viewer, App *app, MatchScreen *screen, Rect *rest) {
    declare_take_over(viewer, app, screen, rect_cut_right(rest, TAKE_OVER_WIDTH, 2 * THEME_GAP));
    float width = fminf(TILE, rest->width / 2 / (float)int_max(viewer->player_count, 1) - GAP);
    for (int i = viewer->player_count - 1; i >= 0; i--)
        declare_view(screen, &app->ui, rect_cut_right(rest, width, GAP), viewer->players[i]);
    declare_view(screen, &app->ui, rect_cut_right(rest, ALL_WIDTH, THEME_GAP), SPECTATOR);
}

static void declare(void *self, App *app, MatchScreen *screen) {
    ReplayViewer *viewer = self;
    Ui *ui = &app->ui;
    Rect bar = ui_panel(ui, ANCHOR_BOTTOM, ui->screen.width, screen->plan.driven.foot_height - THEME_GAP);
    Rect rest = rect_inset(rect_cut_bottom(&bar, BAR_HEIGHT, -GAP), THEME_GAP, (BAR_HEIGHT - TILE) / 2.0F);
    Words note = note_of(viewer, ui);
    if (note.utf8) ui_label(ui, bar, note, (LabelStyle){TEXT_SMALL, THEME_ACCENT, .align = ALIGN_CENTRE});

    if (!viewer->replay.fogged) declare_views_and_take_over(viewer, app, screen, &rest);
    declare_timeline(viewer, ui, rest, screen->session.report.view->tick);
}

static void close_viewer(void *self) {
    ReplayViewer *viewer = self;
    playback_destroy(viewer->driver.playback);
    arena_free(&viewer->arena);
}

bool replay_viewer_enter(App *app, const char *path, Diag *diag) {
    ReplayViewer *viewer = ARENA_NEW_OWNER(ReplayViewer);
    viewer->path = arena_format(&viewer->arena, "%s", path);
    ReplayDriver *driver = &viewer->driver;
    driver->replay = &viewer->replay;
    driver->goal = viewer->last_goal = NO_GOAL;
    Diag errors = {0};
    if (replay_read_file(&viewer->arena, path, &viewer->replay, diag))
        driver->playback = playback_create(
            &(PlaybackDesc){&viewer->replay, app->desc.machine, .budget = PLAYBACK_USUAL_BUDGET}, &errors);
    if (!driver->playback) {
        close_viewer(viewer);
        return diag_append_at(diag, path, &errors);
    }
    Match *match = playback_match(driver->playback);
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        if (match_seat(match, player).controller != CONTROLLER_CLOSED) viewer->players[viewer->player_count++] = player;
    driver->approximate = playback_is_approximate(driver->playback);
    DrivenMatch driven = {match,
                          .driver = {driver, drive_replay, .submit = ignore_command},
                          .is_replay = true,
                          .foot_height = BAR_HEIGHT + THEME_GAP,
                          .self = viewer,
                          .advance = advance,
                          .declare = declare,
                          .close = close_viewer};
    match_screen_enter(app, &(MatchPlan){.driven = driven, .player = viewer->replay.header.player});
    return true;
}
