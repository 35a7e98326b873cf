/* The names of types, regions and the like that a script spells out, checked without running it. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

/* For a script that script_check finds sound. It looks at each string that is a whole argument of one of the engine's
 * functions, or the value of a filter's key. With no level, regions are not checked. */
bool script_check_names(const TextFile *source, const Rules *rules, const Level *level, Diag *diag);
