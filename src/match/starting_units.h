/* Puts a level's units, and the rules' starting units, into a new world. */
#pragma once

#include "match/seat.h"

/* Whether the rules have the spawn's type. */
bool starting_units_check_type(const LevelSpawn *spawn, const Rules *rules, Diag *diag);

/* Counts the most units that each player can have. It checks the spawns, since a level made in code has been through no
 * parser. */
bool starting_units_plan(const MatchDesc *desc, int32_t capacity[PLAYER_NUMBERS], Diag *diag);

bool starting_units_spawn(const MatchDesc *desc, World *world, Diag *diag);
