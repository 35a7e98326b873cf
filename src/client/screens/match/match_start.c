/* Beginning a match from its plan, and closing it. */
#include "client/files/save_folder.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "match/serialize.h"
#include "project/game.h"
#include "project/profile_file.h"
#include "render/palette.h"
#include "save/saved_game.h"

#include <string.h>

static void read_scripts(MatchScreen *screen, App *app) {
    ScriptSources planned = screen->script_sources;
    TextFiles sources = script_sources_list(&planned, &planned.arena);
    for (int32_t i = 0; i < sources.count; i++) reloader_watch_script(app->reloader, sources.items[i].file);
    Diag errors = app->script_library.errors;
    match_screen_take_scripts(screen, script_sources_read_again(&planned, &app->script_library, &errors));
    console_set_errors(&app->console, TOPIC_SCRIPTS, &errors);
    arena_free(&planned.arena);
}

static Match *make_match(MatchScreen *screen, App *app, Diag *diag) {
    const MatchPlan *plan = &screen->plan;
    screen->title = plan->level ? plan->level->title : NULL;
    if (plan->level)
        screen->level = *plan->level;
    else if (!random_map_make(&screen->arena, app->desc.rules, &plan->recipe, &screen->level, diag))
        return NULL;

    read_scripts(screen, app);
    MatchDesc *desc = &screen->desc;
    *desc = (MatchDesc){&screen->level,
                        app->desc.rules,
                        app->desc.seed + (uint64_t)app->match_count,
                        .machine = app->desc.machine,
                        .library = screen->script_sources.library,
                        .game_script = screen->script_sources.game,
                        .choices = plan->choices,
                        .profile = match_screen_first_profile(screen, app)};
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        desc->seats[player] = plan->seats[player];
        if (plan->seats[player].bot) desc->seats[player].bot = &screen->script_sources.bots[player];
    }
    return match_create(desc, diag);
}

/* `state` gets the encoded ClientState that was saved with the match. */
static Match *load_match(MatchScreen *screen, App *app, Bytes *state, Diag *diag) {
    MatchPlan *plan = &screen->plan;
    SavedGame *saved = ARENA_NEW(&screen->arena, SavedGame);
    if (plan->save_path ? !saved_game_read_file(&screen->arena, plan->save_path, saved, diag)
                        : !saved_game_unpack(&screen->arena, plan->save, saved, diag))
        return NULL;
    screen->level = saved->scenario.level;
    screen->title = saved->header.title[0] ? saved->header.title : NULL;
    if (!plan->player) plan->player = saved->header.player;
    const Fixed *camera = saved->header.camera;
    if (plan->camera_place.distance == 0)
        plan->camera_place =
            (CameraPlace){fixed_to_float(camera[0]), fixed_to_float(camera[1]), .distance = fixed_to_float(camera[2])};
    *state = saved->client;
    screen->files.match_id = saved->header.match_id;
    screen->script_sources.mission = screen->level.script;
    read_scripts(screen, app);
    /* The game's own profile may have moved on since the save, and an old match must not roll it back. */
    if (plan->save_path) plan->profile.name = GAME_PROFILE_NAME;
    screen->desc =
        (MatchDesc){&screen->level, &saved->scenario.rules, .machine = app->desc.machine,
                    .library = screen->script_sources.library, .profile = match_screen_first_profile(screen, app)};
    Diag errors = {0};
    Match *match = match_restore(&screen->desc, saved->match.at, saved->match.size, plan->save_path ? &errors : diag);
    if (plan->save_path) diag_append_at(diag, plan->save_path, &errors);
    return match;
}

/* A mission's other seats with no controller are its script's. */
static int first_person(const MatchScreen *screen) {
    const Match *match = screen->session.match;
    for (int player = 1; player <= (match_screen_is_mission(screen) ? HERO : MAX_PLAYERS); player++)
        if (match_seat(match, player).controller == CONTROLLER_NONE) return player;
    return SPECTATOR;
}

/* The score is taken on the runner's thread, since a frame may come several ticks later. */
static void after_tick(void *self, const Match *match) {
    MatchScreen *screen = self;
    if (screen->hook.ticked) screen->hook.ticked(screen->hook.self, match);
    bool mission_lost = match_level(match)->script.path && match_is_defeated(match, screen->subject);
    if (match_winner(match) != MATCH_UNDECIDED || mission_lost) final_score_take(&screen->score, match);
}

static void send_request(void *self, const MatchRequest *request) {
    runner_request(((MatchScreen *)self)->runner, request);
}

static void begin_session(MatchScreen *screen, App *app, Match *match, Bytes state) {
    static const ScriptList NO_HELPERS = {0};
    const DrivenMatch *driven = &screen->plan.driven;
    screen->session = (Session){.ui = &app->ui,
                                .settings = &app->settings,
                                .console = &app->console,
                                .sounds = app->sounds,
                                .helpers = driven->is_replay ? &NO_HELPERS : &app->script_library.helpers,
                                .net = driven->net,
                                .chat = driven->chat,
                                .is_replay = driven->is_replay,
                                .sink = {screen, send_request},
                                .match = match};
    /* The match is worth more than its player's state, so damage to the state only earns a message. */
    if (!session_begin(&screen->session, &screen->arena, screen->plan.camera_place, state))
        diag_error(&app->errors, (Where){.file = screen->plan.save_path},
                   "the camera, selection and control groups are damaged; the match goes on without them");
}

/* Whoever watches a bot play a mission is taken to have written it. */
static void prepare_console(const MatchScreen *screen, Console *console) {
    const TextFile *bot = match_screen_is_mission(screen) ? match_script_source(screen->session.match, HERO) : NULL;
    console->player = screen->subject == SPECTATOR ? NEUTRAL : screen->subject;
    (void)snprintf(console->own_bot, sizeof console->own_bot, "%s", bot ? bot->file : "");
    console_set_errors(console, TOPIC_STOPPED_SCRIPTS, &(Diag){0});
}

bool match_screen_open(void *self, App *app, Diag *diag) {
    MatchScreen *screen = self;
    const DrivenMatch *driven = &screen->plan.driven;
    bool is_new = match_screen_is_new(screen);
    Bytes state = driven->state;
    screen->app = app;
    Match *match = driven->match;
    if (match) {
        screen->level = *match_level(match);
        screen->title = screen->level.title;
    } else {
        match = is_new ? make_match(screen, app, diag) : load_match(screen, app, &state, diag);
        if (!match) return false;
    }
    begin_session(screen, app, match, state);
    match_screen_open_progress(screen, app);
    screen->hook = app->match_count++ ? (TickHook){0} : app->desc.hook;
    screen->viewer = screen->player = screen->plan.player ? screen->plan.player : first_person(screen);
    screen->subject = screen->player == SPECTATOR && match_screen_is_mission(screen) ? HERO : screen->player;
    if (!is_new && !driven->match) take_over_absent_people(match, screen->player);
    for (int player = 1; player < PLAYER_NUMBERS; player++) screen->teams[player] = match_seat(match, player).team;
    prepare_console(screen, &app->console);
    match_screen_start_recording(screen, app);
    if (!is_new) match_screen_renew_visuals(screen, match);
    match_screen_build_ui(screen);
    /* The runner comes last, so that no game time passes while the terrain is being baked. */
    screen->runner = runner_create(&(RunnerDesc){match,
                                                 screen->player,
                                                 {screen, after_tick},
                                                 driven->driver,
                                                 screen->files.recorder,
                                                 .paused = screen->session.state.speed.paused && !driven->shared});
    return true;
}

void match_screen_close(void *self) {
    MatchScreen *screen = self;
    const DrivenMatch *driven = &screen->plan.driven;
    App *app = screen->app;
    if (screen->runner) {
        match_screen_save_on_exit(screen, app);
        runner_destroy(screen->runner);
        match_screen_finish_files(screen, app);
        sounds_end_match(app->sounds);
        sounds_use_rules(app->sounds, app->desc.rules, app->desc.game);
    }
    if (screen->renderer) renderer_destroy(screen->renderer);
    if (screen->own_visuals) console_set_errors(&app->console, TOPIC_VISUALS, &(Diag){0});
    visuals_free(screen->own_visuals);
    if (!driven->match) match_destroy(screen->session.match);
    if (driven->close) driven->close(driven->self);
    arena_free(&screen->ui_arena);
    arena_free(&screen->script_sources.arena);
    arena_free(&screen->arena);
    palette_show_sides(NULL, 0);
}

/* `scripted` is the level whose script the match runs; it may be NULL. */
static MatchScreen *enter(App *app, const MatchPlan *plan, const Level *scripted) {
    MatchScreen *screen = app_enter(app, &MATCH_SCREEN);
    screen->plan = *plan;
    screen->plan.save = bytes_copy(&screen->arena, plan->save);
    if (plan->save_path) screen->plan.save_path = arena_format(&screen->arena, "%s", plan->save_path);
    if (plan->profile.name) screen->plan.profile.name = arena_format(&screen->arena, "%s", plan->profile.name);
    if (plan->profile.text) screen->plan.profile.text = arena_format(&screen->arena, "%s", plan->profile.text);
    screen->script_sources = script_sources_copy(scripted, plan->seats);
    return screen;
}

void match_screen_enter(App *app, const MatchPlan *plan) {
    enter(app, plan, plan->level);
}

/* The game's own level that a saved mission was of, or NULL. A saved game holds no file name. */
static const Level *find_saved_level(const App *app, const MatchScreen *screen) {
    const LevelList *levels = &app->catalogue.levels;
    const Level *saved = &screen->level;
    if (screen->progress.mission.campaign) return catalogue_campaign_level(&app->catalogue, screen->progress.mission);
    const Level *found = NULL;
    for (const ListedLevel *listed = levels->items; listed < levels->items + levels->count; listed++) {
        const Level *level = &listed->level;
        if (!level->script.path || strcmp(level->script.path, saved->script.path) != 0 || !screen->title ||
            strcmp(level->title, screen->title) != 0)
            continue;
        if (found) return NULL;
        found = level;
    }
    return found;
}

/* A saved game's level lasts only as long as its screen, so the next screen gets a copy of its own. */
static void give_saved_level(MatchScreen *next, const MatchScreen *screen) {
    size_t size;
    const char *text = level_format(&next->arena, &screen->level, &size);
    Level *level = ARENA_NEW(&next->arena, Level);
    if (!level_parse(&next->arena, "level", text, size, level, &screen->app->errors)) return;
    if (screen->title) level->title = arena_format(&next->arena, "%s", screen->title);
    next->plan.level = level;
    const TextFile *source = match_script_source(screen->session.match, NEUTRAL);
    ScriptSources *sources = &next->script_sources;
    sources->mission = level->script;
    if (source) sources->mission.source = text_file_copy(&sources->arena, source);
    sources->mission_is_saved = true;
}

static void restart_saved(App *app, const MatchScreen *screen) {
    Match *match = runner_borrow(screen->runner);
    MatchPlan plan = {find_saved_level(app, screen), .choices = choices_named(match_choices(match), match_rules(match)),
                      .profile = screen->progress.first, .player = screen->player};
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        plan.seats[player] = match_seat(match, player);
        plan.seats[player].bot = match_script_source(match, player);
        /* A newer version of the level may seat someone there. */
        if (!match_level_seats(&screen->level, player)) plan.seats[player] = (Seat){0};
    }
    MatchScreen *next = enter(app, &plan, plan.level);
    next->script_sources.bots_are_saved = true;
    if (!plan.level) give_saved_level(next, screen);
    runner_give_back(screen->runner, match);
}

void match_screen_repeat(App *app, const MatchScreen *screen) {
    if (app->desc.repeat_challenge && app->desc.repeat_challenge(app)) return;
    if (!match_screen_is_new(screen) || screen->script_sources.bots_are_saved) {
        restart_saved(app, screen);
        return;
    }
    MatchPlan plan = screen->plan;
    for (int player = 1; player < PLAYER_NUMBERS; player++) plan.seats[player].bot = screen->desc.seats[player].bot;
    /* A faction that was drawn stays, and a name that a reload has removed does not. */
    plan.choices = choices_named(match_choices(screen->session.match), match_rules(screen->session.match));
    enter(app, &plan, &screen->level);
}

void match_screen_quick_load(MatchScreen *screen, App *app) {
    const char *path = save_folder_path(&screen->arena, app->desc.save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME);
    match_screen_enter(app, &(MatchPlan){.save_path = path});
}

const MatchScreen *match_screen_present(const App *app) {
    return app->stack[0].screen == &MATCH_SCREEN ? app->stack[0].state : NULL;
}
