/* `string.find`, `match`, `gmatch` and `gsub`, as in Lua 5.4 but on the matcher of pattern.h. */
#include "script/sandbox/sandbox.h"

#include "script/sandbox/budget.h"
#include "script/sandbox/pattern.h"
#include "script/state.h"

enum { TEXT = 1, PATTERN };
/* Copying and comparing whole blocks is this much cheaper than matching byte by byte. */
enum { BLOCK_BYTES = 8 };

typedef struct Found {
    int32_t start, end; /* `end` is -1 for no match */
} Found;

static Matcher matcher_of(lua_State *lua, int text, int pattern) {
    Matcher matcher = {.lua = lua};
    size_t size;
    matcher.text = luaL_checklstring(lua, text, &size);
    matcher.text_size = (int32_t)size;
    matcher.pattern = luaL_checklstring(lua, pattern, &size);
    matcher.pattern_size = (int32_t)size;
    return matcher;
}

static bool take_anchor(Matcher *matcher) {
    bool anchored = matcher->pattern[0] == '^';
    matcher->pattern += anchored;
    matcher->pattern_size -= anchored;
    return anchored;
}

/* The start of a search, from the third argument, as an offset. One past the text's end stands for anything beyond it.
 */
static int32_t first_start(const Matcher *matcher) {
    lua_Integer start = luaL_optinteger(matcher->lua, 3, 1);
    if (start < 0) return start < -matcher->text_size ? 0 : matcher->text_size + (int32_t)start;
    return start > matcher->text_size + 1 ? matcher->text_size + 1 : int_max((int32_t)start - 1, 0);
}

/* The first match from `start` on that does not end where the last one did. */
static Found search(Matcher *matcher, int32_t start, bool anchored, int32_t last_end) {
    for (; start <= matcher->text_size; start++) {
        int32_t end = pattern_match_at(matcher, start);
        if (end >= 0 && end != last_end) return (Found){start, end};
        if (anchored) break;
    }
    return (Found){0, -1};
}

static Found search_plain(Matcher *matcher, int32_t start) {
    for (int32_t size = matcher->pattern_size; start + size <= matcher->text_size; start++) {
        bool begins = !size || matcher->text[start] == matcher->pattern[0];
        pattern_charge(matcher, 1 + (begins ? size / BLOCK_BYTES : 0));
        if (begins && !memcmp(matcher->text + start, matcher->pattern, (size_t)size))
            return (Found){start, start + size};
    }
    return (Found){0, -1};
}

/* A pattern with no captures has its whole match as the first. */
static void push_capture(const Matcher *matcher, int32_t index, Found found) {
    Capture capture =
        matcher->capture_count ? matcher->captures[index] : (Capture){found.start, found.end - found.start};
    if (capture.size == CAPTURE_OPEN) script_fail(matcher->lua, "unfinished capture");
    budget_charge(matcher->lua, 1);
    if (capture.size == CAPTURE_POSITION)
        lua_pushinteger(matcher->lua, capture.start + 1);
    else
        lua_pushlstring(matcher->lua, matcher->text + capture.start, (size_t)capture.size);
}

static int push_captures(const Matcher *matcher, Found found) {
    int32_t count = int_max(matcher->capture_count, 1);
    luaL_checkstack(matcher->lua, count, NULL);
    for (int32_t index = 0; index < count; index++) push_capture(matcher, index, found);
    return count;
}

static int push_nil(lua_State *lua) {
    lua_pushnil(lua);
    return 1;
}

static bool has_specials(Matcher *matcher) {
    static const char SPECIALS[] = "^$*+?.([%-";
    pattern_charge(matcher, matcher->pattern_size);
    for (int32_t i = 0; i < matcher->pattern_size; i++)
        if (matcher->pattern[i] && strchr(SPECIALS, matcher->pattern[i])) return true;
    return false;
}

static int find(lua_State *lua) {
    Matcher matcher = matcher_of(lua, TEXT, PATTERN);
    int32_t start = first_start(&matcher);
    bool plain = lua_toboolean(lua, 4) || !has_specials(&matcher);
    Found found = plain ? search_plain(&matcher, start) : search(&matcher, start, take_anchor(&matcher), -1);
    if (found.end < 0) return push_nil(lua);
    lua_pushinteger(lua, found.start + 1);
    lua_pushinteger(lua, found.end);
    return 2 + (matcher.capture_count ? push_captures(&matcher, found) : 0);
}

static int match(lua_State *lua) {
    Matcher matcher = matcher_of(lua, TEXT, PATTERN);
    int32_t start = first_start(&matcher);
    Found found = search(&matcher, start, take_anchor(&matcher), -1);
    return found.end < 0 ? push_nil(lua) : push_captures(&matcher, found);
}

/* Its upvalues are the text, the pattern, the first start, and the last match's end or -1. A save may hold any integers
 * for the last two. */
static int step_gmatch(lua_State *lua) {
    StepAccount *outer = step_profile_enter(lua, "step of a `gmatch` loop");
    Matcher matcher = matcher_of(lua, lua_upvalueindex(TEXT), lua_upvalueindex(PATTERN));
    int32_t last_end = (int32_t)lua_tointeger(lua, lua_upvalueindex(4));
    int32_t start = last_end >= 0 ? last_end : int_max((int32_t)lua_tointeger(lua, lua_upvalueindex(3)), 0);
    Found found = search(&matcher, start, false, last_end);
    int results = 0;
    if (found.end >= 0) {
        lua_pushinteger(lua, found.end);
        lua_replace(lua, lua_upvalueindex(4));
        results = push_captures(&matcher, found);
    }
    script_of(lua)->step_profile.open = outer;
    return results;
}

static int gmatch(lua_State *lua) {
    Matcher matcher = matcher_of(lua, TEXT, PATTERN);
    int32_t start = first_start(&matcher);
    lua_settop(lua, PATTERN);
    lua_pushinteger(lua, start);
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, step_gmatch, 4);
    return 1;
}

enum { REPLACEMENT = 3, MAX_REPLACEMENTS };

static void add_text(Matcher *matcher, luaL_Buffer *buffer, Found part) {
    pattern_charge(matcher, (part.end - part.start) / BLOCK_BYTES);
    luaL_addlstring(buffer, matcher->text + part.start, (size_t)(part.end - part.start));
}

static void add_value(Matcher *matcher, luaL_Buffer *buffer) {
    pattern_charge(matcher, (int32_t)lua_rawlen(matcher->lua, -1) / BLOCK_BYTES);
    luaL_addvalue(buffer);
}

static void add_template(Matcher *matcher, luaL_Buffer *buffer, Found found) {
    lua_State *lua = matcher->lua;
    size_t size;
    const char *template = lua_tolstring(lua, REPLACEMENT, &size);
    pattern_charge(matcher, (int32_t)size);
    for (size_t at = 0; at < size; at++) {
        if (template[at] != '%' || template[++at] == '%') {
            luaL_addchar(buffer, template[at]);
        } else if (template[at] == '0') {
            add_text(matcher, buffer, found);
        } else if (template[at] < '1' || template[at] > '9') {
            script_fail(lua, "invalid use of '%%' in replacement string");
        } else if (template[at] - '0' > int_max(matcher->capture_count, 1)) {
            script_fail(lua, "invalid capture index %%%c in replacement string", template[at]);
        } else {
            push_capture(matcher, template[at] - '1', found);
            add_value(matcher, buffer);
        }
    }
}

static void add_looked_up(Matcher *matcher, luaL_Buffer *buffer, Found found) {
    lua_State *lua = matcher->lua;
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(matcher, 0, found);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(matcher, found), 1);
    }
    if (lua_isstring(lua, -1)) {
        add_value(matcher, buffer);
        return;
    }
    if (lua_toboolean(lua, -1)) script_fail(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    lua_pop(lua, 1);
    add_text(matcher, buffer, found);
}

static int gsub(lua_State *lua) {
    Matcher matcher = matcher_of(lua, TEXT, PATTERN);
    bool is_template = lua_isstring(lua, REPLACEMENT);
    luaL_argexpected(lua, is_template || lua_istable(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT), REPLACEMENT,
                     "string/function/table");
    lua_Integer most = luaL_optinteger(lua, MAX_REPLACEMENTS, LUA_MAXINTEGER);
    bool anchored = take_anchor(&matcher);
    luaL_Buffer buffer;
    luaL_buffinit(lua, &buffer);
    budget_note_place(lua);
    int32_t copied = 0;
    lua_Integer count = 0;
    for (; count < most && !(anchored && count); count++) {
        Found found = search(&matcher, copied, anchored, count ? copied : -1);
        if (found.end < 0) break;
        budget_charge(lua, 1);
        add_text(&matcher, &buffer, (Found){copied, found.start});
        (is_template ? add_template : add_looked_up)(&matcher, &buffer, found);
        copied = found.end;
    }
    add_text(&matcher, &buffer, (Found){copied, matcher.text_size});
    luaL_pushresult(&buffer);
    lua_pushinteger(lua, count);
    return 2;
}

const luaL_Reg STRING_SEARCHES[] = {{"find", find}, {"gmatch", gmatch}, {"gsub", gsub}, {"match", match}, {NULL, NULL}};
