#include "client/controls/dispatch.h"

#include <string.h>

#define MARKER_SECONDS 0.6F
#define PAUSED_MARKER_PROGRESS 0.4F

enum { SHIFT_MAKES = 5 };

Colour order_colour(Order order) {
    static const Colour COLOURS[] = {
        [ORDER_IDLE] = COLOUR(0xc8ffb8),   [ORDER_MOVE] = COLOUR(0xc8ffb8),   [ORDER_ATTACK_MOVE] = COLOUR(0xff6a4a),
        [ORDER_ATTACK] = COLOUR(0xff3020), [ORDER_PATROL] = COLOUR(0x7ae0ff), [ORDER_HOLD] = COLOUR(0xc8ffb8),
        [ORDER_GATHER] = COLOUR(0xffd266), [ORDER_BUILD] = COLOUR(0xffd266),  [ORDER_REPAIR] = COLOUR(0xffd266),
        [ORDER_CAST] = COLOUR(0xd9a0ff),
    };
    return COLOURS[order];
}

Dispatch dispatch_make(Arena *arena, const Selection *selection, int32_t capacity, CommandSink sink) {
    return (Dispatch){sink, selection, .chosen = ARENA_RAW_ARRAY(arena, UnitId, capacity)};
}

static void add_marker(Dispatch *dispatch, Point at, Colour colour) {
    if (dispatch->marker_count == MAX_MARKERS)
        memmove(dispatch->markers, dispatch->markers + 1, (size_t)--dispatch->marker_count * sizeof(Marker));
    dispatch->markers[dispatch->marker_count++] = (Marker){.at = at, .colour = colour};
}

static void mark(Dispatch *dispatch, const Command *command) {
    enum { LINE_STEPS = 8 };
    /* Idle for those that point nowhere. */
    static const Order SHOWN_AS[COMMAND_RESIGN] = {
        [COMMAND_MOVE] = ORDER_MOVE,     [COMMAND_ATTACK_MOVE] = ORDER_ATTACK_MOVE,
        [COMMAND_PATROL] = ORDER_PATROL, [COMMAND_ATTACK] = ORDER_ATTACK,
        [COMMAND_GATHER] = ORDER_GATHER, [COMMAND_BUILD] = ORDER_BUILD,
        [COMMAND_REPAIR] = ORDER_REPAIR, [COMMAND_RALLY] = ORDER_MOVE,
        [COMMAND_CAST] = ORDER_CAST};
    Order order = SHOWN_AS[command->kind];
    Point along = point_sub(command->line_end, command->goal);
    for (int step = 0; order != ORDER_IDLE && step <= (command->in_line ? LINE_STEPS : 0); step++)
        add_marker(dispatch, point_add(command->goal, point_scale(along, step * FIXED_ONE / LINE_STEPS)),
                   order_colour(order));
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

/* To the first `count` of the chosen. False if that is nobody. */
static bool issue(Dispatch *dispatch, const View *view, Command command, int32_t count) {
    if (!count) return false;
    command.player = view->player;
    command.units = dispatch->chosen;
    command.unit_count = count;
    command.match_speed = dispatch->match_speed;
    dispatch->sink.submit(dispatch->sink.self, &command);
    mark(dispatch, &command);
    return true;
}

static bool refuse(Dispatch *dispatch, Verdict verdict) {
    dispatch->refused = verdict;
    return false;
}

static const UnitType *type_of(const Dispatch *dispatch, const View *view, int32_t selected) {
    return &dispatch->selection->rules->types[view->units.type[dispatch->selection->rows[selected]]];
}

static bool has_ability(const UnitType *type, const Ability *ability) {
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i] == ability) return true;
    return false;
}

static bool can_fix(const Rules *rules, const UnitType *type, const Sighting *thing) {
    if (thing->unbuilt) return products_include(type->builds, thing->type);
    return type->repair_per_second && thing->health < rules->types[thing->type].health;
}

static bool suits(const Selection *selection, const UnitType *type, const Command *command) {
    switch (command->kind) {
    case COMMAND_BUILD: return products_include(type->builds, command->product);
    case COMMAND_MAKE: return products_include(type->makes, command->product);
    case COMMAND_RALLY: return type->makes.count;
    case COMMAND_REPEAT: return type == &selection->rules->types[selection->focus];
    case COMMAND_CAST: return has_ability(type, &selection->rules->abilities[command->ability]);
    case COMMAND_STANCE: return type->weapon && type_is_army(type);
    case COMMAND_STOP: return type->speed || type->weapon;
    default: return type->speed;
    }
}

static bool issue_to_suited(Dispatch *dispatch, const View *view, Command command) {
    int32_t count = 0;
    for (int32_t i = 0; i < dispatch->selection->count; i++)
        if (suits(dispatch->selection, type_of(dispatch, view, i), &command))
            dispatch->chosen[count++] = dispatch->selection->ids[i];
    return issue(dispatch, view, command, count);
}

/* What one unit makes of an aim; NO_COMMAND to ignore it. */
enum { NO_COMMAND = -1 };
typedef int Reading(const View *view, const Rules *rules, const UnitType *type, UnitId id, const Sighting *thing);

static int read_attack(const View *view, const Rules *rules, const UnitType *type, UnitId id, const Sighting *thing) {
    (void)id;
    if (sighting_is_enemy(view, rules, thing) && weapon_can_hit(type->weapon, &rules->types[thing->type]))
        return COMMAND_ATTACK;
    return type->speed ? COMMAND_ATTACK_MOVE : NO_COMMAND;
}

static int read_repair(const View *view, const Rules *rules, const UnitType *type, UnitId id, const Sighting *thing) {
    return sighting_is_friend(view, thing) && thing->id != id && can_fix(rules, type, thing) ? COMMAND_REPAIR
                                                                                             : NO_COMMAND;
}

static bool has_gathering_at(const View *view, const Rules *rules, const UnitType *type, UnitId id,
                             const Sighting *thing) {
    const UnitType *place = &rules->types[thing->type];
    if (!thing->id || !type->gathers) return false;
    if (type_is_deposit(place)) return type->gathers >> place->deposit.resource & 1;
    const ViewDetail *load = view_detail(view, id);
    return thing->player == view->player && !thing->unbuilt && load->amount && place->accepts >> load->resource & 1;
}

static int read_obvious(const View *view, const Rules *rules, const UnitType *type, UnitId id, const Sighting *thing) {
    int attack = sighting_is_enemy(view, rules, thing) ? read_attack(view, rules, type, id, thing) : NO_COMMAND;
    if (attack != NO_COMMAND) return attack;
    if (!type->speed) return type->makes.count ? COMMAND_RALLY : NO_COMMAND;
    if (has_gathering_at(view, rules, type, id, thing)) return COMMAND_GATHER;
    return read_repair(view, rules, type, id, thing) == COMMAND_REPAIR ? COMMAND_REPAIR : COMMAND_MOVE;
}

static Command command_toward(CommandKind kind, const Aim *aim, const Rules *rules) {
    Command command = {kind, .append = aim->append, .goal = aim->at};
    bool on_deposit = aim->thing.id && type_is_deposit(&rules->types[aim->thing.type]);
    if (kind == COMMAND_MOVE || kind == COMMAND_ATTACK_MOVE || kind == COMMAND_PATROL) {
        command.in_line = aim->in_line;
        command.line_end = aim->line_end;
    } else if (kind != COMMAND_CAST && (kind != COMMAND_RALLY || on_deposit)) {
        command.target = aim->thing.id;
        command.goal = aim->thing.at;
    }
    return command;
}

/* One command for each way that the selected units read the aim. False if all ignore it. */
static bool issue_as_read(Dispatch *dispatch, const View *view, Reading *read, const Aim *aim) {
    const Selection *selection = dispatch->selection;
    unsigned kinds = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        int kind = read(view, selection->rules, type_of(dispatch, view, i), selection->ids[i], &aim->thing);
        if (kind != NO_COMMAND) kinds |= 1U << kind;
    }
    for (unsigned left = kinds; left; left &= left - 1) {
        int kind = __builtin_ctz(left);
        int32_t count = 0;
        for (int32_t i = 0; i < selection->count; i++)
            if (read(view, selection->rules, type_of(dispatch, view, i), selection->ids[i], &aim->thing) == kind)
                dispatch->chosen[count++] = selection->ids[i];
        issue(dispatch, view, command_toward((CommandKind)kind, aim, selection->rules), count);
    }
    return kinds;
}

void dispatch_give_obvious(Dispatch *dispatch, const View *view, const Aim *aim) {
    issue_as_read(dispatch, view, read_obvious, aim);
}

bool dispatch_give_aimed(Dispatch *dispatch, const View *view, const CardButton *button, const Aim *aim) {
    static const CommandKind KINDS[CARD_BUTTON_KINDS] = {
        [CARD_PATROL] = COMMAND_PATROL, [CARD_RALLY] = COMMAND_RALLY, [CARD_CAST] = COMMAND_CAST};
    if (button->kind == CARD_ATTACK)
        return issue_as_read(dispatch, view, read_attack, aim) ||
               refuse(dispatch, (Verdict){.refusal = aim->thing.id ? REFUSAL_UNARMED : REFUSAL_NO_TARGET});
    if (button->kind == CARD_REPAIR)
        return issue_as_read(dispatch, view, read_repair, aim) ||
               refuse(dispatch, (Verdict){.refusal = REFUSAL_NO_TARGET});
    Command command = command_toward(KINDS[button->kind], aim, dispatch->selection->rules);
    command.ability = button->subject;
    return issue_to_suited(dispatch, view, command);
}

bool dispatch_build(Dispatch *dispatch, const View *view, const Placement *placement, bool append) {
    bool any = false;
    for (const Ghost *ghost = placement->ghosts; ghost < placement->ghosts + placement->count; ghost++)
        if (!ghost->blocked && !ghost->refused)
            any |= issue_to_suited(
                dispatch, view,
                (Command){COMMAND_BUILD, .append = append || any, .goal = ghost->at, .product = ghost->type});
    if (any) return true;
    Verdict verdict = placement->verdict;
    return refuse(dispatch,
                  verdict.refusal ? verdict : (Verdict){REFUSAL_PLACE, (int32_t)placement_obstacle(placement)});
}

void dispatch_cancel_queued(Dispatch *dispatch, const View *view, UnitId maker, int32_t place) {
    dispatch->chosen[0] = maker;
    issue(dispatch, view, (Command){COMMAND_CANCEL, .count = place}, 1);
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
    if (longest) dispatch_cancel_queued(dispatch, view, longest->id, place == longest->queue_count - 1 ? -1 : place);
}

static void cancel_construction(Dispatch *dispatch, const View *view) {
    const Selection *selection = dispatch->selection;
    int32_t count = 0;
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == selection->focus && view_detail(view, selection->ids[i])->unbuilt)
            dispatch->chosen[count++] = selection->ids[i];
    issue(dispatch, view, (Command){COMMAND_CANCEL, .count = -1}, count);
}

bool card_button_needs_aim(const CardButton *button, const Rules *rules) {
    static const bool AIMED[CARD_BUTTON_KINDS] = {
        [CARD_ATTACK] = true, [CARD_PATROL] = true, [CARD_REPAIR] = true, [CARD_RALLY] = true, [CARD_BUILD] = true};
    return button->kind == CARD_CAST ? rules->abilities[button->subject].range > 0 : AIMED[button->kind];
}

void dispatch_give(Dispatch *dispatch, const View *view, const CardButton *button, bool shift) {
    Command command;
    switch (button->kind) {
    case CARD_STOP: command = (Command){.kind = COMMAND_STOP}; break;
    case CARD_HOLD: command = (Command){COMMAND_HOLD, .append = shift}; break;
    case CARD_AGGRESSIVE:
    case CARD_DEFENSIVE:
    case CARD_HOLD_FIRE: command = (Command){COMMAND_STANCE, .stance = (Stance)button->subject}; break;
    case CARD_REPEAT: command = (Command){COMMAND_REPEAT, .count = !button->on}; break;
    case CARD_MAKE:
        command = (Command){COMMAND_MAKE, .product = button->subject,
                            .count = shift && !product_is_upgrade(button->subject) ? SHIFT_MAKES : 1};
        break;
    case CARD_CAST:
        command =
            (Command){COMMAND_CAST, .goal = selection_heart(dispatch->selection, view), .ability = button->subject};
        break;
    case CARD_MATCH_SPEED: dispatch->match_speed = !dispatch->match_speed; return;
    case CARD_CANCEL:
        if (button->subject)
            cancel_construction(dispatch, view);
        else
            dispatch_cancel_last(dispatch, view, ANY_PRODUCT);
        return;
    default: return;
    }
    issue_to_suited(dispatch, view, command);
}
