/* A unit's birth and death. */
#pragma once

#include "sim/state.h"

/* Its row, or -1 when the player's capacity is used up. `at` is legal for it. The row is in no cell until the next
 * sort, so nothing touches or targets it in this tick. */
int32_t unit_create(World *world, int32_t type, int player, Point at, bool finished);
/* The same, at the nearest legal place, for a type with no footprint. */
int32_t unit_create_near(World *world, int32_t type, int player, Point at);
bool unit_can_be_created(const World *world, int player);
/* That of the next unit in a slot. */
UnitId unit_next_id(const World *world, int32_t slot);

/* The row stays until the next sort, but nothing finds it by id. */
void unit_kill(World *world, int32_t row);

/* Of those that never change. */
uint8_t type_traits(const UnitType *type);
/* Its SEEN_ flags. */
int32_t type_seen_flags(const UnitType *type);
