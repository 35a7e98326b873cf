/* Spawning units and removing dead ones, with the ids and counts that go with them. */
#pragma once

#include "sim/state.h"

/* Spawns a unit at a legal place. Returns its row, or -1 when the player's capacity is used up. The row is in no cell
 * until the next sort, so nothing touches or targets the unit in this tick. */
int32_t unit_spawn(World *world, const UnitDesc *desc, bool finished);
/* Spawns a finished unit or building on the free ground nearest to its place. */
int32_t unit_spawn_near(World *world, const UnitDesc *desc);
/* How many more units a player can have now. */
int32_t unit_room(const World *world, int player);

static inline bool unit_can_spawn(const World *world, int player) {
    return unit_room(world, player) > 0;
}

/* The id that the next unit in a slot will have. */
UnitId unit_next_id(const World *world, int32_t slot);

/* Removes a unit. Its row stays until the next sort, but can no longer be found by id. */
void unit_remove(World *world, int32_t row);
/* The same, with the event of a death. */
void unit_kill(World *world, int32_t row);

/* The TRAIT_ flags that every unit of a type has. */
Traits type_traits(const UnitType *type);
/* The SEEN_ flags that follow from a type's body. unit_derive adds the rest. */
int32_t type_seen_flags(const UnitType *type);
