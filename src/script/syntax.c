/* Lua compiles a name that nothing defines without a word, so after its own check this one reads the text again. It
 * knows no scopes: a name that is given a value anywhere in the file is taken to be defined. */
#include "script/syntax.h"

#include "script/budget.h"
#include "script/handlers.h"
#include "script/sandbox.h"
#include "script/source.h"
#include "script/tokens.h"

typedef struct Checker {
    const TextFile *source;
    Tokens tokens;
    Diag *diag;
    bool requires; /* and so may use globals of other files */
} Checker;

enum { MOST_FAULTS = 50 };

/* On Lua's stack. */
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

static void find_definitions(lua_State *lua, Checker *checker) {
    for (int32_t i = 0, braces = 0; i < checker->tokens.count; i++) {
        braces += is(checker, i, "{") - is(checker, i, "}");
        checker->requires |= is(checker, i, "require");
        if (is(checker, i, "local") || is(checker, i, "for") || is(checker, i, "goto") || is(checker, i, "::"))
            define_list(lua, checker, i + 1);
        if (is(checker, i, "function")) {
            int32_t open = i + 1;
            if (is(checker, i + 2, "(")) define_list(lua, checker, i + 1);
            while (open < checker->tokens.count && !is(checker, open, "(")) open++;
            define_list(lua, checker, open + 1);
        }
        /* In `{units = 3}` the name is only a key. */
        bool key = braces > 0 && (is(checker, i - 2, "{") || is(checker, i - 2, ",") || is(checker, i - 2, ";"));
        for (int32_t name = i - 1; is(checker, i, "=") && !key && is_name(checker, name); name -= 2) {
            if (!is_member(checker, name)) define_list(lua, checker, name);
            if (!is(checker, name - 1, ",")) break;
        }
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

static void check_member(lua_State *lua, const Checker *checker, int32_t index) {
    const char *owner = push_token(lua, checker, index);
    lua_pushvalue(lua, -1);
    bool defines = is(checker, index - 1, "function") || is(checker, index + 3, "=");
    if (lua_rawget(lua, ENGINE) != LUA_TTABLE || is(checker, index, "state") || has(lua, -1, checker, index + 2))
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
    if (why[0] || hint.text[0] || !checker->requires)
        diag_error(checker->diag, place_of(checker, index), "`%s` is not defined%s", name, why[0] ? why : hint.text);
}

/* One that is nearly a handler's name, and that the script never mentions again, would silently never run. */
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
    if (!source_compile(lua, checker->source, budget_chunk_name(script, 0).text, checker->diag)) return 0;
    lua_settop(lua, CHECKER);
    sandbox_open(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS_KEY);
    lua_newtable(lua);
    checker->tokens = tokens_read(&script->scratch, checker->source);
    find_definitions(lua, checker);
    for (int32_t i = 0, before = checker->diag->count;
         i < checker->tokens.count && checker->diag->count - before < MOST_FAULTS; i++) {
        lua_settop(lua, OWN);
        if (!is_name(checker, i) || is_member(checker, i) || is(checker, i + 1, "=") || is(checker, i, "self"))
            continue;
        if (is(checker, i - 1, "<") && (is(checker, i, "const") || is(checker, i, "close"))) continue;
        if (is(checker, i - 1, "function") && !is(checker, i - 2, "local") && is(checker, i + 1, "("))
            check_handler(lua, checker, i);
        if (has(lua, OWN, checker, i)) continue;
        if (!has(lua, ENGINE, checker, i))
            check_global(lua, checker, i);
        else if (is(checker, i + 1, ":") && !is(checker, i, "state"))
            diag_error(checker->diag, place_of(checker, i + 1),
                       "the functions of `%s` are called with a dot, not a colon", push_token(lua, checker, i));
        else if (is(checker, i + 1, ".") && is_name(checker, i + 2))
            check_member(lua, checker, i);
    }
    return 0;
}

bool script_check(const TextFile *source, Diag *diag) {
    int faults_before = diag->count;
    Script script = {0};
    script.desc.source = text_copy(&script.arena, source);
    script.lua = budget_open(&script);
    budget_call(&script, check, &(Checker){&script.desc.source, .diag = diag}, diag);
    lua_State *lua = script.lua;
    script.lua = NULL;
    lua_close(lua);
    arena_free(&script.scratch);
    arena_free(&script.arena);
    return diag->count == faults_before;
}
