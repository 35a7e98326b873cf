#include "client/screens/playing.h"

#include "client/screens/sheet.h"
#include "match/random_map.h"
#include "match/save.h"
#include "match/saved_game.h"
#include "match/take_over.h"
#include "render/palette.h"

/* The last blow is seen, and its debris has settled, before the match stops and the figures hide it. */
#define BANNER_SECONDS 5.0
enum { FIRST_MINUTE_TICKS = 60 * TICKS_PER_SECOND };

static void read_scripts(Playing *playing, App *app) {
    Cast planned = playing->cast;
    TextFiles sources = cast_sources(&planned, &planned.arena);
    for (int32_t i = 0; i < sources.count; i++) reloader_watch_script(app->reloader, sources.items[i].file);
    Diag faults = app->shelf.faults;
    playing_take_cast(playing, cast_read_again(&planned, &app->shelf, &faults));
    console_set_faults(&app->console, TOPIC_SCRIPTS, &faults);
    arena_free(&planned.arena);
}

static Match *make_match(Playing *playing, App *app, Diag *diag) {
    const MatchPlan *plan = &playing->plan;
    playing->title = plan->level ? plan->level->title : NULL;
    if (plan->level)
        playing->level = *plan->level;
    else if (!random_map_make(&playing->arena, app->desc.rules, &plan->recipe, &playing->level, diag))
        return NULL;

    read_scripts(playing, app);
    MatchDesc *desc = &playing->desc;
    *desc = (MatchDesc){&playing->level, app->desc.rules, app->desc.seed + (uint64_t)app->match_count,
                        .machine = app->desc.machine, .library = playing->cast.library};
    for (int player = 1; player < PLAYER_SLOTS; player++) {
        desc->seats[player] = plan->seats[player];
        if (plan->seats[player].bot) desc->seats[player].bot = &playing->cast.bots[player];
    }
    return match_create(desc, diag);
}

static Match *resume_match(Playing *playing, App *app, Diag *diag) {
    const SavedPlan *plan = &playing->saved;
    SavedGame *saved = ARENA_NEW(&playing->arena, SavedGame);
    if (plan->path ? !saved_game_read_file(&playing->arena, plan->path, saved, diag)
                   : !saved_game_unpack(&playing->arena, plan->bytes, saved, diag))
        return NULL;
    playing->level = saved->kit.level;
    playing->title = saved->caption.title[0] ? saved->caption.title : NULL;
    playing->plan =
        (MatchPlan){.player = plan->player ? plan->player : saved->caption.player, .vantage = plan->vantage};
    const Fixed *camera = saved->caption.camera;
    if (plan->vantage.distance == 0)
        playing->plan.vantage =
            (Vantage){fixed_to_float(camera[0]), fixed_to_float(camera[1]), .distance = fixed_to_float(camera[2])};
    playing->first_state = saved->client;
    playing->files.match_id = saved->caption.match_id;
    playing->cast.mission = playing->level.script;
    read_scripts(playing, app);
    playing->desc =
        (MatchDesc){&playing->level, &saved->kit.rules, .machine = app->desc.machine, .library = playing->cast.library};
    Diag faults = {0};
    Match *match = match_restore(&playing->desc, saved->match.at, saved->match.size, plan->path ? &faults : diag);
    if (plan->path) caption_blame_file(plan->path, &faults, diag);
    return match;
}

static Match *adopt_match(Playing *playing) {
    const ReadyMatch *ready = &playing->ready;
    playing->level = *match_level(ready->match);
    playing->title = ready->title ? ready->title : playing->level.title;
    playing->plan.player = ready->player;
    playing->first_state = ready->state;
    return ready->match;
}

static const GameFolder *art_of(const Playing *playing, const App *app) {
    return playing->ready.art ? playing->ready.art : app->desc.game;
}

const Looks *playing_looks(const Playing *playing, const App *app) {
    return playing->own_looks ? playing->own_looks : app->looks;
}

Looks *playing_renew_looks(Playing *playing, App *app) {
    Diag faults = {0};
    Looks *old = playing->own_looks;
    playing->own_looks = looks_reload(playing->ready.art ? old : app->looks, match_rules(playing->match),
                                      app->desc.gpu ? art_of(playing, app) : NULL, false, &faults);
    console_set_faults(&app->console, TOPIC_LOOKS, &faults);
    return old;
}

/* The app has one set of sounds, which knows types by their numbers. */
static void tune_sounds(App *app, const Rules *rules, const GameFolder *art) {
    if (sounds_rules(app->sounds) != rules) sounds_reload(app->sounds, rules, art, &(Diag){0});
}

void playing_give_back(Playing *playing, App *app, Match *match) {
    playing->match = match;
    playing->level = *match_level(match);
    Looks *old = playing_renew_looks(playing, app);
    tune_sounds(app, match_rules(match), art_of(playing, app));
    client_give_back(playing->client, match, playing->own_looks);
    /* They were the old cockpit's. */
    memset(app->ui.list.pictures, 0, sizeof app->ui.list.pictures);
    looks_free(old);
}

/* A mission's other seats with no controller are its script's. */
static int first_person(const Playing *playing) {
    const Match *match = playing->match;
    for (int player = 1; player <= (playing_is_mission(playing) ? HERO : MAX_PLAYERS); player++)
        if (match_seat(match, player).controller == CONTROLLER_NONE) return player;
    return SPECTATOR;
}

/* NULL if there is none. The match is worth more than its player's state, so damage to that only earns a message. */
static const ClientState *read_first_state(Playing *playing, App *app) {
    if (!playing->first_state.size) return NULL;
    ClientState *state = ARENA_NEW(&playing->arena, ClientState);
    if (client_state_decode(playing->first_state, &playing->arena, state)) return state;
    diag_error(&app->faults, (Where){.file = playing->saved.path},
               "the camera, selection and control groups are damaged; the match goes on without them");
    return NULL;
}

static void take_score(FinalScore *score, const Match *match) {
    if (score->taken) return;
    score->taken = true;
    score->tick = match_length(match);
    score->history = *match_history(match);
    for (int player = 1; player < PLAYER_SLOTS; player++) score->standings[player] = *match_standing(match, player);
}

/* On the runner's thread, since a frame may come several ticks later. */
static void after_tick(void *self, const Match *match) {
    Playing *playing = self;
    if (playing->hook.ticked) playing->hook.ticked(playing->hook.self, match);
    bool mission_lost = match_level(match)->script.path && match_is_defeated(match, playing->subject);
    if (match_winner(match) != MATCH_UNDECIDED || mission_lost) take_score(&playing->score, match);
}

static bool open_match(void *self, App *app, Diag *diag) {
    Playing *playing = self;
    const MatchPlan *plan = &playing->plan;
    static const ScriptList NO_HELPERS = {0};
    playing->app = app;
    playing->match = playing->planned       ? make_match(playing, app, diag)
                     : playing->ready.match ? adopt_match(playing)
                                            : resume_match(playing, app, diag);
    if (!playing->match) return false;
    if (!playing->planned) playing_renew_looks(playing, app);
    playing->hook = app->match_count++ ? (TickHook){0} : app->desc.hook;
    playing->player = plan->player ? plan->player : first_person(playing);
    if (!playing->planned && !playing->ready.match) take_over_absent_people(playing->match, playing->player);
    playing->subject = playing->player == SPECTATOR && playing_is_mission(playing) ? HERO : playing->player;
    console_set_faults(&app->console, TOPIC_STOPPED_SCRIPTS, &(Diag){0});
    for (int player = 1; player < PLAYER_SLOTS; player++)
        playing->teams[player] = match_seat(playing->match, player).team;
    playing_start_recording(playing, app);
    playing->client = client_create(
        &(ClientDesc){.match = playing->match,
                      .player = playing->player,
                      .hook = {playing, after_tick},
                      .driver = playing->ready.driver,
                      .recorder = playing->files.recorder,
                      .uncoached = playing->ready.is_replay || match_ticks(playing->match) > FIRST_MINUTE_TICKS,
                      .shared = playing->ready.shared,
                      .party = playing->ready.party,
                      .chat = playing->ready.chat,
                      .vantage = plan->vantage,
                      .state = read_first_state(playing, app),
                      .settings = &app->settings,
                      .ui = &app->ui,
                      .looks = playing_looks(playing, app),
                      .painter = app->painter,
                      .sounds = app->sounds,
                      .console = &app->console,
                      .helpers = playing->ready.is_replay ? &NO_HELPERS : &app->shelf.helpers});
    return true;
}

static void close_match(void *self) {
    Playing *playing = self;
    App *app = playing->app;
    if (playing->client) playing_save_on_exit(playing, app);
    client_destroy(playing->client);
    if (playing->match) playing_finish_files(playing, app);
    if (playing->match) tune_sounds(app, app->desc.rules, app->desc.game);
    if (playing->own_looks) console_set_faults(&app->console, TOPIC_LOOKS, &(Diag){0});
    looks_free(playing->own_looks);
    if (!playing->ready.match) match_destroy(playing->match);
    if (playing->ready.close) playing->ready.close(playing->ready.self);
    arena_free(&playing->cast.arena);
    arena_free(&playing->arena);
    palette_show_sides(NULL, 0);
}

/* A mission that is lost is over, whoever else fights on. */
static bool is_decided(const Playing *playing) {
    return playing->over && (playing->news.winner != MATCH_UNDECIDED || playing_is_mission(playing));
}

static void notice_end(Playing *playing, App *app) {
    Outcome outcome = playing_outcome(playing);
    if (playing->over || outcome == OUTCOME_OPEN || playing->ready.is_replay) return;
    playing->over = true;
    playing->over_seconds = app->ui.seconds;
    sounds_cue(app->sounds, outcome == OUTCOME_DEFEAT || outcome == OUTCOME_DRAW ? CUE_DEFEAT : CUE_VICTORY);
}

/* A player who is out of a networked match could tell the others what lies in the fog. */
static void lift_fog(Playing *playing) {
    bool secret = playing->ready.party && playing->news.winner == MATCH_UNDECIDED;
    if (playing->fog_lifted || !playing->over || secret) return;
    playing->fog_lifted = true;
    client_watch(playing->client, SPECTATOR);
}

/* A player who is out while others fight on gets the menu, and the results later. */
static bool panel_is_due(const Playing *playing, double seconds) {
    if (playing->news.wants_menu || playing->wants_results) return true;
    if (!playing->over || playing->stopped || seconds < playing->over_seconds + BANNER_SECONDS) return false;
    return is_decided(playing) || !playing->announced;
}

static void advance(void *self, App *app, const Input *world, bool covered) {
    Playing *playing = self;
    bool by_side = app->settings.side_colours && playing->player != SPECTATOR && !playing->stopped;
    palette_show_sides(by_side ? playing->teams : NULL, playing->player);
    client_suspend(playing->client, covered);
    if (!playing->ready.match) playing_reload(playing, app);
    tune_sounds(app, playing_looks(playing, app)->rules, art_of(playing, app));
    app->ui.screen.height -= playing->ready.foot_height;
    playing->news = client_frame(playing->client, world);
    app->ui.screen.height += playing->ready.foot_height;
    playing_tend_files(playing, app, world);
    if (playing->ready.advance) playing->ready.advance(playing->ready.self, app, playing);
    app->wishes.cursor = playing->news.cursor;
    app->wishes.confine_pointer = app->settings.full_screen && !covered;
    notice_end(playing, app);
    lift_fog(playing);
    if (covered || !panel_is_due(playing, app->ui.seconds)) return;
    playing->announced = playing->over;
    if (!playing->stopped && !playing->wants_results && !is_decided(playing)) {
        pause_enter(app, playing);
        return;
    }
    if (!playing->stopped) client_stop(playing->client);
    playing->stopped = true;
    take_score(&playing->score, playing->match);
    playing_finish_files(playing, app);
    playing->wants_results = false;
    results_enter(app, playing);
}

static void declare(void *self, App *app) {
    Playing *playing = self;
    Ui *ui = &app->ui;
    if (playing->ready.declare) playing->ready.declare(playing->ready.self, app, playing);
    if (playing->over && !playing->announced) playing_draw_banner(playing, ui);
    Rect button =
        rect_anchor(rect_inset(ui->screen, THEME_GAP, THEME_GAP), ANCHOR_BOTTOM_RIGHT, 230, SHEET_BUTTON_HEIGHT);
    if (playing->stopped && ui_button(ui, button, TR(ui, "Back to the results"), LOOK_PRIMARY))
        playing->wants_results = true;
}

static bool draw(void *self, App *app) {
    (void)app;
    return client_draw(((Playing *)self)->client);
}

static const Screen SCREEN = {sizeof(Playing), declare, close_match, open_match, advance, .draw = draw};

const Playing *playing_present(const App *app) {
    return app->stack[0].screen == &SCREEN ? app->stack[0].state : NULL;
}

void playing_enter_saved(App *app, const SavedPlan *plan) {
    Playing *playing = app_enter(app, &SCREEN);
    ByteWriter copy = {.arena = &playing->arena};
    bytes_put(&copy, plan->bytes.at, plan->bytes.size);
    playing->saved = *plan;
    playing->saved.bytes.at = copy.bytes;
    if (plan->path) playing->saved.path = arena_format(&playing->arena, "%s", plan->path);
}

void playing_enter_ready(App *app, const ReadyMatch *ready) {
    Playing *playing = app_enter(app, &SCREEN);
    playing->ready = *ready;
}

static void enter(App *app, const MatchPlan *plan, const Level *scripted) {
    Playing *playing = app_enter(app, &SCREEN);
    playing->planned = true;
    playing->plan = *plan;
    playing->cast = cast_copy(scripted, plan->seats);
}

void playing_enter(App *app, const MatchPlan *plan) {
    enter(app, plan, plan->level);
}

void playing_repeat(App *app, const Playing *playing) {
    if (app->desc.repeat_challenge && app->desc.repeat_challenge(app)) return;
    MatchPlan plan = playing->plan;
    for (int player = 1; player < PLAYER_SLOTS; player++) plan.seats[player].bot = playing->desc.seats[player].bot;
    enter(app, &plan, &playing->level);
}
