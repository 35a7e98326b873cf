/* Move groups, and the flow fields that they borrow. A field is lent when a unit first finds no straight way, and comes
 * back when no unit is under an order of that move group, or when a player who holds fewer finds none free. */
#pragma once

#include "sim/state.h"

/* Fewer units than this get a route each. */
enum { FEWEST_FOR_A_FIELD = 8 };

/* A larger move group does not all plan in one tick: it sets off toward its goal, and its units plan in turns. */
enum { MOST_TO_AIM_AT_ONCE = 64 };

void move_groups_init(World *world);

/* 0 when its player's quota is used up: the units then find a route each, and trade no slots. */
int32_t move_group_create(World *world, const MoveGroup *move_group);

/* NULL while it has none. */
static inline FlowField *move_group_field(const World *world, const MoveGroup *move_group) {
    return move_group->field ? &world->fields[move_group->field - 1] : NULL;
}

/* Lends it a field if it has none, or has filled a small one. False when none is left: its units then find routes. */
bool move_group_ready_field(World *world, MoveGroup *move_group);
/* For one that has a field. Floods toward `patch` within `budget`. Returns what that cost. */
int32_t move_group_flood(World *world, MoveGroup *move_group, int32_t patch, int32_t budget);

/* Gives a restored move group its field, flooded as far as it was. False when the flood cannot get that far. */
bool move_group_restore_field(World *world, MoveGroup *move_group);

/* Around a change of footprints within `tiles`. */
void move_groups_before_change(World *world, TileBox tiles);
void move_groups_after_change(World *world);

/* Now and then: attacks follow their targets, and what nobody uses is freed. */
void move_groups_step(World *world);
