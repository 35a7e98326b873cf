#include "client/screens/match/match_screen.h"

#include "client/screens/dialog.h"
#include "match/serialize.h"
#include "project/random_map.h"
#include "render/palette.h"
#include "replay/take_over.h"
#include "save/saved_game.h"

/* The last blow is seen, and its debris has settled, before the match stops and the figures hide it. */
#define BANNER_SECONDS 5.0
enum { FIRST_MINUTE_TICKS = 60 * TICKS_PER_SECOND };

static void read_scripts(MatchScreen *match_screen, App *app) {
    ScriptSources planned = match_screen->script_sources;
    TextFiles sources = script_sources_list(&planned, &planned.arena);
    for (int32_t i = 0; i < sources.count; i++) reloader_watch_script(app->reloader, sources.items[i].file);
    Diag errors = app->script_library.errors;
    match_screen_take_scripts(match_screen, script_sources_read_again(&planned, &app->script_library, &errors));
    console_set_errors(&app->console, TOPIC_SCRIPTS, &errors);
    arena_free(&planned.arena);
}

static Match *make_match(MatchScreen *match_screen, App *app, Diag *diag) {
    const MatchPlan *plan = &match_screen->plan;
    match_screen->title = plan->level ? plan->level->title : NULL;
    if (plan->level)
        match_screen->level = *plan->level;
    else if (!random_map_make(&match_screen->arena, app->desc.rules, &plan->recipe, &match_screen->level, diag))
        return NULL;

    read_scripts(match_screen, app);
    MatchDesc *desc = &match_screen->desc;
    *desc = (MatchDesc){&match_screen->level, app->desc.rules, app->desc.seed + (uint64_t)app->match_count,
                        .machine = app->desc.machine, .library = match_screen->script_sources.library};
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        desc->seats[player] = plan->seats[player];
        if (plan->seats[player].bot) desc->seats[player].bot = &match_screen->script_sources.bots[player];
    }
    return match_create(desc, diag);
}

static Match *resume_match(MatchScreen *match_screen, App *app, Diag *diag) {
    const SavedPlan *plan = &match_screen->saved;
    SavedGame *saved = ARENA_NEW(&match_screen->arena, SavedGame);
    if (plan->path ? !saved_game_read_file(&match_screen->arena, plan->path, saved, diag)
                   : !saved_game_unpack(&match_screen->arena, plan->bytes, saved, diag))
        return NULL;
    match_screen->level = saved->scenario.level;
    match_screen->title = saved->save_header.title[0] ? saved->save_header.title : NULL;
    match_screen->plan = (MatchPlan){.player = plan->player ? plan->player : saved->save_header.player,
                                     .camera_place = plan->camera_place};
    const Fixed *camera = saved->save_header.camera;
    if (plan->camera_place.distance == 0)
        match_screen->plan.camera_place =
            (CameraPlace){fixed_to_float(camera[0]), fixed_to_float(camera[1]), .distance = fixed_to_float(camera[2])};
    match_screen->first_state = saved->client;
    match_screen->files.match_id = saved->save_header.match_id;
    match_screen->script_sources.mission = match_screen->level.script;
    read_scripts(match_screen, app);
    match_screen->desc = (MatchDesc){&match_screen->level, &saved->scenario.rules, .machine = app->desc.machine,
                                     .library = match_screen->script_sources.library};
    Diag errors = {0};
    Match *match = match_restore(&match_screen->desc, saved->match.at, saved->match.size, plan->path ? &errors : diag);
    if (plan->path) save_header_report_errors(plan->path, &errors, diag);
    return match;
}

static Match *adopt_match(MatchScreen *match_screen) {
    const ReadyMatch *ready = &match_screen->ready;
    match_screen->level = *match_level(ready->match);
    match_screen->title = ready->title ? ready->title : match_screen->level.title;
    match_screen->plan.player = ready->player;
    match_screen->first_state = ready->state;
    return ready->match;
}

static const GameFolder *art_of(const MatchScreen *match_screen, const App *app) {
    return match_screen->ready.art ? match_screen->ready.art : app->desc.game;
}

const Visuals *match_screen_visuals(const MatchScreen *match_screen, const App *app) {
    return match_screen->own_visuals ? match_screen->own_visuals : app->visuals;
}

Visuals *match_screen_renew_visuals(MatchScreen *match_screen, App *app) {
    Diag errors = {0};
    Visuals *old = match_screen->own_visuals;
    match_screen->own_visuals =
        visuals_reload(match_screen->ready.art ? old : app->visuals, match_rules(match_screen->match),
                       app->desc.gpu ? art_of(match_screen, app) : NULL, false, &errors);
    console_set_errors(&app->console, TOPIC_VISUALS, &errors);
    return old;
}

/* The app has one set of sounds, which knows types by their numbers. */
static void tune_sounds(App *app, const Rules *rules, const GameFolder *art) {
    if (sounds_rules(app->sounds) != rules) sounds_reload(app->sounds, rules, art, &(Diag){0});
}

void match_screen_give_back(MatchScreen *match_screen, App *app, Match *match) {
    match_screen->match = match;
    match_screen->level = *match_level(match);
    Visuals *old = match_screen_renew_visuals(match_screen, app);
    tune_sounds(app, match_rules(match), art_of(match_screen, app));
    client_give_back(match_screen->client, match, match_screen->own_visuals);
    /* They were the old match ui's. */
    memset(app->ui.list.pictures, 0, sizeof app->ui.list.pictures);
    visuals_free(old);
}

/* A mission's other seats with no controller are its script's. */
static int first_person(const MatchScreen *match_screen) {
    const Match *match = match_screen->match;
    for (int player = 1; player <= (match_screen_is_mission(match_screen) ? HERO : MAX_PLAYERS); player++)
        if (match_seat(match, player).controller == CONTROLLER_NONE) return player;
    return SPECTATOR;
}

/* NULL if there is none. The match is worth more than its player's state, so damage to that only earns a message. */
static const ClientState *read_first_state(MatchScreen *match_screen, App *app) {
    if (!match_screen->first_state.size) return NULL;
    ClientState *state = ARENA_NEW(&match_screen->arena, ClientState);
    if (client_state_decode(match_screen->first_state, &match_screen->arena, state)) return state;
    diag_error(&app->errors, (Where){.file = match_screen->saved.path},
               "the camera, selection and control groups are damaged; the match goes on without them");
    return NULL;
}

static void take_score(FinalScore *score, const Match *match) {
    if (score->taken) return;
    score->taken = true;
    score->tick = match_length(match);
    score->history = *match_history(match);
    for (int player = 1; player < PLAYER_NUMBERS; player++) score->economies[player] = *match_economy(match, player);
}

/* On the runner's thread, since a frame may come several ticks later. */
static void after_tick(void *self, const Match *match) {
    MatchScreen *match_screen = self;
    if (match_screen->hook.ticked) match_screen->hook.ticked(match_screen->hook.self, match);
    bool mission_lost = match_level(match)->script.path && match_is_defeated(match, match_screen->subject);
    if (match_winner(match) != MATCH_UNDECIDED || mission_lost) take_score(&match_screen->score, match);
}

static bool open_match(void *self, App *app, Diag *diag) {
    MatchScreen *match_screen = self;
    const MatchPlan *plan = &match_screen->plan;
    static const ScriptList NO_HELPERS = {0};
    match_screen->app = app;
    match_screen->match = match_screen->planned       ? make_match(match_screen, app, diag)
                          : match_screen->ready.match ? adopt_match(match_screen)
                                                      : resume_match(match_screen, app, diag);
    if (!match_screen->match) return false;
    if (!match_screen->planned) match_screen_renew_visuals(match_screen, app);
    match_screen->hook = app->match_count++ ? (TickHook){0} : app->desc.hook;
    match_screen->player = plan->player ? plan->player : first_person(match_screen);
    if (!match_screen->planned && !match_screen->ready.match)
        take_over_absent_people(match_screen->match, match_screen->player);
    match_screen->subject =
        match_screen->player == SPECTATOR && match_screen_is_mission(match_screen) ? HERO : match_screen->player;
    console_set_errors(&app->console, TOPIC_STOPPED_SCRIPTS, &(Diag){0});
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        match_screen->teams[player] = match_seat(match_screen->match, player).team;
    match_screen_start_recording(match_screen, app);
    match_screen->client = client_create(&(ClientDesc){
        .match = match_screen->match,
        .player = match_screen->player,
        .hook = {match_screen, after_tick},
        .driver = match_screen->ready.driver,
        .recorder = match_screen->files.recorder,
        .no_hints = match_screen->ready.is_replay || match_ticks(match_screen->match) > FIRST_MINUTE_TICKS,
        .shared = match_screen->ready.shared,
        .net_client = match_screen->ready.net_client,
        .chat = match_screen->ready.chat,
        .camera_place = plan->camera_place,
        .state = read_first_state(match_screen, app),
        .settings = &app->settings,
        .ui = &app->ui,
        .visuals = match_screen_visuals(match_screen, app),
        .painter = app->painter,
        .sounds = app->sounds,
        .console = &app->console,
        .helpers = match_screen->ready.is_replay ? &NO_HELPERS : &app->script_library.helpers});
    return true;
}

static void close_match(void *self) {
    MatchScreen *match_screen = self;
    App *app = match_screen->app;
    if (match_screen->client) match_screen_save_on_exit(match_screen, app);
    client_destroy(match_screen->client);
    if (match_screen->match) match_screen_finish_files(match_screen, app);
    if (match_screen->match) tune_sounds(app, app->desc.rules, app->desc.game);
    if (match_screen->own_visuals) console_set_errors(&app->console, TOPIC_VISUALS, &(Diag){0});
    visuals_free(match_screen->own_visuals);
    if (!match_screen->ready.match) match_destroy(match_screen->match);
    if (match_screen->ready.close) match_screen->ready.close(match_screen->ready.self);
    arena_free(&match_screen->script_sources.arena);
    arena_free(&match_screen->arena);
    palette_show_sides(NULL, 0);
}

/* A mission that is lost is over, whoever else fights on. */
static bool is_decided(const MatchScreen *match_screen) {
    return match_screen->over &&
           (match_screen->news.winner != MATCH_UNDECIDED || match_screen_is_mission(match_screen));
}

static void notice_end(MatchScreen *match_screen, App *app) {
    MatchOutcome outcome = match_screen_outcome(match_screen);
    if (match_screen->over || outcome == OUTCOME_OPEN || match_screen->ready.is_replay) return;
    match_screen->over = true;
    match_screen->over_seconds = app->ui.seconds;
    sounds_cue(app->sounds, outcome == OUTCOME_DEFEAT || outcome == OUTCOME_DRAW ? CUE_DEFEAT : CUE_VICTORY);
}

/* A player who is out of a networked match could tell the others what lies in the fog. */
static void lift_fog(MatchScreen *match_screen) {
    bool secret = match_screen->ready.net_client && match_screen->news.winner == MATCH_UNDECIDED;
    if (match_screen->fog_lifted || !match_screen->over || secret) return;
    match_screen->fog_lifted = true;
    client_watch(match_screen->client, SPECTATOR);
}

/* A player who is out while others fight on gets the menu, and the results later. */
static bool panel_is_due(const MatchScreen *match_screen, double seconds) {
    if (match_screen->news.wants_menu || match_screen->wants_results) return true;
    if (!match_screen->over || match_screen->stopped || seconds < match_screen->over_seconds + BANNER_SECONDS)
        return false;
    return is_decided(match_screen) || !match_screen->announced;
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    MatchScreen *match_screen = self;
    bool by_side = app->settings.side_colours && match_screen->player != SPECTATOR && !match_screen->stopped;
    palette_show_sides(by_side ? match_screen->teams : NULL, match_screen->player);
    client_suspend(match_screen->client, covered);
    if (!match_screen->ready.match) match_screen_reload(match_screen, app);
    tune_sounds(app, match_screen_visuals(match_screen, app)->rules, art_of(match_screen, app));
    app->ui.screen.height -= match_screen->ready.foot_height;
    match_screen->news = client_frame(match_screen->client, world);
    app->ui.screen.height += match_screen->ready.foot_height;
    match_screen_tend_files(match_screen, app, world);
    if (match_screen->ready.advance) match_screen->ready.advance(match_screen->ready.self, app, match_screen);
    app->requests.cursor = match_screen->news.cursor;
    app->requests.confine_pointer = app->settings.full_screen && !covered;
    notice_end(match_screen, app);
    lift_fog(match_screen);
    if (covered || !panel_is_due(match_screen, app->ui.seconds)) return;
    match_screen->announced = match_screen->over;
    if (!match_screen->stopped && !match_screen->wants_results && !is_decided(match_screen)) {
        pause_enter(app, match_screen);
        return;
    }
    if (!match_screen->stopped) client_stop(match_screen->client);
    match_screen->stopped = true;
    take_score(&match_screen->score, match_screen->match);
    match_screen_finish_files(match_screen, app);
    match_screen->wants_results = false;
    results_enter(app, match_screen);
}

static void declare(void *self, App *app) {
    MatchScreen *match_screen = self;
    Ui *ui = &app->ui;
    if (match_screen->ready.declare) match_screen->ready.declare(match_screen->ready.self, app, match_screen);
    if (match_screen->over && !match_screen->announced) match_screen_draw_banner(match_screen, ui);
    Rect button =
        rect_anchor(rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_BOTTOM_RIGHT, 230, DIALOG_BUTTON_HEIGHT);
    if (match_screen->stopped && ui_button(ui, button, TR(ui, "Back to the results"), LOOK_PRIMARY))
        match_screen->wants_results = true;
}

static bool draw(void *self, App *app) {
    (void)app;
    return client_draw(((MatchScreen *)self)->client);
}

static const Screen SCREEN = {sizeof(MatchScreen), declare, close_match, open_match, advance, .draw = draw};

const MatchScreen *match_screen_present(const App *app) {
    return app->stack[0].screen == &SCREEN ? app->stack[0].state : NULL;
}

void match_screen_enter_saved(App *app, const SavedPlan *plan) {
    MatchScreen *match_screen = app_enter(app, &SCREEN);
    ByteWriter copy = {.arena = &match_screen->arena};
    bytes_put(&copy, plan->bytes.at, plan->bytes.size);
    match_screen->saved = *plan;
    match_screen->saved.bytes.at = copy.bytes;
    if (plan->path) match_screen->saved.path = arena_format(&match_screen->arena, "%s", plan->path);
}

void match_screen_enter_ready(App *app, const ReadyMatch *ready) {
    MatchScreen *match_screen = app_enter(app, &SCREEN);
    match_screen->ready = *ready;
}

static void enter(App *app, const MatchPlan *plan, const Level *scripted) {
    MatchScreen *match_screen = app_enter(app, &SCREEN);
    match_screen->planned = true;
    match_screen->plan = *plan;
    match_screen->script_sources = script_sources_copy(scripted, plan->seats);
}

void match_screen_enter(App *app, const MatchPlan *plan) {
    enter(app, plan, plan->level);
}

void match_screen_repeat(App *app, const MatchScreen *match_screen) {
    if (app->desc.repeat_challenge && app->desc.repeat_challenge(app)) return;
    MatchPlan plan = match_screen->plan;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        plan.seats[player].bot = match_screen->desc.seats[player].bot;
    enter(app, &plan, &match_screen->level);
}
