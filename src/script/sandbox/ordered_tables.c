/* Walks and sorts that give the same order in every process. Lua's own depend on addresses and on the clock. */
#include "script/sandbox/sandbox.h"

#include "script/sandbox/budget.h"

#define UNORDERED "keys that are tables or functions have no fixed order; use numbers or strings"

/* Whether the value at `a` goes before that at `b`. Both indices count from the bottom. */
typedef bool Precedes(lua_State *lua, int a, int b);

static int rank_of_key(lua_State *lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return lua_toboolean(lua, index);
    case LUA_TNUMBER: return 2;
    case LUA_TSTRING: return 3;
    default: script_fail(lua, UNORDERED);
    }
}

static bool key_precedes(lua_State *lua, int a, int b) {
    int rank = rank_of_key(lua, a);
    int other = rank_of_key(lua, b);
    if (rank != other || rank < 2) return rank < other;
    if (rank == 2) return lua_compare(lua, a, b, LUA_OPLT);
    size_t a_size;
    size_t b_size;
    const char *a_bytes = lua_tolstring(lua, a, &a_size);
    const char *b_bytes = lua_tolstring(lua, b, &b_size);
    int order = memcmp(a_bytes, b_bytes, a_size < b_size ? a_size : b_size);
    return order ? order < 0 : a_size < b_size;
}

/* Merges the runs of `from` that start at `low` and at `middle` into `to`. */
static void merge(lua_State *lua, int from, int to, lua_Integer low, lua_Integer middle, lua_Integer end,
                  Precedes *precedes) {
    int top = lua_gettop(lua);
    for (lua_Integer out = low, left = low, right = middle; out < end; out++) {
        lua_rawgeti(lua, from, left);
        lua_rawgeti(lua, from, right);
        bool takes_right = left == middle || (right < end && precedes(lua, top + 2, top + 1));
        lua_settop(lua, takes_right ? top + 2 : top + 1);
        lua_rawseti(lua, to, out);
        lua_settop(lua, top);
        *(takes_right ? &right : &left) += 1;
    }
}

/* The charge depends on the count alone, and so not on the order in which Lua hands keys over. */
static int64_t sort_price(lua_Integer count) {
    return count > BUDGET_STEPS ? count : count * (64 - __builtin_clzll((uint64_t)count | 1));
}

static void sort_list(lua_State *lua, int list, lua_Integer count, Precedes *precedes) {
    lua_createtable(lua, (int)count, 0);
    int from = list;
    int to = lua_gettop(lua);
    for (lua_Integer run = 1; run < count || from != list; run *= 2) {
        for (lua_Integer low = 1; low <= count; low += 2 * run)
            merge(lua, from, to, low, low + run <= count ? low + run : count + 1,
                  low + 2 * run <= count ? low + 2 * run : count + 1, precedes);
        int filled = to;
        to = from;
        from = filled;
    }
    lua_pop(lua, 1);
}

int32_t ordered_try_keys(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, NULL);
    lua_newtable(lua);
    int keys = lua_gettop(lua);
    lua_Integer count = 0;
    int32_t left_out = 0;
    bool sorted = true;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_istable(lua, -2) || lua_isfunction(lua, -2)) {
            left_out++;
            continue;
        }
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, keys, ++count);
        sorted &= lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == count;
    }
    budget_charge(lua, sort_price(count) + left_out);
    if (!sorted) sort_list(lua, keys, count, key_precedes);
    return left_out;
}

void ordered_push_keys(lua_State *lua, int index) {
    if (ordered_try_keys(lua, index)) script_fail(lua, UNORDERED);
}

/* Its upvalues are the table, its keys, and how many of those have been passed. */
static int step_pairs(lua_State *lua) {
    for (lua_Integer passed = lua_tointeger(lua, lua_upvalueindex(3));;) {
        lua_settop(lua, 0);
        budget_charge(lua, 1);
        if (lua_rawgeti(lua, lua_upvalueindex(2), ++passed) == LUA_TNIL) return 1;
        lua_pushinteger(lua, passed);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    }
}

int ordered_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    ordered_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_pairs, 3);
    return 1;
}

int ordered_next(lua_State *lua) {
    enum { TABLE = 1, AFTER, LEAST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        budget_charge(lua, 2);
        rank_of_key(lua, KEY);
        if ((lua_isnil(lua, AFTER) || key_precedes(lua, AFTER, KEY)) &&
            (lua_isnil(lua, LEAST) || key_precedes(lua, KEY, LEAST)))
            lua_copy(lua, KEY, LEAST);
    }
    if (lua_isnil(lua, LEAST)) return 1;
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* Compares by the sort's second argument, if it has one. */
static bool value_precedes(lua_State *lua, int a, int b) {
    if (lua_isnil(lua, 2)) return lua_compare(lua, a, b, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, a);
    lua_pushvalue(lua, b);
    lua_call(lua, 2, 1);
    bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

int ordered_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, 1);
    budget_charge(lua, sort_price(count));
    sort_list(lua, 1, count, value_precedes);
    return 0;
}
