#include "client/client.h"

#include "client/cockpit.h"
#include "match/turns.h"
#include "render/renderer.h"

#define SKETCH_PERIOD_SECONDS 0.25

struct Client {
    Arena arena, furniture;
    ClientDesc desc;
    Runner *runner;
    Cockpit *cockpit;
    Renderer *renderer; /* NULL with no painter */
    bool suspended, visible;
    double sketch_due;
    int32_t change_count;
};

static void submit(void *self, const Command *command) {
    Client *client = self;
    client->change_count++;
    runner_submit(client->runner, command);
}

static void pass_wish(void *self, const HelperWish *wish) {
    Client *client = self;
    client->change_count += wish->kind != HELPER_LIST_UNITS;
    runner_wish(client->runner, wish);
}

/* The cockpit and the renderer, which depend on the rules and the looks. */
static void furnish(Client *client) {
    const ClientDesc *desc = &client->desc;
    Arena *arena = &client->furniture;
    int32_t capacity = match_capacity(desc->match);
    client->cockpit = cockpit_create(arena, &(CockpitDesc){desc->match,
                                                           desc->looks,
                                                           desc->settings,
                                                           desc->ui,
                                                           desc->sounds,
                                                           capacity,
                                                           {client, submit},
                                                           desc->vantage,
                                                           desc->console,
                                                           desc->helpers,
                                                           .helper_sink = {client, pass_wish},
                                                           .party = desc->party,
                                                           .chat = desc->chat});
    if (desc->painter)
        client->renderer =
            renderer_create(arena, &(RendererDesc){desc->painter, &client->cockpit->surface, desc->looks,
                                                   .capacity = capacity, &match_level(desc->match)->ornaments});
}

/* What a mission told before the player came to this tick is not told again, but for its latest line. */
static void skip_story(Story *story, const Bulletin *bulletin, int32_t tick) {
    *story = (Story){bulletin->line_count - 1, .looks_heeded = bulletin->look_count, .noticed_tick = tick};
    story->line = int_max(story->line, 0);
}

Client *client_create(const ClientDesc *desc) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client);
    *client = (Client){arena, .desc = *desc};
    furnish(client);
    if (match_ticks(desc->match))
        skip_story(&client->cockpit->hud.story, match_bulletin(desc->match), match_ticks(desc->match));
    for (Lesson lesson = 0; desc->uncoached && lesson < LESSON_NONE; lesson++)
        client->cockpit->hud.coach.learnt[lesson] = true;
    if (desc->state) cockpit_restore(client->cockpit, desc->state);
    /* The runner comes last, so that no game time passes while the terrain is being baked. */
    client->runner = runner_create(&(RunnerDesc){desc->match, desc->player, desc->hook, desc->driver, desc->recorder,
                                                 .paused = client->cockpit->hud.pace.paused && !desc->shared});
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

void client_give_back(Client *client, Match *match, const Looks *looks) {
    client->change_count += match != client->desc.match;
    if (match != client->desc.match || looks != client->desc.looks) {
        Arena old_furniture = client->furniture;
        const Cockpit *old = client->cockpit;
        if (client->renderer) renderer_destroy(client->renderer);
        client->furniture = (Arena){0};
        client->desc.match = match;
        client->desc.looks = looks;
        furnish(client);
        cockpit_inherit(client->cockpit, old);
        arena_free(&old_furniture);
    }
    runner_give_back(client->runner, match);
}

static void ask_runner(Client *client, const Report *report) {
    const Cockpit *cockpit = client->cockpit;
    const Selection *selection = &cockpit->controls->selection;
    UnitId followed[MOST_FOLLOWED];
    if (selection->count && (report->fresh || cockpit->hud.pace.paused))
        runner_ask(client->runner, QUESTION_WAYPOINTS, followed,
                   annotations_choose_followed(selection, report->view, followed));
    if (cockpit->hud.overlay == OVERLAY_OFF || cockpit->seconds < client->sketch_due) return;
    runner_ask(client->runner, QUESTION_SKETCH, selection->ids, selection->count);
    client->sketch_due = cockpit->seconds + SKETCH_PERIOD_SECONDS;
}

static void set_pace(Client *client) {
    Pace *pace = &client->cockpit->hud.pace;
    if (client->desc.shared) {
        *pace = (Pace){.speed_percent = 100};
        return;
    }
    runner_set_speed(client->runner, pace->speed_percent);
    runner_pause(client->runner, pace->paused || client->suspended);
}

ClientNews client_frame(Client *client, const Input *world) {
    Report report = runner_poll(client->runner);
    if (report.jumped) {
        skip_story(&client->cockpit->hud.story, report.bulletin, report.view->tick);
        client->cockpit->hud.alerts = (Alerts){0};
    }
    cockpit_frame(client->cockpit, &report, world, client->suspended);
    client->visible = world->width && world->height;
    set_pace(client);
    ask_runner(client, &report);
    ClientNews news = {client->cockpit->wants_menu, report.winner, report.view->tick, .bulletin = report.bulletin,
                       client->cockpit->cursor};
    for (int player = 0; player < PLAYER_SLOTS; player++) news.defeated[player] = report.view->defeated[player];
    return news;
}

bool client_draw(Client *client) {
    if (!client->renderer || !client->visible) return false;
    Cockpit *cockpit = client->cockpit;
    cockpit->scene.quality = renderer_quality(client->renderer, (Quality)cockpit->desc.settings->quality);
    return renderer_draw(client->renderer, &cockpit->scene);
}

void client_suspend(Client *client, bool suspended) {
    client->suspended = suspended;
    set_pace(client);
}

void client_resign(Client *client) {
    runner_submit(client->runner, &(Command){COMMAND_RESIGN, .player = client->desc.player});
    client->cockpit->hud.pace.paused = false;
}

void client_watch(Client *client, int player) {
    client->desc.player = player;
    if (player != SPECTATOR) client->cockpit->hud.alerts = (Alerts){0};
    selection_clear(&client->cockpit->controls->selection);
    runner_watch(client->runner, player);
}

ClientState client_state(const Client *client, Arena *arena) {
    return cockpit_state(client->cockpit, arena);
}

void client_restore(Client *client, const ClientState *state) {
    cockpit_restore(client->cockpit, state);
}

int32_t client_change_count(const Client *client) {
    return client->change_count;
}

Vantage client_vantage(const Client *client) {
    return camera_vantage(&client->cockpit->camera);
}

void client_stop(Client *client) {
    runner_stop(client->runner);
}
