#include "sim/mechanics/abilities.h"

#include "sim/economy/economy.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"

/* Each unit's pools change, and its conditions are tested, this often. */
enum { UPKEEP_TICKS = 6 };
/* More pulses than this that fall due together are spread over their cooldown, but over no more than these ticks. */
enum { PULSES_AT_ONCE = 64, PULSE_SPREAD_TICKS = 2 * TICKS_PER_SECOND };

static bool is_active(const Ability *ability) {
    return ability_has_button(ability) || ability->trigger == TRIGGER_PULSE;
}

/* What a unit does from inside another would seem to come from nowhere, so only its reactions go on there. */
Verdict ability_can_use(const World *world, int32_t row, int place) {
    const Ability *ability = unit_ability(world, row, place);
    if (unit_status(world, row)->ready[place] > world->counters.tick || !unit_is_finished(world, row) ||
        (is_active(ability) && (unit_is(world, row, UNIT_STUNNED) || unit_is_inside(world, row))) ||
        (ability_has_button(ability) && unit_is(world, row, UNIT_SILENCED)))
        return (Verdict){REFUSAL_NOT_READY, 0};
    Verdict verdict = unit_can_pay(world, row, &ability->price, ability);
    return verdict.refusal || unit_fits(world, row, ability->when) ? verdict : (Verdict){REFUSAL_CONDITION, 0};
}

bool ability_use(World *world, int32_t row, int place, ActionContext context) {
    const Ability *ability = unit_ability(world, row, place);
    int32_t ticks = ability->price.ticks;
    unit_status(world, row)->ready[place] =
        world->counters.tick + unit_stat(world, row, STAT_COOLDOWN, ability, ticks, ticks > 0, RULES_MAX_RELOAD_TICKS);
    context.power = unit_rate(world, row, STAT_POWER, ability) - 100;
    bool always = (ability_has_button(ability) && !ability->repeats) || ability->trigger == TRIGGER_DEATH;
    /* What is sure to cost is paid first, so that its actions cannot spend the same again. */
    if (always) unit_pay(world, row, &ability->price, ability);
    if (!actions_run_ability(world, ability, context, always)) return false;
    if (!always && (row = unit_find(world, context.self)) >= 0) unit_pay(world, row, &ability->price, ability);
    return true;
}

void abilities_react(World *world, UnitId id, Trigger trigger, UnitId other, int32_t damage) {
    for (int place = 0, row = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT && (row = unit_find(world, id)) >= 0; place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability || ability->trigger != trigger || ability_can_use(world, row, place).refusal) continue;
        bool is_own = trigger == TRIGGER_PULSE || trigger == TRIGGER_DEATH;
        int32_t target = is_own ? row : unit_find(world, other);
        if (ability->targets && (target < 0 || !target_fits(world, row, target, ability->targets))) continue;
        ActionContext context = action_context(world, row, target < 0 ? row : target);
        context.target = is_own ? id : other;
        context.killer = is_own ? other : NO_UNIT;
        context.damage = damage;
        ability_use(world, row, place, context);
    }
}

/* An ability that waits for a condition fires once, and again only after the condition has failed. */
static void watch_conditions(World *world, UnitId id) {
    for (int place = 0, row = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT && (row = unit_find(world, id)) >= 0; place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability || (ability->trigger != TRIGGER_CONDITION && ability->trigger != TRIGGER_FINISHED)) continue;
        int32_t *latched = &unit_status(world, row)->latched;
        if (ability->trigger == TRIGGER_CONDITION && !unit_fits(world, row, ability->when)) {
            *latched &= ~(1 << place);
        } else if (!(*latched >> place & 1) && !ability_can_use(world, row, place).refusal) {
            *latched |= 1 << place;
            ability_use(world, row, place, action_context(world, row, row));
        }
    }
}

static void keep_up(World *world, int32_t slot) {
    int32_t row = world->units.row_of[slot];
    UnitId id = world->units.id[row];
    pools_step(world, row, UPKEEP_TICKS);
    if (world->rules->uses.watches) modifiers_review(world, id);
    if (world->stats[slot].triggers & (1 << TRIGGER_CONDITION | 1 << TRIGGER_FINISHED)) watch_conditions(world, id);
}

/* Each unit adds one to its player's budget for a tick, and a pulse costs its cooldown. So the budget always covers
 * the steady rate, and units that were made together drift apart for good. `spent` is by player. */
static void pulse(World *world, int32_t slot, int32_t *spent) {
    int32_t row = world->units.row_of[slot];
    int player = unit_player(world, row);
    if (!(world->stats[slot].triggers >> TRIGGER_PULSE & 1) ||
        spent[player] >= world->alive[player] + PULSES_AT_ONCE * PULSE_SPREAD_TICKS)
        return;
    const int32_t *ready = world->status[slot].ready;
    int32_t now = world->counters.tick;
    int pulses = 0;
    unsigned due = 0;
    for (int place = 0; place < unit_ability_places(world, row); place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability || ability->trigger != TRIGGER_PULSE) continue;
        pulses++;
        due |= (unsigned)(ready[place] <= now) << place;
    }
    if (due) abilities_react(world, world->units.id[row], TRIGGER_PULSE, NO_UNIT, 0);
    for (; due; due &= due - 1)
        spent[player] += int_clamp(ready[__builtin_ctz(due)] - now, 0, PULSE_SPREAD_TICKS) / pulses;
}

/* Lets a unit pulse and autocast, and books its next visit, if it has an ability of either kind. */
static void act_unasked(World *world, int32_t slot, int32_t *spent) {
    int32_t now = world->counters.tick;
    int32_t *soonest = &world->stats[slot].ability_tick;
    if (*soonest > now) {
        if (*soonest < INT32_MAX) wheel_book(&world->ability_wheel, slot, now, *soonest);
        return;
    }
    UnitId id = world->units.id[world->units.row_of[slot]];
    pulse(world, slot, spent);
    if (world->rules->uses.autocast && is_due(slot, now)) casting_autocast(world, id);
    int32_t row = unit_find(world, id);
    if (row >= 0) *soonest = INT32_MAX;
    for (int place = 0; row >= 0 && place < unit_ability_places(world, row); place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability || (ability->trigger != TRIGGER_PULSE && !ability->autocast)) continue;
        *soonest = int_min(*soonest, world->status[slot].ready[place]);
        int32_t tick = int_clamp(world->status[slot].ready[place], now + 1, now + WHEEL_TICKS);
        while (ability->trigger != TRIGGER_PULSE && !is_due(slot, tick)) tick++;
        wheel_book(&world->ability_wheel, slot, now, tick);
    }
}

void abilities_step(World *world) {
    const Rules *rules = world->rules;
    int32_t now = world->counters.tick;
    actions_step(world);
    if (rules->uses.automatic_upgrades && now % UPKEEP_TICKS == 0) players_gain_automatic_upgrades(world);
    int32_t end = rules->pool_count || rules->uses.watches ? world->capacity : 0;
    for (int32_t slot = 0; (slot = slot_sets_next_block(&world->slot_sets, TRAIT_UPKEEP, slot, end)) < end; slot++) {
        slot += (now % UPKEEP_TICKS + UPKEEP_TICKS - slot % UPKEEP_TICKS) % UPKEEP_TICKS;
        if (slot < end && world->traits[slot] & TRAIT_UPKEEP) keep_up(world, slot);
    }
    int32_t spent[PLAYER_NUMBERS] = {0};
    FOR_DUE_SLOTS (slot, world, &world->ability_wheel)
        if (world->traits[slot] & TRAIT_HAS_ABILITIES) act_unasked(world, slot, spent);
    actions_settle(world, false);
}
