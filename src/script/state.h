/* Inside a script. Lua's errors unwind through any function here that takes a lua_State. */
#pragma once

#include "base/random.h"
#include "script/script.h"

#include <lauxlib.h>
#include <lua.h>

/* What a script may still use, and where it failed. */
typedef struct Budget {
    int64_t steps;
    size_t bytes; /* in use */
    bool wants_collection, made_long_text;
    const char *overrun; /* why it must stop, whatever it tries to catch; else NULL */
    int32_t file;        /* as in budget_chunk_name */
    int line;            /* 0 when it is not known */
} Budget;

/* One that failed while it was starting starts afresh once it is mended. */
typedef enum Start { UNSTARTED, STARTING, STARTED } Start;

/* The part of a script's state that is not in Lua. */
typedef struct Progress {
    Random dice;
    int32_t started; /* Start */
    int32_t status;  /* ScriptStatus */
    int32_t judges;  /* as script_judges */
    int32_t think_ticks;
    int32_t audit_tick; /* when next to see that its state can be saved */
    /* These follow from the agenda. */
    int32_t next_timer_tick; /* INT32_MAX for none */
    int32_t trigger_count;
} Progress;

struct Script {
    Arena arena;
    ScriptDesc desc;
    TextFiles offered; /* the whole library, while the top level runs */
    UnitId *units;     /* desc.units, to be changed */
    lua_State *lua;
    Budget budget;
    Progress progress;
    bool loaded;
    bool thinks;          /* it has an on_think */
    uint32_t event_kinds; /* a bit for each that it has a handler for */

    /* Of the present run. */
    Arena scratch;
    const View *view;
    Standing purse;    /* the view's, less what the run has ordered */
    int32_t *known_of; /* by slot; use known_find */
    BitGrid taken;
    bool indexed, taken_marked;
};

/* Keys of Lua's registry. */
#define GLOBALS_KEY "globals" /* what the script and the engine have defined, behind the guard that the script sees */
#define AGENDA_KEY "agenda"   /* a list of its timers and triggers, in plain tables */

static inline Script *script_of(lua_State *lua) {
    return *(Script **)lua_getextraspace(lua);
}

/* Pushes the script's global of that name, or nil, and returns its type. */
static inline int script_push_global(lua_State *lua, const char *name) {
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_pushstring(lua, name);
    int type = lua_rawget(lua, -2);
    lua_remove(lua, -2);
    return type;
}

/* As luaL_error, but with printf's formats and known not to return. */
PRINTF_LIKE(2, 3) _Noreturn void script_fail(lua_State *lua, const char *format, ...);
