/* Casts: the commands that order them, the walk into range, toggles, and autocast. */
#include "sim/mechanics/abilities.h"

#include "sim/cells.h"
#include "sim/economy/jobs.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"
#include "sim/mechanics/modifiers.h"
#include "sim/orders.h"

/* The place of an ability that a unit can be ordered to use, or -1. `ability` may be any number. */
static int place_of(const World *world, int32_t row, int32_t ability) {
    for (int place = 0; unit_traits(world, row) & TRAIT_HAS_ABILITIES && place < RULES_MAX_ABILITIES_OF_A_UNIT;
         place++) {
        const Ability *own = unit_ability(world, row, place);
        if (own && own - world->rules->abilities == ability && ability_has_button(own)) return place;
    }
    return -1;
}

static bool can_aim_at(const World *world, int32_t caster, const Ability *ability, int32_t target) {
    return target >= 0 && world->units.health[target] && unit_is_seen_by(world, target, unit_team(world, caster)) &&
           !unit_is_inside(world, target) && target_fits(world, caster, target, ability->targets);
}

static Fixed range_of(const World *world, int32_t row, const Ability *ability) {
    return unit_stat(world, row, STAT_CAST_RANGE, ability, ability->range, 0, RULES_MAX_CAST_RANGE);
}

/* From the caster's centre to the target's, or to a place if `target` is -1. A building's corners stick out of its
 * disc. */
static Fixed reach_of(const World *world, int32_t row, const Ability *ability, int32_t target) {
    Fixed reach = range_of(world, row, ability) + unit_radius(world, row);
    if (target < 0) return reach;
    Fixed edge = unit_radius(world, target);
    return reach + FIXED_ONE / 4 + (unit_plane(world, target) == PLANE_FOOTPRINT ? edge * 4 / 3 + FIXED_HALF : edge);
}

/* A cast on the ground has its caster as its target. So has one that is not aimed, and its place follows the caster. */
static ActionContext context_for(const World *world, int32_t row, const Ability *ability, int32_t target, Point at) {
    ActionContext context = action_context(world, row, target < 0 ? row : target);
    if (target < 0 && ability_is_aimed(ability)) action_context_aim(&context, at);
    return context;
}

static UnitOrder cast_order(const World *world, const Ability *ability, UnitId target, Point at) {
    return (UnitOrder){ORDER_CAST, at.x, at.z, target, .subject = (int32_t)(ability - world->rules->abilities)};
}

static void cast(World *world, int32_t row, int place, ActionContext context) {
    const Ability *ability = unit_ability(world, row, place);
    if (ability->trigger == TRIGGER_TOGGLE) modifier_hold(world, row, ability->applies);
    ability_use(world, row, place, context);
}

static Verdict cast_unaimed(World *world, int32_t row, int place, const Command *command, bool turns_on) {
    const Ability *ability = unit_ability(world, row, place);
    if (ability->trigger == TRIGGER_TOGGLE && !turns_on) {
        modifier_set_stacks(world, row, ability->applies, 0);
        return (Verdict){0};
    }
    if (ability->trigger == TRIGGER_TOGGLE && modifier_stacks(world, row, ability->applies)) return (Verdict){0};
    Verdict verdict = ability_can_use(world, row, place);
    if (verdict.refusal) return verdict;
    bool is_queued = command->append && !order_has(unit_order_kind(world, row), ORDER_RESTS);
    Point at = is_queued ? orders_last_place(world, row) : unit_at(world, row);
    if (ability->windup_ticks || ability->repeats || is_queued)
        return job_give(world, row, cast_order(world, ability, NO_UNIT, at), command->append);
    cast(world, row, place, action_context(world, row, row));
    return verdict;
}

/* A toggle goes on for all, unless all have it on. The units' rows become ids first, since actions may move rows. */
static Verdict cast_by_all(World *world, const Command *command, const Ability *ability, CommandUnits named) {
    bool turns_on = false;
    for (int32_t i = 0; i < named.count; i++) {
        turns_on |= ability->trigger == TRIGGER_TOGGLE && place_of(world, named.rows[i], command->ability) >= 0 &&
                    !modifier_stacks(world, named.rows[i], ability->applies);
        named.rows[i] = world->units.id[named.rows[i]];
    }
    Verdict verdict = {REFUSAL_UNABLE, 0};
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = unit_find(world, named.rows[i]);
        int place = row < 0 ? -1 : place_of(world, row, command->ability);
        if (place < 0) continue;
        Verdict own = cast_unaimed(world, row, place, command, turns_on);
        if (verdict.refusal) verdict = own;
    }
    actions_settle(world, true);
    return verdict;
}

Verdict casting_command(World *world, const Command *command, CommandUnits named) {
    if (command->ability < 0 || command->ability >= world->rules->ability_count) return (Verdict){REFUSAL_UNABLE, 0};
    const Ability *ability = &world->rules->abilities[command->ability];
    if (!ability_is_aimed(ability)) return cast_by_all(world, command, ability, named);
    int32_t target = ability->targets ? unit_find(world, command->target) : -1;
    Point at = target >= 0 ? unit_at(world, target) : command->goal;
    UnitOrder order = cast_order(world, ability, ability->targets ? command->target : NO_UNIT, at);
    Verdict verdict = {REFUSAL_UNABLE, 0};
    bool given = false;
    int32_t caster = -1;
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        int place = place_of(world, row, command->ability);
        if (place < 0) continue;
        verdict = ability->repeats ? (Verdict){0} : ability_can_use(world, row, place);
        if (ability->targets && !can_aim_at(world, row, ability, target)) verdict = (Verdict){REFUSAL_NO_TARGET, 0};
        if (verdict.refusal) continue;
        if (!world_contains(world, at)) return (Verdict){REFUSAL_OFF_MAP, 0};
        /* A cast that repeats is work for all, as an attack is. */
        if (ability->repeats) given |= !(verdict = job_give(world, row, order, command->append)).refusal;
        /* A unit that is already walking to cast ranks last, so that several clicks make several casts. */
        int64_t rank = (int64_t)(unit_order_kind(world, row) == ORDER_CAST) << 48 |
                       point_distance_squared(unit_at(world, row), at);
        if (ability->repeats || rank >= best_rank) continue;
        caster = row;
        best_rank = rank;
    }
    return caster >= 0 ? job_give(world, caster, order, command->append) : given ? (Verdict){0} : verdict;
}

Verdict autocast_command(World *world, const Command *command, CommandUnits named) {
    Verdict verdict = {REFUSAL_UNABLE, 0};
    for (int32_t i = 0; i < named.count; i++) {
        int place = place_of(world, named.rows[i], command->ability);
        if (place < 0 || !world->rules->abilities[command->ability].autocast) continue;
        int32_t *manual = &unit_status(world, named.rows[i])->manual;
        *manual = command->on ? *manual & ~(1 << place) : *manual | 1 << place;
        verdict = (Verdict){0};
    }
    return verdict;
}

void casting_step(World *world, int32_t row) {
    const UnitOrder *order = unit_order(world, row);
    const Ability *ability = &world->rules->abilities[order->subject];
    int place = place_of(world, row, order->subject);
    int32_t target = ability->targets ? unit_find(world, order->target) : -1;
    if (place < 0 || (ability->targets && !can_aim_at(world, row, ability, target))) {
        orders_finish(world, row);
        return;
    }
    Point at = target >= 0                 ? unit_at(world, target)
               : ability_is_aimed(ability) ? order_goal(order)
                                           : unit_at(world, row);
    if (!job_reach_point(world, row, at, reach_of(world, row, ability, target))) return;
    Job *job = unit_job(world, row);
    Verdict verdict = ability_can_use(world, row, place);
    job_set_phase(job, verdict.refusal ? JOB_WAITS : JOB_WORKS);
    if (verdict.refusal && !ability->repeats) job_give_up(world, row, verdict);
    if (verdict.refusal || job->ticks < ability->windup_ticks) return;
    /* The order ends first, since the cast may give its caster another. */
    job_set_phase(job, JOB_WAITS);
    if (!ability->repeats || order->next) orders_finish(world, row);
    cast(world, row, place, context_for(world, row, ability, target, at));
}

/* Autocast looks no further than a weapon can, so that it never searches the whole map. */
static Fixed autocast_reach(const World *world, int32_t row, const Ability *ability, int32_t target) {
    return reach_of(world, row, ability, target) - int_max(range_of(world, row, ability) - RULES_MAX_RANGE, 0);
}

typedef struct AutocastSearch {
    const Ability *ability;
    int32_t caster, best;
    int64_t best_rank;
} AutocastSearch;

static void consider(World *world, int32_t row, void *context) {
    AutocastSearch *search = context;
    int32_t caster = search->caster;
    int64_t square = point_distance_squared(unit_at(world, row), unit_at(world, caster));
    int64_t rank = square << UNIT_SLOT_BITS | unit_slot_at(world, row);
    if (row == caster || rank >= search->best_rank || type_is_inert(unit_type(world, row)) ||
        !target_fits(world, caster, row, search->ability->autocast) ||
        !can_aim_at(world, caster, search->ability, row) ||
        !point_within(unit_at(world, row), unit_at(world, caster),
                      autocast_reach(world, caster, search->ability, search->ability->targets ? row : -1)))
        return;
    search->best = row;
    search->best_rank = rank;
}

/* The nearest unit in range that is worth it; the caster itself for a cast that is not aimed; or -1. */
static int32_t autocast_target(World *world, int32_t row, const Ability *ability) {
    if (!ability_is_aimed(ability)) return unit_fits(world, row, ability->autocast) ? row : -1;
    AutocastSearch search = {ability, row, -1, INT64_MAX};
    Fixed reach = autocast_reach(world, row, ability, -1) + world->units.largest_radius * 4 / 3 + FIXED_ONE;
    cells_visit(world, unit_at(world, row), reach, consider, &search);
    return search.best;
}

/* A unit casts in passing, under any order that lets it fight. A cast that winds up waits until it has none. */
void casting_autocast(World *world, UnitId id) {
    for (int place = 0, row = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT && (row = unit_find(world, id)) >= 0; place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability || !ability->autocast || unit_status(world, row)->manual >> place & 1) continue;
        int32_t order = unit_order_kind(world, row);
        if (!(ability->windup_ticks ? order == ORDER_IDLE
                                    : order_has(order, ORDER_FIGHTS | ORDER_PURSUES | ORDER_ESCORTS)) ||
            ability_can_use(world, row, place).refusal)
            continue;
        int32_t found = autocast_target(world, row, ability);
        if (found < 0) continue;
        int32_t target = ability->targets ? found : -1;
        Point at = unit_at(world, found);
        if (ability->windup_ticks)
            job_give(world, row, cast_order(world, ability, target < 0 ? NO_UNIT : world->units.id[target], at), false);
        else
            ability_use(world, row, place, context_for(world, row, ability, target, at));
    }
}
