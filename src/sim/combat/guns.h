/* Gunners: units whose weapons need more than the kernels' one target and one reload. A unit is one while it has
 * several weapons, or one that is picky, winds up, fires in bursts or fires on the move; while a modifier arms it or
 * changes its range; and while it is inside another.
 *
 * A gunner still has one target, which it faces and chases. Each weapon fires at that if it can, and otherwise picks
 * one of its own among those in range. */
#pragma once

#include "sim/units.h"

/* Aims every gunner, on any thread, and then launches their shots. */
void guns_step(World *world);

/* Whether some weapon of a unit can fire at this one, were it near enough. */
bool guns_can_attack(const World *world, int32_t row, int32_t enemy);

/* Fires any weapon from a unit, at the row `target`, or with -1 at a place. One of its own must be loaded, and reloads.
 */
bool guns_fire_at(World *world, int32_t row, const Weapon *weapon, int32_t target, Point place);
