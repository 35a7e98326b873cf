#include "sim/combat/modifiers.h"

#include "sim/combat/combat.h"

Boost modifiers_added_to(const World *world, int32_t row, Boost boost) {
    FOR_MODIFIERS (held, world, unit_slot_at(world, row))
        boost = boost_add(boost, world->rules->modifiers[*held.modifier].boost);
    return boost;
}

void unit_refresh_armour(World *world, int32_t row) {
    world->units.extra_armour[unit_slot_at(world, row)] =
        unit_boost(world, row).armour - world->boosts[field_of(world->units.body[row], BODY_KIND)].armour;
}

void unit_refresh_boosts(World *world, int32_t row) {
    unit_refresh_armour(world, row);
    Fixed speed = field_of(unit_order(world, row)->move_group, MOVE_GROUP_SPEED) *
                  boosted_percent(unit_boost(world, row).speed_percent) / 100;
    EDIT_FIELD(world, move_group, row, MOVE_GROUP_SPEED, int_min(speed, RULES_MAX_SPEED));
}

static ModifierPlace soonest_to_end(const World *world, int32_t slot) {
    ModifierPlace soonest = modifier_place(world, slot, 0);
    FOR_MODIFIERS (held, world, slot)
        if (*held.until < *soonest.until) soonest = held;
    return soonest;
}

/* Where the unit has `modifier` already, or else a free place, or else the one that is soonest free. */
static ModifierPlace place_for(World *world, int32_t slot, int32_t modifier) {
    FOR_MODIFIERS (held, world, slot)
        if (*held.modifier == modifier) return held;
    int32_t number = 0;
    for (; modifier_has_place(world, number); number++)
        if (!*modifier_place(world, slot, number).until) return modifier_place(world, slot, number);
    if (world->extra_modifier_count == world->extra_modifier_capacity) return soonest_to_end(world, slot);
    world->extra_modifier_count += world->capacity;
    return modifier_place(world, slot, number);
}

void modifier_apply(World *world, int32_t row, const Modifier *modifier) {
    int32_t index = (int32_t)(modifier - world->rules->modifiers);
    ModifierPlace place = place_for(world, unit_slot_at(world, row), index);
    *place.modifier = index;
    *place.until = world->counters.tick + modifier->ticks;
    world->traits[unit_slot_at(world, row)] |= TRAIT_MODIFIED;
    unit_refresh_boosts(world, row);
}

void modifiers_clear(World *world, int32_t slot) {
    FOR_MODIFIERS (held, world, slot) *held.modifier = *held.until = 0;
}

void modifiers_step(World *world) {
    FOR_TRAITS(slot, world, TRAIT_MODIFIED) {
        int32_t row = world->units.row_of[slot];
        int32_t change = 0;
        bool ended = false;
        bool lasts = false;
        FOR_MODIFIERS (held, world, slot) {
            change += share_of_tick(world->rules->modifiers[*held.modifier].health_per_second, world->counters.tick);
            bool ends = *held.until <= world->counters.tick;
            if (ends) *held.until = *held.modifier = 0;
            ended |= ends;
            lasts |= !ends;
        }
        if (change) health_change(world, row, change);
        if (!lasts) world->traits[slot] &= (uint8_t)~TRAIT_MODIFIED;
        if (ended) unit_refresh_boosts(world, row);
    }
}
