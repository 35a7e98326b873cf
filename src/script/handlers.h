/* The global functions that the engine calls, if a script defines them. */
#pragma once

#include "script/api/arguments.h"

/* It ends with NULL. */
extern const char *const HANDLER_NAMES[];

/* Notes which of them the script has. */
void handlers_survey(lua_State *lua);
/* With no arguments, if it is defined. */
void handlers_call(lua_State *lua, const char *name);
/* For the view's events, in their order. */
void handlers_tell_events(lua_State *lua);
/* False if the helper has no `on_order`. */
bool handlers_tell_order(lua_State *lua, const Command *command, IdList units);
/* NULL for a kind that is no order to a unit, such as a change of stance. */
const char *handlers_order_name(CommandKind kind);
