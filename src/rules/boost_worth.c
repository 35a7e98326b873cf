#include "rules/boost_worth.h"

enum { MOST_PERCENT = 1000 };

static int32_t bounded(int64_t percent) {
    return int_clamp(change_clamp(percent), -100, MOST_PERCENT);
}

int32_t type_toughness(const Rules *rules, const UnitType *type) {
    int64_t toughness = type->health;
    for (int pool = 0; type->has_pools && pool < rules->pool_count; pool++) {
        int32_t share = rules->pools[pool].absorbs_percent;
        int64_t spent = share == 100 ? RULES_MAX_HEALTH : toughness * share / (100 - share);
        toughness += int_min(change_clamp(spent), type->pool_max[pool]);
    }
    return (int32_t)toughness;
}

uint32_t type_possible_flags(const Rules *rules, const UnitType *type) {
    uint32_t flags = type->flags;
    for (int32_t i = 0; i < type->modifiers.count; i++) flags |= type->modifiers.items[i]->flags;
    for (int32_t i = 0; rules->uses.flags && i < type->ability_count; i++) {
        const Ability *ability = type->abilities[i];
        if (ability->trigger == TRIGGER_TOGGLE) flags |= ability->applies->flags;
        if (ability->targets) continue;
        for (const Action *outer = ability->actions; outer; outer = outer->next) {
            const Action *action = outer->kind == ACTION_SELF && outer->inner ? outer->inner : outer;
            if (action->kind == ACTION_APPLY) flags |= rules->modifiers[action->subject].flags;
        }
    }
    return flags;
}

int32_t change_in_percent(Change change, int32_t base) {
    return bounded(change.percent + (change.add ? 100LL * change.add / int_max(base, 1) : 0));
}

static bool covers(Parts only, const void *part) {
    return !only.count || parts_include(only, part);
}

/* A unit's worth goes with the root of its damage and of its health, so a percent of either counts for a half. */
static int64_t weapon_worth(const Change *of, const Weapon *weapon) {
    int64_t damage = change_in_percent(of[STAT_DAMAGE], weapon->damage) + of[STAT_FIRE_RATE].percent +
                     change_in_percent(of[STAT_BURST], weapon->burst) +
                     int_min(change_in_percent(of[STAT_ACCURACY], weapon->accuracy_percent),
                             10000 / int_max(weapon->accuracy_percent, 1) - 100);
    int64_t splash = change_apply(of[STAT_SPLASH], weapon->splash) - weapon->splash;
    int64_t range = change_apply(of[STAT_RANGE], weapon->range) - weapon->range;
    int64_t blind = weapon->min_range ? change_apply(of[STAT_MIN_RANGE], weapon->min_range) - weapon->min_range : 0;
    return damage / 2 + (30 * splash + 8 * range - 3 * blind) / FIXED_ONE;
}

static int64_t ability_worth(const Change *of, const Ability *ability) {
    return (of[STAT_POWER].percent - change_in_percent(of[STAT_COOLDOWN], ability->price.ticks) +
            change_in_percent(of[STAT_CAST_RANGE], ability->range) / 2) /
           2;
}

static int64_t pools_worth(const Rules *rules, const Change *of, const UnitType *type) {
    int64_t worth = 0;
    for (int pool = 0; pool < rules->pool_count; pool++) {
        int32_t most = type->pool_max[pool];
        int64_t more = change_apply(of[STAT_POOL_MAX + pool], most) - most;
        Fixed rate = rules->pools[pool].rate;
        if (most || more > 0)
            more += ((int64_t)change_apply(of[STAT_POOL_RATE + pool], rate) - rate) * FIGHT_TICKS / TICKS_PER_SECOND /
                    FIXED_ONE;
        worth += rules->pools[pool].absorbs_percent ? 50 * more / type_toughness(rules, type)
                                                    : int_clamp(change_clamp(20 * more / int_max(most, 1)), -10, 20);
    }
    return worth;
}

static int64_t body_worth(const Rules *rules, const Change *of, const UnitType *type) {
    enum { POINT_OF_ARMOUR = 6, MOST_ARMOUR = 10 };
    int64_t armour = change_apply(of[STAT_ARMOUR], type->armour) - type->armour;
    int64_t worth = (change_in_percent(of[STAT_HEALTH], type->health) - of[STAT_DAMAGE_TAKEN].percent) / 2 +
                    POINT_OF_ARMOUR * int_clamp(change_clamp(armour), -MOST_ARMOUR, MOST_ARMOUR) +
                    change_in_percent(of[STAT_SIGHT], type->sight) / 8 + pools_worth(rules, of, type);
    if (type->speed) worth += change_in_percent(of[STAT_SPEED], type->speed) / 4;
    if (type->capacity) worth += change_in_percent(of[STAT_CAPACITY], type->capacity) / 4;
    for (int kind = 0; kind < rules->damage_type_count; kind++)
        worth += (POINT_OF_ARMOUR * int_clamp(of[STAT_RESISTS + kind].add, -MOST_ARMOUR, MOST_ARMOUR) +
                  of[STAT_RESISTS + kind].percent / 2) /
                 rules->damage_type_count;
    return worth;
}

int32_t boost_fighting_worth(const Rules *rules, const Boost *boost, Parts only, const UnitType *type) {
    int64_t worth = only.count ? 0 : body_worth(rules, boost->of, type);
    for (int32_t i = 0; i < type->weapons.count; i++)
        if (covers(only, type->weapons.items[i]))
            worth += weapon_worth(boost->of, type->weapons.items[i]) / type->weapons.count;
    for (int32_t i = 0; i < type->ability_count; i++)
        if (covers(only, type->abilities[i]))
            worth += ability_worth(boost->of, type->abilities[i]) / (type->ability_count + type->weapons.count);
    return bounded(worth);
}

int32_t boost_working_worth(const Rules *rules, const Boost *boost, Parts only, const UnitType *type) {
    if (only.count) return 0;
    const Change *of = boost->of;
    int64_t worth = type->makes.count || type->builds.count ? of[STAT_WORK_RATE].percent / (type->gathers ? 8 : 2) : 0;
    if (!type->gathers) return bounded(worth);
    /* A worker spends part of its time on the way, and a typical load is 10. */
    int64_t rates = 0;
    for (int resource = 0; resource < rules->resource_count; resource++)
        if (type->gathers >> resource & 1) rates += of[STAT_GATHER_RATE + resource].percent;
    return bounded(worth + rates * 2 / 3 / __builtin_popcount(type->gathers) + change_in_percent(of[STAT_LOAD], 10));
}

static int32_t flags_worth(uint32_t flags, const UnitType *type) {
    if (flags & UNIT_STUNNED) return -100;
    int32_t worth = (flags & UNIT_CLOAKED ? 50 : 0) + (flags & UNIT_DETECTING ? 5 : 0) +
                    (flags & UNIT_INVULNERABLE ? 100 : 0) - (flags & UNIT_ROOTED && type->speed ? 25 : 0);
    if (flags & UNIT_SILENCED && type->ability_count) worth -= type->weapons.count ? 25 : 100;
    return flags & UNIT_DISARMED && type->weapons.count ? int_min(worth, 90) - 100 : worth;
}

int32_t modifier_fighting_worth(const Rules *rules, const Modifier *modifier, const UnitType *type) {
    return bounded((int64_t)boost_fighting_worth(rules, &modifier->boost, modifier->boost_only, type) +
                   flags_worth(modifier->flags & ~type->flags, type) + 40LL * modifier->weapons.count +
                   15LL * modifier->abilities.count);
}
