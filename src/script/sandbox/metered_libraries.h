/* Lua's string and table libraries, with a price on each call that could run for long without a step being counted. */
#pragma once

#include "script/state.h"

void metered_push_string(lua_State *lua);
void metered_push_table(lua_State *lua);

/* Replaces a function of the table on top with `wrapper`, which ends with metered_forward to call the original. */
void metered_wrap(lua_State *lua, const char *name, lua_CFunction wrapper);
int metered_forward(lua_State *lua);

/* As `tostring`, but with no address in it. */
void metered_push_text(lua_State *lua, int index);
