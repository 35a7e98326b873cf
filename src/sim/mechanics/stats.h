/* A unit's stats, with its player's upgrades and its own modifiers, and the rest of what follows from those: its flags,
 * weapons and abilities. A stat that nothing in the game changes costs one test. */
#pragma once

#include "sim/units.h"

/* What a player's upgrades for all parts do to a type. */
static inline Change type_change(const World *world, int player, const UnitType *type, Stat stat) {
    return world->rules->uses.stats[stat] ? world->boosts[player][type->index].of[stat] : (Change){0};
}

Change unit_sum_changes(const World *world, int32_t row, Stat stat, const void *part);

/* `part` is the weapon or ability that the stat belongs to, or NULL. */
static inline Change unit_change(const World *world, int32_t row, Stat stat, const void *part) {
    return world->rules->uses.stats[stat] ? unit_sum_changes(world, row, stat, part) : (Change){0};
}

/* A stat whose value in the rules is `base`, kept between `least` and `most`. */
static inline int32_t unit_stat(const World *world, int32_t row, Stat stat, const void *part, int32_t base,
                                int32_t least, int32_t most) {
    if (!world->rules->uses.stats[stat]) return base;
    return int_clamp(change_apply(unit_sum_changes(world, row, stat, part), base), least, most);
}

/* A stat that is a rate, in percent of the usual one. */
static inline int32_t unit_rate(const World *world, int32_t row, Stat stat, const void *part) {
    return unit_stat(world, row, stat, part, 100, 0, 100 + RULES_MAX_PERCENT);
}

/* This tick's work at a rate in percent, such that a hundred ticks add up to it exactly. */
static inline int32_t work_of_tick(const World *world, int32_t percent) {
    int64_t phase = world->counters.tick % 100;
    return (int32_t)(percent * (phase + 1) / 100 - percent * phase / 100);
}

static inline UnitStats *unit_stats(const World *world, int32_t row) {
    return &world->stats[unit_slot_at(world, row)];
}

static inline UnitStatus *unit_status(const World *world, int32_t row) {
    return &world->status[unit_slot_at(world, row)];
}

/* Whether it has any of the UNIT_ flags. */
static inline bool unit_is(const World *world, int32_t row, uint32_t flags) {
    return world->rules->uses.flags & flags && unit_stats(world, row)->flags & flags;
}

static inline int32_t unit_max_health(const World *world, int32_t row) {
    return world->rules->uses.stats[STAT_HEALTH] ? unit_stats(world, row)->max_health : unit_type(world, row)->health;
}

static inline int32_t unit_sight(const World *world, int32_t row) {
    return unit_stat(world, row, STAT_SIGHT, NULL, unit_type(world, row)->sight, 1, RULES_MAX_SIGHT);
}

typedef struct UnitWeapons {
    const Weapon *items[RULES_MAX_WEAPONS_OF_A_UNIT];
    int count;
} UnitWeapons;

/* Its type's weapons, and then those that its modifiers grant. */
UnitWeapons unit_weapons(const World *world, int32_t row);

/* The first of those, or NULL. */
static inline const Weapon *unit_weapon(const World *world, int32_t row) {
    const Weapon *own = unit_type(world, row)->weapon;
    return own || !world->rules->uses.guns ? own : unit_weapons(world, row).items[0];
}

/* The first of those that can hit some unit of this type, or NULL. */
const Weapon *unit_weapon_for(const World *world, int32_t row, const UnitType *victim);

/* The ability in one of its places, or NULL. */
static inline const Ability *unit_ability(const World *world, int32_t row, int place) {
    const UnitType *type = unit_type(world, row);
    if (place < type->ability_count) return type->abilities[place];
    return unit_stats(world, row)->granted >> place & 1
               ? &world->rules->abilities[unit_status(world, row)->granted[place] - 1]
               : NULL;
}

/* No place from this one on has an ability. */
static inline int unit_ability_places(const World *world, int32_t row) {
    return unit_stats(world, row)->granted ? RULES_MAX_ABILITIES_OF_A_UNIT : unit_type(world, row)->ability_count;
}

/* The SEEN_ flags of what a unit with these HITS_ flags cannot attack. */
static inline int32_t spared_by(uint32_t hits) {
    return SEEN_INERT | (hits & HITS_GROUND ? 0 : SEEN_ON_GROUND) | (hits & HITS_AIR ? 0 : SEEN_IN_AIR);
}

/* Works out a unit's UnitStats, traits and SEEN_ flags. It changes no state of a unit that is up to date. */
void unit_derive(World *world, int32_t row);
/* Brings a unit up to date after a change to its type, modifiers or upgrades, or to whether it is inside another. */
void unit_refresh(World *world, int32_t row);
/* Recomputes a unit's speed from its order and its stats. */
void unit_refresh_speed(World *world, int32_t row);
