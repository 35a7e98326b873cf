/* Puts a level's units, and the rules' starting units, into a new world. */
#pragma once

#include "match/match.h"

/* Whether the rules have the spawn's type. */
bool deployment_check_type(const LevelSpawn *spawn, const Rules *rules, Diag *diag);

/* The most units that each player can have. It checks the spawns, since a level made in code has been through no
 * parser. */
bool deployment_plan(const MatchDesc *desc, int32_t capacity[PLAYER_SLOTS], Diag *diag);

bool deployment_spawn(const MatchDesc *desc, World *world, Diag *diag);
