/* Changes to what or where a unit is, other than by walking: jumps, morphs and changes of owner. */
#pragma once

#include "sim/units.h"

/* Puts a unit at a place. Its row is in its old cell until the next sort. */
void unit_jump(World *world, int32_t row, Point to);
/* These move a unit that is neither a building nor inside one, and tell whether they did. It then finds its way afresh.
 */
bool unit_teleport(World *world, int32_t row, Point near);
bool unit_push(World *world, int32_t row, Point by);

/* Makes a unit another type, under the same id; a dying one lives again, with full health. The rows may be sorted.
 * False when it is that type already, or has no ground to stand on. */
bool unit_morph(World *world, int32_t row, const UnitType *type);
/* Brings a dying unit back to life as it is, if it has ground to morph into `type` on. */
bool unit_reprieve(World *world, int32_t row, const UnitType *type);
/* An id tells its player, so a unit that changes hands is a new one, with the old one's health, pools and modifiers.
 * Returns its row, or -1 when the player has no room. */
int32_t unit_hand_over(World *world, int32_t row, int player);
