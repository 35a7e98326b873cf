/* What each team remembers of structures that it has seen. */
#pragma once

#include "sim/state.h"

/* Tells every team of the deposits. */
void memories_start(World *world);
/* Just after a team's sight is cast. */
void memories_refresh(World *world, int team);
void memories_witness_death(World *world, UnitId id);

/* NULL when the team knows no such structure. */
const Memory *memory_find(const World *world, int team, UnitId id);
