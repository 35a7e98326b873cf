/* A match's frame: the HUD, the keys that save and load, and the phases from play to the results. */
#include "client/screens/match/match_screen.h"

#include "client/files/save_folder.h"
#include "client/screens/dialog.h"
#include "client/screens/menu_buttons.h"
#include "client/screens/screens.h"
#include "render/palette.h"

/* The last blow is seen, and its debris has settled, before the match stops and the figures hide it. */
#define BANNER_SECONDS 5.0

static void offer_quick_load(MatchScreen *screen, App *app) {
    SCOPED Arena scratch = {0};
    const char *save_folder = app->desc.save_folder;
    save_writer_wait(&screen->files.writer);
    if (!file_exists(save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME)))
        console_tell(&app->console, TR_LATER("There is no quick save yet"), app->ui.seconds);
    else if (!match_screen_has_stakes(screen) || save_folder_has_quick_save_of(save_folder, screen->files.match_id))
        match_screen_quick_load(screen, app);
    else if (app->depth == 1)
        pause_ask_quick_load(app, screen);
}

static void take_keys(MatchScreen *screen, App *app, const Input *world) {
    for (const InputEvent *event = world->events; event < world->events + world->event_count; event++) {
        Hotkey hotkey =
            event->kind == INPUT_KEY ? bindings_hotkey(&app->settings.bindings, (Key)event->key) : HOTKEY_NONE;
        if (hotkey == HOTKEY_QUICK_LOAD) offer_quick_load(screen, app);
        if (hotkey == HOTKEY_QUICK_SAVE && match_screen_can_save(screen, app))
            match_screen_save(screen, app, SAVE_QUICK);
    }
}

/* A menu stops the clock apart from the player's own pause. */
static void set_speed(MatchScreen *screen, bool covered) {
    GameSpeed *speed = &screen->session.state.speed;
    if (screen->plan.driven.shared) {
        *speed = (GameSpeed){.speed_percent = 100};
        return;
    }
    runner_set_speed(screen->runner, speed->speed_percent);
    /* A script's screen takes the keys, so the player could not end a pause of their own to have it answered. */
    const Hud *hud = &screen->match_ui->hud;
    runner_pause(screen->runner, covered || (hud_script_screen(hud) ? hud_holds_clock(hud) : speed->paused));
}

/* A player who is out of an undecided networked match could tell the others what lies in the fog. */
static void lift_fog(MatchScreen *screen) {
    bool secret = screen->session.net && screen->session.report.winner == MATCH_UNDECIDED;
    if (screen->viewer != SPECTATOR && !secret) match_screen_watch(screen, SPECTATOR);
}

static void stop(MatchScreen *screen, App *app) {
    runner_stop(screen->runner);
    screen->phase = PHASE_STOPPED;
    final_score_take(&screen->score, screen->session.match);
    match_screen_finish_files(screen, app);
}

/* A player who is out while others fight on gets the menu after the banner, and the results later. */
static void advance_phase(MatchScreen *screen, App *app, bool covered) {
    bool over = match_screen_is_over(screen);
    if (over) lift_fog(screen);
    if (over && screen->phase == PHASE_PLAYING) {
        MatchOutcome outcome = match_screen_outcome(screen);
        screen->phase = PHASE_BANNER;
        screen->banner_seconds = app->ui.seconds;
        sounds_cue(app->sounds, outcome == OUTCOME_DEFEAT || outcome == OUTCOME_DRAW ? CUE_DEFEAT : CUE_VICTORY);
    }
    /* A mission that is lost is over, whoever else fights on. */
    bool decided = over && (screen->session.report.winner != MATCH_UNDECIDED || match_screen_is_mission(screen));
    bool banner_done = app->ui.seconds >= screen->banner_seconds + BANNER_SECONDS;
    bool panel_due = screen->match_ui->wants_menu || screen->phase == PHASE_ENDING ||
                     (banner_done && (screen->phase == PHASE_BANNER || (screen->phase == PHASE_WATCHING && decided)));
    if (covered || !panel_due) return;
    if (screen->phase < PHASE_ENDING && !decided) {
        if (over) screen->phase = PHASE_WATCHING;
        pause_enter(app, screen);
        return;
    }
    stop(screen, app);
    results_enter(app, screen);
}

/* The script answers the click first, so that it can end its match and have the profile stored. */
static void open_asked_entry(MatchScreen *screen, App *app) {
    Hud *hud = &screen->match_ui->hud;
    if (!hud->opens[0] || hud->view->tick < hud->answer_tick) return;
    if (!screen->plan.driven.match) menu_open_entry(app, hud->opens);
    hud->opens[0] = '\0';
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    MatchScreen *screen = self;
    const DrivenMatch *driven = &screen->plan.driven;
    bool by_side = app->settings.side_colours && screen->player != SPECTATOR && screen->phase != PHASE_STOPPED;
    palette_show_sides(by_side ? screen->teams : NULL, screen->player);
    set_speed(screen, covered);
    match_screen_reload(screen, app);
    screen->session.report = runner_poll(screen->runner);
    app->ui.screen.height -= driven->foot_height;
    match_ui_frame(screen->match_ui, world, covered);
    app->ui.screen.height += driven->foot_height;
    set_speed(screen, covered);
    app->requests.cursor = screen->match_ui->cursor;
    app->cursor_verb = screen->match_ui->cursor_verb;
    app->requests.confine_pointer = app->settings.full_screen && !covered;
    match_screen_poll_files(screen, app);
    match_screen_store_progress(screen, app);
    if (app->desc.save_folder && !driven->match) take_keys(screen, app, world);
    if (driven->advance) driven->advance(driven->self, app, screen);
    advance_phase(screen, app, covered);
    open_asked_entry(screen, app);
}

static void declare(void *self, App *app) {
    MatchScreen *screen = self;
    const DrivenMatch *driven = &screen->plan.driven;
    Ui *ui = &app->ui;
    if (driven->declare) driven->declare(driven->self, app, screen);
    if (screen->phase == PHASE_BANNER) match_screen_draw_banner(screen, ui);
    Rect button =
        rect_anchor(rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_BOTTOM_RIGHT, 230, DIALOG_BUTTON_HEIGHT);
    if (screen->phase == PHASE_STOPPED && ui_button(ui, button, TR(ui, "Back to the results"), LOOK_PRIMARY))
        results_enter(app, screen);
}

/* A UI that was rebuilt in this frame has no scene yet. */
static bool draw(void *self, App *app) {
    MatchScreen *screen = self;
    Scene *scene = &screen->match_ui->scene;
    if (!scene->view) return false;
    scene->quality = renderer_quality(screen->renderer, (Quality)app->settings.quality);
    return renderer_draw(screen->renderer, scene);
}

const Screen MATCH_SCREEN = {sizeof(MatchScreen), declare, match_screen_close,
                             match_screen_open,   advance, .draw = draw};
