/* Walks and sorts that give the same order in every process. Lua's own depend on addresses and on the clock. */
#pragma once

#include "script/state.h"

/* Pushes a list of the table's keys: false, true, numbers as they rise, and then strings by their bytes. A key of any
 * other type has no order, and is an error. */
void ordered_push_keys(lua_State *lua, int index);

/* The same, but such keys are left out. Returns how many were. */
int32_t ordered_try_keys(lua_State *lua, int index);

/* For Lua to call, as `pairs`, `next` and a stable `table.sort`. */
int ordered_pairs(lua_State *lua);
int ordered_next(lua_State *lua);
int ordered_sort(lua_State *lua);
