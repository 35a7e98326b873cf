/* The careful choice of a target. The target kernel takes the enemy of the best rank, whether or not the unit can get
 * at it and whether or not it is about to die. For the few units that this fails, these functions choose again. */
#pragma once

#include "sim/units.h"

/* Gives the units in `slots` the best enemy that each can get at, as far as `budget` goes. It writes only to those
 * units, so it may run on any thread. */
void retarget_some(World *world, const int32_t *slots, int32_t count, int32_t budget);

/* The row of the best enemy in a unit's range that World.incoming does not kill, or -1. Takes its work from
 * `budget`. */
int32_t retarget_from_doomed(const World *world, int32_t row, int32_t *budget);

/* The work that one player's searches may take in a tick, counted in enemies and friends looked at. */
static inline int32_t retarget_budget(const World *world, int player) {
    return 256 + world->alive[player] / 32;
}

/* Whether the shots in World.incoming will take all of a unit's health, and of its pools that absorb. */
bool retarget_is_doomed(const World *world, int32_t row);
