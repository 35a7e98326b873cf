#include "script/sandbox/sandbox.h"

#include "script/api/api.h"
#include "script/sandbox/budget.h"
#include "script/source.h"
#include "script/state.h"

#include <lualib.h>

Phrase sandbox_suggest(lua_State *lua, int index, const char *word) {
    Suggestion suggestion = {.word = span_of(word)};
    ordered_push_keys(lua, index);
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        if (lua_type(lua, -1) == LUA_TSTRING) suggestion_offer(&suggestion, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    return suggestion.best ? suggestion_phrase(&suggestion) : (Phrase){""};
}

/* The upvalue is the table's name and a dot, or empty for the globals. */
static int report_missing(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    const char *owner = lua_tostring(lua, lua_upvalueindex(1));
    script_fail(lua, "`%s%.64s` is not defined%s", owner, name, sandbox_suggest(lua, 1, name).text);
}

static void forbid_missing(lua_State *lua, const char *owner) {
    lua_createtable(lua, 0, 2);
    lua_pushfstring(lua, "%s%s", owner, owner[0] ? "." : "");
    lua_pushcclosure(lua, report_missing, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

static int assign_global(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    if (!strcmp(name, "state") && !lua_istable(lua, 3)) script_fail(lua, "`state` must be a table");
    if (script_of(lua)->loaded && !strcmp(name, "profile"))
        script_fail(lua, "`profile` cannot be replaced; set its fields, as in `profile.gold = 5`");
    if (script_of(lua)->loaded && strcmp(name, "state") != 0)
        script_fail(lua, "a save would lose the global `%.64s`; write `state.%.64s` to keep it, or `local %.64s`", name,
                    name, name);
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_replace(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

/* What the script takes for its globals stays empty, so that every assignment is seen. */
static void guard_globals(lua_State *lua) {
    lua_pushglobaltable(lua);
    lua_createtable(lua, 0, 3);
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, assign_global);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

static int guarded_pcall(lua_State *lua) {
    enum { STEPS = 50 };
    luaL_checkany(lua, 1);
    budget_charge(lua, STEPS);
    StepProfile *profile = &script_of(lua)->step_profile;
    profile->open = NULL;
    bool done = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    budget_raise_overrun(lua);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, done);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static int guarded_setmetatable(lua_State *lua) {
    if (lua_istable(lua, 2)) metatables_admit(lua, 2);
    return metered_forward(lua);
}

static int plain_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    metered_push_text(lua, 1);
    return 1;
}

static int print(lua_State *lua) {
    enum { STEPS = 2000 };
    int count = lua_gettop(lua);
    luaL_Buffer buffer;
    budget_charge(lua, STEPS);
    luaL_buffinit(lua, &buffer);
    for (int argument = 1; argument <= count && luaL_bufflen(&buffer) < MISSION_LOG_TEXT_SIZE; argument++) {
        if (argument > 1) luaL_addchar(&buffer, ' ');
        metered_push_text(lua, argument);
        luaL_addvalue(&buffer);
    }
    char line[MISSION_LOG_TEXT_SIZE];
    text_printable(luaL_buffaddr(&buffer), luaL_bufflen(&buffer), line, sizeof line);
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    if (callbacks->print) callbacks->print(callbacks->self, line);
    return 0;
}

static int roll(lua_State *lua) {
    Random *random = &script_of(lua)->progress.random;
    if (!lua_gettop(lua)) {
        lua_pushnumber(lua, (lua_Number)random_next(random) / 4294967296.0);
        return 1;
    }
    lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, lua_gettop(lua) > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, 1, "the interval is empty");
    luaL_argcheck(lua, (lua_Unsigned)high - (lua_Unsigned)low < INT32_MAX, 1, "the interval is wider than 2^31");
    lua_pushinteger(lua, low + random_below(random, (int32_t)(high - low + 1)));
    return 1;
}

static const TextFile *find_module(lua_State *lua, const char *name) {
    const TextFiles *offered = &script_of(lua)->offered;
    Suggestion suggestion = {.word = span_of(name)};
    for (const TextFile *file = offered->items; file && file < offered->items + offered->count; file++) {
        Span stem = source_stem(file);
        if (span_is(stem, name)) return file;
        suggestion_offer(&suggestion, arena_format(&script_of(lua)->scratch, "%.*s", stem.size, stem.bytes));
    }
    script_fail(lua, "the game's `scripts/lib` has no `%.64s.lua`%s", name, suggestion_phrase(&suggestion).text);
}

static int require(lua_State *lua) {
    Script *script = script_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, MODULES_KEY);
    int known = lua_getfield(lua, -1, name);
    if (known == LUA_TLIGHTUSERDATA) script_fail(lua, "`%.64s` requires itself, perhaps through others", name);
    if (known != LUA_TNIL) return 1;
    if (script->loaded)
        script_fail(lua, "`require` belongs at the top of the file, so that a save holds what it reads");
    TextFiles *used = &script->desc.library;
    if (used->count == SCRIPT_MAX_MODULES)
        script_fail(lua, "a script may require at most %d files", SCRIPT_MAX_MODULES);
    used->items[used->count] = text_file_copy(&script->arena, find_module(lua, name));
    used->count++;
    lua_pop(lua, 1);
    lua_pushlightuserdata(lua, NULL);
    lua_setfield(lua, -2, name);

    Diag errors = {0};
    if (!source_compile(lua, &used->items[used->count - 1], source_chunk_name(script, used->count).text, &errors))
        script_fail(lua, "`%.64s` cannot be loaded: %.400s", name, errors.text);
    lua_call(lua, 0, 1);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, name);
    return 1;
}

/* Moves what is allowed of Lua's base library from its own globals to the table on top. */
static void open_base(lua_State *lua) {
    static const char *const ALLOWED[] = {"assert", "error",  "getmetatable", "ipairs",   "rawequal", "rawget",
                                          "rawlen", "select", "setmetatable", "tonumber", "type"};
    static const luaL_Reg OURS[] = {{"next", ordered_next},
                                    {"pairs", ordered_pairs},
                                    {"pcall", guarded_pcall},
                                    {"print", print},
                                    {"require", require},
                                    {"tostring", plain_tostring},
                                    {NULL, NULL}};
    luaL_setfuncs(lua, OURS, 0);
    step_profile_wrap_all(lua, "");
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 1);
    for (int i = 0; i < COUNT_OF(ALLOWED); i++) {
        lua_getfield(lua, -1, ALLOWED[i]);
        lua_setfield(lua, -3, ALLOWED[i]);
    }
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    metered_wrap(lua, "setmetatable", guarded_setmetatable);
}

static void open_math(lua_State *lua) {
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    lua_pushcfunction(lua, roll);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");
}

void sandbox_open(lua_State *lua) {
    static const struct {
        const char *name;
        void (*push)(lua_State *lua);
    } STANDARD[] = {{"math", open_math}, {"string", metered_push_string}, {"table", metered_push_table}};
    static const char *const REGISTERED[] = {MODULES_KEY, TIMERS_KEY, GLOBALS_KEY};
    for (int i = 0; i < COUNT_OF(REGISTERED); i++) {
        lua_newtable(lua);
        lua_setfield(lua, LUA_REGISTRYINDEX, REGISTERED[i]);
    }
    metatables_open(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    open_base(lua);
    for (int i = 0; i < COUNT_OF(STANDARD); i++) {
        STANDARD[i].push(lua);
        if (STANDARD[i].push != open_math) step_profile_wrap_all(lua, STANDARD[i].name);
        forbid_missing(lua, STANDARD[i].name);
        lua_setfield(lua, -2, STANDARD[i].name);
    }
    for (const ApiTable *table = API_TABLES; table->name; table++) {
        lua_newtable(lua);
        if (table->functions)
            luaL_setfuncs(lua, table->functions, 0);
        else
            order_api_fill(lua);
        step_profile_wrap_all(lua, table->name);
        forbid_missing(lua, table->name);
        lua_setfield(lua, -2, table->name);
    }
    lua_newtable(lua);
    lua_setfield(lua, -2, "state");
    forbid_missing(lua, "");
    lua_pop(lua, 1);
    guard_globals(lua);
}
