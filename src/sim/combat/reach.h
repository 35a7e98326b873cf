/* What a soldier can get at: whether a cliff stops its blow, and whether a place is a short walk away. */
#pragma once

#include "sim/units.h"

enum { LONGEST_MELEE_RANGE = 3 * FIXED_HALF };

static inline bool weapon_is_melee(const Weapon *weapon) {
    return !weapon->projectile_speed && weapon->range <= LONGEST_MELEE_RANGE;
}

/* Whether a weapon, which may be NULL, is for fighting hand to hand, and a cliff parts its unit from `target`, which is
 * within its range. */
bool reach_is_cut_off(const World *world, int32_t row, const Weapon *weapon, int32_t target);

/* Whether a unit can walk straight toward `target` until it is in range, as to the shore or the foot of a cliff. */
bool reach_by_walking_straight(const World *world, int32_t row, int32_t target);

/* The most steps between nodes, none of them diagonal, that an idle soldier takes to get round an obstacle. */
enum { SHORT_WALK_STEPS = 24 };

/* The nodes within a short walk of one. Zero it before its first use. */
typedef struct ShortWalk {
    const NavLayer *layer;
    Tile start;
    uint64_t reached[2 * SHORT_WALK_STEPS + 1];
    int32_t node_count;
} ShortWalk;

/* Whether `to` is a short walk from `from`, which is on an open node. `walk` keeps the flood for the next call. */
bool short_walk_reaches(ShortWalk *walk, const NavLayer *layer, Point from, Point to);
