#include "client/client.h"

#include "client/match_ui.h"
#include "match/lockstep.h"
#include "render/renderer.h"

#define NAV_DEBUG_PERIOD_SECONDS 0.25

struct Client {
    Arena arena, furniture;
    ClientDesc desc;
    Runner *runner;
    MatchUi *match_ui;
    Renderer *renderer; /* NULL with no painter */
    bool suspended, visible;
    double nav_debug_due;
    int32_t change_count;
};

static void submit(void *self, const Command *command) {
    Client *client = self;
    client->change_count++;
    runner_submit(client->runner, command);
}

static void pass_request(void *self, const HelperRequest *request) {
    Client *client = self;
    client->change_count += request->kind != HELPER_LIST_UNITS;
    runner_request_helper(client->runner, request);
}

/* The match ui and the renderer, which depend on the rules and the looks. */
static void furnish(Client *client) {
    const ClientDesc *desc = &client->desc;
    Arena *arena = &client->furniture;
    int32_t capacity = match_capacity(desc->match);
    client->match_ui = match_ui_create(arena, &(MatchUiDesc){desc->match,
                                                             desc->visuals,
                                                             desc->settings,
                                                             desc->ui,
                                                             desc->sounds,
                                                             capacity,
                                                             {client, submit},
                                                             desc->camera_place,
                                                             desc->console,
                                                             desc->helpers,
                                                             .helper_sink = {client, pass_request},
                                                             .net_client = desc->net_client,
                                                             .chat = desc->chat});
    if (desc->painter)
        client->renderer =
            renderer_create(arena, &(RendererDesc){desc->painter, &client->match_ui->surface, desc->visuals,
                                                   .capacity = capacity, &match_level(desc->match)->ornaments});
}

/* What a mission told before the player came to this tick is not told again, but for its latest line. */
static void skip_mission_feed(MissionFeed *mission_feed, const MissionLog *mission_log, int32_t tick) {
    *mission_feed =
        (MissionFeed){mission_log->line_count - 1, .looks_heeded = mission_log->look_count, .noticed_tick = tick};
    mission_feed->line = int_max(mission_feed->line, 0);
}

Client *client_create(const ClientDesc *desc) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client);
    *client = (Client){arena, .desc = *desc};
    furnish(client);
    if (match_ticks(desc->match))
        skip_mission_feed(&client->match_ui->hud.mission_feed, match_mission_log(desc->match),
                          match_ticks(desc->match));
    for (Lesson lesson = 0; desc->no_hints && lesson < LESSON_NONE; lesson++)
        client->match_ui->hud.hints.learnt[lesson] = true;
    if (desc->state) match_ui_restore(client->match_ui, desc->state);
    /* The runner comes last, so that no game time passes while the terrain is being baked. */
    client->runner = runner_create(&(RunnerDesc){desc->match, desc->player, desc->hook, desc->driver, desc->recorder,
                                                 .paused = client->match_ui->hud.pace.paused && !desc->shared});
    return client;
}

void client_destroy(Client *client) {
    if (!client) return;
    runner_destroy(client->runner);
    if (client->renderer) renderer_destroy(client->renderer);
    arena_free(&client->furniture);
    Arena arena = client->arena;
    arena_free(&arena);
}

Match *client_borrow(Client *client) {
    return runner_borrow(client->runner);
}

void client_give_back(Client *client, Match *match, const Visuals *visuals) {
    client->change_count += match != client->desc.match;
    if (match != client->desc.match || visuals != client->desc.visuals) {
        Arena old_furniture = client->furniture;
        const MatchUi *old = client->match_ui;
        if (client->renderer) renderer_destroy(client->renderer);
        client->furniture = (Arena){0};
        client->desc.match = match;
        client->desc.visuals = visuals;
        furnish(client);
        match_ui_inherit(client->match_ui, old);
        arena_free(&old_furniture);
    }
    runner_give_back(client->runner, match);
}

static void ask_runner(Client *client, const RunnerReport *report) {
    const MatchUi *match_ui = client->match_ui;
    const Selection *selection = &match_ui->controls->selection;
    UnitId followed[MOST_FOLLOWED];
    if (selection->count && (report->fresh || match_ui->hud.pace.paused))
        runner_ask(client->runner, QUESTION_WAYPOINTS, followed,
                   annotations_choose_followed(selection, report->view, followed));
    if (match_ui->hud.overlay == OVERLAY_OFF || match_ui->seconds < client->nav_debug_due) return;
    runner_ask(client->runner, QUESTION_NAV_DEBUG, selection->ids, selection->count);
    client->nav_debug_due = match_ui->seconds + NAV_DEBUG_PERIOD_SECONDS;
}

static void set_pace(Client *client) {
    GameSpeed *pace = &client->match_ui->hud.pace;
    if (client->desc.shared) {
        *pace = (GameSpeed){.speed_percent = 100};
        return;
    }
    runner_set_speed(client->runner, pace->speed_percent);
    runner_pause(client->runner, pace->paused || client->suspended);
}

ClientNews client_frame(Client *client, const Input *world) {
    RunnerReport report = runner_poll(client->runner);
    if (report.jumped) {
        skip_mission_feed(&client->match_ui->hud.mission_feed, report.mission_log, report.view->tick);
        client->match_ui->hud.alerts = (Alerts){0};
    }
    match_ui_frame(client->match_ui, &report, world, client->suspended);
    client->visible = world->width && world->height;
    set_pace(client);
    ask_runner(client, &report);
    ClientNews news = {client->match_ui->wants_menu, report.winner, report.view->tick,
                       .mission_log = report.mission_log, client->match_ui->cursor};
    for (int player = 0; player < PLAYER_NUMBERS; player++) news.defeated[player] = report.view->defeated[player];
    return news;
}

bool client_draw(Client *client) {
    if (!client->renderer || !client->visible) return false;
    MatchUi *match_ui = client->match_ui;
    match_ui->scene.quality = renderer_quality(client->renderer, (Quality)match_ui->desc.settings->quality);
    return renderer_draw(client->renderer, &match_ui->scene);
}

void client_suspend(Client *client, bool suspended) {
    client->suspended = suspended;
    set_pace(client);
}

void client_resign(Client *client) {
    runner_submit(client->runner, &(Command){COMMAND_RESIGN, .player = client->desc.player});
    client->match_ui->hud.pace.paused = false;
}

void client_watch(Client *client, int player) {
    client->desc.player = player;
    if (player != SPECTATOR) client->match_ui->hud.alerts = (Alerts){0};
    selection_clear(&client->match_ui->controls->selection);
    runner_watch(client->runner, player);
}

ClientState client_state(const Client *client, Arena *arena) {
    return match_ui_state(client->match_ui, arena);
}

void client_restore(Client *client, const ClientState *state) {
    match_ui_restore(client->match_ui, state);
}

int32_t client_change_count(const Client *client) {
    return client->change_count;
}

CameraPlace client_camera_place(const Client *client) {
    return camera_camera_place(&client->match_ui->camera);
}

void client_stop(Client *client) {
    runner_stop(client->runner);
}
