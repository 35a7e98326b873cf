#include "client/controls/dispatch.h"

#include "view/rule_queries.h"

#include <string.h>

#define MARKER_SECONDS 0.6F
#define PAUSED_MARKER_PROGRESS 0.4F

enum { SHIFT_MAKES = 5 };

Colour order_colour(Order order) {
    return (Colour)COLOUR(ORDERS[order].colour);
}

Dispatch dispatch_make(Arena *arena, const Terrain *terrain, const Selection *selection, int32_t capacity,
                       CommandSink sink) {
    return (Dispatch){sink, terrain, selection, .chosen = ARENA_RAW_ARRAY(arena, UnitId, capacity),
                      .verbs = ARENA_RAW_ARRAY(arena, const Verb *, capacity)};
}

static void add_marker(Dispatch *dispatch, Point at, Colour colour) {
    if (dispatch->marker_count == MAX_MARKERS)
        memmove(dispatch->markers, dispatch->markers + 1, (size_t)--dispatch->marker_count * sizeof(Marker));
    dispatch->markers[dispatch->marker_count++] = (Marker){.at = at, .colour = colour};
}

static void add_markers(Dispatch *dispatch, const Command *command) {
    enum { LINE_STEPS = 8 };
    const Verb *verb = &VERBS[command->kind];
    if (verb->aims & AIM_NOTHING && verb->subject != SUBJECT_ABILITY && !command->at_goal) return;
    Point along = point_sub(command->line_end, command->goal);
    for (int step = 0; step <= (command->in_line ? LINE_STEPS : 0); step++)
        add_marker(dispatch, point_add(command->goal, point_scale(along, step * FIXED_ONE / LINE_STEPS)),
                   order_colour(verb->order));
}

void dispatch_age_markers(Dispatch *dispatch, float seconds, bool paused) {
    int kept = 0;
    for (int i = 0; i < dispatch->marker_count; i++) {
        Marker marker = dispatch->markers[i];
        if (!paused || marker.progress < PAUSED_MARKER_PROGRESS) marker.progress += seconds / MARKER_SECONDS;
        if (marker.progress < 1) dispatch->markers[kept++] = marker;
    }
    dispatch->marker_count = kept;
}

bool dispatch_issue(Dispatch *dispatch, const View *view, Command command, int32_t count) {
    if (!count) return false;
    command.player = view->player;
    command.units = dispatch->chosen;
    command.unit_count = count;
    command.match_speed = dispatch->match_speed;
    dispatch->sink.submit(dispatch->sink.self, &command);
    add_markers(dispatch, &command);
    return true;
}

static bool refuse(Dispatch *dispatch, Verdict verdict) {
    dispatch->refused = verdict;
    return false;
}

static const UnitType *type_of(const Dispatch *dispatch, const View *view, int32_t selected) {
    return &dispatch->selection->rules->types[view->units.type[dispatch->selection->rows[selected]]];
}

/* Whether a button's command goes to one of the selected units. */
static bool is_meant_for(const Dispatch *dispatch, const View *view, int32_t selected, const Command *command) {
    const Selection *selection = dispatch->selection;
    const UnitType *type = type_of(dispatch, view, selected);
    bool is_focused = type->index == selection->focus;
    /* A building in a mixed selection would unload at once, while a transport went to its place. */
    if (command->kind == COMMAND_UNLOAD) return is_focused;
    const Verb *verb = &VERBS[command->kind];
    switch (verb->subject) {
    case SUBJECT_BUILDING: return products_include(type->builds, command->product);
    case SUBJECT_PRODUCT: return products_include(type->makes, command->product);
    case SUBJECT_ABILITY:
    case SUBJECT_ABILITY_SWITCH: return view_ability(view_detail(view, selection->ids[selected]), command->ability);
    case SUBJECT_SWITCH: return is_focused;
    default: return card_verb_is_for(verb, type);
    }
}

static bool issue_to_suited(Dispatch *dispatch, const View *view, Command command) {
    int32_t count = 0;
    for (int32_t i = 0; i < dispatch->selection->count; i++)
        if (is_meant_for(dispatch, view, i, &command)) dispatch->chosen[count++] = dispatch->selection->ids[i];
    return dispatch_issue(dispatch, view, command, count);
}

ClickTarget dispatch_describe_target(const View *view, const Rules *rules, UnitId selected, const ViewUnit *thing) {
    if (!thing->id || thing->id == selected) return (ClickTarget){0};
    const UnitType *type = &rules->types[thing->type];
    ClickTarget target = {type,
                          .is_own = thing->player == view->player,
                          .is_friend = view_is_friend(view, thing),
                          .is_enemy = view_is_enemy(view, rules, thing),
                          .unfinished = thing->unbuilt,
                          .damaged = thing->health < view_max_health(thing->detail, type),
                          .capacity = thing->detail->capacity};
    if (rules->uses.granted_weapons) {
        const ViewDetail *own = view_detail(view, selected);
        for (int i = 0; i < own->modifier_count; i++) {
            Weapons granted = rules->modifiers[own->modifiers[i].index].weapons;
            for (int32_t j = 0; j < granted.count; j++)
                target.granted_weapon_hits |= weapon_can_hit(granted.items[j], type);
        }
    }
    if (target.is_own && !target.unfinished && type->accepts) {
        const ViewDetail *load = view_detail(view, selected);
        target.takes_load = load->amount && type->accepts >> load->resource & 1;
    }
    return target;
}

/* The verb that a click gives one selected unit, or NULL. `button` is the one that was pressed before a left click, or
 * NULL for a right click. After a button, any place will do for a verb that takes one. */
static const Verb *choose_verb(const Dispatch *dispatch, const View *view, int32_t selected, const Verb *button,
                               const Aim *aim) {
    const Selection *selection = dispatch->selection;
    const UnitType *type = type_of(dispatch, view, selected);
    ClickTarget target = dispatch_describe_target(view, selection->rules, selection->ids[selected], &aim->thing);
    const Verb *best = NULL;
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++) {
        bool offered = button ? verb == button || verb->shares_button_of == button : verb->flags & VERB_RIGHT_CLICK;
        if (!offered || !verb_is_for(verb, type) || (best && best->click_rank < verb->click_rank)) continue;
        if (!verb->suits || (button && verb->aims & AIM_PLACE) || verb->suits(type, &target)) best = verb;
    }
    return best;
}

const Verb *dispatch_foresee(const Dispatch *dispatch, const View *view, const Aim *aim) {
    enum { MAX_ASKED = 64 };
    const Verb *best = NULL;
    for (int32_t i = 0; i < int_min(dispatch->selection->count, MAX_ASKED); i++) {
        const Verb *verb = choose_verb(dispatch, view, i, NULL, aim);
        if (verb && (!best || verb->click_rank < best->click_rank)) best = verb;
    }
    return best;
}

/* A verb that takes either a place or a unit is aimed only at deposits. */
static Command command_toward(const Verb *verb, const Aim *aim, const Rules *rules) {
    Command command = {verb_kind(verb), .append = aim->append, .goal = aim->at};
    bool on_deposit = aim->thing.id && type_is_deposit(&rules->types[aim->thing.type]);
    if (verb->aims & AIM_LINE) {
        command.in_line = aim->in_line;
        command.line_end = aim->line_end;
    } else if (verb->aims == AIM_UNIT || (verb->aims & AIM_UNIT && on_deposit)) {
        command.target = aim->thing.id;
        command.goal = aim->thing.at;
    }
    return command;
}

/* One command for each verb that the click gives some selected unit. False if all ignore the click. */
static bool issue_click(Dispatch *dispatch, const View *view, const Verb *button, const Aim *aim) {
    const Selection *selection = dispatch->selection;
    for (int32_t i = 0; i < selection->count; i++) dispatch->verbs[i] = choose_verb(dispatch, view, i, button, aim);
    bool any = false;
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++) {
        int32_t count = 0;
        for (int32_t i = 0; i < selection->count; i++)
            if (dispatch->verbs[i] == verb) dispatch->chosen[count++] = selection->ids[i];
        any |= dispatch_issue(dispatch, view, command_toward(verb, aim, selection->rules), count);
    }
    return any;
}

void dispatch_give_obvious(Dispatch *dispatch, const View *view, const Aim *aim) {
    issue_click(dispatch, view, NULL, aim);
}

bool dispatch_can_cast_on(const Dispatch *dispatch, const View *view, int32_t ability, const ViewUnit *target) {
    /* Few conditions differ from caster to caster, so past this many the sim is left to judge. */
    enum { MAX_ASKED = 32 };
    const Selection *selection = dispatch->selection;
    const Condition *targets = selection->rules->abilities[ability].targets;
    if (!target->id || target->remembered || !condition_may_fit(targets, &selection->rules->types[target->type]))
        return false;
    ViewSubjects subjects = {view, selection->rules, dispatch->terrain, .target = *target};
    for (int32_t i = 0, asked = 0; i < selection->count; i++) {
        if (!view_ability(view_detail(view, selection->ids[i]), ability)) continue;
        subjects.self = view_unit(view, selection->rows[i]);
        if (++asked > MAX_ASKED || view_may_fit(&subjects, targets)) return true;
    }
    return false;
}

static bool give_cast(Dispatch *dispatch, const View *view, int32_t ability, const Aim *aim) {
    Command command = {COMMAND_CAST, .append = aim->append, .goal = aim->at, .ability = ability};
    if (dispatch->selection->rules->abilities[ability].targets) {
        if (!dispatch_can_cast_on(dispatch, view, ability, &aim->thing))
            return refuse(dispatch, (Verdict){REFUSAL_CONDITION, UNMET_ABILITY_TARGETS + ability});
        command.target = aim->thing.id;
        command.goal = aim->thing.at;
    }
    return issue_to_suited(dispatch, view, command);
}

bool dispatch_give_aimed(Dispatch *dispatch, const View *view, const CardButton *button, const Aim *aim) {
    if (card_button_is(button, COMMAND_CAST)) return give_cast(dispatch, view, button->subject, aim);
    if (card_button_is(button, COMMAND_UNLOAD))
        return issue_to_suited(dispatch, view,
                               (Command){COMMAND_UNLOAD, .append = aim->append, .goal = aim->at, .at_goal = true});
    bool unarmed = aim->thing.id && button->verb->order == ORDER_ATTACK;
    return issue_click(dispatch, view, button->verb, aim) ||
           refuse(dispatch, (Verdict){.refusal = unarmed ? REFUSAL_UNARMED : REFUSAL_NO_TARGET});
}

bool dispatch_build(Dispatch *dispatch, const View *view, const Placement *placement, bool append) {
    bool any = false;
    for (const Ghost *ghost = placement->ghosts; ghost < placement->ghosts + placement->count; ghost++)
        if (!ghost->blocked && !ghost->refused)
            any |= issue_to_suited(dispatch, view,
                                   (Command){COMMAND_BUILD, .append = append || any, .goal = ghost->at,
                                             .product = ghost->type, .turned = ghost->turned});
    if (any) return true;
    return refuse(dispatch, placement_refusal(placement));
}

void dispatch_switch_autocast(Dispatch *dispatch, const View *view, const CardButton *button) {
    issue_to_suited(dispatch, view,
                    (Command){COMMAND_AUTOCAST, .ability = button->subject, .on = button->autocast != AUTOCAST_ON});
}

void dispatch_unload_one(Dispatch *dispatch, const View *view, UnitId passenger) {
    dispatch->chosen[0] = passenger;
    dispatch_issue(dispatch, view, (Command){.kind = COMMAND_UNLOAD}, 1);
}

void dispatch_cancel_queued(Dispatch *dispatch, const View *view, UnitId producer, int32_t place) {
    dispatch->chosen[0] = producer;
    dispatch_issue(dispatch, view, (Command){COMMAND_CANCEL, .queue_index = place}, 1);
}

void dispatch_cancel_last(Dispatch *dispatch, const View *view, Product product) {
    const ViewDetail *longest = NULL;
    int32_t place = 0;
    for (int32_t i = 0; i < dispatch->selection->count; i++) {
        const ViewDetail *detail = view_detail(view, dispatch->selection->ids[i]);
        int32_t last = detail->queue_count - 1;
        while (last >= 0 && product != ANY_PRODUCT && detail->queue[last] != product) last--;
        if (last < 0 || (longest && longest->queue_count >= detail->queue_count)) continue;
        longest = detail;
        place = last;
    }
    /* The sim's own "last" is still right when several are cancelled before the next view. */
    if (longest)
        dispatch_cancel_queued(dispatch, view, longest->id, place == longest->queue_count - 1 ? LAST_IN_QUEUE : place);
}

static void cancel_construction(Dispatch *dispatch, const View *view) {
    const Selection *selection = dispatch->selection;
    int32_t count = 0;
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == selection->focus && view_detail(view, selection->ids[i])->unbuilt)
            dispatch->chosen[count++] = selection->ids[i];
    dispatch_issue(dispatch, view, (Command){COMMAND_CANCEL, .queue_index = LAST_IN_QUEUE}, count);
}

bool card_button_needs_aim(const CardButton *button, const Rules *rules) {
    if (card_button_is(button, COMMAND_UNLOAD)) return button->subject == UNLOADS_AT_A_PLACE;
    return button->verb &&
           !(command_aims(&(Command){verb_kind(button->verb), .ability = button->subject}, rules) & AIM_NOTHING);
}

void dispatch_give(Dispatch *dispatch, const View *view, const CardButton *button, bool shift) {
    Command command = {.kind = verb_kind(button->verb)};
    switch (button->verb->subject) {
    case SUBJECT_NONE: command.append = shift && button->verb->flags & VERB_QUEUES; break;
    case SUBJECT_BUILDING:
    case SUBJECT_PRODUCT:
        command.product = button->subject;
        command.count = shift && !product_is_upgrade(button->subject) ? SHIFT_MAKES : 1;
        break;
    case SUBJECT_ABILITY:
        command.ability = button->subject;
        command.goal = selection_centre(dispatch->selection, view);
        break;
    case SUBJECT_ABILITY_SWITCH:
    case SUBJECT_BUTTON: return;
    case SUBJECT_STANCE: command.stance = (Stance)button->subject; break;
    case SUBJECT_SWITCH: command.on = !button->on; break;
    case SUBJECT_QUEUE_INDEX:
        if (button->subject == CANCELS_CONSTRUCTION)
            cancel_construction(dispatch, view);
        else
            dispatch_cancel_last(dispatch, view, ANY_PRODUCT);
        return;
    }
    issue_to_suited(dispatch, view, command);
}
