#include "sim/mechanics/stats.h"

#include "sim/lifecycle.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/orders.h"

Change unit_sum_changes(const World *world, int32_t row, Stat stat, const void *part) {
    const Rules *rules = world->rules;
    int player = unit_player(world, row);
    const UnitType *type = unit_type(world, row);
    Change sum = part && rules->uses.parts ? economy_change(&world->economies[player], rules, type, stat, part)
                                           : type_change(world, player, type, stat);
    return unit_traits(world, row) & TRAIT_MODIFIED ? modifiers_add_changes(world, row, stat, part, sum) : sum;
}

UnitWeapons unit_weapons(const World *world, int32_t row) {
    Weapons own = unit_type(world, row)->weapons;
    UnitWeapons all = {.count = own.count};
    for (int i = 0; i < own.count; i++) all.items[i] = own.items[i];
    if (!world->rules->uses.granted_weapons || !(unit_traits(world, row) & TRAIT_MODIFIED)) return all;
    FOR_MODIFIERS (held, world, unit_slot_at(world, row)) {
        Weapons granted = held_modifier(world, held)->weapons;
        for (int i = 0; i < granted.count && all.count < RULES_MAX_WEAPONS_OF_A_UNIT; i++)
            all.items[all.count++] = granted.items[i];
    }
    return all;
}

const Weapon *unit_weapon_for(const World *world, int32_t row, const UnitType *victim) {
    UnitWeapons weapons = unit_weapons(world, row);
    for (int i = 0; i < weapons.count; i++)
        if (weapon_can_hit(weapons.items[i], victim)) return weapons.items[i];
    return NULL;
}

/* An ability goes back to the place that it last had, so that losing it for a moment does not end its cooldown. */
static void grant_ability(World *world, int32_t row, const Ability *ability, bool takes_free_place) {
    UnitStats *stats = unit_stats(world, row);
    UnitStatus *status = unit_status(world, row);
    int number = (int)(ability - world->rules->abilities) + 1;
    int own = unit_type(world, row)->ability_count;
    int free = -1;
    for (int place = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT; place++) {
        if (unit_ability(world, row, place) == ability) return;
        if (place < own || stats->granted >> place & 1) continue;
        if (status->granted[place] == number) {
            stats->granted |= (uint8_t)(1 << place);
            return;
        }
        if (free < 0 || (status->granted[free] && !status->granted[place])) free = place;
    }
    if (free < 0 || !takes_free_place) return;
    stats->granted |= (uint8_t)(1 << free);
    status->granted[free] = (int16_t)number;
    status->ready[free] = 0;
    status->manual &= ~(1 << free);
    status->latched &= ~(1 << free);
}

/* Returns the traits that its modifiers give a unit. */
static Traits derive_from_modifiers(World *world, int32_t row, UnitStats *stats) {
    Traits traits = 0;
    int32_t slot = unit_slot_at(world, row);
    FOR_MODIFIERS (held, world, slot) {
        const Modifier *modifier = held_modifier(world, held);
        stats->flags |= (uint8_t)modifier->flags;
        stats->modifier_tick =
            int_min(stats->modifier_tick, modifier->health_per_second || modifier->on_pulse ? 0 : *held.until);
        traits |= TRAIT_MODIFIED | (modifier->held_while ? TRAIT_UPKEEP : 0);
        if (modifier->weapons.count || !change_is_none(modifier->boost.of[STAT_RANGE])) traits |= TRAIT_GUNNER;
        for (int i = 0; i < modifier->weapons.count; i++) stats->is_picky = true;
        for (int i = 0; i < modifier->abilities.count; i++) {
            grant_ability(world, row, modifier->abilities.items[i], false);
            traits |= TRAIT_HAS_ABILITIES;
        }
    }
    if (!(traits & TRAIT_HAS_ABILITIES)) return traits;
    FOR_MODIFIERS (held, world, slot) {
        Abilities granted = held_modifier(world, held)->abilities;
        for (int i = 0; i < granted.count; i++) {
            grant_ability(world, row, granted.items[i], true);
            stats->triggers |= (uint16_t)(1 << granted.items[i]->trigger);
        }
    }
    return traits;
}

static int32_t seen_flags(const UnitType *type, const UnitStats *stats, bool is_inside) {
    return type_seen_flags(type) | (stats->hits & HITS_GROUND ? SEEN_THREATENS_GROUND : 0) |
           (stats->hits & HITS_AIR ? SEEN_THREATENS_AIR : 0) |
           (is_inside || stats->flags & UNIT_INVULNERABLE ? SEEN_INERT : 0) |
           (type->footprint && !stats->hits ? SEEN_PASSIVE | SEEN_PASSIVE_TO_AIR : 0);
}

void unit_derive(World *world, int32_t row) {
    const UnitType *type = unit_type(world, row);
    int32_t slot = unit_slot_at(world, row);
    UnitStats *stats = &world->stats[slot];
    Traits had = world->traits[slot];
    /* The stats that are worked out here depend on the traits so far. */
    Traits *traits = &world->traits[slot];
    *stats = (UnitStats){.modifier_tick = INT32_MAX,
                         .triggers = (uint16_t)type->triggers,
                         .flags = (uint8_t)type->flags,
                         .fires = stats->fires,
                         .is_picky = type->is_picky};
    *traits = type_traits(type);
    if (world->has_economy) *traits |= derive_from_modifiers(world, row, stats);
    UnitWeapons weapons = unit_weapons(world, row);
    for (int i = 0; i < weapons.count; i++) stats->hits |= (uint8_t)weapons.items[i]->hits;
    stats->max_health = unit_stat(world, row, STAT_HEALTH, NULL, type->health, 1, RULES_MAX_HEALTH);

    int32_t order = unit_order_kind(world, row);
    if (order == ORDER_INSIDE) *traits |= TRAIT_INSIDE | TRAIT_HIDDEN | TRAIT_GUNNER;
    if (order_has(order, ORDER_IS_JOB)) *traits |= TRAIT_AT_JOB;
    if (!weapons.count) *traits &= (Traits)~TRAIT_GUNNER;
    if (stats->flags & UNIT_CLOAKED) *traits |= TRAIT_HIDDEN;
    if (stats->flags & UNIT_DETECTING) *traits |= TRAIT_DETECTOR;
    if (stats->max_health != type->health || stats->flags) *traits |= TRAIT_BOOSTED;
    if (world->cargo && (unit_capacity(world, row) || world->cargo[slot].first)) *traits |= TRAIT_CARRIER;
    if (pools_fit(world, row) || stats->triggers & (1 << TRIGGER_FINISHED | 1 << TRIGGER_CONDITION))
        *traits |= TRAIT_UPKEEP;
    Traits has = *traits;
    *traits = had;
    world_set_traits(world, slot, has | SLOTS_LIVING);
    if (has & (TRAIT_WORKER | TRAIT_AT_JOB)) wheel_wake(&world->job_wheel, slot, world->counters.tick);
    if (has & TRAIT_MODIFIED) wheel_wake(&world->modifier_wheel, slot, world->counters.tick);
    if (has & TRAIT_HAS_ABILITIES) wheel_wake(&world->ability_wheel, slot, world->counters.tick);
    world->units.extra_range[slot] = has & TRAIT_GUNNER ? world->guns[slot].extra_range : 0;
    EDIT(world, seen, row) = (world->units.seen[row] & PRESENCE_TEAMS) |
                             seen_flags(type, stats, order == ORDER_INSIDE) |
                             (type->footprint && unit_is_turned(world, row) ? SEEN_TURNED : 0);
}

void unit_refresh_speed(World *world, int32_t row) {
    Fixed speed = field_of(unit_order(world, row)->move_group, MOVE_GROUP_SPEED);
    if (speed) speed = unit_stat(world, row, STAT_SPEED, NULL, speed, 0, RULES_MAX_SPEED);
    /* With no speed, the move pass leaves a passenger alone, wherever its carrier is. */
    if (unit_is(world, row, UNIT_STUNNED | UNIT_ROOTED) || unit_order_kind(world, row) == ORDER_INSIDE) speed = 0;
    EDIT_FIELD(world, move_group, row, MOVE_GROUP_SPEED, speed);
}

/* The first weapon's reload passes between the kernels' column and the unit's Guns. */
static void hand_over_reload(World *world, int32_t row, bool is_gunner) {
    int32_t slot = unit_slot_at(world, row);
    Guns *guns = &world->guns[slot];
    if (is_gunner) {
        guns->ready[0] = world->units.ready_tick[row];
        return;
    }
    EDIT(world, ready_tick, row) = guns->ready[0];
    *guns = (Guns){0};
}

static void disarm(World *world, int32_t row) {
    EDIT(world, target, row) = NO_UNIT;
    EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    orders_drop_attacks(world, row);
}

void unit_refresh(World *world, int32_t row) {
    UnitStats before = *unit_stats(world, row);
    Traits had = unit_traits(world, row);
    unit_derive(world, row);
    const UnitStats *stats = unit_stats(world, row);
    Traits has = unit_traits(world, row);
    int64_t health = world->units.health[row];
    if (health && stats->max_health != before.max_health)
        EDIT(world, health, row) =
            int_max((int32_t)((health * stats->max_health + before.max_health / 2) / before.max_health), 1);
    if ((had ^ has) & TRAIT_GUNNER) hand_over_reload(world, row, has & TRAIT_GUNNER);
    if (has & ~had & (TRAIT_HIDDEN | TRAIT_INSIDE))
        EDIT(world, seen, row) &= ~PRESENCE_TEAMS | 1 << unit_team(world, row);
    if (before.hits && !stats->hits) disarm(world, row);
    if (before.hits != stats->hits) orders_set_behaviour(world, row);
    unit_refresh_speed(world, row);
}
