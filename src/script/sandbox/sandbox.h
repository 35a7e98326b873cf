/* The Lua sandbox: a script gets no files, system or bytecode, and nothing whose result differs from run to run. The
 * standard functions that could break that are replaced by those declared here. budget.h limits time and memory. */
#pragma once

#include "script/state.h"

/* Defines the standard functions that are allowed, the engine's own, and an empty `state`. Once the script is
 * loaded, that is the only global that can be assigned, since no other is saved. */
void sandbox_open(lua_State *lua);

/* A "did you mean" ending for a message, from the names in the table at `index`. */
Phrase sandbox_suggest(lua_State *lua, int index, const char *word);

/* Pushes a list of the table's keys: false, true, numbers as they rise, and then strings by their bytes. A key of any
 * other type has no order, and is an error. */
void ordered_push_keys(lua_State *lua, int index);

/* As ordered_push_keys, but leaves out the keys that have no order. Returns how many it left out. */
int32_t ordered_try_keys(lua_State *lua, int index);

/* For Lua to call, as `pairs`, `next` and a stable `table.sort`. */
int ordered_pairs(lua_State *lua);
int ordered_next(lua_State *lua);
int ordered_sort(lua_State *lua);

void metered_push_string(lua_State *lua);
void metered_push_table(lua_State *lua);

/* Replaces a function of the table on top with `wrapper`, which ends with metered_forward to call the original. */
void metered_wrap(lua_State *lua, const char *name, lua_CFunction wrapper);
int metered_forward(lua_State *lua);

/* As `tostring`, but with no address in it. */
void metered_push_text(lua_State *lua, int index);

extern const luaL_Reg STRING_SEARCHES[];
