/* Keeps a script within its steps and its memory, and tells where it was when it failed. Work is counted, never timed,
 * so a script is stopped at the same place on a slow machine as on a fast one. */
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
/* Calls `body` with a fresh budget of steps, and with `context` as its one argument. Any error becomes an error. */
bool budget_call(Script *script, lua_CFunction body, void *context, Diag *diag);
/* For work that Lua does not count. */
void budget_charge(lua_State *lua, int64_t steps);
/* Notes the innermost line of Lua that is running. Lua tells of no place when it runs out of memory, so call this
 * before work that may take much of it at once. */
void budget_note_place(lua_State *lua);
/* Runs `work` free of steps, and leaves the memory that it keeps out of the script's limit. */
void budget_exempt(lua_State *lua, void (*work)(lua_State *lua));
/* Raises the overrun again, if there has been one. */
void budget_raise_overrun(lua_State *lua);

/* What Lua calls the script_file of that index. It holds no folder of the author's. */
Phrase budget_chunk_name(const Script *script, int32_t index);
/* The reverse; -1 for a name that is none of the script's. */
int32_t budget_chunk_number(const Script *script, const char *name);
