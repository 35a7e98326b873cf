#include "client/cockpit.h"

#include <string.h>

#define MINIMAP_PERIOD_SECONDS 0.1
/* A hitch must not fling the camera. */
#define LONGEST_STEP_SECONDS 0.2F

static const int SPEED_PERCENTS[] = {SLOWEST_PERCENT, 50, 75, 100, 150, 200, 300, FASTEST_PERCENT};

static void submit(void *self, const Command *command) {
    Cockpit *cockpit = self;
    bool attack = command->kind == COMMAND_ATTACK || command->kind == COMMAND_ATTACK_MOVE;
    sounds_cue(cockpit->desc.sounds, attack ? CUE_ATTACK_ORDER : CUE_ORDER);
    coach_watch(&cockpit->hud.coach, cockpit->hud.rules, command);
    cockpit->hud.pace.waiting_orders++;
    if (command->kind == COMMAND_BUILD && cockpit->ordered_ghosts < SCENE_MAX_GHOSTS - MAX_ROW)
        cockpit->ghosts[cockpit->ordered_ghosts++] = (Ghost){.type = command->product, .at = command->goal};
    cockpit->desc.sink.submit(cockpit->desc.sink.self, command);
}

Cockpit *cockpit_create(Arena *arena, const CockpitDesc *desc) {
    const Level *level = match_level(desc->match);
    const Terrain *terrain = &level->terrain;
    const Rules *rules = desc->looks->rules;
    Cockpit *cockpit = ARENA_NEW(arena, Cockpit);
    cockpit->desc = *desc;
    cockpit->surface = surface_make(arena, terrain);
    cockpit->controls = controls_create(arena, terrain, rules, desc->capacity, (CommandSink){cockpit, submit});
    cockpit->picker = (Picker){.surface = &cockpit->surface, .looks = desc->looks};
    cockpit->hud = (Hud){.ui = desc->ui,
                         .level = level,
                         .rules = rules,
                         .portraits = portraits_paint(arena, desc->looks),
                         .settings = desc->settings,
                         .controls = cockpit->controls,
                         .camera = &cockpit->camera,
                         .console = desc->console,
                         .helpers = desc->helpers,
                         .helper_sink = desc->helper_sink,
                         .party = desc->party,
                         .chat = desc->chat,
                         .minimap = minimap_make(arena, terrain, rules),
                         .pace.speed_percent = 100};
    for (int player = NEUTRAL + 1; player < PLAYER_SLOTS; player++)
        cockpit->hud.controllers[player] = match_seat(desc->match, player).controller;
    /* A mission does its own teaching. */
    for (Lesson lesson = 0; level->script.path && lesson < LESSON_NONE; lesson++)
        cockpit->hud.coach.learnt[lesson] = true;
    return cockpit;
}

static void note_refusal(Hud *hud, Verdict verdict) {
    if (!verdict.refusal) return;
    hud->refused = verdict;
    hud->refused_seconds = hud->ui->seconds;
}

static void take_report(Cockpit *cockpit, const Report *report) {
    Hud *hud = &cockpit->hud;
    const EventLog *log = report->events;
    bool first = !cockpit->started;
    hud->view = cockpit->picker.view = report->view;
    hud->standings = report->standings;
    if (hud->party) hud->pace.paused = party_news(hud->party)->lobby.paused_by != 0;
    hud->bulletin = report->bulletin;
    if (cockpit->restored) hud->story.looks_heeded = report->bulletin->look_count;
    cockpit->restored = false;
    hud->script_news = report->script_news;
    console_hear(hud->console, report->script_news, &cockpit->notes_heard, report->view->tick, hud->ui->seconds);
    if (report->crew && report->view->player != SPECTATOR)
        selection_take_listed(&cockpit->controls->selection, report->view, report->crew->units, report->crew->count);
    cockpit->picker.blend = report->blend;
    if (report->fresh || first) controls_refresh(cockpit->controls, report->view);
    if (report->fresh) cockpit->ordered_ghosts = 0;
    alerts_take(&hud->alerts, hud->rules, log, report->view->player, hud->ui->seconds);
    note_refusal(hud, log->refused);
    if (log->refused.refusal) sounds_cue(cockpit->desc.sounds, CUE_REFUSED);
}

static void follow_story(Cockpit *cockpit, float reading_seconds) {
    Hud *hud = &cockpit->hud;
    StoryNews news = story_follow(&hud->story, hud->bulletin, reading_seconds);
    if (news.turns_camera) camera_jump(&cockpit->camera, hud->bulletin->look_at);
    if (news.objective_done) sounds_cue(cockpit->desc.sounds, CUE_RESEARCHED);
    if (news.objective_failed) sounds_cue(cockpit->desc.sounds, CUE_ELIMINATED);
}

/* False if nothing was open. */
static bool back_out(Cockpit *cockpit) {
    Hud *hud = &cockpit->hud;
    bool open = hud->choosing_helper || hud->story.recalling;
    hud->choosing_helper = hud->story.recalling = false;
    return open || controls_cancel(cockpit->controls);
}

static void toggle_pause(Hud *hud) {
    if (hud->party)
        party_request(hud->party, (Request){REQUEST_PAUSE, .on = !hud->pace.paused});
    else
        hud->pace = (Pace){.paused = !hud->pace.paused, .speed_percent = hud->pace.speed_percent};
}

static void change_speed(Hud *hud, int step) {
    if (hud->party) return;
    Pace *pace = &hud->pace;
    int at = 0;
    while (SPEED_PERCENTS[at] < pace->speed_percent) at++;
    pace->speed_percent = SPEED_PERCENTS[int_clamp(at + step, 0, COUNT_OF(SPEED_PERCENTS) - 1)];
}

static void go_home(Cockpit *cockpit) {
    const View *view = cockpit->hud.view;
    camera_straighten(&cockpit->camera);
    if (view->player != SPECTATOR && cockpit->hud.level->starts[view->player].given)
        camera_jump(&cockpit->camera, cockpit->hud.level->starts[view->player].at);
    else
        camera_find_army(&cockpit->camera, view, view->player);
}

static void act(Cockpit *cockpit, Action action, Modifiers modifiers) {
    Hud *hud = &cockpit->hud;
    switch (action) {
    case ACTION_CANCEL: cockpit->wants_menu |= !back_out(cockpit); break;
    case ACTION_HELPERS: hud_toggle_helpers(hud); break;
    case ACTION_MENU: cockpit->wants_menu = true; break;
    case ACTION_PAUSE: toggle_pause(hud); break;
    case ACTION_SLOWER: change_speed(hud, -1); break;
    case ACTION_FASTER: change_speed(hud, 1); break;
    case ACTION_OVERLAY: hud->overlay = (hud->overlay + 1) % OVERLAY_COUNT; break;
    case ACTION_HOME: go_home(cockpit); break;
    case ACTION_LAST_ALERT:
        if (hud->alerts.has_place) camera_jump(&cockpit->camera, hud->alerts.place);
        break;
    default: controls_act(cockpit->controls, hud->view, action, modifiers); break;
    }
}

static void take_event(Cockpit *cockpit, const InputEvent *event) {
    if (event->kind == INPUT_PRESS) cockpit->hud.choosing_helper = false;
    if (event->kind == INPUT_KEY) {
        if (hud_pick_helper(&cockpit->hud, (Key)event->key)) return;
        Action action = bindings_action(&cockpit->desc.settings->bindings, (Key)event->key);
        if (cockpit->hud.party && !action && (event->key == KEY_ENTER || event->key == KEY_PAD_ENTER))
            chat_open(cockpit->hud.chat, cockpit->hud.ui, event->shift);
        act(cockpit, action, (Modifiers){event->shift, event->control});
    } else {
        steering_pointer(&cockpit->steering, &cockpit->camera, event);
        controls_pointer(cockpit->controls, &cockpit->picker, event);
    }
}

static void answer_controls(Cockpit *cockpit) {
    Controls *controls = cockpit->controls;
    const Selection *selection = &controls->selection;
    if (controls->wants_camera && selection->count)
        camera_jump(&cockpit->camera, selection_heart(selection, cockpit->hud.view));
    controls->wants_camera = false;
    if (controls->dispatch.refused.refusal) sounds_cue(cockpit->desc.sounds, CUE_REFUSED);
    note_refusal(&cockpit->hud, controls->dispatch.refused);
    controls->dispatch.refused = (Verdict){0};
    if (selection->choices != cockpit->choices_heard && selection->count) sounds_cue(cockpit->desc.sounds, CUE_SELECT);
    cockpit->choices_heard = selection->choices;
}

/* A slow frame may hold a key and then a click on the minimap, or a click on a button and then one on the world. So the
 * HUD's turn comes just before the world's first press. */
static void take_input(Cockpit *cockpit, const Input *input) {
    Hud *hud = &cockpit->hud;
    int next = 0;
    while (next < input->event_count && input->events[next].kind != INPUT_PRESS)
        take_event(cockpit, &input->events[next++]);
    answer_controls(cockpit);
    hud->input = input;
    hud->asked = ACTION_NONE;
    hud_declare(hud);
    act(cockpit, hud->asked, hud->asked_with);
    while (next < input->event_count) take_event(cockpit, &input->events[next++]);
}

/* What lies under the pointer: ghosts, guides, the hovered unit and the cursor. */
static void point(Cockpit *cockpit, const Report *report, const Input *input) {
    Controls *controls = cockpit->controls;
    const Picker *picker = &cockpit->picker;
    vec2s pixel = {{input->pointer_x, input->pointer_y}};
    bool on_world = input->pointer_inside && !input->pointer_on_ui;
    Point ground = pick_ground(picker, pixel);
    controls->placement.count = 0;
    if (on_world) controls_lay_ghosts(controls, report->view, ground);
    annotations_gather(&cockpit->annotations, controls, report->view, report->waypoints, on_world ? &ground : NULL,
                       input->shift);
    annotations_add_marks(&cockpit->annotations, report->bulletin, cockpit->seconds);

    bool hovering = on_world && !controls->gesture.dragged && controls->mode.deed != DEED_BUILD;
    Sighting thing = hovering ? pick_thing(picker, pixel, PICK_TO_SELECT) : (Sighting){0};
    bool aiming =
        controls->mode.deed || (controls->selection.count && sighting_is_enemy(report->view, controls->rules, &thing));
    cockpit->scene.hovered = thing.id;
    cockpit->cursor = aiming ? CURSOR_CROSSHAIR : CURSOR_ARROW;
    if (controls->placement.count == 1 &&
        (controls->placement.ghosts[0].blocked || controls->placement.ghosts[0].refused))
        cockpit->cursor = CURSOR_NO;
}

static void compose(Cockpit *cockpit, const Report *report) {
    const Controls *controls = cockpit->controls;
    const Annotations *annotations = &cockpit->annotations;
    const Placement *placement = &controls->placement;
    memcpy(cockpit->ghosts + cockpit->ordered_ghosts, placement->ghosts, (size_t)placement->count * sizeof(Ghost));
    cockpit->scene = (Scene){.eye = &cockpit->picker.eye,
                             .view = report->view,
                             .ambience = &cockpit->desc.settings->ambience,
                             .blend = report->blend,
                             .clock_seconds = cockpit->seconds,
                             .events = report->events->events,
                             .event_count = report->events->count,
                             .selected = controls->selection.by_slot,
                             .hovered = cockpit->scene.hovered,
                             .markers = controls->dispatch.markers,
                             .marker_count = controls->dispatch.marker_count,
                             .ghosts = cockpit->ghosts,
                             .ghost_count = cockpit->ordered_ghosts + placement->count,
                             .lines = annotations->lines,
                             .line_count = annotations->line_count,
                             .rings = annotations->rings,
                             .ring_count = annotations->ring_count,
                             .pins = annotations->pins,
                             .pin_count = annotations->line_count,
                             .overlay = cockpit->hud.overlay,
                             .sketch = controls->selection.count ? report->sketch : NULL,
                             .ui = &cockpit->desc.ui->list};
}

static void start(Cockpit *cockpit, const Input *input) {
    enum { SOME_SIDE = 1024, BASE_DISTANCE = 40 };
    const View *view = cockpit->hud.view;
    bool seen = input->width && input->height;
    cockpit->camera = camera_make(&cockpit->surface, seen ? input->width : SOME_SIDE, seen ? input->height : SOME_SIDE);
    if (view->player != SPECTATOR) cockpit->camera.distance = glm_min(cockpit->camera.distance, BASE_DISTANCE);
    go_home(cockpit);
    if (cockpit->desc.vantage.distance > 0) camera_place(&cockpit->camera, cockpit->desc.vantage);
    cockpit->picker.eye = camera_eye(&cockpit->camera);
    cockpit->seconds = cockpit->desc.ui->seconds;
    cockpit->started = true;
}

static void renew_minimap(Cockpit *cockpit) {
    if (cockpit->seconds < cockpit->minimap_due) return;
    minimap_paint(&cockpit->hud.minimap, cockpit->hud.view, cockpit->controls->selection.by_slot);
    cockpit->minimap_due = cockpit->seconds + MINIMAP_PERIOD_SECONDS;
}

void cockpit_frame(Cockpit *cockpit, const Report *report, const Input *world, bool idle) {
    take_report(cockpit, report);
    if (!cockpit->started) start(cockpit, world);
    float seconds = (float)(cockpit->desc.ui->seconds - cockpit->seconds);
    cockpit->seconds = cockpit->desc.ui->seconds;
    cockpit->wants_menu = false;
    renew_minimap(cockpit);
    follow_story(cockpit, idle || cockpit->hud.pace.paused ? 0 : glm_min(seconds, 1));

    /* The picker still has the last frame's eye, so clicks are judged by what the player saw when making them. */
    if (idle) {
        controls_cancel(cockpit->controls);
        cockpit->steering = (Steering){0};
    } else {
        take_input(cockpit, world);
    }
    controls_step(cockpit->controls, seconds, world->shift, cockpit->hud.pace.paused);
    answer_controls(cockpit);

    if (world->width && world->height) {
        cockpit->camera.width = world->width;
        cockpit->camera.height = world->height;
    }
    if (!idle)
        steering_step(&cockpit->steering, &cockpit->camera, world, cockpit->desc.settings,
                      glm_min(seconds, LONGEST_STEP_SECONDS));
    cockpit->picker.eye = camera_eye(&cockpit->camera);
    if (!idle) hud_draw_marks(&cockpit->hud, &cockpit->picker.eye);
    point(cockpit, report, world);
    sounds_hear(cockpit->desc.sounds, &cockpit->camera, report->view->player, report->events->events,
                report->events->count);
    compose(cockpit, report);
}
