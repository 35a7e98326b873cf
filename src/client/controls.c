#include "client/controls.h"

#include <string.h>

#define MARKER_SECONDS 0.6F
/* Shares of the screen's height. A hurried right click slides, and must not become a line. */
#define BOX_DRAG 0.008F
#define LINE_DRAG 0.035F

static const Colour MARKER_COLOURS[] = {
    [COMMAND_MOVE] = COLOUR(0xc8ffb8),
    [COMMAND_ATTACK_MOVE] = COLOUR(0xff6a4a),
    [COMMAND_PATROL] = COLOUR(0x7ae0ff),
    [COMMAND_ATTACK] = COLOUR(0xff3020),
};

Controls controls_make(Arena *arena, int32_t capacity, CommandSink sink) {
    return (Controls){.sink = sink, .selection = selection_make(arena, capacity)};
}

Rect gesture_box(const Gesture *gesture) {
    vec2s low = glms_vec2_minv(gesture->from, gesture->to);
    vec2s high = glms_vec2_maxv(gesture->from, gesture->to);
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

bool controls_gesture_orders(const Controls *controls) {
    return controls->gesture.button == BUTTON_RIGHT || controls->mode != MODE_SELECT;
}

static void issue(Controls *controls, const View *view, Command command) {
    command.player = view->player;
    command.units = controls->selection.ids;
    command.unit_count = controls->selection.count;
    command.match_speed = controls->match_speed;
    if (command.unit_count) controls->sink.submit(controls->sink.self, &command);
}

static void add_marker(Controls *controls, Point at, CommandKind kind) {
    if (controls->marker_count == MAX_MARKERS)
        memmove(controls->markers, controls->markers + 1, (size_t)--controls->marker_count * sizeof(Marker));
    controls->markers[controls->marker_count++] = (Marker){.at = at, .colour = MARKER_COLOURS[kind]};
}

static void mark_command(Controls *controls, const Command *command) {
    enum { LINE_STEPS = 8 };
    add_marker(controls, command->goal, command->kind);
    Point along = point_sub(command->line_end, command->goal);
    for (int step = 1; command->in_line && step <= LINE_STEPS; step++)
        add_marker(controls, point_add(command->goal, point_scale(along, step * FIXED_ONE / LINE_STEPS)),
                   command->kind);
}

static void finish_order(Controls *controls, const Picker *picker, bool append) {
    static const CommandKind KINDS[] = {
        [MODE_SELECT] = COMMAND_MOVE, [MODE_ATTACK] = COMMAND_ATTACK_MOVE, [MODE_PATROL] = COMMAND_PATROL};
    const Gesture *gesture = &controls->gesture;
    if (!controls->selection.count) return;
    Command command = {.kind = KINDS[controls->mode], .append = append, .goal = gesture->ground};
    int32_t enemy = controls->mode == MODE_PATROL ? NO_ROW : pick_unit(picker, gesture->from, HOSTILE);
    if (gesture->dragged) {
        command.in_line = true;
        command.line_end = pick_ground(picker, gesture->to);
    } else if (enemy != NO_ROW) {
        command.kind = COMMAND_ATTACK;
        command.target = picker->view->units.id[enemy];
        command.goal = picker->view->units.at[enemy];
    }
    issue(controls, picker->view, command);
    mark_command(controls, &command);
    /* With Shift the mode stays, for the next point of the same route. */
    if (!append) controls->mode = MODE_SELECT;
}

static void finish_selection(Controls *controls, const Picker *picker, bool add) {
    const Gesture *gesture = &controls->gesture;
    if (gesture->dragged)
        selection_box(&controls->selection, picker, gesture_box(gesture), add);
    else if (gesture->double_click)
        selection_type(&controls->selection, picker, gesture->from, add);
    else
        selection_click(&controls->selection, picker, gesture->from, add);
}

static void cancel(Controls *controls) {
    controls->mode = MODE_SELECT;
    controls->gesture.active = false;
}

static void press(Controls *controls, const Picker *picker, const InputEvent *event) {
    vec2s pixel = {{event->x, event->y}};
    bool other_button_down = controls->gesture.active && controls->gesture.button != event->button;
    if (other_button_down || (event->button == BUTTON_RIGHT && controls->mode != MODE_SELECT)) {
        cancel(controls);
        return;
    }
    controls->gesture = (Gesture){.active = true,
                                  .double_click = event->double_click,
                                  .button = event->button,
                                  .from = pixel,
                                  .to = pixel,
                                  .ground = pick_ground(picker, pixel)};
}

void controls_pointer(Controls *controls, const Picker *picker, const InputEvent *event) {
    Gesture *gesture = &controls->gesture;
    if (event->kind == INPUT_PRESS && event->button != BUTTON_MIDDLE) press(controls, picker, event);
    if (!gesture->active) return;
    bool orders = controls_gesture_orders(controls);
    gesture->to = (vec2s){{event->x, event->y}};
    gesture->dragged =
        glms_vec2_distance(gesture->from, gesture->to) > (orders ? LINE_DRAG : BOX_DRAG) * picker->eye.height;
    if (event->kind != INPUT_RELEASE || event->button != gesture->button) return;
    gesture->active = false;
    (orders ? finish_order : finish_selection)(controls, picker, event->shift);
}

static void enter_mode(Controls *controls, Mode mode) {
    if (controls->selection.count) controls->mode = mode;
}

static void set_stance(Controls *controls, const View *view, Stance stance) {
    issue(controls, view, (Command){.kind = COMMAND_STANCE, .stance = stance});
}

void controls_act(Controls *controls, const View *view, Action action, bool append) {
    switch (action) {
    case ACTION_ATTACK: enter_mode(controls, MODE_ATTACK); break;
    case ACTION_PATROL: enter_mode(controls, MODE_PATROL); break;
    case ACTION_HOLD: issue(controls, view, (Command){.kind = COMMAND_HOLD, .append = append}); break;
    case ACTION_STOP: issue(controls, view, (Command){.kind = COMMAND_STOP}); break;
    case ACTION_AGGRESSIVE: set_stance(controls, view, STANCE_AGGRESSIVE); break;
    case ACTION_DEFENSIVE: set_stance(controls, view, STANCE_DEFENSIVE); break;
    case ACTION_HOLD_FIRE: set_stance(controls, view, STANCE_HOLD_FIRE); break;
    case ACTION_MATCH_SPEED: controls->match_speed = !controls->match_speed; break;
    case ACTION_SELECT_ARMY: selection_army(&controls->selection, view, view->player); break;
    case ACTION_CANCEL:
        if (controls->mode == MODE_SELECT && !controls->gesture.active) selection_clear(&controls->selection);
        cancel(controls);
        break;
    default: break;
    }
}

void controls_step(Controls *controls, float seconds) {
    int kept = 0;
    for (int i = 0; i < controls->marker_count; i++) {
        controls->markers[i].progress += seconds / MARKER_SECONDS;
        if (controls->markers[i].progress < 1) controls->markers[kept++] = controls->markers[i];
    }
    controls->marker_count = kept;
    if (!controls->selection.count) controls->mode = MODE_SELECT;
}
