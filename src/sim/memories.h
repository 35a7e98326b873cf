/* What each team remembers of structures that it has seen. */
#pragma once

#include "sim/state.h"

/* Room for each team to remember view_site_capacity, and for one team to go over while it looks. */
int32_t memories_capacity(const World *world);

/* Tells every team of the deposits. */
void memories_start(World *world);
/* Just after a team's sight is cast. */
void memories_refresh(World *world, int team);
void memories_witness_death(World *world, UnitId id);

/* NULL when the team knows no such structure. */
const Memory *memory_find(const World *world, int team, UnitId id);
