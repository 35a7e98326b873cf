/* Event handlers: the global Lua functions, such as `on_death`, that the engine calls if a script defines them. */
#pragma once

#include "script/api/arguments.h"

/* The list ends with NULL. */
extern const char *const HANDLER_NAMES[];

/* Notes which handlers the script has. */
void handlers_survey(lua_State *lua);
/* Calls a handler that takes no arguments, if it is defined. */
void handlers_call(lua_State *lua, const char *name);
/* Calls the handler of each of the view's events, in their order. */
void handlers_tell_events(lua_State *lua);
/* Passes a player's command to a helper's `on_order`. False if it has none. */
bool handlers_tell_order(lua_State *lua, const Command *command, IdList units);
