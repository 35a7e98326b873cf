/* Following and guarding. An escort keeps near its ward, which is its order's target. The order's goal is where the
 * ward was when the escort last took aim, and its subject is the escort's gap: how far it stays from the ward. */
#pragma once

#include "sim/commands.h"
#include "sim/movement/pathfinding.h"

/* Sets the gap in the last order of each unit that has just been told to escort `ward`, a row. The nearest get the
 * smallest gaps, so that a crowd has room without pushing. */
void escorts_set_gaps(World *world, int32_t ward, CommandUnits named);

/* Gives an escort BEHAVIOUR_IDLE_WALK while it is too far from its ward to fight. */
void escort_check_leash(World *world, int32_t row);
/* For an escort with no target: whether it should walk to its goal, which this updates, along with its speed. */
bool escort_walks(World *world, Walker *walker);
