/* Cases for a player's frames, with the whole army selected: the controls and the HUD, and the renderer. Only the
 * drawing thread's time counts, and the picture is small, so that a software driver soon has it done. */
#include "cli/drawing.h"
#include "client/controls/input_share.h"
#include "client/event_log.h"
#include "client/match_ui.h"
#include "inputs.h"
#include "render/renderer.h"

enum { WIDTH = 640, HEIGHT = 360, WARM_FRAMES = 2, HUD_FRAMES = 60, DRAWN_FRAMES = 6 };

typedef struct Client {
    Session session;
    Stage *stage;
    Visuals *visuals;
    Ui ui;
    Settings settings;
    Console console;
    ScriptList helpers;
    Input input;
    View view;
    EventLog log;
    MatchAnswers answers;
    MatchUi *match_ui;
    double seconds;
} Client;

static void apply_request(void *self, const MatchRequest *request) {
    Client *client = self;
    match_request_apply(request, client->session.match, &client->answers);
}

static void play_tick(Client *client) {
    match_step(client->session.match);
    match_view(client->session.match, 1, &client->view);
    event_log_clear(&client->log);
    event_log_add(&client->log, &client->view);
}

static void run_interface(Client *client) {
    const Match *match = client->session.match;
    Input world;
    client->seconds += 1.0 / TICKS_PER_SECOND;
    input_share(&client->ui, &client->input, input_ui_scale(&client->input, client->settings.ui_scale_percent),
                client->seconds, &world);
    client->session.report = (RunnerReport){&client->view,
                                            true,
                                            .interpolation = 1,
                                            .events = &client->log,
                                            .winner = match_winner(match),
                                            .mission_log = match_mission_log(match),
                                            .script_report = match_script_report(match),
                                            .waypoints = &client->answers.waypoints};
    match_ui_frame(client->match_ui, &world, false);
    ui_end(&client->ui);
    client->input.event_count = 0;
}

static Client *open_client(Trial *trial) {
    static const Font *font;
    if (!font) font = font_create(NULL);
    Arena *arena = &trial->arena;
    Client *client = ARENA_NEW(arena, Client);
    FieldDesc field = {
        .soldiers = trial->size, .workers = trial->size / 32, .buildings = trial->size / 32, .at_war = true};
    client->stage = stage_load(trial, NULL, input_write_field(trial, field));
    Match *match = stage_start(trial, client->stage, "none,none");
    client->visuals = visuals_load(&client->stage->rules, &client->stage->game, &trial->diag);
    client->view = match_make_view(match, arena);
    client->log = event_log_make(arena, &client->view);
    client->answers = match_answers_make(arena, match);
    client->settings = settings_default();
    client->ui.list.font = font;
    client->input =
        (Input){.width = WIDTH, .height = HEIGHT, .pointer_x = 300, .pointer_y = 150, .pointer_inside = true};
    input_label_keys(&client->input);
    client->session = (Session){
        &client->ui, &client->settings, &client->console, .helpers = &client->helpers, .sink = {client, apply_request},
        match,       client->visuals};
    session_begin(&client->session, arena, (CameraPlace){0}, (Bytes){0});
    play_tick(client);
    client->match_ui = match_ui_create(arena, &client->session);
    run_interface(client);
    input_change_key(&client->input, client->settings.bindings.keys[HOTKEY_SELECT_ARMY], true, false);
    run_interface(client);
    int32_t selected = 0;
    for (int32_t slot = 0; slot < client->session.state.capacity; slot++)
        selected += client->session.state.selected[slot] != NO_UNIT;
    MUST(trial, selected > trial->size / 4);
    return client;
}

static void close_client(Client *client) {
    match_destroy(client->session.match);
    visuals_free(client->visuals);
}

static void hud(Trial *trial) {
    Client *client = open_client(trial);
    for (int frame = 0; frame < HUD_FRAMES; frame++) {
        play_tick(client);
        lap_begin(trial);
        run_interface(client);
        lap_end(trial, client->view.units.count);
    }
    close_client(client);
}

static void draw(Trial *trial) {
    Client *client = open_client(trial);
    MatchUi *match_ui = client->match_ui;
    Gpu *gpu = drawing_open((Graphics){0}, &trial->diag);
    MUST(trial, gpu);
    Renderer *renderer =
        renderer_create(&trial->arena, &(RendererDesc){painter_create(&trial->arena, gpu), &match_ui->surface,
                                                       client->visuals, .capacity = client->view.capacity});
    float side = (float)client->stage->level.terrain.width;
    camera_look_at(&match_ui->camera, side / 4, side / 2, trial->with ? 4 * side : 40);
    for (int frame = -WARM_FRAMES; frame < DRAWN_FRAMES; frame++) {
        play_tick(client);
        run_interface(client);
        lap_begin(trial);
        renderer_draw(renderer, &match_ui->scene);
        if (frame >= 0) lap_end(trial, client->view.units.count);
        gpu_wait(gpu);
    }
    renderer_destroy(renderer);
    MUST(trial, gpu_destroy(gpu, &trial->diag));
    close_client(client);
}

const Case FRAME_CASES[] = {
    {"frame-hud", hud, 10000, 100000, "units", "unit", NULL},
    {"frame-close", draw, 10000, 100000, "units", "unit", NULL},
    {"frame-whole", draw, 10000, 100000, "units", "unit", "the whole map"},
    {0},
};
