/* Movement above the per-unit kernels: formations, move groups, and each unit's choice of where to steer. Path searches
 * are in nav/, and steering and collision (separation) are in kernels/.
 *
 * A move group is the units of one command that have one size and can reach each other. It borrows a flow field when a
 * unit first finds no straight line, and returns it when no unit is under its orders, or when a player who holds fewer
 * finds none free. */
#pragma once

#include "sim/commands.h"

/* A command to fewer units than this gives each a route of its own, and no flow field. */
enum { MIN_FOR_A_FIELD = 8 };

/* A larger move group does not all plan in one tick: it sets off toward its goal, and its units plan in turns. */
enum { MAX_TO_AIM_AT_ONCE = 64 };

void move_groups_init(World *world);

/* Returns the new group's index; or 0 when its player's quota is used up, and the units then find a route each. */
int32_t move_group_create(World *world, const MoveGroup *group);

/* A move group's flow field; NULL while it has none. */
static inline FlowField *move_group_field(const World *world, const MoveGroup *group) {
    return group->field ? &world->fields[group->field - 1] : NULL;
}

/* Lends a move group a field if it has none, or has filled a small one. False when none is left: its units then find
 * routes of their own. */
bool move_group_ready_field(World *world, MoveGroup *group);
/* From now on, the group's units find routes of their own. */
void move_group_give_up_field(World *world, MoveGroup *group);
/* Grows a move group's field toward `patch`, within `budget`. Returns the work done. */
int32_t move_group_flood(World *world, MoveGroup *group, int32_t patch, int32_t budget);

/* Gives a restored move group its field, flooded as far as it was. False when the flood cannot get that far. */
bool move_group_restore_field(World *world, MoveGroup *group);

/* Makes the open node nearest to `goal` a move group's goal, and starts its field again. */
void move_group_set_goal(World *world, MoveGroup *group, Point goal);

/* Call these before and after the layers of `teams`, a bit for each, change within `tiles`. */
void move_groups_before_change(World *world, int32_t teams, TileBox tiles);
void move_groups_after_change(World *world);
/* Moves a team's flow fields to its new layers, whose contents are those of the old. */
void move_groups_change_layers(World *world, int team);

/* Every few ticks: makes attacks follow their targets, and frees unused groups and fields. */
void move_groups_step(World *world);

/* The most scratch memory that a command to this many units takes. */
size_t formation_scratch_bytes(int32_t count);

/* Picks the point that each unit steers for: its goal or target when the line is clear, else a corner from its route or
 * flow field. A unit is looked at every STAGGER_TICKS, or sooner when it asks. Runs on the executor's threads, and
 * leaves requests for the searches that it needs. */
void navigator_step(World *world);
/* Runs the requested searches and floods, as far as the tick's budgets go. Units left waiting ask again. */
void pathfinding_serve(World *world);
