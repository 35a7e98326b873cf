/* The sandbox's limits on CPU and memory. A hook counts a script's steps and an allocator its bytes, and either stops
 * it and tells where it was. Work is counted, never timed, so a script stops at the same place on any machine. */
#pragma once

#include "script/state.h"

enum {
    BUDGET_STEPS = 2000000, /* in one tick: Lua's instructions, and their worth in the engine's work */
    BUDGET_BYTES = 32 << 20,
    BUDGET_TEXT_BYTES = 16 << 10, /* of one string, since comparing two is a single instruction */
    BUDGET_ARGUMENTS = 250,       /* of one call, since passing them on is too */
};

/* An empty Lua state that draws on the script's budget. */
lua_State *budget_open(Script *script);
/* Frees that Lua state, and the script's scratch memory. */
void budget_close(Script *script);
/* Calls `body` in protected mode, with a fresh budget of steps and with `context` as its one argument. A Lua error goes
 * to `diag`. */
bool budget_call(Script *script, lua_CFunction body, void *context, Diag *diag);
/* Charges steps for work that Lua does not count. */
void budget_charge(lua_State *lua, int64_t steps);
/* Notes the innermost line of Lua that is running. Lua tells of no place when it runs out of memory, so call this
 * before work that may take much of it at once. */
void budget_note_place(lua_State *lua);
/* Runs `work` free of steps, and leaves the memory that it keeps out of the script's limit. */
void budget_exempt(lua_State *lua, void (*work)(lua_State *lua));
/* Raises the overrun again, if there has been one. */
void budget_raise_overrun(lua_State *lua);

/* The metatables that a script has set. None may have `__gc`, since a finaliser would run outside the budget, or
 * `__mode`, since a weak table would show when the collector runs. */
void metatables_open(lua_State *lua);
/* Fails if the table at `index` may not be a metatable; otherwise it is watched from now on. */
void metatables_admit(lua_State *lua, int index);
/* Pushes the metatable that the script gave to the table at `index`, or nil. False if it has one of the engine's. */
bool metatables_push(lua_State *lua, int index);
