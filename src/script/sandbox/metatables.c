/* The metatables that a script has set. None may have `__gc`, since a finaliser would run outside the budget, or
 * `__mode`, since a weak table would show when the collector runs. */
#include "script/sandbox/sandbox.h"

#include "script/sandbox/budget.h"

/* In the registry: a weak table from each metatable to the place where it was first set. */
#define METATABLES_KEY "metatables"

static const struct {
    const char *key, *error;
} FORBIDDEN[] = {{"__gc", "a metatable may not have `__gc`"}, {"__mode", "a metatable may not have `__mode`"}};

void metatables_open(lua_State *lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
}

static const char *remove_forbidden(lua_State *lua, int metatable) {
    const char *error = NULL;
    for (int i = 0; i < COUNT_OF(FORBIDDEN); i++) {
        lua_pushstring(lua, FORBIDDEN[i].key);
        if (lua_rawget(lua, metatable) != LUA_TNIL) {
            error = FORBIDDEN[i].error;
            lua_pushstring(lua, FORBIDDEN[i].key);
            lua_pushnil(lua);
            lua_rawset(lua, metatable);
        }
        lua_pop(lua, 1);
    }
    return error;
}

void metatables_admit(lua_State *lua, int index) {
    const Budget *budget = &script_of(lua)->budget;
    index = lua_absindex(lua, index);
    const char *error = remove_forbidden(lua, index);
    if (error) script_fail(lua, "%s", error);
    lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        budget_note_place(lua);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, place_pack(budget->place));
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
}

bool metatables_push(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return true;
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
    lua_pushvalue(lua, -2);
    bool own = lua_rawget(lua, -2) != LUA_TNIL;
    if (!own) lua_copy(lua, -1, -3);
    lua_pop(lua, 2);
    return own;
}

const char *metatables_remove_forbidden(lua_State *lua) {
    Budget *budget = &script_of(lua)->budget;
    const char *error = NULL;
    lua_Integer first = LUA_MAXINTEGER;
    if (lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY) == LUA_TTABLE)
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            const char *found = remove_forbidden(lua, lua_gettop(lua) - 1);
            if (!found || lua_tointeger(lua, -1) > first) continue;
            error = found;
            first = lua_tointeger(lua, -1);
        }
    lua_pop(lua, 1);
    if (error) budget->place = place_unpack(first);
    return error;
}
