/* Checks that the rules have the kinds of terrain and scenery that a level uses. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

/* False, with an error at the first use of each kind that is missing. */
bool level_terrain_check(const Level *level, const Rules *rules, Diag *diag);
