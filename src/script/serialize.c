/* The writing half of serialize.h. It goes breadth first, so tables may be nested to any depth. */
#include "script/serialize.h"

#include "script/baseline.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"
#include "script/source.h"

typedef struct Serializer {
    lua_State *lua;
    ByteWriter *out;
    int baseline;
    /* Lua tables about the objects and locals that have been reached. */
    int numbers;       /* the saved number of each */
    int queue;         /* each, in the order of reaching */
    int holders, keys; /* by place in the queue: the place of what holds it, and its key there */
    int32_t object_count, queue_count;
    int32_t current; /* the place in the queue of what is being written */
    const char *error;
    bool unordered; /* quicker, for finding whether there is any error */
} Serializer;

static void put_tagged(const Serializer *writer, Tag tag, const void *bytes, size_t size) {
    if (!writer->out) return;
    *bytes_extend(writer->out, 1) = (uint8_t)tag;
    if (size) bytes_put(writer->out, bytes, size);
}

static void put_tag(const Serializer *writer, Tag tag) {
    put_tagged(writer, tag, NULL, 0);
}

static void put_number(const Serializer *writer, Tag tag, int32_t number) {
    put_tagged(writer, tag, &number, sizeof number);
}

static void put_plain(const Serializer *writer, int value) {
    lua_State *lua = writer->lua;
    size_t size;
    if (lua_isinteger(lua, value)) {
        put_tagged(writer, TAG_INTEGER, &(lua_Integer){lua_tointeger(lua, value)}, sizeof(lua_Integer));
    } else if (lua_type(lua, value) == LUA_TNUMBER) {
        put_tagged(writer, TAG_FLOAT, &(lua_Number){lua_tonumber(lua, value)}, sizeof(lua_Number));
    } else if (lua_type(lua, value) == LUA_TSTRING) {
        const char *text = lua_tolstring(lua, value, &size);
        put_number(writer, TAG_STRING, (int32_t)size);
        if (writer->out && size) bytes_put(writer->out, text, size);
    } else {
        put_tag(writer, !lua_isboolean(lua, value) ? TAG_NIL : lua_toboolean(lua, value) ? TAG_TRUE : TAG_FALSE);
    }
}

static int32_t get_number(lua_State *lua, int list, int32_t index) {
    lua_rawgeti(lua, list, index);
    int32_t number = (int32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

/* Pushes the function that holds the local of that origin, and returns its index among the upvalues. */
static int push_holder(const Serializer *writer, int32_t local) {
    lua_State *lua = writer->lua;
    lua_rawgeti(lua, writer->baseline + ORIGIN_OBJECT, get_number(lua, writer->baseline + ORIGIN_PARENT, local));
    return get_number(lua, writer->baseline + ORIGIN_STEP, local);
}

static void put_local_origin(const Serializer *writer, int32_t number) {
    lua_State *lua = writer->lua;
    int upvalue = push_holder(writer, number);
    int function = lua_gettop(lua);
    const char *name = lua_getupvalue(lua, function, upvalue);
    if (lua_iscfunction(lua, function))
        lua_pushinteger(lua, upvalue);
    else
        lua_pushstring(lua, name);
    put_plain(writer, -1);
    baseline_push_local_name(lua, function, upvalue);
    if (table_number_of(lua, writer->baseline + ORIGIN_BY_NAME, -1))
        put_plain(writer, -1);
    else
        put_tag(writer, TAG_NIL);
}

static void put_origins(const Serializer *writer) {
    lua_State *lua = writer->lua;
    int top = lua_gettop(lua);
    for (int32_t number = 2; number <= writer->object_count; number++, lua_settop(lua, top)) {
        int type = lua_rawgeti(lua, writer->baseline + ORIGIN_OBJECT, number);
        Tag kind = type == LUA_TTABLE ? TAG_TABLE : type == LUA_TFUNCTION ? TAG_FUNCTION : TAG_LOCAL;
        put_number(writer, kind, get_number(lua, writer->baseline + ORIGIN_PARENT, number));
        lua_rawgeti(lua, writer->baseline + ORIGIN_STEP, number);
        if (kind == TAG_LOCAL)
            put_local_origin(writer, number);
        else if (value_is_object(lua, -1))
            put_number(writer, TAG_AGAIN, baseline_number(lua, writer->baseline, -1));
        else
            put_plain(writer, -1);
    }
    put_tag(writer, TAG_END);
}

static ScriptPlace place_of_function(lua_State *lua, int function) {
    lua_Debug info;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &info);
    int32_t file = source_chunk_number(script_of(lua), info.source);
    return file < 0 ? (ScriptPlace){0} : (ScriptPlace){file, info.linedefined};
}

static const char *with_key(lua_State *lua, int key, const char *rest) {
    Arena *scratch = &script_of(lua)->scratch;
    if (lua_type(lua, key) == LUA_TSTRING) return arena_format(scratch, ".%.40s%.80s", lua_tostring(lua, key), rest);
    if (lua_isnil(lua, key)) return rest;
    const char *text = value_is_object(lua, key) ? luaL_typename(lua, key) : luaL_tolstring(lua, key, NULL);
    return arena_format(scratch, "[%s]%.80s", text, rest);
}

/* The expression for the field `key` of what is being written. If it starts at a local, `place` becomes the local's. */
static const char *describe_path(const Serializer *writer, int key, ScriptPlace *place) {
    lua_State *lua = writer->lua;
    Script *script = script_of(lua);
    const char *path = with_key(lua, key, "");
    int top = lua_gettop(lua);
    int32_t at = writer->current;
    for (; lua_rawgeti(lua, writer->queue, at) == LUA_TTABLE && get_number(lua, writer->holders, at);
         at = get_number(lua, writer->holders, at), lua_settop(lua, top)) {
        lua_rawgeti(lua, writer->keys, at);
        path = with_key(lua, top + 2, path);
    }
    int32_t origin = baseline_number(lua, writer->baseline, top + 1);
    if (lua_istable(lua, top + 1))
        return origin == 1 + ROOT_TIMERS ? arena_format(&script->scratch, "timers%s", path) : path + (path[0] == '.');
    int upvalue = push_holder(writer, origin);
    const char *name = lua_getupvalue(lua, top + 2, upvalue);
    *place = place_of_function(lua, top + 2);
    place->line = source_declaration_line(script_file(script, place->file), name, place->line);
    return arena_format(&script->scratch, "%.40s%s", name, path);
}

/* False for a function that the top level did not make. Records the error for the first such function. */
static bool can_serialize(Serializer *writer, int key, int value) {
    lua_State *lua = writer->lua;
    Script *script = script_of(lua);
    if (!lua_isfunction(lua, value) || baseline_number(lua, writer->baseline, value)) return true;
    if (writer->error) return false;
    int top = lua_gettop(lua);
    ScriptPlace made = place_of_function(lua, value);
    ScriptPlace place = made;
    const char *path = describe_path(writer, key, &place);
    lua_settop(lua, top);
    Arena *scratch = &script->scratch;
    writer->error = arena_format(
        scratch,
        "%s`%s` holds a function that was made while the script ran%s, which a save cannot keep; define it at "
        "the top of the file",
        place.line ? arena_format(scratch, "%s:%d: ", source_chunk_name(script, place.file).text + 1, place.line) : "",
        path,
        made.line ? arena_format(scratch, " (at %s:%d)", source_chunk_name(script, made.file).text + 1, made.line)
                  : "");
    return false;
}

/* Queues an object or a local if it is met for the first time. Returns its number, or 0 for a table that is new. */
static int32_t reach(Serializer *writer, int key, int value) {
    lua_State *lua = writer->lua;
    int32_t number = table_number_of(lua, writer->numbers, value);
    if (number) return number;
    number = baseline_number(lua, writer->baseline, value);
    lua_pushvalue(lua, value);
    lua_pushinteger(lua, number ? number : ++writer->object_count);
    lua_rawset(lua, writer->numbers);
    lua_pushvalue(lua, value);
    lua_rawseti(lua, writer->queue, ++writer->queue_count);
    lua_pushinteger(lua, writer->current);
    lua_rawseti(lua, writer->holders, writer->queue_count);
    lua_pushvalue(lua, key);
    lua_rawseti(lua, writer->keys, writer->queue_count);
    return number;
}

static void put_value(Serializer *writer, int key, int value) {
    if (!value_is_object(writer->lua, value)) {
        put_plain(writer, value);
        return;
    }
    int32_t number = reach(writer, key, value);
    if (number)
        put_number(writer, TAG_AGAIN, number);
    else
        put_tag(writer, TAG_TABLE);
}

/* Lua's own test takes 1 for 1.0, and 0.0 for -0.0. */
static bool is_identical(lua_State *lua, int a, int b) {
    if (!lua_rawequal(lua, a, b) || lua_isinteger(lua, a) != lua_isinteger(lua, b)) return false;
    return lua_type(lua, a) != LUA_TNUMBER ||
           !__builtin_signbit(lua_tonumber(lua, a)) == !__builtin_signbit(lua_tonumber(lua, b));
}

/* The stack ends with a key, its value, and the value that the top level gave it. */
static void put_change(Serializer *writer, bool overrides) {
    int key = lua_gettop(writer->lua) - 2;
    if (!overrides && is_identical(writer->lua, key + 1, key + 2)) put_tag(writer, TAG_SAME);
    put_value(writer, key, key + 1);
}

typedef struct TableWriting {
    int table, first; /* `first` is nil for a table that is new */
    bool whole, whole_list;
} TableWriting;

/* Writes the pair for the key on top. */
static void put_pair(Serializer *writer, const TableWriting *writing) {
    lua_State *lua = writer->lua;
    int key = lua_gettop(lua);
    lua_pushvalue(lua, key);
    lua_rawget(lua, writing->table);
    lua_pushvalue(lua, key);
    if (!writing->whole) lua_rawget(lua, writing->first);
    if (can_serialize(writer, key, key) && can_serialize(writer, key, key + 1)) {
        put_value(writer, key, key);
        put_change(writer, writing->whole || (writing->whole_list && lua_isinteger(lua, key)));
    }
    lua_settop(lua, key);
}

/* Writes a pair for each key of `source` that the table has, or with `removed`, that it lacks. */
static void put_pairs(Serializer *writer, const TableWriting *writing, int source, bool removed) {
    lua_State *lua = writer->lua;
    int top = lua_gettop(lua);
    if (writer->unordered) {
        for (lua_pushnil(lua); !removed && lua_next(lua, source);) {
            lua_pop(lua, 1);
            put_pair(writer, writing);
        }
        lua_settop(lua, top);
        return;
    }
    bool has_object_keys = ordered_try_keys(lua, source);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, top + 1);
    if (has_object_keys)
        for (lua_pushnil(lua); lua_next(lua, source); lua_pop(lua, 1)) {
            if (!value_is_object(lua, -2)) continue;
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, top + 1, ++count);
        }
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, top + 1, i);
        lua_pushvalue(lua, -1);
        bool lacks = lua_rawget(lua, writing->table) == LUA_TNIL;
        lua_pop(lua, 1);
        if (lacks == removed) put_pair(writer, writing);
    }
    lua_settop(lua, top);
}

static void put_table(Serializer *writer, int table, int32_t number) {
    lua_State *lua = writer->lua;
    bool is_new = lua_rawgeti(lua, writer->baseline + ORIGIN_FIRST, number) == LUA_TNIL;
    TableWriting writing = {table, lua_gettop(lua), .whole = is_new || baseline_is_in_state(script_of(lua), number)};
    /* The items of a list that has grown or shrunk have moved, so edits to some of them could not be merged in. */
    writing.whole_list = writing.whole || lua_rawlen(lua, table) != lua_rawlen(lua, writing.first);
    put_tag(writer, writing.whole_list ? TAG_TRUE : TAG_FALSE);
    lua_pushnil(lua);
    metatables_push(lua, table);
    lua_rawgeti(lua, writer->baseline + ORIGIN_METATABLE, number);
    put_change(writer, false);
    put_pairs(writer, &writing, table, false);
    if (!is_new) put_pairs(writer, &writing, writing.first, true);
    put_tag(writer, TAG_END);
}

static void put_local(Serializer *writer, int32_t number) {
    lua_State *lua = writer->lua;
    int upvalue = push_holder(writer, number);
    int key = lua_gettop(lua) + 1;
    lua_pushnil(lua);
    lua_getupvalue(lua, key - 1, upvalue);
    lua_rawgeti(lua, writer->baseline + ORIGIN_FIRST, number);
    if (!can_serialize(writer, key, key + 1)) lua_copy(lua, key + 2, key + 1);
    put_change(writer, false);
}

static void reach_locals(Serializer *writer, int function) {
    lua_State *lua = writer->lua;
    for (int upvalue = 1; lua_getupvalue(lua, function, upvalue); upvalue++, lua_settop(lua, function)) {
        lua_pushlightuserdata(lua, lua_upvalueid(lua, function, upvalue));
        if (baseline_number(lua, writer->baseline, -1)) reach(writer, function, function + 2);
    }
}

/* Writes one root after another, so that an error names a library's table by its local. */
static void put_contents(Serializer *writer) {
    lua_State *lua = writer->lua;
    int object = lua_gettop(lua) + 1;
    for (int32_t root = ROOT_GLOBALS, next = 1; root <= ROOT_STRING_METATABLE; root++) {
        lua_rawgeti(lua, writer->baseline + ORIGIN_OBJECT, 1 + root);
        writer->current = 0;
        reach(writer, object, object);
        for (lua_settop(lua, object - 1); next <= writer->queue_count; next++, lua_settop(lua, object - 1)) {
            writer->current = next;
            int type = lua_rawgeti(lua, writer->queue, next);
            int32_t number = reach(writer, object, object);
            if (type == LUA_TFUNCTION) {
                reach_locals(writer, object);
                continue;
            }
            put_number(writer, TAG_AGAIN, number);
            if (type == LUA_TTABLE)
                put_table(writer, object, number);
            else
                put_local(writer, number);
        }
    }
    put_tag(writer, TAG_END);
}

/* Returns the error, if there is one. */
static const char *write_all(lua_State *lua, ByteWriter *out, bool unordered) {
    const Script *script = script_of(lua);
    int top = lua_gettop(lua);
    for (int i = 0; i < 4; i++) lua_newtable(lua);
    Serializer writer = {lua,
                         out,
                         baseline_push(lua),
                         top + 1,
                         top + 2,
                         top + 3,
                         top + 4,
                         .error = script->unsaved[0] ? script->unsaved : NULL,
                         .unordered = unordered};
    writer.object_count = (int32_t)lua_rawlen(lua, writer.baseline + ORIGIN_OBJECT);
    put_tag(&writer, TAG_OBJECTS);
    if (out) put_origins(&writer);
    put_contents(&writer);
    /* A script that has stopped has reported its error already. */
    lua_pushstring(lua, script->progress.status == SCRIPT_RUNNING ? writer.error : NULL);
    put_plain(&writer, -1);
    lua_settop(lua, top);
    return writer.error;
}

void script_serialize(lua_State *lua, ByteWriter *out) {
    write_all(lua, out, false);
}

void script_check_serializable(lua_State *lua) {
    if (write_all(lua, NULL, true)) script_fail(lua, "%s", write_all(lua, NULL, false));
}
