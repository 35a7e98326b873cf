#include "client/screens/viewer.h"

#include "client/players.h"
#include "client/projector.h"
#include "client/screens/playing.h"
#include "match/turns.h"
#include "ui/widgets.h"

enum { BAR_HEIGHT = 44, NOTE_HEIGHT = 20, TILE = 32, BADGE = 20, GAP = 4 };
enum { TIME_WIDTH = 110, ALL_WIDTH = 48, TAKE_OVER_WIDTH = 180, SKIP_TICKS = 10 * TICKS_PER_SECOND };

typedef struct Viewer {
    Arena arena;
    const char *path;
    Replay replay;
    Projector projector;
    int players[MAX_PLAYERS];
    int player_count;
    int32_t last_goal; /* so that a knob that is held still does not seek again and again */
    bool fault_told;
} Viewer;

static Words note_of(const Viewer *viewer, Ui *ui) {
    if (viewer->replay.caption.revision != SIM_REVISION)
        return TR(ui, "Another version of the game recorded this, so the play between its snapshots is approximate.");
    if (viewer->projector.approximate)
        return TR(ui, "This has strayed from the recording, so the play between its snapshots is approximate.");
    if (viewer->replay.fogged) return TR(ui, "This networked match was not decided, so the fog stays.");
    return viewer->replay.cut_short ? TR(ui, "This replay was cut short.") : (Words){0};
}

static void advance(void *self, App *app, Playing *playing) {
    Viewer *viewer = self;
    Projector *projector = &viewer->projector;
    playing->ready.foot_height = BAR_HEIGHT + THEME_GAP + (note_of(viewer, &app->ui).utf8 ? NOTE_HEIGHT : 0);
    if (projector->wants_kit) {
        client_borrow(playing->client);
        playing_give_back(playing, app, projector_change_kit(projector));
    }
    if (atomic_exchange(&projector->commanded, false))
        console_tell(&app->console, TR_LATER("This is a replay. Take over to give orders."), app->ui.seconds);
    if (!projector->failed || viewer->fault_told) return;
    viewer->fault_told = true;
    caption_blame_file(viewer->path, &projector->faults, &app->faults);
}

static void take_over(const Viewer *viewer, App *app, const Playing *playing) {
    Arena scratch = {0};
    Match *match = client_borrow(playing->client);
    Bytes saved = playback_take_over(viewer->projector.playback, playing->player, &scratch, &app->faults);
    client_give_back(playing->client, match, playing_looks(playing, app));
    if (saved.size) playing_enter_saved(app, &(SavedPlan){.bytes = saved, .vantage = client_vantage(playing->client)});
    arena_free(&scratch);
}

static void declare_take_over(const Viewer *viewer, App *app, const Playing *playing, Rect rect) {
    Ui *ui = &app->ui;
    int player = playing->player;
    bool can = player != SPECTATOR && !playing->news.defeated[player] && playing->news.winner == MATCH_UNDECIDED &&
               !viewer->projector.failed;
    if (ui_button(ui, rect, TR(ui, "Take over from here"), can ? LOOK_PRIMARY : LOOK_DISABLED))
        take_over(viewer, app, playing);
    if (player == SPECTATOR) ui_tooltip(ui, TR(ui, "First choose whose view to see. You then play on as that player."));
}

static void declare_view(Playing *playing, Ui *ui, Rect rect, int player) {
    bool chosen = playing->player == player;
    if (ui_tile(ui, ui_id(ui, "view", player), rect, chosen).clicks && !chosen) {
        playing->player = player;
        client_watch(playing->client, player);
    }
    if (player == SPECTATOR) {
        ui_tooltip(ui, TR(ui, "See everything"));
        ui_label(ui, rect, TR(ui, "All"),
                 (Lettering){TEXT_SMALL + 1, chosen ? THEME_ACCENT : THEME_TEXT, .align = ALIGN_CENTRE});
    } else {
        ui_tooltip(ui, TR(ui, "See what player {1} saw", words_number(ui, player)));
        player_badge(ui, rect_anchor(rect, ANCHOR_CENTRE, BADGE, BADGE), player);
    }
}

static void seek(Viewer *viewer, int32_t tick) {
    viewer->last_goal = int_clamp(tick, viewer->replay.first_tick, viewer->replay.last_tick);
    viewer->projector.goal = viewer->last_goal;
}

static void declare_skip(Viewer *viewer, Ui *ui, Rect *rest, int32_t tick, int32_t step) {
    Rect rect = rect_cut_left(rest, ALL_WIDTH, GAP);
    if (ui_tile(ui, ui_id(ui, "skip", step > 0), rect, false).clicks) seek(viewer, tick + step);
    ui_tooltip(ui, step > 0 ? TR(ui, "Ten seconds on") : TR(ui, "Ten seconds back"));
    ui_label(ui, rect, words_figures(ui, "%+d", step / TICKS_PER_SECOND),
             (Lettering){TEXT_SMALL + 1, .align = ALIGN_CENTRE});
}

static void declare_timeline(Viewer *viewer, Ui *ui, Rect rest, int32_t now) {
    const Replay *replay = &viewer->replay;
    int32_t goal = viewer->projector.goal;
    int tick = goal == NO_GOAL ? now : goal;
    declare_skip(viewer, ui, &rest, tick, -SKIP_TICKS);
    declare_skip(viewer, ui, &rest, tick, SKIP_TICKS);
    ui_label(ui, rect_cut_right(&rest, TIME_WIDTH, 0),
             words_figures(ui, "%s / %s", words_duration(ui, tick / TICKS_PER_SECOND).utf8,
                           words_duration(ui, replay->last_tick / TICKS_PER_SECOND).utf8),
             (Lettering){TEXT_SMALL + 1, goal == NO_GOAL ? THEME_TEXT : THEME_ACCENT, .align = ALIGN_CENTRE});
    if (ui_slider(ui, rect_inset(rest, GAP, 0), "timeline", (SliderRange){replay->first_tick, replay->last_tick, 1},
                  &tick) &&
        tick != viewer->last_goal)
        seek(viewer, tick);
    if (!ui->down[UI_LEFT]) viewer->last_goal = NO_GOAL;
}

static void declare_views_and_take_over(const Viewer *viewer, App *app, Playing *playing, Rect *rest) {
    declare_take_over(viewer, app, playing, rect_cut_right(rest, TAKE_OVER_WIDTH, 2 * THEME_GAP));
    float width = fminf(TILE, rest->width / 2 / (float)int_max(viewer->player_count, 1) - GAP);
    for (int i = viewer->player_count - 1; i >= 0; i--)
        declare_view(playing, &app->ui, rect_cut_right(rest, width, GAP), viewer->players[i]);
    declare_view(playing, &app->ui, rect_cut_right(rest, ALL_WIDTH, THEME_GAP), SPECTATOR);
}

static void declare(void *self, App *app, Playing *playing) {
    Viewer *viewer = self;
    Ui *ui = &app->ui;
    Rect bar = ui_panel(ui, ANCHOR_BOTTOM, ui->screen.width, playing->ready.foot_height - THEME_GAP);
    Rect rest = rect_inset(rect_cut_bottom(&bar, BAR_HEIGHT, -GAP), THEME_GAP, (BAR_HEIGHT - TILE) / 2.0F);
    Words note = note_of(viewer, ui);
    if (note.utf8) ui_label(ui, bar, note, (Lettering){TEXT_SMALL, THEME_ACCENT, .align = ALIGN_CENTRE});

    if (!viewer->replay.fogged) declare_views_and_take_over(viewer, app, playing, &rest);
    declare_timeline(viewer, ui, rest, playing->news.tick);
}

static void close_viewer(void *self) {
    Viewer *viewer = self;
    playback_destroy(viewer->projector.playback);
    arena_free(&viewer->arena);
}

bool viewer_enter(App *app, const char *path, Diag *diag) {
    Arena arena = {0};
    Viewer *viewer = ARENA_NEW(&arena, Viewer);
    viewer->arena = arena;
    viewer->path = arena_format(&viewer->arena, "%s", path);
    Projector *projector = &viewer->projector;
    projector->replay = &viewer->replay;
    projector->goal = viewer->last_goal = NO_GOAL;
    Diag faults = {0};
    if (replay_read_file(&viewer->arena, path, &viewer->replay, diag))
        projector->playback = playback_create(
            &(PlaybackDesc){&viewer->replay, app->desc.machine, .budget = PLAYBACK_USUAL_BUDGET}, &faults);
    if (!projector->playback) {
        close_viewer(viewer);
        return caption_blame_file(path, &faults, diag);
    }
    Match *match = playback_match(projector->playback);
    for (int player = NEUTRAL + 1; player < PLAYER_SLOTS; player++)
        if (match_seat(match, player).controller != CONTROLLER_CLOSED) viewer->players[viewer->player_count++] = player;
    playing_enter_ready(app, &(ReadyMatch){match, viewer->replay.caption.player, .driver = projector_driver(projector),
                                           .is_replay = true, .foot_height = BAR_HEIGHT + THEME_GAP, .self = viewer,
                                           .advance = advance, .declare = declare, .close = close_viewer});
    return true;
}
