#include "client/controls/controls.h"

#include "client/controls/area_orders.h"
#include "client/controls/group_split.h"

/* How far the pointer must move to drag, as shares of the screen's height.
 * A hurried right click slides, and must not become a line. */
#define BOX_DRAG 0.008F
#define LINE_DRAG 0.035F
#define DOUBLE_TAP_SECONDS 0.4

Controls *controls_create(Arena *arena, const Terrain *terrain, const Rules *rules, int32_t capacity,
                          CommandSink sink) {
    Controls *controls = ARENA_NEW(arena, Controls);
    controls->rules = rules;
    controls->selection = selection_make(arena, rules, capacity);
    controls->control_groups = control_groups_make(arena, rules, capacity);
    controls->dispatch = dispatch_make(arena, terrain, &controls->selection, capacity, sink);
    controls->placement = placement_make(arena, terrain, rules);
    return controls;
}

static void leave_mode(Controls *controls) {
    controls->mode = (CardButton){0};
    controls->mode_on_shift = false;
}

static bool awaits_second_press(const Controls *controls) {
    return controls->mode.verb && controls->mode.verb->button.confirms;
}

/* A mode and a page belong to the selection that they were chosen for. */
static void follow_selection(Controls *controls) {
    if (controls->selection.count && controls->choices_seen == controls->selection.choices) return;
    controls->choices_seen = controls->selection.choices;
    controls->page = 0;
    leave_mode(controls);
}

void controls_refresh(Controls *controls, const View *view) {
    int32_t focus = controls->selection.focus;
    selection_refresh(&controls->selection, view);
    /* A death or a morph has changed the card, so a mode or a page of the old type's is stale. */
    if (controls->selection.focus != focus) {
        controls->page = 0;
        if (controls->mode.verb && controls->mode.verb->button.group >= BUTTONS_SUBJECTS) leave_mode(controls);
    }
    control_groups_refresh(&controls->control_groups, view);
    follow_selection(controls);
}

void controls_step(Controls *controls, float seconds, bool shift, bool paused) {
    controls->seconds += seconds;
    controls->shift = shift;
    dispatch_age_markers(&controls->dispatch, seconds, paused);
    follow_selection(controls);
    if (controls->mode_on_shift && !shift && !controls->gesture.active) leave_mode(controls);
}

CommandCard controls_card(const Controls *controls, const View *view) {
    CommandCard card = card_make(&controls->selection, view, controls->page);
    for (CardButton *button = card.cells; button < card.cells + CARD_CELLS; button++) {
        if (button->kind == CARD_MATCH_SPEED) button->on = controls->dispatch.match_speed;
        if (button->verb && button->verb == controls->mode.verb && button->subject == controls->mode.subject)
            button->on = true;
    }
    return card;
}

Rect gesture_box(const Gesture *gesture) {
    vec2s low = glms_vec2_minv(gesture->from, gesture->to);
    vec2s high = glms_vec2_maxv(gesture->from, gesture->to);
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

bool controls_gesture_orders(const Controls *controls) {
    return controls->gesture.button == BUTTON_RIGHT || controls->mode.kind;
}

static void lay_row(Controls *controls, const View *view, Point to, bool append) {
    Point from = controls->gesture.active ? controls->gesture.ground : to;
    placement_lay(&controls->placement, view, controls->mode.subject, from, controls->gesture.dragged ? to : from,
                  controls->selection.ids, append ? 0 : controls->selection.count);
}

void controls_lay_ghosts(Controls *controls, const View *view, Point ground) {
    if (card_button_is(&controls->mode, COMMAND_BUILD)) lay_row(controls, view, ground, controls->shift);
}

static void after_order(Controls *controls, bool append) {
    controls->mode_on_shift = true;
    if (!append) leave_mode(controls);
}

static void give_order(Controls *controls, const View *view, const Aim *aim) {
    Dispatch *dispatch = &controls->dispatch;
    if (!controls->mode.kind) {
        dispatch_give_obvious(dispatch, view, aim);
        return;
    }
    if (card_button_is(&controls->mode, COMMAND_BUILD))
        lay_row(controls, view, aim->in_line ? aim->line_end : aim->at, aim->append);
    if (card_button_is(&controls->mode, COMMAND_BUILD)
            ? dispatch_build(dispatch, view, &controls->placement, aim->append)
            : dispatch_give_aimed(dispatch, view, &controls->mode, aim))
        after_order(controls, aim->append);
}

bool controls_await_target(const Controls *controls) {
    return card_button_is(&controls->mode, COMMAND_CAST) && controls->rules->abilities[controls->mode.subject].targets;
}

static bool suits_cast(const void *context, const View *view, const ViewUnit *unit) {
    const Controls *controls = context;
    return dispatch_can_cast_on(&controls->dispatch, view, controls->mode.subject, unit);
}

ViewUnit controls_pick_target(const Controls *controls, const Picker *picker, vec2s pixel) {
    return pick_unit_where(picker, pixel, PICK_TO_ORDER, controls_await_target(controls) ? suits_cast : NULL, controls);
}

static void finish_order(Controls *controls, const Picker *picker, bool append) {
    const Gesture *gesture = &controls->gesture;
    if (gesture->orders_area && gesture->dragged) {
        const Verb *button = controls->mode.verb;
        if (area_orders_give(&controls->dispatch, picker, button, gesture_box(gesture), append) && button)
            after_order(controls, append);
        return;
    }
    Aim aim = {gesture->ground, .in_line = gesture->dragged && !controls_await_target(controls), .append = append};
    if (aim.in_line)
        aim.line_end = pick_ground(picker, gesture->to);
    else
        aim.thing = controls_pick_target(controls, picker, gesture->from);
    give_order(controls, picker->view, &aim);
}

static void finish_selection(Controls *controls, const Picker *picker, const InputEvent *release) {
    const Gesture *gesture = &controls->gesture;
    bool add = release->shift;
    Selection *selection = &controls->selection;
    if (gesture->dragged) {
        selection_take_box(selection, picker, gesture_box(gesture), add);
        return;
    }
    ViewUnit thing = pick_unit(picker, gesture->from, PICK_TO_SELECT);
    bool is_selected = thing.id && selection->count && selection->by_slot[unit_slot(thing.id)] == thing.id;
    if (is_selected && release->control && release->shift)
        selection_narrow(selection, picker->view, thing.type, false);
    else if (gesture->whole_type)
        selection_take_like(selection, picker, thing, add);
    else
        selection_take_one(selection, picker->view, thing, add);
}

bool controls_cancel(Controls *controls) {
    bool busy = controls->mode.kind || controls->gesture.active;
    leave_mode(controls);
    controls->gesture = (Gesture){0};
    return busy;
}

/* Where a plain drag is a line, a box needs Ctrl. */
static bool starts_area_order(const Controls *controls, const InputEvent *event) {
    if (event->button == BUTTON_RIGHT) return event->control;
    return area_orders_take(controls->mode.verb) &&
           (event->control || !card_button_is(&controls->mode, COMMAND_ATTACK));
}

static void press(Controls *controls, const Picker *picker, const InputEvent *event) {
    vec2s pixel = {{event->x, event->y}};
    bool other_button_down = controls->gesture.active && controls->gesture.button != event->button;
    if (controls->mode_on_shift && !event->shift) leave_mode(controls);
    if (event->button == BUTTON_LEFT && awaits_second_press(controls)) leave_mode(controls);
    if (other_button_down || (event->button == BUTTON_RIGHT && controls->mode.kind)) {
        controls_cancel(controls);
        return;
    }
    controls->gesture = (Gesture){.active = true,
                                  .whole_type = event->double_click || event->control,
                                  .orders_area = starts_area_order(controls, event),
                                  .button = event->button,
                                  .from = pixel,
                                  .to = pixel,
                                  .ground = pick_ground(picker, pixel)};
}

void controls_pointer(Controls *controls, const Picker *picker, const InputEvent *event) {
    Gesture *gesture = &controls->gesture;
    follow_selection(controls);
    if (event->kind == INPUT_PRESS && event->button != BUTTON_MIDDLE) press(controls, picker, event);
    if (!gesture->active) return;
    bool orders = controls_gesture_orders(controls);
    gesture->to = (vec2s){{event->x, event->y}};
    gesture->dragged =
        glms_vec2_distance(gesture->from, gesture->to) > (orders ? LINE_DRAG : BOX_DRAG) * picker->eye.height;
    if (event->kind != INPUT_RELEASE || event->button != gesture->button) return;
    if (orders)
        finish_order(controls, picker, event->shift);
    else
        finish_selection(controls, picker, event);
    *gesture = (Gesture){0};
}

bool controls_click_place(Controls *controls, const View *view, Button button, Point at, bool shift) {
    if (button == BUTTON_LEFT && awaits_second_press(controls)) leave_mode(controls);
    /* A minimap is too coarse to put a building on, so there a click looks instead. */
    if (button == BUTTON_LEFT && (!controls->mode.kind || card_button_is(&controls->mode, COMMAND_BUILD))) return false;
    if (button == BUTTON_LEFT || !controls_cancel(controls)) give_order(controls, view, &(Aim){at, .append = shift});
    return true;
}

static void press_card_button(Controls *controls, const View *view, const CardButton *button, bool shift) {
    if (!button->kind) return;
    if (button->verdict.refusal) {
        controls->dispatch.refused = button->verdict;
        return;
    }
    bool asks_first = button->verb && button->verb->button.confirms && button->verb != controls->mode.verb;
    if (button->kind != CARD_MATCH_SPEED) controls_cancel(controls);
    controls->mode_seconds = controls->seconds;
    if (button->kind == CARD_NEXT_PAGE)
        controls->page++;
    else if (button->kind == CARD_MATCH_SPEED)
        controls->dispatch.match_speed = !controls->dispatch.match_speed;
    else if (asks_first || card_button_needs_aim(button, controls->rules))
        controls->mode = *button;
    else
        dispatch_give(&controls->dispatch, view, button, shift);
}

/* A double tap on the key that selects a group or the army also brings the camera. */
static void note_recall(Controls *controls, Hotkey hotkey) {
    controls->wants_camera |=
        hotkey == controls->last_recall && controls->seconds - controls->last_recall_seconds < DOUBLE_TAP_SECONDS;
    controls->last_recall = hotkey;
    controls->last_recall_seconds = controls->seconds;
}

static void use_group(Controls *controls, const View *view, Hotkey hotkey, KeyModifiers modifiers) {
    int group = (int)hotkey - HOTKEY_FIRST_GROUP;
    if (modifiers.control || modifiers.shift || modifiers.alt) {
        control_groups_set_group(&controls->control_groups, view, group, &controls->selection, modifiers.shift,
                                 modifiers.alt);
    } else if (controls->control_groups.groups[group].count) {
        control_groups_select_group(&controls->control_groups, view, group, &controls->selection);
        note_recall(controls, hotkey);
    }
}

void controls_act(Controls *controls, const View *view, Hotkey hotkey, KeyModifiers modifiers) {
    Selection *selection = &controls->selection;
    follow_selection(controls);
    if (hotkey >= HOTKEY_FIRST_CELL && hotkey < HOTKEY_FIRST_CELL + CARD_CELLS) {
        CommandCard card = controls_card(controls, view);
        const CardButton *button = &card.cells[hotkey - HOTKEY_FIRST_CELL];
        if (modifiers.control && button->autocast)
            dispatch_switch_autocast(&controls->dispatch, view, button);
        else
            press_card_button(controls, view, button, modifiers.shift);
    } else if (hotkey >= HOTKEY_FIRST_GROUP && hotkey < HOTKEY_FIRST_GROUP + GROUP_COUNT) {
        use_group(controls, view, hotkey, modifiers);
    } else if (hotkey == HOTKEY_NEXT_TYPE) {
        selection_cycle_focus(selection, modifiers.shift ? -1 : 1);
    } else if (hotkey == HOTKEY_TURN_BUILDING && card_button_is(&controls->mode, COMMAND_BUILD)) {
        controls->placement.turned = !controls->placement.turned;
    } else if (hotkey == HOTKEY_SPLIT) {
        group_split(&controls->control_groups, selection, view, modifiers.shift ? 3 : 2);
    } else if (hotkey == HOTKEY_SELECT_ARMY && modifiers.control) {
        control_groups_select_reserves(&controls->control_groups, view, selection, modifiers.shift);
    } else if (hotkey == HOTKEY_SELECT_ARMY && controls->control_groups.army.count) {
        selection_take_army(selection, view, modifiers.shift);
        note_recall(controls, hotkey);
    } else if (hotkey == HOTKEY_IDLE_WORKER && modifiers.control) {
        control_groups_select_all_idle(&controls->control_groups, view, selection);
    } else if (hotkey == HOTKEY_IDLE_WORKER && controls->control_groups.idle.count) {
        control_groups_select_next_idle(&controls->control_groups, view, selection);
        controls->wants_camera = true;
    }
    follow_selection(controls);
}

void controls_right_click_cell(Controls *controls, const View *view, int cell) {
    CardButton button = controls_card(controls, view).cells[cell];
    if (button.autocast) dispatch_switch_autocast(&controls->dispatch, view, &button);
    if (button.queued) dispatch_cancel_last(&controls->dispatch, view, button.subject);
}

void controls_click_cell(Controls *controls, const View *view, int cell, KeyModifiers modifiers) {
    if (awaits_second_press(controls) && controls->seconds - controls->mode_seconds < DOUBLE_TAP_SECONDS) return;
    controls_act(controls, view, card_cell_hotkey(cell), modifiers);
}
