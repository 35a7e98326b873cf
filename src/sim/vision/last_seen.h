/* What each team remembers of structures that it has seen. */
#pragma once

#include "sim/state.h"

/* Room for each team to remember view_site_capacity, and for one team to go over while it looks. */
int32_t last_seen_capacity(const World *world);

/* Tells every team of the deposits. */
void last_seen_start(World *world);
/* Just after a team's sight is cast. */
void last_seen_refresh(World *world, int team);
void last_seen_forget_dead(World *world, UnitId id);

/* NULL when the team knows no such structure. */
const LastSeen *last_seen_find(const World *world, int team, UnitId id);
