/* Lua's string and table libraries, with a price on each call that could run for long without a step being counted. */

#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"

#include <lualib.h>

void metered_wrap(lua_State *lua, const char *name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

/* The wrapped functions have no upvalues, so they can run in the wrapper's frame, and errors give their names. */
int metered_forward(lua_State *lua) {
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    budget_charge(lua, results);
    return results;
}

void metered_push_text(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    if (type != LUA_TTABLE && type != LUA_TFUNCTION) {
        luaL_tolstring(lua, index, NULL);
    } else if (!luaL_callmeta(lua, index, "__tostring")) {
        lua_pushstring(lua, lua_typename(lua, type));
    } else if (!lua_isstring(lua, -1)) {
        script_fail(lua, "`__tostring` must return a string");
    }
}

static void charge_roughly(lua_State *lua, double steps) {
    enum { SMALL = 100 };
    if (steps > SMALL) budget_note_place(lua);
    budget_charge(lua, steps > BUDGET_STEPS ? BUDGET_STEPS + 1 : steps > 0 ? (int64_t)steps : 0);
}

static int priced_rep(lua_State *lua) {
    charge_roughly(lua, (double)luaL_checkinteger(lua, 2));
    return metered_forward(lua);
}

static int priced_format(lua_State *lua) {
    size_t size;
    const char *format = luaL_checklstring(lua, 1, &size);
    budget_charge(lua, 8 * lua_gettop(lua) + (int64_t)size / 8);
    for (size_t at = 0; at < size; at++) {
        if (format[at] != '%') continue;
        at += 1 + strspn(format + at + 1, "-+ #0123456789.");
        if (format[at] == 'p') script_fail(lua, "`%%p` would show an address, which differs from run to run");
    }
    for (int argument = 2; argument <= lua_gettop(lua); argument++) {
        if (!lua_istable(lua, argument) && !lua_isfunction(lua, argument)) continue;
        metered_push_text(lua, argument);
        lua_replace(lua, argument);
    }
    return metered_forward(lua);
}

static void remove_all(lua_State *lua, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, names[i]);
    }
}

void metered_push_string(lua_State *lua) {
    static const char *const LEFT_OUT[] = {"dump", "pack", "packsize", "unpack"};
    lua_pushcfunction(lua, luaopen_string);
    lua_call(lua, 0, 1);
    remove_all(lua, LEFT_OUT, COUNT_OF(LEFT_OUT));
    luaL_setfuncs(lua, STRING_SEARCHES, 0);
    metered_wrap(lua, "byte", metered_forward);
    metered_wrap(lua, "format", priced_format);
    metered_wrap(lua, "rep", priced_rep);
}

/* A `__len` could tell us one length and Lua another. */
static double list_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) script_fail(lua, "`table` works only on lists with no `__len`");
    return (double)lua_rawlen(lua, 1);
}

static double number_or(lua_State *lua, int argument, double fallback) {
    return lua_isnoneornil(lua, argument) ? fallback : (double)luaL_checkinteger(lua, argument);
}

static int priced_insert(lua_State *lua) {
    double length = list_length(lua);
    charge_roughly(lua, lua_gettop(lua) > 2 ? length - number_or(lua, 2, length) : 0);
    return metered_forward(lua);
}

static int priced_remove(lua_State *lua) {
    double length = list_length(lua);
    charge_roughly(lua, length - number_or(lua, 2, length));
    return metered_forward(lua);
}

static int priced_concat(lua_State *lua) {
    charge_roughly(lua, 4 * (number_or(lua, 4, list_length(lua)) - number_or(lua, 3, 1)));
    return metered_forward(lua);
}

static int priced_move(lua_State *lua) {
    charge_roughly(lua, number_or(lua, 3, 0) - number_or(lua, 2, 0));
    return metered_forward(lua);
}

static int priced_unpack(lua_State *lua) {
    if (number_or(lua, 3, list_length(lua)) - number_or(lua, 2, 1) >= BUDGET_ARGUMENTS)
        script_fail(lua, "`table.unpack` gives at most %d values", BUDGET_ARGUMENTS);
    return metered_forward(lua);
}

void metered_push_table(lua_State *lua) {
    static const luaL_Reg PRICED[] = {{"concat", priced_concat},
                                      {"insert", priced_insert},
                                      {"move", priced_move},
                                      {"remove", priced_remove},
                                      {"unpack", priced_unpack}};
    lua_pushcfunction(lua, luaopen_table);
    lua_call(lua, 0, 1);
    for (int i = 0; i < COUNT_OF(PRICED); i++) metered_wrap(lua, PRICED[i].name, PRICED[i].func);
    lua_pushcfunction(lua, ordered_sort);
    lua_setfield(lua, -2, "sort");
}
