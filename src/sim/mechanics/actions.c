#include "sim/mechanics/actions.h"

#include "base/random.h"
#include "sim/cells.h"
#include "sim/combat/combat.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/transform.h"
#include "sim/movement/footprints.h"

#include <string.h>

ActionContext action_context(const World *world, int32_t self, int32_t target) {
    ActionContext context = {world->units.id[self], world->units.id[target], .player = unit_player(world, self),
                             .origin_x = world->units.x[self], .origin_z = world->units.z[self]};
    action_context_aim(&context, unit_at(world, target));
    context.follows = true;
    return context;
}

static Point place_of(const ActionContext *context) {
    return (Point){context->place_x, context->place_z};
}

static ActionContext turned_to(const World *world, ActionContext context, int32_t row) {
    context.target = world->units.id[row];
    context.place_x = world->units.x[row];
    context.place_z = world->units.z[row];
    context.follows = true;
    return context;
}

Found found_begin(World *world) {
    return (Found){world->runs.found + world->runs.found_count, 0};
}

enum { RANK_BITS = 7, RANK_LANES = 8 };

/* Sorts a short list by slot, with no branch to guess: each id goes after as many as are less. */
static void sort_by_rank(Found found) {
    UnitId ids[1 << RANK_BITS];
    int32_t keys[(1 << RANK_BITS) + RANK_LANES];
    for (int32_t i = 0; i < found.count; i++) keys[i] = unit_slot(ids[i] = found.ids[i]) << RANK_BITS | i;
    for (int lane = 0; lane < RANK_LANES; lane++) keys[found.count + lane] = INT32_MAX;
    for (int32_t first = 0; first < found.count; first += RANK_LANES) {
        int32_t ranks[RANK_LANES] = {0};
        for (int32_t other = 0; other < found.count; other++)
#pragma GCC unroll 2
            for (int lane = 0; lane < RANK_LANES; lane++) ranks[lane] += keys[other] < keys[first + lane];
        for (int32_t i = first; i < int_min(first + RANK_LANES, found.count); i++) found.ids[ranks[i - first]] = ids[i];
    }
}

/* A long list gets a Shell sort, since the C library's may allocate. */
void found_close(World *world, Found found) {
    world->runs.found_count += found.count;
    if (found.count <= 1 << RANK_BITS) {
        sort_by_rank(found);
        return;
    }
    for (int32_t gap = found.count / 3 + 1;; gap = gap / 3 + 1) {
        for (int32_t i = gap; i < found.count; i++) {
            UnitId id = found.ids[i];
            int32_t at = i;
            for (; at >= gap && unit_slot(found.ids[at - gap]) > unit_slot(id); at -= gap)
                found.ids[at] = found.ids[at - gap];
            found.ids[at] = id;
        }
        if (gap == 1) return;
    }
}

void found_end(World *world, Found found) {
    world->runs.found_count -= found.count;
}

/* False, with a report, once a bound is reached. */
static bool take_steps(World *world, int player, int32_t steps) {
    ActionRuns *runs = &world->runs;
    if (runs->depth <= 1) return true;
    if (runs->steps_left < 0) return false;
    int64_t allowed = (int64_t)NESTED_STEPS_FOR_A_SLOT * world_slots_of(world, player) + 4 * NESTED_STEPS_OF_A_LIST;
    if (runs->depth <= MAX_ACTION_DEPTH && steps <= runs->steps_left && runs->nested_steps[player] + steps <= allowed) {
        runs->steps_left -= steps;
        runs->nested_steps[player] += steps;
        return true;
    }
    runs->steps_left = -1;
    world_refuse(world, player, (Verdict){REFUSAL_RUNAWAY, runs->ability});
    return false;
}

/* A condition's answer for the units with one body. */
typedef struct KnownAnswer {
    int32_t body; /* 0 for none */
    bool holds;
} KnownAnswer;

enum { KNOWN_ANSWERS = 8 };

typedef struct Search {
    const Action *action;
    Subjects subjects;
    Point from, to; /* the line that units must be near to, which for a circle is one point */
    int32_t except;
    Found found;
    /* An aura's modifier, which is renewed on the spot where it is held in full: that affects nothing else, so those
     * units need not be listed and sorted. */
    const Modifier *renews;
    UnitId source;
    bool has_renewed;
    bool goes_by_body;
    KnownAnswer answers[KNOWN_ANSWERS];
} Search;

static bool fits_search(const World *world, int32_t row, Search *search) {
    int32_t body = world->units.body[row];
    KnownAnswer *known = &search->answers[(unit_type_index(world, row) + 3 * unit_player(world, row)) % KNOWN_ANSWERS];
    search->subjects.target = row;
    if (!search->goes_by_body || known->body != body)
        *known = (KnownAnswer){body, condition_holds(world, search->action->condition, &search->subjects)};
    return known->holds;
}

static void consider(World *world, int32_t row, void *context) {
    Search *search = context;
    Point nearest = point_equal(search->from, search->to)
                        ? search->to
                        : segment_nearest(search->from, search->to, unit_at(world, row));
    if (row == search->except || !world->units.health[row] ||
        !unit_edge_is_within(world, row, nearest, search->action->distance) || type_is_inert(unit_type(world, row)) ||
        unit_is_inside(world, row))
        return;
    if (!fits_search(world, row, search)) return;
    if (search->renews && modifier_renew(world, row, search->renews, search->source))
        search->has_renewed = true;
    else
        found_add(&search->found, world->units.id[row]);
}

/* The stack has room for every slot three times over, and for as many more as nested steps can find. */
static Search search_around(World *world, const Action *action, const ActionContext *context, Point from) {
    Search search = {action,
                     {unit_find(world, context->self), -1, context->player, from},
                     from,
                     place_of(context),
                     .except = -1,
                     found_begin(world),
                     .source = context->self};
    search.goes_by_body = condition_goes_by_body(world->rules, action->condition);
    const Action *inner = action->inner;
    if (action->kind != ACTION_AREA)
        search.except = search.subjects.self;
    else if (world->runs.depth <= 1 && inner && inner->kind == ACTION_APPLY && !inner->next)
        search.renews = &world->rules->modifiers[inner->subject];
    Point span = point_sub(search.to, from);
    Point middle = {from.x + span.x / 2, from.z + span.z / 2};
    Fixed reach = int_max(int_abs(span.x), int_abs(span.z)) / 2 + 1 + action->distance + world->units.largest_radius;
    cells_visit(world, middle, reach, consider, &search);
    if (!take_steps(world, context->player, search.found.count + 1)) search.found.count = 0;
    found_close(world, search.found);
    return search;
}

/* The row of the nearest that is not among `met`, or -1. Of equals, the lowest slot wins. */
static int32_t nearest_of(const World *world, Found found, Point place, const UnitId *met, int met_count) {
    int32_t best = -1;
    for (int32_t i = 0; i < found.count; i++) {
        int32_t row = unit_find(world, found.ids[i]);
        if (row < 0 || (best >= 0 && point_distance_squared(unit_at(world, row), place) >=
                                         point_distance_squared(unit_at(world, best), place)))
            continue;
        int known = 0;
        while (known < met_count && met[known] != found.ids[i]) known++;
        if (known == met_count) best = row;
    }
    return best;
}

static bool delay(World *world, const Action *action, const ActionContext *context, int32_t ticks, int32_t times) {
    Quota *quota = &world->quotas[context->player].delays;
    if (quota->used >= quota->limit || world->delayed_count == world->delayed_capacity) {
        world_refuse(world, context->player, (Verdict){REFUSAL_FULL, 0});
        return false;
    }
    quota->used++;
    Delayed *later = &world->delayed[world->delayed_count++];
    *later = (Delayed){.due_tick = world->counters.tick + ticks, action->number, action->key, times};
    memcpy(later, context, sizeof *context);
    return true;
}

/* Leaves the rest of a list for the next tick. A unit that morphs as it dies must last until then. */
static bool put_off(World *world, const Action *action, const ActionContext *context) {
    if (!delay(world, action, context, 1, 0)) return false;
    int32_t row = action->kind == ACTION_MORPH ? unit_find(world, context->target) : -1;
    if (row >= 0 && !world->units.health[row] && unit_reprieve(world, row, &world->rules->types[action->subject]))
        world->delayed[world->delayed_count - 1].times = DELAYED_REPRIEVE;
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): MAX_ACTION_DEPTH and RULES_MAX_SCOPES bound it */
static bool run_list(World *world, const Action *list, ActionContext *context);

static bool is_loop(const Action *action) {
    return action->kind >= ACTION_AREA && action->kind <= ACTION_CHAIN;
}

static bool run_on(World *world, const Action *scope, ActionContext context, int32_t row) {
    if (row < 0) return false;
    context = turned_to(world, context, row);
    return run_list(world, scope->inner, &context);
}

static bool run_on_all(World *world, const Action *scope, const ActionContext *context, Found found) {
    bool changed = false;
    for (int32_t i = 0; i < found.count; i++) changed |= run_on(world, scope, *context, unit_find(world, found.ids[i]));
    found_end(world, found);
    return changed;
}

/* `nearest` measures from one place, and `chain` from the unit before. */
static bool run_on_nearest(World *world, const Action *scope, ActionContext context) {
    UnitId met[RULES_MAX_ACTION_COUNT + 1] = {scope->kind == ACTION_CHAIN ? context.target : NO_UNIT};
    bool changed = false;
    for (int count = 1; count <= scope->count; count++) {
        Found found = search_around(world, scope, &context, place_of(&context)).found;
        int32_t row = nearest_of(world, found, place_of(&context), met, count);
        found_end(world, found);
        if (row < 0) break;
        met[count] = world->units.id[row];
        context.origin_x = context.place_x;
        context.origin_z = context.place_z;
        ActionContext next = turned_to(world, context, row);
        changed |= run_on(world, scope, context, row);
        if (scope->kind == ACTION_CHAIN) context = next;
    }
    return changed;
}

static bool run_on_cargo(World *world, const Action *scope, const ActionContext *context, int32_t carrier) {
    Found found = found_begin(world);
    Subjects subjects = {unit_find(world, context->self), -1, context->player, place_of(context)};
    FOR_CARGO(row, world, carrier) {
        subjects.target = row;
        if (condition_holds(world, scope->condition, &subjects)) found_add(&found, world->units.id[row]);
    }
    if (!take_steps(world, context->player, found.count)) return false;
    found_close(world, found);
    return run_on_all(world, scope, context, found);
}

/* The dice depend on how many were thrown before in this tick, so that two hits on one unit differ. */
static bool is_lucky(World *world, const Action *action, const ActionContext *context) {
    uint64_t dice =
        random_hash(world->seed + ((uint64_t)world->counters.tick << 32) + (uint64_t)world->runs.dice_thrown++);
    return (int32_t)(random_hash(dice + (uint64_t)context->self) % 100) < action->count;
}

static bool run_scope(World *world, const Action *scope, ActionContext context) {
    int32_t self = unit_find(world, context.self);
    int32_t target = unit_find(world, context.target);
    Point place = place_of(&context);
    switch (scope->kind) {
    case ACTION_SELF:
        context.target = context.self;
        return self >= 0 ? run_on(world, scope, context, self) : run_list(world, scope->inner, &context);
    case ACTION_SWAP: {
        if (target < 0) return false;
        UnitId former = context.self;
        context.self = context.target;
        context.player = unit_player(world, target);
        context.target = former;
        return self >= 0 ? run_on(world, scope, context, self) : run_list(world, scope->inner, &context);
    }
    case ACTION_KILLER: return run_on(world, scope, context, unit_find(world, context.killer));
    case ACTION_CARRIER: return target >= 0 && run_on(world, scope, context, unit_carrier(world, target));
    case ACTION_CARGO: return target >= 0 && run_on_cargo(world, scope, &context, target);
    case ACTION_IF:
        return condition_holds(world, scope->condition, &(Subjects){self, target, context.player, place}) &&
               run_list(world, scope->inner, &context);
    case ACTION_CHANCE: return is_lucky(world, scope, &context) && run_list(world, scope->inner, &context);
    case ACTION_AREA: {
        context.origin_x = place.x;
        context.origin_z = place.z;
        Search search = search_around(world, scope, &context, place);
        return run_on_all(world, scope, &context, search.found) || search.has_renewed;
    }
    case ACTION_LINE:
        return run_on_all(world, scope, &context,
                          search_around(world, scope, &context,
                                        self < 0 ? (Point){context.origin_x, context.origin_z} : unit_at(world, self))
                              .found);
    case ACTION_NEAREST:
    case ACTION_CHAIN: return run_on_nearest(world, scope, context);
    case ACTION_AFTER: return delay(world, scope, &context, scope->ticks, 1);
    default: {
        bool goes_on = scope->count > 1 && delay(world, scope, &context, scope->ticks, scope->count - 1);
        return run_list(world, scope->inner, &context) || goes_on;
    }
    }
}

static bool run_list(World *world, const Action *list, ActionContext *context) {
    ActionRuns *runs = &world->runs;
    bool changed = false;
    for (const Action *action = list; action && take_steps(world, context->player, 1); action = action->next) {
        if (runs->is_late && action_places_footprint(world, action, context))
            return put_off(world, action, context) || changed;
        if (action->kind < ACTION_SELF) {
            changed |= action_take_effect(world, action, context);
            continue;
        }
        /* A loop inside a loop counts as nested. */
        bool loops = is_loop(action) || action->kind == ACTION_CARGO;
        bool nests = loops && runs->loops++;
        runs->depth += nests;
        changed |= run_scope(world, action, *context);
        runs->depth -= nests;
        runs->loops -= loops;
    }
    return changed;
}

bool actions_run(World *world, const Action *list, ActionContext context, const Ability *ability) {
    ActionRuns *runs = &world->runs;
    if (!list) return false;
    if (!runs->depth++) {
        runs->steps_left = NESTED_STEPS_OF_A_LIST;
        runs->ability = NO_SUBJECT;
    }
    if (ability) runs->ability = (int32_t)(ability - world->rules->abilities);
    bool changed = run_list(world, list, &context);
    runs->depth--;
    return changed;
}
/* NOLINTEND(misc-no-recursion) */

bool actions_run_ability(World *world, const Ability *ability, ActionContext context, bool always) {
    int32_t self = unit_find(world, context.self);
    Event event = self >= 0
                      ? unit_event(world, self, EVENT_ABILITY)
                      : (Event){.kind = EVENT_ABILITY, .player = (int8_t)context.player, .at = place_of(&context)};
    if (!actions_run(world, ability->actions, context, ability) && !always) return false;
    event.subject = (int32_t)(ability - world->rules->abilities);
    event.to = place_of(&context);
    event.other = context.target == context.self ? NO_UNIT : context.target;
    world_report(world, event);
    return true;
}

/* A list that follows a unit goes on at that unit's present place. */
static void run_delayed(World *world, Delayed later) {
    const Action *action = world->rules->actions[later.action];
    ActionContext context;
    memcpy(&context, &later, sizeof context);
    int32_t target = unit_find(world, context.target);
    if (target >= 0 && context.follows) context = turned_to(world, context, target);
    if (later.times > 1) delay(world, action, &context, action->ticks, later.times - 1);
    /* The morph revives its target again, so one that has lost its ground meanwhile dies after all. */
    if (later.times == DELAYED_REPRIEVE && target >= 0) health_mark_dead(world, target);
    actions_run(world, later.times > 0 ? action->inner : action, context, NULL);
}

void actions_begin_tick(World *world) {
    world->runs.is_late = false;
    world->runs.dice_thrown = 0;
    memset(world->runs.nested_steps, 0, sizeof world->runs.nested_steps);
}

void actions_step(World *world) {
    bool any = false;
    for (int32_t i = 0, count = world->delayed_count; i < count; i++) {
        if (world->delayed[i].due_tick > world->counters.tick) continue;
        world->quotas[world->delayed[i].player].delays.used--;
        run_delayed(world, world->delayed[i]);
        any = true;
    }
    int32_t kept = 0;
    for (int32_t i = 0; any && i < world->delayed_count; i++)
        if (world->delayed[i].due_tick > world->counters.tick) world->delayed[kept++] = world->delayed[i];
    if (any) world->delayed_count = kept;
}

void actions_settle(World *world, bool dead_rows_only) {
    footprints_settle(world);
    if (world->runs.has_dead_rows || (world->runs.has_jumps && !dead_rows_only)) cells_sort_in_place(world);
}

void actions_relink(World *world) {
    const Rules *rules = world->rules;
    int32_t kept = 0;
    for (int32_t i = 0; i < world->delayed_count; i++) {
        Delayed later = world->delayed[i];
        if (later.action >= rules->action_count || rules->actions[later.action]->key != later.key)
            for (later.action = 0;
                 later.action < rules->action_count && rules->actions[later.action]->key != later.key;)
                later.action++;
        if (later.action < rules->action_count && (later.times <= 1 || rules->actions[later.action]->ticks))
            world->delayed[kept++] = later;
    }
    world->delayed_count = kept;
}
