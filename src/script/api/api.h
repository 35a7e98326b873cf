/* The Lua API: the tables of functions, such as `units` and `map`, that scripts call.
 * game/scripts/myriad.d.lua describes each function. */
#pragma once

#include "script/state.h"

typedef struct ApiTable {
    const char *name;
    const luaL_Reg *functions; /* NULL for `order`, which order_api_fill makes */
} ApiTable;

/* The list ends with a row of NULL. */
extern const ApiTable API_TABLES[];

extern const luaL_Reg GAME_API[], HELPER_API[], MAP_API[], MISSION_API[], PLACE_API[], TIMER_API[], TRIGGER_API[],
    UNITS_API[];

/* Adds a function for each of a player's verbs to the table on top of the stack. */
void order_api_fill(lua_State *lua);

/* Hands a command to the match, and charges the script for it. */
void api_submit(lua_State *lua, const Command *command);
/* The footprints that the script knows of, with those that it has ordered in this run. */
const BitGrid *api_taken_ground(lua_State *lua);
