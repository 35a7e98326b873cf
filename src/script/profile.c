#include "script/profile.h"

#include "base/bytes.h"
#include "script/profile_table.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"
#include "script/source.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* In Lua's registry. A script that gives the name `profile` to something of its own hides this table. */
#define PROFILE_KEY "profile"

typedef struct ProfileWriter {
    lua_State *lua;
    ByteWriter out;
    int key; /* the stack index of the top-level key that is being written, for errors */
} ProfileWriter;

static void put(ProfileWriter *writer, const char *text) {
    bytes_put(&writer->out, text, strlen(text));
}

_Noreturn static void refuse(const ProfileWriter *writer, const char *what) {
    bool named = lua_type(writer->lua, writer->key) == LUA_TSTRING;
    script_fail(writer->lua, "`profile%s%.64s` %s", named ? "." : "",
                named ? lua_tostring(writer->lua, writer->key) : "", what);
}

static void put_string(ProfileWriter *writer, int value) {
    size_t size;
    const char *text = lua_tolstring(writer->lua, value, &size);
    bool is_prose = span_expect_prose((Span){text, .size = (int)size}, &(Diag){0});
    put(writer, "\"");
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        char shown[8] = {text[i]};
        if (byte < ' ' || byte == '"' || byte == '\\' || (byte > '~' && !is_prose))
            (void)snprintf(shown, sizeof shown, "\\%03d", byte);
        put(writer, shown);
    }
    put(writer, "\"");
}

static void put_number(ProfileWriter *writer, int value) {
    lua_State *lua = writer->lua;
    char text[40];
    if (lua_isinteger(lua, value)) {
        /* Lua would read the lowest integer as a float. */
        long long whole = lua_tointeger(lua, value);
        (void)snprintf(text, sizeof text, whole == LUA_MININTEGER ? "0x%llx" : "%lld", whole);
        put(writer, text);
        return;
    }
    double real = lua_tonumber(lua, value);
    if (isnan(real)) refuse(writer, "holds a number that is not one, such as 0/0");
    (void)snprintf(text, sizeof text, "%.15g", real);
    if (strtod(text, NULL) != real) (void)snprintf(text, sizeof text, "%.17g", real);
    put(writer, !isinf(real) ? text : real > 0 ? "1e999" : "-1e999");
    if (!strpbrk(text, ".ei")) put(writer, ".0");
}

static bool is_identifier(lua_State *lua, int key) {
    static const char RESERVED[] = " and break do else elseif end false for function goto if in local nil not or repeat"
                                   " return then true until while _ENV ";
    if (lua_type(lua, key) != LUA_TSTRING) return false;
    size_t size;
    const char *name = lua_tolstring(lua, key, &size);
    char word[NAME_SIZE + 2];
    for (size_t i = 0; i < size; i++)
        if (name[i] != '_' && ((name[i] & 0x80) || !(i ? isalnum(name[i]) : isalpha(name[i])))) return false;
    (void)snprintf(word, sizeof word, " %s ", name);
    return size && !strstr(RESERVED, word);
}

static void put_value(ProfileWriter *writer, int value, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by PROFILE_MAX_DEPTH */
static void put_pair(ProfileWriter *writer, int key, int value, int depth) {
    if (is_identifier(writer->lua, key)) {
        put(writer, lua_tostring(writer->lua, key));
    } else {
        put(writer, depth ? "[" : "_ENV[");
        put_value(writer, key, depth);
        put(writer, "]");
    }
    put(writer, " = ");
    put_value(writer, value, depth);
}

static void push_keys(const ProfileWriter *writer, int table) {
    if (ordered_try_keys(writer->lua, table)) refuse(writer, "has a table or a function as a key, which is not stored");
}

/* A list is written without its keys, unless it holds tables: the Lua compiler has too few registers for deep lists of
 * lists. NOLINTNEXTLINE(misc-no-recursion): bounded by PROFILE_MAX_DEPTH */
static void put_table(ProfileWriter *writer, int table, int depth) {
    lua_State *lua = writer->lua;
    if (depth > PROFILE_MAX_DEPTH) refuse(writer, "holds itself, or tables that are nested more than 32 deep");
    int top = lua_gettop(lua);
    push_keys(writer, table);
    int key = top + 2;
    bool listing = true;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) listing &= !lua_istable(lua, -1);
    put(writer, "{");
    for (lua_Integer i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++, lua_settop(lua, top + 1)) {
        lua_pushvalue(lua, key);
        lua_rawget(lua, table);
        listing &= lua_isinteger(lua, key) && lua_tointeger(lua, key) == i;
        if (i > 1) put(writer, ", ");
        if (listing)
            put_value(writer, key + 1, depth);
        else
            put_pair(writer, key, key + 1, depth);
    }
    put(writer, "}");
    lua_settop(lua, top);
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by PROFILE_MAX_DEPTH */
static void put_value(ProfileWriter *writer, int value, int depth) {
    switch (lua_type(writer->lua, value)) {
    case LUA_TNIL: put(writer, "nil"); break;
    case LUA_TBOOLEAN: put(writer, lua_toboolean(writer->lua, value) ? "true" : "false"); break;
    case LUA_TNUMBER: put_number(writer, value); break;
    case LUA_TSTRING: put_string(writer, value); break;
    case LUA_TTABLE: put_table(writer, value, depth + 1); break;
    default: refuse(writer, "holds a function; a profile stores numbers, strings, booleans and tables of them");
    }
    if (writer->out.size >= PROFILE_MAX_SIZE) refuse(writer, "makes the profile larger than 256 KiB");
}

/* Appends the line for the key on top, and returns it. It lasts until the next write. */
static Bytes put_line(ProfileWriter *writer, int table) {
    lua_State *lua = writer->lua;
    size_t start = writer->out.size;
    writer->key = lua_gettop(lua);
    lua_pushvalue(lua, writer->key);
    lua_rawget(lua, table);
    put_pair(writer, writer->key, writer->key + 1, 0);
    put(writer, "\n");
    lua_pop(lua, 1);
    return (Bytes){writer->out.bytes + start, writer->out.size - start};
}

/* The text goes in the script's scratch memory, and writing it costs the script no steps. */
static ProfileWriter begin_writing(lua_State *lua) {
    script_of(lua)->budget.steps = INT64_MAX;
    return (ProfileWriter){lua, {.arena = &script_of(lua)->scratch}, .key = LUA_REGISTRYINDEX};
}

static const char *write_whole(lua_State *lua, int table) {
    ProfileWriter writer = begin_writing(lua);
    push_keys(&writer, table);
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, keys, i) != LUA_TNIL; i++, lua_pop(lua, 1)) put_line(&writer, table);
    lua_settop(lua, keys - 1);
    bytes_put(&writer.out, "", 1);
    return (const char *)writer.out.bytes;
}

/* Writes a line for each key of `table` that is new or has changed, and for each key of `first` that is gone. */
static const char *write_changes(lua_State *lua, int table, int first) {
    ProfileWriter writer = begin_writing(lua);
    ProfileWriter before = writer;
    ByteWriter changes = writer.out;
    const int sources[] = {table, first};
    for (int pass = 0; pass < COUNT_OF(sources); pass++) {
        push_keys(&writer, sources[pass]);
        int keys = lua_gettop(lua);
        for (lua_Integer i = 1; lua_rawgeti(lua, keys, i) != LUA_TNIL; i++, lua_settop(lua, keys)) {
            writer.out.size = before.out.size = 0;
            lua_pushvalue(lua, -1);
            bool is_gone = lua_rawget(lua, table) == LUA_TNIL;
            lua_pop(lua, 1);
            Bytes now = put_line(&writer, table);
            Bytes then = put_line(&before, first);
            if (is_gone == (pass == 1) && (now.size != then.size || memcmp(now.at, then.at, now.size) != 0))
                bytes_put(&changes, now.at, now.size);
        }
    }
    bytes_put(&changes, "", 1);
    return (const char *)changes.bytes;
}

/* Pushes the table that the assignments make. They see no global, and run within the script's budget. */
static bool push_profile(lua_State *lua, const TextFile *text, const char *chunk_name, Diag *diag) {
    lua_newtable(lua);
    if (!text->size) return true;
    if (!source_compile(lua, text, chunk_name, diag)) return false;
    lua_pushvalue(lua, -2);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    return true;
}

static void push_first_profile(lua_State *lua) {
    const char *text = script_of(lua)->desc.profile;
    Diag errors = {0};
    if (!push_profile(lua, &(TextFile){"profile", text, text ? strlen(text) : 0}, "=profile", &errors))
        script_fail(lua, "its profile is damaged: %.300s", errors.text);
}

void profile_open(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_pushliteral(lua, "profile");
    push_first_profile(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, PROFILE_KEY);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void profile_check(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, PROFILE_KEY);
    write_whole(lua, lua_gettop(lua));
    lua_pop(lua, 1);
}

typedef struct ProfileJob {
    Arena *arena;
    Diag *diag;
    const char *result;
} ProfileJob;

static int find_changes(lua_State *lua) {
    ProfileJob *job = lua_touserdata(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, PROFILE_KEY);
    /* The first profile may be a stranger's, so it runs before writing lifts the budget, and is held to the limits. */
    push_first_profile(lua);
    write_whole(lua, 3);
    write_whole(lua, 2);
    job->result = arena_format(job->arena, "%s", write_changes(lua, 2, 3));
    return 0;
}

const char *script_profile_changes(Script *script, Arena *arena, Diag *diag) {
    ProfileJob job = {arena, .diag = diag};
    return budget_call(script, find_changes, &job, diag) ? job.result : NULL;
}

static int normalise(lua_State *lua) {
    ProfileJob *job = lua_touserdata(lua, 1);
    const Script *script = script_of(lua);
    if (push_profile(lua, &script->desc.source, source_chunk_name(script, 0).text, job->diag))
        job->result = arena_format(job->arena, "%s", write_whole(lua, lua_gettop(lua)));
    return 0;
}

const char *profile_normalise(Arena *arena, TextFile text, Diag *diag) {
    ProfileJob job = {arena, .diag = diag};
    Script script = {0};
    script.desc.source = text_file_copy(&script.arena, &text);
    script.lua = budget_open(&script);
    bool done = budget_call(&script, normalise, &job, diag);
    budget_close(&script);
    arena_free(&script.arena);
    return done ? job.result : NULL;
}
