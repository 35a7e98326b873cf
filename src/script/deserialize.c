/* The reading half of serialize.h. */
#include "script/baseline.h"
#include "script/sandbox/budget.h"
#include "script/serialize.h"

#include <stdio.h>

typedef struct Deserializer {
    lua_State *lua;
    Bytes bytes;
    int baseline;
    /* Lua tables, by saved number. An origin that the top level no longer makes is "gone". */
    int objects; /* a table; a function; a local's number among the present origins; false for those two if gone */
    int gone;    /* the name of each origin that is gone */
    int32_t count;
} Deserializer;

_Noreturn static void refuse(const Deserializer *reader) {
    script_fail(reader->lua, "its saved state is damaged");
}

static void take(Deserializer *reader, void *out, size_t size) {
    if (!bytes_take(&reader->bytes, out, size)) refuse(reader);
}

static Tag take_tag(Deserializer *reader) {
    uint8_t tag;
    take(reader, &tag, 1);
    return (Tag)tag;
}

static bool skip_tag(Deserializer *reader, Tag tag) {
    return reader->bytes.size && reader->bytes.at[0] == tag && take_tag(reader) == tag;
}

/* Takes an object's number, and pushes what Deserializer.objects has for it. */
static int32_t push_numbered(Deserializer *reader) {
    int32_t number;
    take(reader, &number, sizeof number);
    if (lua_rawgeti(reader->lua, reader->objects, number) == LUA_TNIL) refuse(reader);
    return number;
}

/* Gives the next number to the value on top. */
static void number_object(Deserializer *reader) {
    lua_pushvalue(reader->lua, -1);
    lua_rawseti(reader->lua, reader->objects, ++reader->count);
}

static void push_string(Deserializer *reader) {
    uint32_t size;
    Bytes text;
    take(reader, &size, sizeof size);
    if (size > 2 * BUDGET_TEXT_BYTES || !bytes_split(&reader->bytes, size, &text)) refuse(reader);
    lua_pushlstring(reader->lua, (const char *)text.at, size);
}

/* For a function that is gone it pushes false, and returns the function's number; otherwise 0. */
static int32_t push_value(Deserializer *reader) {
    lua_State *lua = reader->lua;
    union {
        lua_Integer whole;
        lua_Number real;
    } number = {0};
    Tag tag = take_tag(reader);
    if (tag == TAG_INTEGER || tag == TAG_FLOAT) take(reader, &number, sizeof number);
    switch (tag) {
    case TAG_NIL: lua_pushnil(lua); break;
    case TAG_FALSE:
    case TAG_TRUE: lua_pushboolean(lua, tag == TAG_TRUE); break;
    case TAG_INTEGER: lua_pushinteger(lua, number.whole); break;
    case TAG_FLOAT: lua_pushnumber(lua, number.real); break;
    case TAG_STRING: push_string(reader); break;
    case TAG_TABLE:
        lua_newtable(lua);
        number_object(reader);
        break;
    case TAG_AGAIN: {
        int32_t object = push_numbered(reader);
        if (lua_isinteger(lua, -1)) refuse(reader);
        return lua_isboolean(lua, -1) ? object : 0;
    }
    default: refuse(reader);
    }
    return 0;
}

/* The number among the present origins of the upvalue that has the name or the index at `step`; 0 for none. */
static int32_t find_upvalue(const Deserializer *reader, int function, int step) {
    lua_State *lua = reader->lua;
    const char *name;
    for (int upvalue = 1; lua_isfunction(lua, function) && (name = lua_getupvalue(lua, function, upvalue)); upvalue++) {
        lua_pop(lua, 1);
        if (lua_type(lua, step) == LUA_TSTRING ? strcmp(name, lua_tostring(lua, step)) != 0
                                               : lua_tointeger(lua, step) != upvalue)
            continue;
        lua_pushlightuserdata(lua, lua_upvalueid(lua, function, upvalue));
        return baseline_number(lua, reader->baseline, -1);
    }
    return 0;
}

/* Finds a local by the function that held it, which tells apart locals of one name, or by its name if that function has
 * been edited. */
static void push_local(Deserializer *reader, int parent, int step) {
    lua_State *lua = reader->lua;
    int32_t local = find_upvalue(reader, parent, step);
    push_value(reader);
    lua_rawget(lua, reader->baseline + ORIGIN_BY_NAME);
    if (!local) local = (int32_t)lua_tointeger(lua, -1);
    if (local)
        lua_pushinteger(lua, local);
    else
        lua_pushnil(lua);
}

static void push_child(const Deserializer *reader, int parent, int step) {
    lua_State *lua = reader->lua;
    if (lua_isinteger(lua, parent)) {
        lua_rawgeti(lua, reader->baseline + ORIGIN_FIRST, lua_tointeger(lua, parent));
    } else if (!lua_istable(lua, parent)) {
        lua_pushnil(lua);
    } else if (lua_isnil(lua, step)) {
        metatables_push(lua, parent);
    } else {
        lua_pushvalue(lua, step);
        lua_rawget(lua, parent);
    }
}

/* Follows each saved path through what the top level has just made. Nothing is changed until all have been. */
static void read_origins(Deserializer *reader) {
    lua_State *lua = reader->lua;
    lua_newtable(lua);
    int names = lua_gettop(lua);
    int parent = names + 1;
    int step = names + 2;
    lua_rawgeti(lua, reader->baseline + ORIGIN_OBJECT, 1);
    number_object(reader);
    for (Tag kind; lua_settop(lua, names), (kind = take_tag(reader)) != TAG_END;) {
        if (kind != TAG_TABLE && kind != TAG_FUNCTION && kind != TAG_LOCAL) refuse(reader);
        int32_t parent_number = push_numbered(reader);
        push_value(reader);
        if (lua_type(lua, step) == LUA_TSTRING)
            lua_pushvalue(lua, step);
        else if (lua_rawgeti(lua, names, parent_number) == LUA_TNIL)
            lua_pushliteral(lua, "");
        lua_rawseti(lua, names, reader->count + 1);
        if (kind == TAG_LOCAL)
            push_local(reader, parent, step);
        else
            push_child(reader, parent, step);
        if (lua_type(lua, -1) != (kind == TAG_TABLE ? LUA_TTABLE : kind == TAG_LOCAL ? LUA_TNUMBER : LUA_TFUNCTION)) {
            lua_rawgeti(lua, names, reader->count + 1);
            lua_rawseti(lua, reader->gone, reader->count + 1);
            /* A table that is gone is made again from its saved contents, since the script may still hold it. */
            if (kind == TAG_TABLE)
                lua_newtable(lua);
            else
                lua_pushboolean(lua, false);
        }
        number_object(reader);
    }
}

/* Pushes a saved value, and returns whether to put it in its place. */
static bool push_change(Deserializer *reader, bool place_is_gone) {
    lua_State *lua = reader->lua;
    bool same = skip_tag(reader, TAG_SAME);
    int32_t gone_function = push_value(reader);
    if (place_is_gone) return !gone_function;
    if (same || !gone_function) return !same;
    lua_rawgeti(lua, reader->gone, gone_function);
    script_fail(lua, "the running script holds a function of `%.64s`, which this text no longer defines",
                lua_tostring(lua, -1));
}

static void remove_keys(lua_State *lua, int table, bool only_integers) {
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (only_integers && !lua_isinteger(lua, -2)) continue;
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

static void read_table(Deserializer *reader, int table, bool gone) {
    lua_State *lua = reader->lua;
    if (take_tag(reader) == TAG_TRUE) remove_keys(lua, table, true);
    if (push_change(reader, gone)) {
        if ((!lua_istable(lua, -1) && !lua_isnil(lua, -1)) || !metatables_push(lua, table)) refuse(reader);
        lua_pop(lua, 1);
        if (lua_istable(lua, -1)) metatables_admit(lua, -1);
        lua_setmetatable(lua, table);
    }
    for (lua_settop(lua, table); !skip_tag(reader, TAG_END); lua_settop(lua, table)) {
        bool key_is_gone = push_value(reader);
        if (push_change(reader, gone || key_is_gone) && !key_is_gone) lua_rawset(lua, table);
    }
}

static void read_local(Deserializer *reader, lua_Integer local) {
    lua_State *lua = reader->lua;
    if (!push_change(reader, !local) || !local) return;
    int value = lua_gettop(lua);
    lua_rawgeti(lua, reader->baseline + ORIGIN_PARENT, local);
    lua_rawgeti(lua, reader->baseline + ORIGIN_OBJECT, lua_tointeger(lua, -1));
    lua_rawgeti(lua, reader->baseline + ORIGIN_STEP, local);
    lua_rawgeti(lua, reader->baseline + ORIGIN_FIRST, local);
    /* C code trusts the types of its upvalues, and changes only an iterator's position. */
    if (lua_iscfunction(lua, value + 2) && !(lua_isinteger(lua, value) && lua_isinteger(lua, -1))) refuse(reader);
    lua_pushvalue(lua, value);
    lua_setupvalue(lua, value + 2, (int)lua_tointeger(lua, value + 3));
}

static void read_objects(Deserializer *reader) {
    lua_State *lua = reader->lua;
    read_origins(reader);
    int object = lua_gettop(lua) + 1;
    for (; !skip_tag(reader, TAG_END); lua_settop(lua, object - 1)) {
        if (!skip_tag(reader, TAG_AGAIN)) refuse(reader);
        bool gone = lua_rawgeti(lua, reader->gone, push_numbered(reader)) != LUA_TNIL;
        lua_pop(lua, 1);
        if (lua_istable(lua, object))
            read_table(reader, object, gone);
        else
            read_local(reader, lua_tointeger(lua, object));
    }
    Script *script = script_of(lua);
    push_value(reader);
    (void)snprintf(script->unsaved, sizeof script->unsaved, "%s", lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "");
}

/* The first release saved only `state` and the timers. Each table's pairs and TAG_END follow its TAG_TABLE.
 * NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST */
static void read_nested(Deserializer *reader, int depth) {
    enum { DEEPEST = 100 };
    lua_State *lua = reader->lua;
    int table = lua_gettop(lua);
    if (depth > DEEPEST) refuse(reader);
    luaL_checkstack(lua, 4, NULL);
    while (!skip_tag(reader, TAG_END)) {
        push_value(reader);
        int32_t count = reader->count;
        push_value(reader);
        if (reader->count > count) read_nested(reader, depth + 1);
        lua_rawset(lua, table);
    }
}

static void read_nested_root(Deserializer *reader) {
    if (!skip_tag(reader, TAG_TABLE)) refuse(reader);
    remove_keys(reader->lua, lua_gettop(reader->lua), false);
    number_object(reader);
    read_nested(reader, 0);
}

void script_deserialize(lua_State *lua, Bytes bytes) {
    int top = lua_gettop(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    Deserializer reader = {lua, bytes, baseline_push(lua), .objects = top + 1, .gone = top + 2};
    if (skip_tag(&reader, TAG_OBJECTS)) {
        read_objects(&reader);
    } else {
        script_push_global(lua, "state");
        read_nested_root(&reader);
        lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
        read_nested_root(&reader);
    }
    if (reader.bytes.size) refuse(&reader);
    lua_settop(lua, top);
}
