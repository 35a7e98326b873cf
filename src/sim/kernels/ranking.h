/* How far a unit looks for targets, and how it ranks them. The target pass and combat/retarget.c share this. In the C
 * and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_RANKING_H
#define MYRIAD_KERNELS_RANKING_H

#include "sim/kernels/rows.h"

/* Enemies rank by priority, by squared distance, and then by slot. The least wins. The square is in halves of a square
 * tile; from 19 tiles on it is four times as coarse, so that all of BEYOND_RANGE fits ten bits. */
CONSTANT(NO_ENEMY, 0x7fffffff);
CONSTANT(RANK_SHIFT, 17);
CONSTANT(COARSE_RANKS_START, 528);

KERNEL Int rank_of(Int half_square, Int priority, Int id) {
    Int distance = least(half_square >> RANK_SHIFT, (half_square >> (RANK_SHIFT + 2)) + COARSE_RANKS_START);
    return priority | (distance << 20) | field_of(id, ID_SLOT);
}

/* One enemy's rank, or NO_ENEMY, for a single unit with this `body`. `reach` and `sought` are as in Seeker. Distances
 * are halved, so that their squares fit. */
#ifndef KERNELS_IN_LANES
KERNEL int enemy_rank(UnitTableRef units, Vec at, int reach, int body, int sought, int row) {
    int team = field_of(body, BODY_TEAM);
    if (field_of(AT(body, row), BODY_TEAM) == team || (AT(seen, row) & sought) != 1 << team) return NO_ENEMY;
    int square = vec_square(vec((AT(x, row) - at.x) >> 1, (AT(z, row) - at.z) >> 1));
    int span = (reach + radius_of(AT(body, row))) >> 1;
    return square < span * span ? rank_of(square, priority_of(AT(seen, row), body), AT(id, row)) : NO_ENEMY;
}
#endif

/* How far a unit looks, from its centre to an enemy's disc. A building's corners stick out of its disc, so a unit that
 * only fires in place looks a little beyond its range. */
KERNEL Int search_reach(UnitTableRef units, Int behaviour, Int body) {
    Int range = type_word(units, body, TYPE_RANGE);
    Int farthest = each(BEYOND_RANGE - SETTING(largest_radius));
    Int reach = least(greatest(range, type_word(units, body, TYPE_SIGHT)), farthest);
    if (!any(has(behaviour, BEHAVIOUR_ROOTED | BEHAVIOUR_LEASHED))) return reach;
    Int leash = type_word(units, body, TYPE_LEASH);
    Int corners = ((radius_of(body) + SETTING(largest_radius)) >> 2) + ONE / 4;
    reach = pick(has(behaviour, BEHAVIOUR_LEASHED), least(reach, range + leash - (leash >> 2)), reach);
    return pick(has(behaviour, BEHAVIOUR_ROOTED), least(range + corners, farthest), reach);
}

#endif
