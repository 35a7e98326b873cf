#include "client/match_ui.h"

#include "client/controls/reinforcements.h"

#include <string.h>

#define MINIMAP_PERIOD_SECONDS 0.1
#define NAV_DEBUG_PERIOD_SECONDS 0.25
/* A hitch must not fling the camera. */
#define LONGEST_STEP_SECONDS 0.2F

static const int SPEED_PERCENTS[] = {SLOWEST_PERCENT, 50, 75, 100, 150, 200, 300, FASTEST_PERCENT};

static void submit_quietly(void *self, const Command *command) {
    MatchUi *match_ui = self;
    session_request(match_ui->session, &(MatchRequest){REQUEST_COMMAND, .command = *command});
}

static void submit(void *self, const Command *command) {
    MatchUi *match_ui = self;
    bool attack = command->kind == COMMAND_ATTACK || command->kind == COMMAND_ATTACK_MOVE;
    sounds_cue(match_ui->session->sounds, attack ? CUE_ATTACK_ORDER : CUE_ORDER);
    if (command->unit_count)
        sounds_utter(match_ui->session->sounds, match_ui->controls->selection.focus,
                     attack ? UTTER_ATTACK : UTTER_ORDER);
    hints_watch(&match_ui->session->settings->hints_learnt, match_ui->hud.rules, command);
    match_ui->session->state.speed.waiting_orders++;
    if (command->kind == COMMAND_BUILD && match_ui->ordered_ghosts < SCENE_MAX_GHOSTS - MAX_ROW)
        match_ui->ghosts[match_ui->ordered_ghosts++] =
            (Ghost){.type = command->product, .at = command->goal, .turned = command->turned};
    reinforcements_watch(&match_ui->controls->control_groups, command);
    submit_quietly(match_ui, command);
}

/* The controls work on the state's own lists. */
static void load_controls(Controls *controls, const ClientState *state) {
    controls->selection.by_slot = state->selected;
    controls->control_groups.members = state->members;
    controls->selection.inspected.id = state->inspected;
    if (!state->inspected) controls->selection.focus = rules_find_type(controls->rules, state->focus);
    controls->control_groups.last_idle = state->last_idle;
    controls->dispatch.match_speed = state->match_speed;
}

static void store_controls(const Controls *controls, ClientState *state) {
    int32_t focus = controls->selection.focus;
    state->focus[0] = '\0';
    if (focus != NO_TYPE) memcpy(state->focus, controls->rules->types[focus].name, NAME_SIZE);
    state->inspected = controls->selection.inspected.id;
    state->last_idle = controls->control_groups.last_idle;
    state->match_speed = controls->dispatch.match_speed;
}

MatchUi *match_ui_create(Arena *arena, Session *session) {
    const Level *level = match_level(session->match);
    const Terrain *terrain = &level->terrain;
    const Rules *rules = session->visuals->rules;
    MatchUi *match_ui = ARENA_NEW(arena, MatchUi);
    match_ui->session = session;
    match_ui->surface = surface_make(arena, terrain);
    match_ui->controls =
        controls_create(arena, terrain, rules, session->state.capacity, (CommandSink){match_ui, submit});
    load_controls(match_ui->controls, &session->state);
    match_ui->picker = (Picker){.surface = &match_ui->surface, .visuals = session->visuals};
    match_ui->hud = (Hud){session,
                          session->ui,
                          level,
                          rules,
                          .wording = {session->ui, rules},
                          .has_script = match_is_scripted(session->match),
                          .portraits = portraits_paint(arena, session->visuals),
                          .controls = match_ui->controls,
                          .camera = &match_ui->camera,
                          .minimap = minimap_make(arena, terrain, rules, session->visuals)};
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        match_ui->hud.controllers[player] = match_seat(session->match, player).controller;
    return match_ui;
}

static void note_refusal(Hud *hud, Verdict verdict) {
    if (!verdict.refusal) return;
    hud->refused = verdict;
    hud->refused_seconds = hud->ui->seconds;
}

static void take_report(MatchUi *match_ui, const RunnerReport *report) {
    Session *session = match_ui->session;
    ClientState *state = &session->state;
    const View *view = match_ui->hud.view = match_ui->picker.view = report->view;
    const HelperUnits *listed = report->helper_units;
    if (report->jumped) {
        state->feed = mission_feed_join(report->mission_log, view->tick);
        state->alerts = (Alerts){0};
    }
    if (session->net) state->speed.paused = net_client_status(session->net)->lobby.paused_by != 0;
    console_hear(session->console, report->script_report, &session->messages_heard, view->tick, session->ui->seconds);
    match_ui->picker.interpolation = report->interpolation;
    ControlGroups *control_groups = &match_ui->controls->control_groups;
    reinforcements_enrol(control_groups, report->events, view->player);
    if (report->fresh || !match_ui->started) controls_refresh(match_ui->controls, view);
    if (!session->is_replay)
        reinforcements_send(control_groups, view, match_ui->controls->dispatch.chosen,
                            (CommandSink){match_ui, submit_quietly});
    hints_watch_groups(&session->settings->hints_learnt, control_groups);
    if (listed && view->player != SPECTATOR)
        selection_take_listed(&match_ui->controls->selection, view, listed->units, listed->count);
    if (report->fresh) match_ui->ordered_ghosts = 0;
    alerts_take(&state->alerts, match_ui->hud.rules, report->events, view, session->ui->seconds);
    note_refusal(&match_ui->hud, report->events->refused);
    if (report->events->refused.refusal) sounds_cue(session->sounds, CUE_REFUSED);
}

static void follow_mission_feed(MatchUi *match_ui, float reading_seconds) {
    Session *session = match_ui->session;
    const MissionLog *mission_log = session->report.mission_log;
    MissionFeed *feed = &session->state.feed;
    MissionFeedNews news = mission_feed_follow(feed, mission_log, reading_seconds, sounds_is_speaking(session->sounds));
    if (news.speech) sounds_play_speech(session->sounds, news.speech);
    for (const ScriptSound *sound; (sound = mission_feed_next_sound(feed, mission_log, session->report.view->player));)
        sounds_play_named(session->sounds, sound->name, sound->has_place ? &sound->at : NULL);
    sounds_play_music(session->sounds, mission_log->music);
    sounds_play_ambience(session->sounds, mission_log->ambience);
    if (news.turns_camera) camera_jump(&match_ui->camera, mission_log->look_at);
    if (news.objective_done) sounds_cue(session->sounds, CUE_RESEARCHED);
    if (news.objective_failed) sounds_cue(session->sounds, CUE_ELIMINATED);
}

/* False if nothing was open. */
static bool back_out(MatchUi *match_ui) {
    Hud *hud = &match_ui->hud;
    bool open = hud->choosing_helper || hud->session->state.feed.recalling;
    hud->choosing_helper = hud->session->state.feed.recalling = false;
    return open || controls_cancel(match_ui->controls);
}

static void toggle_pause(Session *session) {
    GameSpeed *speed = &session->state.speed;
    if (session->net)
        net_client_request(session->net, (NetRequest){REQUEST_PAUSE, .on = !speed->paused});
    else
        *speed = (GameSpeed){.paused = !speed->paused, .speed_percent = speed->speed_percent};
}

static void change_speed(Session *session, int step) {
    if (session->net) return;
    GameSpeed *speed = &session->state.speed;
    int at = 0;
    while (SPEED_PERCENTS[at] < speed->speed_percent) at++;
    speed->speed_percent = SPEED_PERCENTS[int_clamp(at + step, 0, COUNT_OF(SPEED_PERCENTS) - 1)];
}

static void go_home(MatchUi *match_ui) {
    const View *view = match_ui->hud.view;
    camera_straighten(&match_ui->camera);
    if (view->player != SPECTATOR && match_ui->hud.level->starts[view->player].given)
        camera_jump(&match_ui->camera, match_ui->hud.level->starts[view->player].at);
    else
        camera_find_army(&match_ui->camera, view, view->player);
}

static void act(MatchUi *match_ui, Hotkey hotkey, KeyModifiers modifiers) {
    Hud *hud = &match_ui->hud;
    ClientState *state = &match_ui->session->state;
    switch (hotkey) {
    case HOTKEY_CANCEL: match_ui->wants_menu |= !back_out(match_ui); break;
    case HOTKEY_HELPERS: hud_toggle_helpers(hud); break;
    case HOTKEY_MENU: match_ui->wants_menu = true; break;
    case HOTKEY_PAUSE: toggle_pause(match_ui->session); break;
    case HOTKEY_SLOWER: change_speed(match_ui->session, -1); break;
    case HOTKEY_FASTER: change_speed(match_ui->session, 1); break;
    case HOTKEY_OVERLAY:
        if (!match_ui->session->console->is_packed) state->overlay = (state->overlay + 1) % OVERLAY_COUNT;
        break;
    case HOTKEY_HOME: go_home(match_ui); break;
    case HOTKEY_LAST_ALERT:
        if (state->alerts.has_place) camera_jump(&match_ui->camera, alerts_visit(&state->alerts, hud->ui->seconds));
        break;
    default: controls_act(match_ui->controls, hud->view, hotkey, modifiers); break;
    }
}

static void take_event(MatchUi *match_ui, const InputEvent *event) {
    if (event->kind == INPUT_PRESS) match_ui->hud.choosing_helper = false;
    if (event->kind == INPUT_KEY) {
        if (hud_pick_helper(&match_ui->hud, (Key)event->key)) return;
        Hotkey hotkey = bindings_hotkey(&match_ui->session->settings->bindings, (Key)event->key);
        if (match_ui->session->net && !hotkey && (event->key == KEY_ENTER || event->key == KEY_PAD_ENTER))
            chat_open(match_ui->session->chat, match_ui->hud.ui, event->shift);
        act(match_ui, hotkey, (KeyModifiers){event->shift, event->control, event->alt});
    } else {
        camera_controls_pointer(&match_ui->session->camera_controls, &match_ui->camera, event);
        controls_pointer(match_ui->controls, &match_ui->picker, event);
    }
}

static void answer_controls(MatchUi *match_ui) {
    Controls *controls = match_ui->controls;
    const Selection *selection = &controls->selection;
    if (controls->wants_camera && selection->count)
        camera_jump(&match_ui->camera, selection_centre(selection, match_ui->hud.view));
    controls->wants_camera = false;
    if (controls->dispatch.refused.refusal) sounds_cue(match_ui->session->sounds, CUE_REFUSED);
    note_refusal(&match_ui->hud, controls->dispatch.refused);
    controls->dispatch.refused = (Verdict){0};
    if (selection->choices != match_ui->choices_heard && selection->count) {
        sounds_cue(match_ui->session->sounds, CUE_SELECT);
        sounds_utter(match_ui->session->sounds, selection->focus, UTTER_SELECT);
    }
    match_ui->choices_heard = selection->choices;
}

/* A slow frame may hold a key and then a click on the minimap, or a click on a button and then one on the world. So the
 * HUD's turn comes just before the world's first press. */
static void take_input(MatchUi *match_ui, const Input *input) {
    Hud *hud = &match_ui->hud;
    int next = 0;
    while (next < input->event_count && input->events[next].kind != INPUT_PRESS)
        take_event(match_ui, &input->events[next++]);
    answer_controls(match_ui);
    hud->input = input;
    hud->asked = HOTKEY_NONE;
    hud_declare(hud);
    act(match_ui, hud->asked, hud->asked_with);
    while (next < input->event_count) take_event(match_ui, &input->events[next++]);
}

/* What lies under the pointer: ghosts, guides, the hovered unit and the cursor. */
static void follow_pointer(MatchUi *match_ui, const RunnerReport *report, const Input *input) {
    Controls *controls = match_ui->controls;
    const Picker *picker = &match_ui->picker;
    vec2s pixel = {{input->pointer_x, input->pointer_y}};
    bool on_world = input->pointer_inside && !input->pointer_on_ui;
    Point ground = pick_ground(picker, pixel);
    controls->placement.count = 0;
    if (on_world) controls_lay_ghosts(controls, report->view, ground);
    annotations_collect(&match_ui->annotations, controls, report->view, report->waypoints, on_world ? &ground : NULL,
                        input->shift);
    annotations_add_marks(&match_ui->annotations, report->mission_log, match_ui->seconds);

    bool hovering = on_world && !controls->gesture.dragged && !card_button_is(&controls->mode, COMMAND_BUILD);
    bool targeting = controls_await_target(controls);
    ViewUnit thing = {0};
    if (hovering)
        thing = targeting ? controls_pick_target(controls, picker, pixel) : pick_unit(picker, pixel, PICK_TO_SELECT);
    bool aiming =
        controls->mode.kind || (controls->selection.count && view_is_enemy(report->view, controls->rules, &thing));
    match_ui->scene.hovered = thing.id;
    match_ui->cursor = aiming ? CURSOR_CROSSHAIR : CURSOR_ARROW;
    match_ui->cursor_verb = controls->mode.kind ? controls->mode.verb : NULL;
    if (hovering && !controls->mode.kind)
        match_ui->cursor_verb = dispatch_foresee(&controls->dispatch, report->view, &(Aim){ground, .thing = thing});
    if (targeting && hovering && !thing.id) match_ui->cursor = CURSOR_NO;
    if (controls->placement.count == 1 &&
        (controls->placement.ghosts[0].blocked || controls->placement.ghosts[0].refused))
        match_ui->cursor = CURSOR_NO;
}

static void build_scene(MatchUi *match_ui, const RunnerReport *report) {
    const Controls *controls = match_ui->controls;
    const Annotations *annotations = &match_ui->annotations;
    const Placement *placement = &controls->placement;
    memcpy(match_ui->ghosts + match_ui->ordered_ghosts, placement->ghosts, (size_t)placement->count * sizeof(Ghost));
    match_ui->scene = (Scene){.eye = &match_ui->picker.eye,
                              .view = report->view,
                              .lighting = &match_ui->session->settings->lighting,
                              .interpolation = report->interpolation,
                              .clock_seconds = match_ui->seconds,
                              .events = report->events->events,
                              .event_count = report->events->count,
                              .selected = controls->selection.by_slot,
                              .selected_rows = controls->selection.rows,
                              .selected_count = controls->selection.count,
                              .hovered = match_ui->scene.hovered,
                              .markers = controls->dispatch.markers,
                              .marker_count = controls->dispatch.marker_count,
                              .ghosts = match_ui->ghosts,
                              .ghost_count = match_ui->ordered_ghosts + placement->count,
                              .lines = annotations->lines,
                              .line_count = annotations->line_count,
                              .rings = annotations->rings,
                              .ring_count = annotations->ring_count,
                              .pins = annotations->pins,
                              .pin_count = annotations->line_count,
                              .overlay = match_ui->session->state.overlay,
                              .nav_debug = controls->selection.count ? report->nav_debug : NULL,
                              .ui = &match_ui->session->ui->list};
}

static void place_camera(MatchUi *match_ui, const Input *input) {
    enum { SOME_SIDE = 1024, BASE_DISTANCE = 40 };
    const View *view = match_ui->hud.view;
    bool seen = input->width && input->height;
    match_ui->camera =
        camera_make(&match_ui->surface, seen ? input->width : SOME_SIDE, seen ? input->height : SOME_SIDE);
    if (view->player != SPECTATOR) match_ui->camera.distance = glm_min(match_ui->camera.distance, BASE_DISTANCE);
    go_home(match_ui);
    if (match_ui->session->state.camera.distance > 0) camera_place(&match_ui->camera, match_ui->session->state.camera);
    match_ui->picker.eye = camera_eye(&match_ui->camera);
    match_ui->seconds = match_ui->session->ui->seconds;
    match_ui->started = true;
}

static void renew_minimap(MatchUi *match_ui) {
    if (match_ui->seconds < match_ui->minimap_due) return;
    minimap_paint(&match_ui->hud.minimap, match_ui->hud.view, match_ui->controls->selection.by_slot);
    match_ui->minimap_due = match_ui->seconds + MINIMAP_PERIOD_SECONDS;
}

/* Asks for the selection's waypoints, and a few times a second for the pathfinding overlay. */
static void send_queries(MatchUi *match_ui, const RunnerReport *report) {
    Session *session = match_ui->session;
    const Selection *selection = &match_ui->controls->selection;
    UnitId followed[MAX_FOLLOWED];
    Command units = {.player = report->view->player, .units = followed};
    if (selection->count && (report->fresh || session->state.speed.paused)) {
        units.unit_count = annotations_choose_followed(selection, report->view, followed);
        session_request(session, &(MatchRequest){REQUEST_WAYPOINTS, .command = units});
    }
    if (session->state.overlay == OVERLAY_OFF || match_ui->seconds < match_ui->nav_debug_due) return;
    units.units = selection->ids;
    units.unit_count = selection->count;
    session_request(session, &(MatchRequest){REQUEST_NAV_DEBUG, .command = units});
    match_ui->nav_debug_due = match_ui->seconds + NAV_DEBUG_PERIOD_SECONDS;
}

void match_ui_frame(MatchUi *match_ui, const Input *world, bool idle) {
    Session *session = match_ui->session;
    const RunnerReport *report = &session->report;
    take_report(match_ui, report);
    if (!match_ui->started) place_camera(match_ui, world);
    float seconds = (float)(session->ui->seconds - match_ui->seconds);
    match_ui->seconds = session->ui->seconds;
    match_ui->wants_menu = false;
    if (session->state.speed.paused) alerts_hold(&session->state.alerts, seconds);
    renew_minimap(match_ui);
    follow_mission_feed(match_ui, idle || session->state.speed.paused ? 0 : glm_min(seconds, 1));

    /* The picker still has the last frame's eye, so clicks are judged by what the player saw when making them. */
    if (idle) {
        controls_cancel(match_ui->controls);
        session->camera_controls = (CameraControls){0};
    } else {
        take_input(match_ui, world);
    }
    controls_step(match_ui->controls, seconds, world->shift, session->state.speed.paused);
    answer_controls(match_ui);

    if (world->width && world->height) {
        match_ui->camera.width = world->width;
        match_ui->camera.height = world->height;
    }
    if (!idle)
        camera_controls_step(&session->camera_controls, &match_ui->camera, world, session->settings,
                             glm_min(seconds, LONGEST_STEP_SECONDS));
    match_ui->picker.eye = camera_eye(&match_ui->camera);
    if (!idle && !hud_script_screen(&match_ui->hud)) hud_draw_marks(&match_ui->hud, &match_ui->picker.eye);
    follow_pointer(match_ui, report, world);
    sounds_hear(session->sounds, &match_ui->camera, report->view->player, report->events->events,
                report->events->count);
    build_scene(match_ui, report);
    send_queries(match_ui, report);
    session->state.camera = camera_get_place(&match_ui->camera);
    store_controls(match_ui->controls, &session->state);
}
