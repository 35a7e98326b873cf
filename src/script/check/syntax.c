/* Lua silently compiles a name that nothing defines, so after Lua's own check this one reads the tokens again. It knows
 * no scopes: a name that is given a value anywhere in the file is taken to be defined. */
#include "script/check/syntax.h"

#include "script/check/tokens.h"
#include "script/profile_table.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"
#include "script/source.h"
#include "script/state.h"

typedef struct Checker {
    const TextFile *source;
    Tokens tokens;
    Diag *diag;
    const TextFiles *others; /* whose globals it may use; NULL if they are not known */
    bool requires;
} Checker;

enum { MAX_ERRORS = 50 };

/* Positions on Lua's stack. */
enum { CHECKER = 1, ENGINE, OWN };

static bool is(const Checker *checker, int32_t index, const char *text) {
    return token_is(checker->source, &checker->tokens.items[index], text);
}

static const char *push_token(lua_State *lua, const Checker *checker, int32_t index) {
    const Token *token = &checker->tokens.items[index];
    return lua_pushlstring(lua, checker->source->text + token->offset,
                           token->size < NAME_SIZE ? token->size : NAME_SIZE);
}

static bool is_name(const Checker *checker, int32_t index) {
    return checker->tokens.items[index].kind == TOKEN_NAME;
}

static bool is_member(const Checker *checker, int32_t index) {
    return is(checker, index - 1, ".") || is(checker, index - 1, ":");
}

/* The names of a list such as `a, b <const>, c` that begins at `index`. */
static void define_list(lua_State *lua, const Checker *checker, int32_t index) {
    while (is_name(checker, index)) {
        push_token(lua, checker, index++);
        lua_pushboolean(lua, true);
        lua_rawset(lua, OWN);
        if (is(checker, index, "<") && is(checker, index + 2, ">")) index += 3;
        if (!is(checker, index, ",")) break;
        index++;
    }
}

static void define_locals(lua_State *lua, const Checker *checker, int32_t index) {
    if (is(checker, index, "local") || is(checker, index, "for") || is(checker, index, "goto") ||
        is(checker, index, "::"))
        define_list(lua, checker, index + 1);
    if (!is(checker, index, "function")) return;
    if (is(checker, index + 2, "(")) define_list(lua, checker, index + 1);
    while (index < checker->tokens.count && !is(checker, index, "(")) index++;
    define_list(lua, checker, index + 1);
}

/* For the `=` at `index`, unless it ends a declaration. */
static void define_assigned(lua_State *lua, const Checker *checker, int32_t index) {
    int32_t first = index - 1;
    while (is(checker, first - 1, ",") && is_name(checker, first - 2)) first -= 2;
    if (is(checker, first - 1, "local") || is(checker, first - 1, "for")) return;
    for (int32_t name = first; name < index; name += 2)
        if (!is_member(checker, name)) define_list(lua, checker, name);
}

static void find_definitions(lua_State *lua, Checker *checker, bool only_globals) {
    checker->tokens = tokens_read(&script_of(lua)->scratch, checker->source);
    for (int32_t i = 0, braces = 0; i < checker->tokens.count; i++) {
        braces += is(checker, i, "{") - is(checker, i, "}");
        checker->requires |= is(checker, i, "require");
        if (!only_globals) define_locals(lua, checker, i);
        if (is(checker, i, "function") && !is(checker, i - 1, "local") && is(checker, i + 2, "("))
            define_list(lua, checker, i + 1);
        /* In `{units = 3}` the name is only a key. */
        bool key = braces > 0 && (is(checker, i - 2, "{") || is(checker, i - 2, ",") || is(checker, i - 2, ";"));
        if (is(checker, i, "=") && !key) define_assigned(lua, checker, i);
    }
}

static bool shares_globals(const Checker *checker) {
    return checker->requires || script_is_library(checker->source->file);
}

static void find_others_definitions(lua_State *lua, const Checker *checker) {
    Arena *scratch = &script_of(lua)->scratch;
    for (int32_t i = 0; checker->others && i < checker->others->count; i++) {
        ArenaMark mark = arena_mark(scratch);
        TextFile other = text_file_copy(scratch, &checker->others->items[i]);
        find_definitions(lua, &(Checker){.source = &other}, true);
        arena_rewind(scratch, mark);
    }
}

static bool has(lua_State *lua, int table, const Checker *checker, int32_t index) {
    table = lua_absindex(lua, table);
    push_token(lua, checker, index);
    bool found = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return found;
}

static Where place_of(const Checker *checker, int32_t index) {
    return source_place(checker->source, checker->tokens.items[index].offset);
}

/* Whether the name is that of a table which the engine makes and the script fills. */
static bool is_for_data(const Checker *checker, int32_t index) {
    return is(checker, index, "state") || is(checker, index, "profile");
}

static void check_member(lua_State *lua, const Checker *checker, int32_t index) {
    const char *owner = push_token(lua, checker, index);
    lua_pushvalue(lua, -1);
    bool defines = is(checker, index - 1, "function") || is(checker, index + 3, "=");
    if (lua_rawget(lua, ENGINE) != LUA_TTABLE || is_for_data(checker, index) || has(lua, -1, checker, index + 2))
        return;
    const char *member = push_token(lua, checker, index + 2);
    if (defines) {
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
        return;
    }
    Phrase hint = sandbox_suggest(lua, -2, member);
    if (hint.text[0] || !checker->requires)
        diag_error(checker->diag, place_of(checker, index + 2), "`%s.%s` is not defined%s", owner, member, hint.text);
}

static const char *why_missing(const char *name) {
    static const char *const LEFT_OUT[] = {"_G",      "collectgarbage", "coroutine", "debug",      "dofile",
                                           "io",      "load",           "loadfile",  "loadstring", "os",
                                           "package", "rawset",         "utf8",      "warn",       "xpcall"};
    for (int i = 0; i < COUNT_OF(LEFT_OUT); i++)
        if (!strcmp(name, LEFT_OUT[i])) return "; that part of Lua is not open to scripts";
    return "";
}

static void check_global(lua_State *lua, const Checker *checker, int32_t index) {
    const char *name = push_token(lua, checker, index);
    const char *why = why_missing(name);
    Phrase hint = sandbox_suggest(lua, OWN, name);
    if (!hint.text[0]) hint = sandbox_suggest(lua, ENGINE, name);
    bool unknown = checker->others ? hint.text[0] || !checker->requires : !shares_globals(checker);
    if (why[0] || unknown)
        diag_error(checker->diag, place_of(checker, index), "`%s` is not defined%s", name, why[0] ? why : hint.text);
}

/* A function that is nearly named as a handler, and that the script never mentions again, would silently never run. */
static void check_handler(lua_State *lua, const Checker *checker, int32_t index) {
    const char *name = push_token(lua, checker, index);
    Suggestion suggestion = {.word = span_of(name)};
    for (const char *const *handler = HANDLER_NAMES; *handler; handler++) {
        if (!strcmp(name, *handler)) return;
        suggestion_offer(&suggestion, *handler);
    }
    const char *first = suggestion.best ? strstr(checker->source->text, name) : NULL;
    if (first && !strstr(first + 1, name))
        diag_error(checker->diag, place_of(checker, index), "nothing calls `%s`%s", name,
                   suggestion_phrase(&suggestion).text);
}

static int check(lua_State *lua) {
    Checker *checker = lua_touserdata(lua, CHECKER);
    Script *script = script_of(lua);
    script->budget.steps = INT64_MAX;
    if (!source_compile(lua, checker->source, source_chunk_name(script, 0).text, checker->diag)) return 0;
    lua_settop(lua, CHECKER);
    sandbox_open(lua);
    profile_open(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_newtable(lua);
    find_definitions(lua, checker, false);
    if (shares_globals(checker)) find_others_definitions(lua, checker);
    for (int32_t i = 0, before = checker->diag->count;
         i < checker->tokens.count && checker->diag->count - before < MAX_ERRORS; i++) {
        lua_settop(lua, OWN);
        if (!is_name(checker, i) || is_member(checker, i) || is(checker, i + 1, "=") || is(checker, i, "self"))
            continue;
        if (is(checker, i - 1, "<") && (is(checker, i, "const") || is(checker, i, "close"))) continue;
        if (is(checker, i - 1, "function") && !is(checker, i - 2, "local") && is(checker, i + 1, "("))
            check_handler(lua, checker, i);
        if (has(lua, OWN, checker, i)) continue;
        if (!has(lua, ENGINE, checker, i))
            check_global(lua, checker, i);
        else if (is(checker, i + 1, ":") && !is_for_data(checker, i))
            diag_error(checker->diag, place_of(checker, i + 1),
                       "the functions of `%s` are called with a dot, not a colon", push_token(lua, checker, i));
        else if (is(checker, i + 1, ".") && is_name(checker, i + 2))
            check_member(lua, checker, i);
    }
    return 0;
}

static bool check_file(const TextFile *source, const TextFiles *others, Diag *diag) {
    int errors_before = diag->count;
    Script script = {0};
    script.desc.source = text_file_copy(&script.arena, source);
    script.lua = budget_open(&script);
    budget_call(&script, check, &(Checker){&script.desc.source, .diag = diag, .others = others}, diag);
    budget_close(&script);
    arena_free(&script.arena);
    return diag->count == errors_before;
}

bool script_check(const TextFile *source, Diag *diag) {
    return check_file(source, NULL, diag);
}

bool script_check_among(const TextFile *source, TextFiles others, Diag *diag) {
    return check_file(source, &others, diag);
}

bool script_is_library(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *folder = slash;
    while (slash && folder > path && folder[-1] != '/') folder--;
    return slash && !strncmp(folder, "lib/", strlen("lib/"));
}
