/* Stats: the numbers of units, weapons, abilities and purchases that upgrades, factions and modifiers can change. */
#pragma once

#include "base/fixed.h"

enum {
    RULES_MAX_RESOURCES = 16,
    RULES_MAX_POOLS = 16,
    RULES_MAX_DAMAGE_TYPES = 8,
    RULES_MAX_HEALTH = 1000000, /* also bounds damage, armour, costs, supply and pools */
    RULES_MAX_PERCENT = 1000,
};

typedef enum Stat {
    STAT_HEALTH,
    STAT_ARMOUR,
    STAT_DAMAGE_TAKEN, /* of 100 */
    STAT_SPEED,
    STAT_SIGHT,
    STAT_CAPACITY,
    STAT_LOAD,
    STAT_WORK_RATE, /* of 100 */
    STAT_DAMAGE,
    STAT_FIRE_RATE, /* of 100 */
    STAT_RANGE,
    STAT_MIN_RANGE,
    STAT_SPLASH,
    STAT_ACCURACY,
    STAT_BURST,
    STAT_POWER, /* of 100 */
    STAT_COOLDOWN,
    STAT_CAST_RANGE,
    STAT_BUILD_TIME,
    STAT_BATCH,
    STAT_SUPPLY,
    STAT_GIVES_SUPPLY,
    /* The rest are families: add the number of a resource, a pool or a damage type. */
    STAT_PRICE,
    STAT_GATHER_RATE = STAT_PRICE + RULES_MAX_RESOURCES, /* of 100 */
    STAT_POOL_MAX = STAT_GATHER_RATE + RULES_MAX_RESOURCES,
    STAT_POOL_RATE = STAT_POOL_MAX + RULES_MAX_POOLS,
    STAT_RESISTS = STAT_POOL_RATE + RULES_MAX_POOLS, /* `add` is armour, and `percent` is taken off the damage */
    STAT_COUNT = STAT_RESISTS + RULES_MAX_DAMAGE_TYPES,
} Stat;

/* A change to one number. Changes from several sources add up, and then the percentage applies to the sum. */
typedef struct Change {
    int32_t add, percent;
} Change;

/* A change to every stat. */
typedef struct Boost {
    Change of[STAT_COUNT];
} Boost;

static inline bool change_is_none(Change change) {
    return !change.add && !change.percent;
}

/* Sums stop here, so that no number of sources can overflow them. */
static inline int32_t change_clamp(int64_t value) {
    enum { MOST = 1 << 30 };
    return value > MOST ? MOST : value < -MOST ? -MOST : (int32_t)value;
}

/* `sum`, and `times` of `more`. */
static inline Change change_add(Change sum, Change more, int32_t times) {
    return (Change){change_clamp(sum.add + (int64_t)more.add * times),
                    change_clamp(sum.percent + (int64_t)more.percent * times)};
}

/* Rounds toward zero. The result may be negative. */
static inline int32_t change_apply(Change change, int32_t base) {
    return change_clamp(((int64_t)base + change.add) * int_clamp(100 + change.percent, 0, 100 + RULES_MAX_PERCENT) /
                        100);
}
