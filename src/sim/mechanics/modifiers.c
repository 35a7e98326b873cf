#include "sim/mechanics/modifiers.h"

#include "sim/combat/combat.h"
#include "sim/for_scripts.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/conditions.h"

static ModifierPlace find(const World *world, int32_t row, const Modifier *modifier) {
    if (!(unit_traits(world, row) & TRAIT_MODIFIED)) return (ModifierPlace){0};
    FOR_MODIFIERS (held, world, unit_slot_at(world, row))
        if (held_modifier(world, held) == modifier) return held;
    return (ModifierPlace){0};
}

int32_t modifier_stacks(const World *world, int32_t row, const Modifier *modifier) {
    ModifierPlace held = find(world, row, modifier);
    return held.modifier ? *held.restacks + 1 : 0;
}

Change modifiers_add_changes(const World *world, int32_t row, Stat stat, const void *part, Change sum) {
    FOR_MODIFIERS (held, world, unit_slot_at(world, row))
        sum = modifier_add_change(held_modifier(world, held), *held.restacks + 1, stat, part, sum);
    return sum;
}

/* Puts a new modifier in a free place. With none left, the unit's player is told, and the pointers are NULL. */
static ModifierPlace start(World *world, int32_t row, const Modifier *modifier) {
    int32_t slot = unit_slot_at(world, row);
    int32_t number = 0;
    while (modifier_has_place(world, number) && *modifier_place(world, slot, number).until) number++;
    if (!modifier_has_place(world, number)) {
        if (world->extra_modifier_count == world->extra_modifier_capacity) {
            world_refuse(world, unit_player(world, row), (Verdict){REFUSAL_FULL, 0});
            return (ModifierPlace){0};
        }
        world->extra_modifier_count += world->capacity;
    }
    ModifierPlace place = modifier_place(world, slot, number);
    *place.modifier = (int32_t)(modifier - world->rules->modifiers);
    return place;
}

static int32_t end_tick(const World *world, const Modifier *modifier) {
    return modifier->ticks == MODIFIER_FOREVER ? UNTIL_REMOVED : world->counters.tick + modifier->ticks;
}

void modifier_apply(World *world, int32_t row, const Modifier *modifier, UnitId source) {
    ModifierPlace place = find(world, row, modifier);
    bool is_new = !place.modifier;
    if (is_new && !(place = start(world, row, modifier)).modifier) return;
    bool stacks = !is_new && *place.restacks + 1 < modifier->max_stacks;
    *place.restacks += stacks;
    *place.until = int_max(*place.until, end_tick(world, modifier));
    *place.source = source;
    if (is_new || stacks) unit_refresh(world, row);
}

bool modifier_renew(World *world, int32_t row, const Modifier *modifier, UnitId source) {
    ModifierPlace place = find(world, row, modifier);
    if (!place.modifier || *place.restacks + 1 < modifier->max_stacks) return false;
    *place.until = int_max(*place.until, end_tick(world, modifier));
    *place.source = source;
    return true;
}

void modifier_hold(World *world, int32_t row, const Modifier *modifier) {
    if (find(world, row, modifier).modifier) return;
    ModifierPlace place = start(world, row, modifier);
    if (!place.modifier) return;
    *place.until = UNTIL_REMOVED;
    *place.source = world->units.id[row];
    unit_refresh(world, row);
}

static void empty(ModifierPlace place) {
    *place.modifier = *place.until = *place.source = *place.restacks = 0;
}

void modifier_set_stacks(World *world, int32_t row, const Modifier *modifier, int32_t stacks) {
    ModifierPlace place = find(world, row, modifier);
    if (!place.modifier && (!stacks || !(place = start(world, row, modifier)).modifier)) return;
    if (!*place.until) *place.until = end_tick(world, modifier);
    *place.restacks = int_min(stacks, modifier->max_stacks) - 1;
    if (!stacks) empty(place);
    unit_refresh(world, row);
}

bool modifiers_dispel(World *world, int32_t row) {
    bool any = false;
    FOR_MODIFIERS (held, world, unit_slot_at(world, row)) {
        any |= *held.until != UNTIL_REMOVED;
        if (*held.until != UNTIL_REMOVED) empty(held);
    }
    if (any) unit_refresh(world, row);
    return any;
}

void modifiers_clear(World *world, int32_t slot) {
    FOR_MODIFIERS (held, world, slot) empty(held);
}

void modifiers_move(World *world, int32_t from, int32_t to) {
    FOR_MODIFIERS (held, world, from) {
        ModifierPlace place = modifier_place(world, to, held.number);
        *place.modifier = *held.modifier;
        *place.until = *held.until;
        *place.source = *held.source;
        *place.restacks = *held.restacks;
        empty(held);
    }
}

/* Whoever applied a modifier acts in its lists. With nobody, its holder does. */
static ActionContext context_of(const World *world, int32_t row, UnitId source) {
    ActionContext context = action_context(world, row, row);
    if (!source) return context;
    context.self = source;
    context.player = world_owner(world, source);
    return context;
}

/* Returns the unit's row afterwards, or -1. */
static int32_t end(World *world, int32_t row, ModifierPlace held) {
    const Modifier *modifier = held_modifier(world, held);
    ActionContext context = context_of(world, row, *held.source);
    UnitId id = world->units.id[row];
    empty(held);
    unit_refresh(world, row);
    if (!modifier->on_end) return row;
    actions_run(world, modifier->on_end, context, NULL);
    return unit_find(world, id);
}

void modifiers_start_own(World *world, int32_t row) {
    Modifiers own = unit_type(world, row)->modifiers;
    for (int32_t i = 0; i < own.count; i++)
        if (!own.items[i]->held_while) modifier_hold(world, row, own.items[i]);
}

void modifiers_review(World *world, UnitId id) {
    int32_t row = unit_find(world, id);
    Modifiers own = unit_type(world, row)->modifiers;
    for (int32_t i = 0; i < own.count; i++)
        if (!find(world, row, own.items[i]).modifier && unit_fits(world, row, own.items[i]->held_while))
            modifier_hold(world, row, own.items[i]);
    if (!(unit_traits(world, row) & TRAIT_MODIFIED)) return;
    FOR_MODIFIERS (held, world, unit_slot(id))
        if (!unit_fits(world, row, held_modifier(world, held)->held_while) && (row = end(world, row, held)) < 0) return;
}

void modifiers_on_death(World *world, UnitId id, UnitId killer) {
    FOR_MODIFIERS (held, world, unit_slot(id)) {
        int32_t row = unit_find(world, id);
        if (row < 0) return;
        ActionContext context = context_of(world, row, *held.source);
        context.killer = killer;
        actions_run(world, held_modifier(world, held)->on_death, context, NULL);
    }
}

static void change_health(World *world, int32_t row) {
    int64_t change = 0;
    int64_t worst = 0;
    UnitId culprit = NO_UNIT;
    FOR_MODIFIERS (held, world, unit_slot_at(world, row)) {
        int64_t own = (int64_t)share_of_tick(held_modifier(world, held)->health_per_second, world->counters.tick) *
                      (*held.restacks + 1);
        change += own;
        if (own < worst) culprit = *held.source;
        if (own < worst) worst = own;
    }
    if (change > 0) health_change(world, row, change_clamp(change));
    if (change < 0)
        health_drain(world, row,
                     (Hit){.damage = change_clamp(-change),
                           .source = culprit,
                           .player = culprit ? world_owner(world, culprit) : unit_player(world, row)});
}

/* The next tick in which a modifier heals, hurts, pulses or ends. A slow drain takes health only now and then. */
static int32_t next_change(const World *world, int32_t slot, ModifierPlace held) {
    const Modifier *modifier = held_modifier(world, held);
    int32_t now = world->counters.tick;
    int32_t end = *held.until;
    if (modifier->on_pulse) end = int_min(end, now + modifier->period_ticks - (now + slot) % modifier->period_ticks);
    for (int32_t tick = now + 1; modifier->health_per_second && tick < end; tick++)
        if (share_of_tick(modifier->health_per_second, tick)) return tick;
    return end;
}

static void step_unit(World *world, int32_t slot) {
    int32_t now = world->counters.tick;
    int32_t row = world->units.row_of[slot];
    UnitId id = world->units.id[row];
    change_health(world, row);
    int32_t next_look = INT32_MAX;
    FOR_MODIFIERS (held, world, slot) {
        const Modifier *modifier = held_modifier(world, held);
        if (modifier->on_pulse && (now + slot) % modifier->period_ticks == 0) {
            actions_run(world, modifier->on_pulse, context_of(world, row, *held.source), NULL);
            if ((row = unit_find(world, id)) < 0) return;
        }
        if (*held.until && *held.until <= now && (row = end(world, row, held)) < 0) return;
    }
    FOR_MODIFIERS (held, world, slot) next_look = int_min(next_look, next_change(world, slot, held));
    world->stats[slot].modifier_tick = next_look;
}

void modifiers_step(World *world) {
    int32_t now = world->counters.tick;
    FOR_DUE_SLOTS (slot, world, &world->modifier_wheel) {
        if (!(world->traits[slot] & TRAIT_MODIFIED)) continue;
        if (world->stats[slot].modifier_tick <= now) step_unit(world, slot);
        if (world->stats[slot].modifier_tick != UNTIL_REMOVED)
            wheel_book(&world->modifier_wheel, slot, now, world->stats[slot].modifier_tick);
    }
    actions_settle(world, true);
}
