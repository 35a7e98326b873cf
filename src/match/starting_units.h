/* Puts a level's units, and the rules' starting units, into a new world. */
#pragma once

#include "match/seat.h"

/* Whether the rules have the spawn's type. */
bool starting_units_check_type(const LevelSpawn *spawn, const Rules *rules, Diag *diag);

/* Counts the most units that each player can have, into the plan, which has the factions. It checks the spawns, since a
 * level made in code has been through no parser. */
bool starting_units_plan(const MatchDesc *desc, WorldDesc *plan, Diag *diag);

bool starting_units_spawn(const MatchDesc *desc, const WorldDesc *plan, World *world, Diag *diag);
