/* Reads a script's filter, such as {side = "enemies", tag = "air"}, and searches the view with it. A search is charged
 * to the script's steps by the work that it took. */
#pragma once

#include "script/api/arguments.h"

/* `units` points into the other members, so a ScriptFilter must not be copied. */
typedef struct ScriptFilter {
    UnitFilter units;
    bool types[RULES_MAX_TYPES];
    IdList among;
} ScriptFilter;

/* With no value at `index`, the filter passes all units. */
void argument_filter(lua_State *lua, int index, ScriptFilter *filter);

/* The units that pass the filter at `index`, in order of id. The list is valid until the next search. */
IdList filter_search(lua_State *lua, int index);
/* The nearest units to `from` that pass the filter at `index`, leaving out `except`. There are several in a tie. */
IdList filter_nearest(lua_State *lua, int index, Point from, UnitId except);
