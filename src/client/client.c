#include "client/client.h"

#include "client/hud.h"
#include "client/steering.h"
#include "os/clock.h"
#include "render/renderer.h"

#define NOTICE_SECONDS 3.0
#define SKETCH_PERIOD_SECONDS 0.25
/* A hitch must not fling the camera. */
#define LONGEST_STEP_SECONDS 0.2F

struct Client {
    Arena arena;
    const Rules *rules;
    Surface surface;
    Renderer *renderer;
    Runner *runner;
    Camera camera;
    Steering steering;
    Controls controls;
    DrawList ui;

    int64_t started_ns;
    double seconds; /* since then, at this frame */
    bool paused, hints;
    Overlay overlay;
    double sketch_due;
    const char *notice;
    double notice_until;
};

static void submit(void *runner, const Command *command) {
    runner_submit(runner, command);
}

Client *client_create(const ClientDesc *desc, Diag *diag) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client);
    client->arena = arena;
    client->rules = match_rules(desc->match);
    client->surface = surface_make(&client->arena, &match_level(desc->match)->terrain);
    client->ui.font = font_bake(&client->arena);
    client->camera = camera_make(&client->surface, desc->width, desc->height);
    client->hints = true;

    ArenaMark mark = arena_mark(&client->arena);
    View first = match_make_view(desc->match, &client->arena);
    match_view(desc->match, desc->player, &first);
    camera_find_army(&client->camera, &first, desc->player);
    arena_rewind(&client->arena, mark);

    /* The runner comes last, so that no game time passes while the terrain is being baked. */
    client->renderer = renderer_create(
        &client->arena, &(RendererDesc){painter_create(&client->arena, desc->gpu), &client->surface, looks_load(client->rules, NULL, NULL), .capacity = first.capacity});
    client->runner = runner_create(desc->match, desc->player, desc->hook, diag);
    if (!client->runner) {
        arena_free(&client->arena);
        return NULL;
    }
    client->controls = controls_make(&client->arena, first.capacity, (CommandSink){client->runner, submit});
    client->started_ns = clock_now_ns();
    return client;
}

void client_destroy(Client *client) {
    runner_destroy(client->runner);
    arena_free(&client->arena);
}

/* Returns the time since the last frame. */
static float advance_clock(Client *client) {
    double before = client->seconds;
    client->seconds = (double)(clock_now_ns() - client->started_ns) / NS_PER_SECOND;
    return glm_min((float)(client->seconds - before), LONGEST_STEP_SECONDS);
}

static void take_report(Client *client, const Report *report) {
    if (report->fresh) selection_refresh(&client->controls.selection, report->view);
    if (report->events->refused) {
        client->notice = refusal_text(report->events->refusal);
        client->notice_until = client->seconds + NOTICE_SECONDS;
    }
    if (client->seconds > client->notice_until) client->notice = NULL;
}

static void take_key(Client *client, const View *view, const InputEvent *event) {
    Action action = binding_action(event);
    switch (action) {
    case ACTION_FIND_ARMY: camera_find_army(&client->camera, view, view->player); break;
    case ACTION_HINTS: client->hints = !client->hints; break;
    case ACTION_OVERLAY: client->overlay = (client->overlay + 1) % OVERLAY_COUNT; break;
    case ACTION_PAUSE:
        client->paused = !client->paused;
        runner_pause(client->runner, client->paused);
        break;
    default: controls_act(&client->controls, view, action, event->shift); break;
    }
}

static void take_input(Client *client, const Picker *picker, const Input *input) {
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == INPUT_KEY) {
            take_key(client, picker->view, event);
        } else {
            steering_pointer(&client->steering, &client->camera, event);
            controls_pointer(&client->controls, picker, event);
        }
    }
}

static void renew_sketch(Client *client) {
    if (client->overlay == OVERLAY_OFF || client->seconds < client->sketch_due) return;
    runner_ask_sketch(client->runner, client->controls.selection.ids, client->controls.selection.count);
    client->sketch_due = client->seconds + SKETCH_PERIOD_SECONDS;
}

static UnitId hovered_unit(const Client *client, const Picker *picker, const Input *input) {
    if (!input->pointer_inside || client->controls.gesture.active) return NO_UNIT;
    int32_t row = pick_unit(picker, (vec2s){{input->pointer_x, input->pointer_y}}, ANYONE);
    return row == NO_ROW ? NO_UNIT : picker->view->units.id[row];
}

static bool draw(Client *client, const Report *report, const Picker *picker, const Input *input) {
    const Controls *controls = &client->controls;
    Hud hud = {.width = picker->eye.width,
               .height = picker->eye.height,
               .rules = client->rules,
               .view = report->view,
               .controls = controls,
               .winner = report->winner,
               .paused = client->paused,
               .hints = client->hints,
               .overlay = client->overlay,
               .notice = client->notice};
    hud_draw(&hud, &client->ui);
    Scene scene = {.eye = &picker->eye,
                   .view = report->view,
                   .blend = report->blend,
                   .clock_seconds = client->seconds,
                   .events = report->events->events,
                   .event_count = report->events->count,
                   .selected = controls->selection.by_slot,
                   .hovered = hovered_unit(client, picker, input),
                   .markers = controls->markers,
                   .marker_count = controls->marker_count,
                   .overlay = client->overlay,
                   .sketch = controls->selection.count ? report->sketch : NULL,
                   .ui = &client->ui};
    return renderer_draw(client->renderer, &scene);
}

bool client_frame(Client *client, const Input *input) {
    float seconds = advance_clock(client);
    Report report = runner_poll(client->runner);
    take_report(client, &report);
    controls_step(&client->controls, seconds);

    /* Clicks are judged by the camera that the player saw when making them. */
    Picker picker = {&client->surface, client->rules, report.view, report.blend, camera_eye(&client->camera)};
    take_input(client, &picker, input);
    if (!input->width || !input->height) return false;

    client->camera.width = input->width;
    client->camera.height = input->height;
    steering_step(&client->steering, &client->camera, input, seconds);
    picker.eye = camera_eye(&client->camera);
    renew_sketch(client);
    return draw(client, &report, &picker, input);
}
