/* A value is a tag and what follows it, little-endian. A table is its pairs and then TAG_END; met again, it is its
 * number, in the order in which tables were begun. */
#include "script/keeping.h"

#include "script/budget.h"
#include "script/ordered.h"

typedef enum Tag { TAG_END, TAG_FALSE, TAG_TRUE, TAG_INTEGER, TAG_FLOAT, TAG_STRING, TAG_TABLE, TAG_AGAIN } Tag;
enum { DEEPEST = 100 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(lua_Integer) == 8 && sizeof(lua_Number) == 8,
               "numbers are copied as they lie");

typedef struct Writer {
    lua_State *lua;
    Keepsake *keepsake;
    int numbers; /* the table that gives each table its number */
    int32_t table_count, depth;
    int keys[DEEPEST + 1]; /* on the stack: those that lead to the value */
    const char *root;
} Writer;

static void put(Writer *writer, const void *bytes, size_t size) {
    Keepsake *keepsake = writer->keepsake;
    if (!keepsake->arena) return;
    if (size > keepsake->room - keepsake->size) {
        keepsake->room = 2 * (keepsake->size + size) + 1024;
        uint8_t *larger = ARENA_RAW_ARRAY(keepsake->arena, uint8_t, keepsake->room);
        keepsake->bytes = keepsake->size ? memcpy(larger, keepsake->bytes, keepsake->size) : larger;
    }
    memcpy(keepsake->bytes + keepsake->size, bytes, size);
    keepsake->size += size;
}

static void put_tagged(Writer *writer, Tag tag, const void *bytes, size_t size) {
    put(writer, &(uint8_t){(uint8_t)tag}, 1);
    if (size) put(writer, bytes, size);
}

static void object_to(const Writer *writer, const char *what) {
    lua_State *lua = writer->lua;
    if (writer->keepsake->arena) return;
    const char *path = writer->root;
    for (int32_t level = 0; level < int_min(writer->depth, 6); level++) {
        bool named = lua_type(lua, writer->keys[level]) == LUA_TSTRING;
        path = arena_format(&script_of(lua)->scratch, named ? "%s.%.40s" : "%s[%.40s]", path,
                            luaL_tolstring(lua, writer->keys[level], NULL));
        lua_pop(lua, 1);
    }
    script_fail(lua, "`%s` %s, which a save cannot keep", path, what);
}

static bool can_keep(const Writer *writer, int value) {
    if (lua_isfunction(writer->lua, value)) {
        object_to(writer, "is a function");
        return false;
    }
    if (!lua_istable(writer->lua, value) || writer->depth < DEEPEST) return true;
    object_to(writer, "has tables 100 deep");
    return false;
}

static void put_value(Writer *writer, int value);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST */
static void put_pair(Writer *writer, int key) {
    writer->keys[writer->depth++] = key;
    if (can_keep(writer, key + 1)) {
        put_value(writer, key);
        put_value(writer, key + 1);
    }
    writer->depth--;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void put_table(Writer *writer, int table) {
    lua_State *lua = writer->lua;
    luaL_checkstack(lua, 8, NULL);
    int top = lua_gettop(lua);
    lua_pushvalue(lua, table);
    if (lua_rawget(lua, writer->numbers) != LUA_TNIL) {
        put_tagged(writer, TAG_AGAIN, &(uint32_t){(uint32_t)lua_tointeger(lua, -1)}, sizeof(uint32_t));
        lua_settop(lua, top);
        return;
    }
    lua_pushvalue(lua, table);
    lua_pushinteger(lua, ++writer->table_count);
    lua_rawset(lua, writer->numbers);
    if (lua_getmetatable(lua, table)) object_to(writer, "has a metatable");
    lua_settop(lua, top);

    put_tagged(writer, TAG_TABLE, NULL, 0);
    if (ordered_try_keys(lua, table)) object_to(writer, "has a table or a function for a key");
    for (lua_Integer i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        put_pair(writer, top + 2);
        lua_settop(lua, top + 1);
    }
    put_tagged(writer, TAG_END, NULL, 0);
    lua_settop(lua, top);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void put_value(Writer *writer, int value) {
    lua_State *lua = writer->lua;
    size_t size;
    if (lua_istable(lua, value)) {
        put_table(writer, value);
    } else if (lua_isinteger(lua, value)) {
        put_tagged(writer, TAG_INTEGER, &(lua_Integer){lua_tointeger(lua, value)}, sizeof(lua_Integer));
    } else if (lua_type(lua, value) == LUA_TNUMBER) {
        put_tagged(writer, TAG_FLOAT, &(lua_Number){lua_tonumber(lua, value)}, sizeof(lua_Number));
    } else if (lua_type(lua, value) == LUA_TSTRING) {
        const char *text = lua_tolstring(lua, value, &size);
        put_tagged(writer, TAG_STRING, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
        if (size) put(writer, text, size);
    } else {
        put_tagged(writer, lua_toboolean(lua, value) ? TAG_TRUE : TAG_FALSE, NULL, 0);
    }
}

void keeping_write(lua_State *lua, Keepsake *keepsake) {
    lua_newtable(lua);
    Writer writer = {lua, keepsake, lua_gettop(lua), .root = "state"};
    script_push_global(lua, "state");
    put_table(&writer, writer.numbers + 1);
    writer.root = "timers";
    lua_getfield(lua, LUA_REGISTRYINDEX, AGENDA_KEY);
    put_table(&writer, writer.numbers + 2);
    lua_settop(lua, writer.numbers - 1);
}

typedef struct Reader {
    lua_State *lua;
    const uint8_t *at;
    size_t left;
    int tables; /* by their numbers */
    int32_t table_count;
} Reader;

_Noreturn static void refuse(const Reader *reader) {
    script_fail(reader->lua, "its saved state is damaged");
}

static const uint8_t *take(Reader *reader, size_t size) {
    if (reader->left < size) refuse(reader);
    reader->left -= size;
    reader->at += size;
    return reader->at - size;
}

static uint32_t take_word(Reader *reader) {
    uint32_t word;
    memcpy(&word, take(reader, sizeof word), sizeof word);
    return word;
}

static bool push_value(Reader *reader, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST */
static void fill_table(Reader *reader, int depth) {
    lua_State *lua = reader->lua;
    if (depth > DEEPEST) refuse(reader);
    luaL_checkstack(lua, 4, NULL);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, reader->tables, ++reader->table_count);
    while (push_value(reader, depth + 1)) {
        if (!push_value(reader, depth + 1)) refuse(reader);
        lua_rawset(lua, -3);
    }
}

/* False at a table's end. NOLINTNEXTLINE(misc-no-recursion) */
static bool push_value(Reader *reader, int depth) {
    lua_State *lua = reader->lua;
    union {
        lua_Integer whole;
        lua_Number real;
    } number = {0};
    uint32_t size;
    Tag tag = *take(reader, 1);
    if (tag == TAG_INTEGER || tag == TAG_FLOAT) memcpy(&number, take(reader, sizeof number), sizeof number);
    switch (tag) {
    case TAG_END: return false;
    case TAG_FALSE:
    case TAG_TRUE: lua_pushboolean(lua, tag == TAG_TRUE); break;
    case TAG_INTEGER: lua_pushinteger(lua, number.whole); break;
    case TAG_FLOAT: lua_pushnumber(lua, number.real); break;
    case TAG_STRING:
        size = take_word(reader);
        if (size > 2 * BUDGET_TEXT_BYTES) refuse(reader);
        lua_pushlstring(lua, (const char *)take(reader, size), size);
        break;
    case TAG_TABLE:
        lua_newtable(lua);
        fill_table(reader, depth);
        break;
    case TAG_AGAIN:
        if (lua_rawgeti(lua, reader->tables, take_word(reader)) != LUA_TTABLE) refuse(reader);
        break;
    default: refuse(reader);
    }
    return true;
}

static void empty_table(lua_State *lua) {
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
}

/* Into the `state` that is there, since the file's top level may have kept it in a local. */
void keeping_read(lua_State *lua, const uint8_t *bytes, size_t size, bool merges) {
    lua_newtable(lua);
    Reader reader = {lua, bytes, size, lua_gettop(lua), 0};
    script_push_global(lua, "state");
    if (!merges) empty_table(lua);
    if (*take(&reader, 1) != TAG_TABLE) refuse(&reader);
    fill_table(&reader, 0);
    if (!push_value(&reader, 0) || !lua_istable(lua, -1) || reader.left) refuse(&reader);
    lua_setfield(lua, LUA_REGISTRYINDEX, AGENDA_KEY);
    lua_settop(lua, reader.tables - 1);
}
