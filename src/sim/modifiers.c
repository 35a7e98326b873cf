#include "sim/modifiers.h"

#include "sim/health.h"

Boost modifiers_added_to(const World *world, int32_t row, Boost boost) {
    const Effects *effects = &world->effects[unit_slot_at(world, row)];
    for (int place = 0; place < MAX_MODIFIERS_ON_A_UNIT; place++)
        if (effects->until[place]) boost = boost_add(boost, world->rules->modifiers[effects->modifiers[place]].boost);
    return boost;
}

void unit_refresh_armour(World *world, int32_t row) {
    world->frame.extra_armour[unit_slot_at(world, row)] =
        unit_boost(world, row).armour - world->boosts[field_of(world->frame.body[row], BODY_KIND)].armour;
}

void unit_refresh_boosts(World *world, int32_t row) {
    unit_refresh_armour(world, row);
    Fixed pace = unit_plan(world, row)->pace * boosted_percent(unit_boost(world, row).speed_percent) / 100;
    EDIT(world, party, row) = with_field(world->frame.party[row], PARTY_PACE, int_min(pace, RULES_MAX_SPEED));
}

void modifier_apply(World *world, int32_t row, const Modifier *modifier) {
    Effects *effects = &world->effects[unit_slot_at(world, row)];
    int32_t index = (int32_t)(modifier - world->rules->modifiers);
    int chosen = 0;
    for (int place = 0; place < MAX_MODIFIERS_ON_A_UNIT; place++) {
        bool renews = effects->until[place] && effects->modifiers[place] == index;
        if (renews || effects->until[place] < effects->until[chosen]) chosen = place;
        if (renews) break;
    }
    effects->modifiers[chosen] = index;
    effects->until[chosen] = world->counters.tick + modifier->ticks;
    world->roles[unit_slot_at(world, row)] |= ROLE_MODIFIED;
    unit_refresh_boosts(world, row);
}

void modifiers_step(World *world) {
    FOR_ROLES (slot, world, ROLE_MODIFIED) {
        Effects *effects = &world->effects[slot];
        int32_t row = world->frame.row_of[slot];
        int32_t change = 0;
        bool ended = false;
        bool lasts = false;
        for (int place = 0; place < MAX_MODIFIERS_ON_A_UNIT; place++) {
            if (!effects->until[place]) continue;
            change += share_of_tick(world->rules->modifiers[effects->modifiers[place]].health_per_second,
                                    world->counters.tick);
            bool ends = effects->until[place] <= world->counters.tick;
            if (ends) effects->until[place] = effects->modifiers[place] = 0;
            ended |= ends;
            lasts |= !ends;
        }
        if (change) health_change(world, row, change);
        if (!lasts) world->roles[slot] &= (uint8_t)~ROLE_MODIFIED;
        if (ended) unit_refresh_boosts(world, row);
    }
}
