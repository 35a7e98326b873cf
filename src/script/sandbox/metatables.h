/* The metatables that a script has set. None may have `__gc`, since a finaliser would run outside the budget, or
 * `__mode`, since a weak table would show when the collector runs. */
#pragma once

#include "script/state.h"

void metatables_open(lua_State *lua);
/* Fails if the table at `index` may not be a metatable; otherwise it is watched from now on. */
void metatables_admit(lua_State *lua, int index);
/* Pushes the metatable that the script gave to the table at `index`, or nil. False if it has one of the engine's. */
bool metatables_push(lua_State *lua, int index);
/* Removes forbidden keys that were added after `setmetatable`, and must run before each garbage collection. Returns
 * the error to stop the script with, or NULL. Raises no error. */
const char *metatables_remove_forbidden(lua_State *lua);
