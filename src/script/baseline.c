#include "script/baseline.h"

#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"

#define BASELINE_KEY "origins"

typedef struct Walk {
    lua_State *lua;
    int columns;
    int waiting; /* by a key that is an object with no number yet: a list of the tables that have it */
    int32_t count;
} Walk;

int baseline_push(lua_State *lua) {
    luaL_checkstack(lua, ORIGIN_COLUMNS + 2 * LUA_MINSTACK, NULL);
    lua_getfield(lua, LUA_REGISTRYINDEX, BASELINE_KEY);
    int list = lua_gettop(lua);
    for (int column = 0; column < ORIGIN_COLUMNS; column++) lua_rawgeti(lua, list, column + 1);
    return list + 1;
}

int32_t table_number_of(lua_State *lua, int table, int index) {
    lua_pushvalue(lua, index);
    lua_rawget(lua, table);
    int32_t number = (int32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

bool baseline_is_in_state(const Script *script, int32_t number) {
    return number == script->state_origin || number >= script->first_origin_in_state;
}

void baseline_push_local_name(lua_State *lua, int function, int upvalue) {
    lua_Debug info;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &info);
    lua_pushfstring(lua, "%s:%s", info.source, lua_getupvalue(lua, function, upvalue));
    lua_remove(lua, -2);
}

/* Pops a step and, above it, a value. True if that is an object or a local that had no number. */
static bool add(Walk *walk, int32_t parent) {
    lua_State *lua = walk->lua;
    bool added = (value_is_object(lua, -1) || lua_islightuserdata(lua, -1)) && !baseline_number(lua, walk->columns, -1);
    if (!added) {
        lua_pop(lua, 2);
        return false;
    }
    lua_pushvalue(lua, -1);
    lua_pushinteger(lua, ++walk->count);
    lua_rawset(lua, walk->columns + ORIGIN_NUMBER);
    lua_rawseti(lua, walk->columns + ORIGIN_OBJECT, walk->count);
    lua_rawseti(lua, walk->columns + ORIGIN_STEP, walk->count);
    lua_pushinteger(lua, parent);
    lua_rawseti(lua, walk->columns + ORIGIN_PARENT, walk->count);
    return true;
}

/* Adds the table's field for the key on top, which it pops. */
static void add_field(Walk *walk, int table, int32_t number) {
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, table);
    /* A library whose loading failed inside `pcall` has left a light userdata, which is no local. */
    if (value_is_object(lua, -1))
        add(walk, number);
    else
        lua_pop(lua, 2);
}

static void wait_for_key(const Walk *walk, int key, int table) {
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, key);
    if (lua_rawget(lua, walk->waiting) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, key);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, walk->waiting);
    }
    lua_pushvalue(lua, table);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    lua_pop(lua, 1);
}

static void visit_table(Walk *walk, int table, int32_t number) {
    lua_State *lua = walk->lua;
    ordered_try_keys(lua, table);
    for (lua_Integer i = 1; lua_rawgeti(lua, table + 1, i) != LUA_TNIL; i++) add_field(walk, table, number);
    lua_settop(lua, table);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, table + 1);
        if (!value_is_object(lua, -1)) continue;
        if (baseline_number(lua, walk->columns, -1)) {
            lua_pushvalue(lua, -1);
            add_field(walk, table, number);
        } else {
            wait_for_key(walk, table + 2, table);
        }
    }
    lua_rawseti(lua, walk->columns + ORIGIN_FIRST, number);
    lua_pushnil(lua);
    metatables_push(lua, table);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, walk->columns + ORIGIN_METATABLE, number);
    add(walk, number);
}

static void visit_function(Walk *walk, int function, int32_t number) {
    lua_State *lua = walk->lua;
    for (int upvalue = 1; lua_getupvalue(lua, function, upvalue); upvalue++, lua_settop(lua, function)) {
        /* Of C's upvalues, only an iterator's table and position are the script's. The rest are the sandbox's own. */
        if (lua_iscfunction(lua, function) && !lua_isinteger(lua, -1) && !lua_istable(lua, -1)) continue;
        lua_pushinteger(lua, upvalue);
        lua_pushlightuserdata(lua, lua_upvalueid(lua, function, upvalue));
        if (!add(walk, number)) continue;
        lua_rawseti(lua, walk->columns + ORIGIN_FIRST, walk->count);
        baseline_push_local_name(lua, function, upvalue);
        lua_pushvalue(lua, -1);
        bool unique = lua_rawget(lua, walk->columns + ORIGIN_BY_NAME) == LUA_TNIL && !lua_iscfunction(lua, function);
        lua_pop(lua, 1);
        lua_pushinteger(lua, unique ? walk->count : 0);
        lua_rawset(lua, walk->columns + ORIGIN_BY_NAME);
    }
}

static void visit(Walk *walk, int32_t number) {
    lua_State *lua = walk->lua;
    int object = lua_gettop(lua) + 1;
    int type = lua_rawgeti(lua, walk->columns + ORIGIN_OBJECT, number);
    if (type == LUA_TTABLE) {
        visit_table(walk, object, number);
    } else if (type == LUA_TFUNCTION) {
        visit_function(walk, object, number);
    } else {
        lua_pushnil(lua);
        lua_rawgeti(lua, walk->columns + ORIGIN_FIRST, number);
        add(walk, number);
    }
    lua_settop(lua, object);
    lua_pushvalue(lua, object);
    if (lua_rawget(lua, walk->waiting) == LUA_TTABLE)
        for (lua_Integer i = 1; lua_rawgeti(lua, object + 1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
            lua_pushvalue(lua, object);
            add_field(walk, object + 2, baseline_number(lua, walk->columns, object + 2));
        }
    lua_settop(lua, object - 1);
}

static void push_roots(lua_State *lua) {
    static const char *const KEYS[] = {
        [ROOT_GLOBALS] = GLOBALS_KEY, [ROOT_TIMERS] = TIMERS_KEY, [ROOT_MODULES] = MODULES_KEY};
    lua_newtable(lua);
    for (int root = ROOT_GLOBALS; root < COUNT_OF(KEYS); root++) {
        lua_getfield(lua, LUA_REGISTRYINDEX, KEYS[root]);
        lua_rawseti(lua, -2, root);
    }
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_rawseti(lua, -3, ROOT_STRING_METATABLE);
    lua_pop(lua, 1);
}

void baseline_record(lua_State *lua) {
    Script *script = script_of(lua);
    int top = lua_gettop(lua);
    lua_createtable(lua, ORIGIN_COLUMNS, 0);
    for (int column = 0; column < ORIGIN_COLUMNS; column++) {
        lua_newtable(lua);
        lua_rawseti(lua, -2, column + 1);
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, BASELINE_KEY);
    lua_newtable(lua);
    Walk walk = {lua, baseline_push(lua), .waiting = top + 1};
    lua_pushnil(lua);
    push_roots(lua);
    add(&walk, 0);
    script_push_global(lua, "state");
    int state = lua_gettop(lua);
    /* `state` is visited last, so that a constant which it shares with a local is still a constant. */
    int32_t number = 1;
    for (; number <= walk.count; number++)
        if (number != baseline_number(lua, walk.columns, state)) visit(&walk, number);
    script->state_origin = baseline_number(lua, walk.columns, state);
    script->first_origin_in_state = number;
    visit(&walk, script->state_origin);
    for (; number <= walk.count; number++) visit(&walk, number);
    lua_settop(lua, top);
}
