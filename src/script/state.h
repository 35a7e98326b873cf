/* The private state of a script. Lua's errors unwind through any function in this layer that takes a lua_State. */
#pragma once

#include "base/random.h"
#include "script/script.h"
#include "script/subscriptions.h"
#include "view/id_list.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct ScriptPlace {
    int32_t file; /* as in script_file */
    int line;     /* 0 when it is not known */
} ScriptPlace;

/* A place as one number. */
static inline lua_Integer place_pack(ScriptPlace place) {
    return (lua_Integer)place.file * 2 * SCRIPT_MAX_SIZE + place.line;
}

static inline ScriptPlace place_unpack(lua_Integer packed) {
    return (ScriptPlace){(int32_t)(packed / (2 * SCRIPT_MAX_SIZE)), (int)(packed % (2 * SCRIPT_MAX_SIZE))};
}

/* What a script may still use, and where it failed. */
typedef struct Budget {
    int64_t steps;
    size_t bytes;        /* in use */
    size_t engine_bytes; /* those of them that are the engine's record of the top level, and do not count */
    size_t live_bytes;   /* in use after the last garbage collection */
    bool is_full, made_long_text;
    const char *overrun; /* why it must stop, whatever it tries to catch; else NULL */
    ScriptPlace place;
} Budget;

/* The steps that one function of the engine's, or one kind of its work, has taken in this run. */
typedef struct StepAccount {
    const char *what;
    lua_CFunction function;
    int64_t calls, steps;
} StepAccount;

enum { MAX_STEP_PROFILE = 256, MAX_SAMPLES = 4096, ERROR_SIZE = 400 };

typedef struct StepProfile {
    StepAccount items[MAX_STEP_PROFILE];
    StepAccount *open; /* NULL while the steps are the script's own instructions */
    int32_t samples[MAX_SAMPLES];
    int32_t count, sample_count;
    char explanation[ERROR_SIZE];
} StepProfile;

/* A script that failed while it was starting starts afresh once it is fixed. */
typedef enum Start { UNSTARTED, STARTING, STARTED } Start;

/* The part of a script's state that is not in Lua. */
typedef struct ScriptProgress {
    Random random;
    int32_t started;         /* Start */
    int32_t status;          /* ScriptStatus */
    int32_t decides_victory; /* as script_decides_victory */
    int32_t think_ticks;
    int32_t serialize_check_tick; /* when next to check that its state can be serialized */
    /* These follow from the timers. */
    int32_t next_timer_tick; /* INT32_MAX for none */
    int32_t trigger_count;
} ScriptProgress;

struct Script {
    Arena arena;
    ScriptDesc desc;
    TextFiles offered; /* the whole library, while the top level runs */
    UnitId *units;     /* desc.units, to be changed */
    lua_State *lua;
    Budget budget;
    StepProfile step_profile;
    ScriptProgress progress;
    Subscriptions subscriptions;
    int32_t state_origin, first_origin_in_state; /* for baseline_is_in_state */
    char unsaved[ERROR_SIZE]; /* the error for what its save had to leave out; it stops the next run */
    bool loaded;
    bool thinks;          /* it has an on_think */
    uint32_t event_kinds; /* a bit for each that it has a handler for */

    /* State of the present run. */
    Arena scratch;
    const View *view;
    PlayerEconomy spendable; /* the view's, less what the run has ordered */
    int32_t *replanned;      /* by slot: one more than the tick in which `spendable` got the refund for its plans */
    BitGrid taken, closed;   /* to buildings, and to walkers */
    bool taken_marked;
};

/* Keys of Lua's registry. */
#define GLOBALS_KEY "globals" /* what the script and the engine have defined, behind the guard that the script sees */
#define TIMERS_KEY "agenda"   /* a list of its timers and triggers, in plain tables */
#define MODULES_KEY "modules" /* what each library that it has required returned */

/* File 0 is the script's own, and the rest are what it has required. */
static inline const TextFile *script_file(const Script *script, int32_t index) {
    return index ? &script->desc.library.items[index - 1] : &script->desc.source;
}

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

/* Event handlers: the global Lua functions, such as `on_death`, that the engine calls if a script defines them. */

/* The list ends with NULL. */
extern const char *const HANDLER_NAMES[];

/* Notes which handlers the script has. */
void handlers_survey(lua_State *lua);
/* Calls a handler that takes no arguments, if it is defined. */
void handlers_call(lua_State *lua, const char *name);
/* Calls the handler and the subscriptions of each of the view's events, in their order. */
void handlers_tell_events(lua_State *lua);
/* Passes a player's command to a helper's `on_order`. False if it has none. */
bool handlers_tell_order(lua_State *lua, const Command *command, IdList units);

/* A script's timers and triggers. Each names its handler and is a plain table, so a save holds no closure. */

#define NO_SUCH_HANDLER "a timer or trigger calls `%.64s`, which the script no longer defines"

/* Calls the handlers of the timers that are due, and with `triggers`, of the triggers that are met, in the order that
 * they were set. */
void timers_run(lua_State *lua, bool triggers);
/* Brings ScriptProgress.next_timer_tick, trigger_count and the subscriptions up to date. */
void timers_survey(lua_State *lua);
/* Pushes a handler's global name. The handler may be given by that name, or as the function itself. */
void timers_push_handler_name(lua_State *lua, int index);
/* Lists a new entry, and leaves it on top of the stack. Its value is the argument after the handler. */
void timers_add_entry(lua_State *lua, int handler);

/* api/ui.c: a script's panels. */

/* Calls the handlers of the buttons that were clicked in the turn just played. */
void panels_tell_clicks(lua_State *lua, Turn turn);
/* Calls the functions that panels are bound to, and shows what they return. */
void panels_refresh(lua_State *lua);

/* A profiler for a script's steps in one run, so that a script that runs out of them is told where they went. */

/* Wraps each C function of the table on top, so that its calls and steps are counted. `prefix` begins their names. */
void step_profile_wrap_all(lua_State *lua, const char *prefix);
/* Counts one of `what`, such as "test of `trigger.enter`", and books steps to it until StepProfile.open is changed.
 * Returns the account that was open. `what` is a literal whose first word takes an `s` in the plural. */
StepAccount *step_profile_enter(lua_State *lua, const char *what);
/* Notes where the script's own instructions are running. */
void step_profile_sample(StepProfile *profile, ScriptPlace place);
void step_profile_clear(StepProfile *profile);

/* An explanation such as "80% in 4000 calls of `units.find`, 20% in its own instructions (most at m.lua:7)". It lasts
 * until the next call. */
const char *step_profile_explain(Script *script, const char *opening, int64_t steps_used);
