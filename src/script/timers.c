#include "script/state.h"

#include "script/api/api.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"

enum { MAX_ENTRIES = 4096 };

/* An entry has a `handler` until it is over, and perhaps a `value` for it. A timer has `due`, and `period` if it
 * repeats. A `trigger.enter` has a `filter` and the units that are `inside`. A `trigger.gone` has its `units`.
 * A `trigger.event` has an `event`, and is left to subscriptions.c. A bound panel has a `panel`, and is left
 * to api/ui.c. */

void timers_push_handler_name(lua_State *lua, int index) {
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    int globals = lua_gettop(lua);
    if (lua_type(lua, index) == LUA_TSTRING) {
        const char *name = lua_tostring(lua, index);
        if (script_push_global(lua, name) != LUA_TFUNCTION)
            script_fail(lua, "there is no global function `%.64s`%s", name, sandbox_suggest(lua, globals, name).text);
        lua_copy(lua, index, globals);
        lua_settop(lua, globals);
        return;
    }
    if (lua_isnoneornil(lua, index)) script_fail(lua, "the handler is nil; give its name with no `()` after it");
    /* Of several names for one function the least is chosen, so that the order of the table does not matter. */
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_isfunction(lua, index) && lua_next(lua, globals); lua_pop(lua, 1)) {
        budget_charge(lua, 1);
        if (lua_rawequal(lua, -1, index) &&
            (lua_isnil(lua, globals + 1) || lua_compare(lua, -2, globals + 1, LUA_OPLT)))
            lua_copy(lua, -2, globals + 1);
    }
    if (lua_isnil(lua, globals + 1))
        script_fail(
            lua,
            "a handler must be a global function, as in `function send_wave() ... end`, so that a save can name it");
    lua_copy(lua, globals + 1, globals);
    lua_settop(lua, globals);
}

/* Pushes a new entry. Its value is the argument after the handler. */
static void push_entry(lua_State *lua, int handler) {
    argument_view(lua);
    lua_settop(lua, handler + 1);
    lua_newtable(lua);
    timers_push_handler_name(lua, handler);
    lua_setfield(lua, -2, "handler");
    lua_pushvalue(lua, handler + 1);
    lua_setfield(lua, -2, "value");
}

/* Lists the entry on top, and leaves it there. */
static void list_entry(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
    if (count >= MAX_ENTRIES) script_fail(lua, "a script may have at most %d timers and triggers", MAX_ENTRIES);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, count + 1);
    lua_pop(lua, 1);
}

void timers_add_entry(lua_State *lua, int handler) {
    push_entry(lua, handler);
    list_entry(lua);
}

static void set_integer(lua_State *lua, int entry, const char *key, int64_t value) {
    lua_pushinteger(lua, value < INT32_MAX ? value : INT32_MAX);
    lua_setfield(lua, entry, key);
}

/* -1 if the entry has no such key. A restored entry may hold anything. */
static int32_t get_integer(lua_State *lua, int entry, const char *key) {
    lua_Integer value = lua_getfield(lua, entry, key) == LUA_TNUMBER ? lua_tointeger(lua, -1) : -1;
    lua_pop(lua, 1);
    return value >= 0 && value <= INT32_MAX ? (int32_t)value : -1;
}

static int add_timer(lua_State *lua, bool repeats) {
    int32_t ticks = argument_ticks(lua, 1);
    timers_add_entry(lua, 2);
    set_integer(lua, lua_gettop(lua), "due", (int64_t)argument_view(lua)->tick + ticks);
    if (repeats) set_integer(lua, lua_gettop(lua), "period", ticks);
    return 0;
}

static int after(lua_State *lua) {
    return add_timer(lua, false);
}

static int every(lua_State *lua) {
    return add_timer(lua, true);
}

static int enter(lua_State *lua) {
    enum { REGION = 1, FILTER, HANDLER };
    argument_region(lua, REGION);
    luaL_checktype(lua, FILTER, LUA_TTABLE);
    if (table_has_key(lua, FILTER, "region"))
        script_fail(lua, "a trigger has one region, so its filter may not have another");
    ScriptFilter checked;
    argument_filter(lua, FILTER, &checked);
    timers_add_entry(lua, HANDLER);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, FILTER);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_pushvalue(lua, REGION);
    lua_setfield(lua, -2, "region");
    lua_setfield(lua, -2, "filter");
    lua_newtable(lua);
    lua_setfield(lua, -2, "inside");
    return 0;
}

static int gone(lua_State *lua) {
    IdList list = argument_units(lua, 1);
    timers_add_entry(lua, 2);
    push_units(lua, list);
    lua_setfield(lua, -2, "units");
    set_integer(lua, lua_gettop(lua), "since", argument_view(lua)->tick);
    return 0;
}

static int32_t count_subscriptions(lua_State *lua) {
    int32_t count = 0;
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++, lua_pop(lua, 1)) {
        budget_charge(lua, 4);
        count += table_has_key(lua, -1, "event") && table_has_key(lua, -1, "handler");
    }
    lua_pop(lua, 2);
    return count;
}

static int subscribe(lua_State *lua) {
    enum { EVENT = 1, FILTER, HANDLER };
    argument_use(lua, SCRIPT_MISSION, "trigger.event");
    if (count_subscriptions(lua) >= MAX_SUBSCRIPTIONS)
        script_fail(lua, "a script may have at most %d of `trigger.event`", MAX_SUBSCRIPTIONS);
    if (lua_isfunction(lua, FILTER)) script_fail(lua, "a filter comes before the handler; `{}` passes every event");
    push_entry(lua, HANDLER);
    subscriptions_fill_entry(lua, EVENT);
    list_entry(lua);
    return 0;
}

static void end_entry(lua_State *lua, int entry) {
    if (table_has_key(lua, entry, "event")) script_of(lua)->subscriptions.compiled = false;
    lua_pushnil(lua);
    lua_setfield(lua, entry, "handler");
}

static int cancel(lua_State *lua, bool timers) {
    enum { NAME = 2, TIMERS, ENTRY };
    lua_settop(lua, 1);
    timers_push_handler_name(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    for (lua_Integer i = 1; lua_rawgeti(lua, TIMERS, i) == LUA_TTABLE; i++) {
        budget_charge(lua, 4);
        lua_getfield(lua, ENTRY, "handler");
        if (lua_rawequal(lua, -1, NAME) && (get_integer(lua, ENTRY, "due") >= 0) == timers &&
            !table_has_key(lua, ENTRY, "panel"))
            end_entry(lua, ENTRY);
        lua_settop(lua, TIMERS);
    }
    return 0;
}

static int cancel_timers(lua_State *lua) {
    return cancel(lua, true);
}

static int cancel_triggers(lua_State *lua) {
    return cancel(lua, false);
}

const luaL_Reg TIMER_API[] = {{"after", after}, {"cancel", cancel_timers}, {"every", every}, {NULL, NULL}};
const luaL_Reg TRIGGER_API[] = {
    {"cancel", cancel_triggers}, {"enter", enter}, {"event", subscribe}, {"gone", gone}, {NULL, NULL}};

/* Each poll_ function returns -1 if the entry does not fire. Otherwise it pushes the handler's arguments, all but the
 * entry's value, and returns how many. */
static int poll_timer(lua_State *lua, int entry) {
    int32_t tick = argument_view(lua)->tick;
    int32_t period = get_integer(lua, entry, "period");
    if (get_integer(lua, entry, "due") > tick) return -1;
    if (period > 0)
        set_integer(lua, entry, "due", (int64_t)tick + period);
    else
        end_entry(lua, entry);
    return 0;
}

static IdList get_units(lua_State *lua, int entry, const char *key) {
    lua_getfield(lua, entry, key);
    IdList list = argument_units(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    return list;
}

static int poll_enter(lua_State *lua, int entry) {
    IdList before = ids_sorted(get_units(lua, entry, "inside"));
    lua_getfield(lua, entry, "filter");
    IdList inside = filter_search(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    push_units(lua, inside);
    lua_setfield(lua, entry, "inside");
    IdList arrivals = {inside.ids, 0};
    for (int32_t i = 0; i < inside.count; i++)
        if (!ids_include(before.ids, before.count, inside.ids[i])) arrivals.ids[arrivals.count++] = inside.ids[i];
    if (!arrivals.count) return -1;
    push_units(lua, arrivals);
    return 1;
}

/* A `trigger.gone` does not fire in the tick that it was set, when units that were just spawned are yet to appear. */
static int poll_gone(lua_State *lua, int entry) {
    IdList list = get_units(lua, entry, "units");
    if (get_integer(lua, entry, "since") == argument_view(lua)->tick) return -1;
    for (int32_t i = 0; i < list.count; i++)
        if (view_find(argument_view(lua), list.ids[i]).id) return -1;
    end_entry(lua, entry);
    return 0;
}

static void run_entry(lua_State *lua, int entry, bool triggers) {
    bool timer = get_integer(lua, entry, "due") >= 0;
    if (lua_getfield(lua, entry, "handler") != LUA_TSTRING || (!timer && !triggers)) return;
    if (!timer && (table_has_key(lua, entry, "event") || table_has_key(lua, entry, "panel"))) return;
    const char *name = lua_tostring(lua, -1);
    bool defined = script_push_global(lua, name) == LUA_TFUNCTION;
    bool enters = !timer && table_has_key(lua, entry, "filter");
    if (!timer) step_profile_enter(lua, enters ? "test of a `trigger.enter`" : "test of a `trigger.gone`");
    int count = timer ? poll_timer(lua, entry) : enters ? poll_enter(lua, entry) : poll_gone(lua, entry);
    script_of(lua)->step_profile.open = NULL;
    if (count < 0) return;
    if (!defined) script_fail(lua, NO_SUCH_HANDLER, name);
    lua_getfield(lua, entry, "value");
    lua_call(lua, count + 1, 0);
}

void timers_run(lua_State *lua, bool triggers) {
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    int timers = lua_gettop(lua);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, timers);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, timers, i) == LUA_TTABLE) run_entry(lua, timers + 1, triggers);
        lua_settop(lua, timers);
    }
    lua_pop(lua, 1);
}

void timers_survey(lua_State *lua) {
    ScriptProgress *progress = &script_of(lua)->progress;
    progress->next_timer_tick = INT32_MAX;
    progress->trigger_count = 0;
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    int timers = lua_gettop(lua);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, timers);
    /* Only a damaged save has more entries, or one with a metatable. */
    if (count > MAX_ENTRIES) script_fail(lua, "its saved state is damaged");
    for (lua_Integer i = 1, kept = 0; i <= count; i++) {
        bool lasts = lua_rawgeti(lua, timers, i) == LUA_TTABLE && !lua_getmetatable(lua, -1) &&
                     table_has_key(lua, timers + 1, "handler");
        int32_t due = lasts ? get_integer(lua, timers + 1, "due") : -1;
        if (due >= 0) progress->next_timer_tick = int_min(progress->next_timer_tick, due);
        progress->trigger_count += lasts && due < 0 && !table_has_key(lua, timers + 1, "event");
        lua_pushnil(lua);
        lua_rawseti(lua, timers, i);
        lua_settop(lua, timers + 1);
        if (lasts) lua_rawseti(lua, timers, ++kept);
        lua_settop(lua, timers);
    }
    lua_pop(lua, 1);
    subscriptions_survey(lua);
}
