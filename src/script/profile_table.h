/* The half of profile.h that works on a script's Lua state. */
#pragma once

#include "script/state.h"

/* Defines the global `profile`, from ScriptDesc.profile. */
void profile_open(lua_State *lua);
/* Fails if the table holds what cannot be stored. */
void profile_check(lua_State *lua);
