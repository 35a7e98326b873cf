/* The Lua that a script gets: no files, system or bytecode, and nothing whose result differs from run to run. */
#pragma once

#include "script/state.h"

/* Defines the standard functions that are allowed, the engine's own, and an empty `state`. Once the script is
 * loaded, that is the only global that can be assigned, since no other is saved. */
void sandbox_open(lua_State *lua);

/* The end of a message: which of the names in the table at `index` was meant. */
Phrase sandbox_suggest(lua_State *lua, int index, const char *word);
