/* The sandbox's pattern matcher, against Lua's own. */
#include "script/theatre.h"

#include <lauxlib.h>
#include <lualib.h>

/* `trials(seed)` makes random calls, and returns a line with a hash of their results and counts of their kinds. */
static const char TRIALS[] =
    "local PIECES = {'a', 'b', 'a', ' ', '.', '.', '%a', '%d', '%s', '%W', '%p', '%U', '%l', '%x', '%c', '%g', '%z',\n"
    "  '%.', '%%', '[ab]', '[^a]', '[a-c1]', '[]a]', '[^]]', '[%d-]', '[a-]', '[%]-b]', '[a-%]]', '*', '*', '+', '+',\n"
    "  '-', '-', '?', '?', '(.)', '(a*)', '(%w+)', '(.-)', '((.)b?)', '()', '(', ')', '%1', '%2', '%0', '%b()', "
    "'%baa',\n"
    "  '%b', '%f[%w]', '%f[^a]', '%f[%z]', '%f', '^', '$', '$', '%', '[', ']', '\\0', '\\xe9'}\n"
    "local BYTES = {'a', 'a', 'a', 'b', 'b', 'c', 'A', '1', ' ', '(', ')', '.', '%', ']', '-', '^', '$', '\\0', "
    "'\\xe9'}\n"
    "local REPLACEMENTS = {'', 'x', '%0', '<%1>', '%2%1', '%%', '%', '%y', 7, {a = 'A', b = false, c = {}, [2] = "
    "2.5},\n"
    "  function(a, b) return b or a ~= 'a' and a .. '!' end}\n"
    "local function all(text, pattern, start)\n"
    "  local found = ''\n"
    "  for a, b in text:gmatch(pattern, start) do found = found .. a .. ',' .. tostring(b) .. ';' end\n"
    "  return found ~= '' and found or nil\n"
    "end\n"
    "function trials(seed)\n"
    "  local hash, hits, errors = 0, 0, 0\n"
    "  local function roll(n) seed = seed * 6364136223846793005 + 1442695040888963407 return (seed >> 33) % n + 1 end\n"
    "  local function join(list, n) local s = '' for _ = 2, roll(n) do s = s .. list[roll(#list)] end return s end\n"
    "  local function note(ok, ...)\n"
    "    hits, errors = hits + (ok and ... and 1 or 0), errors + (ok and 0 or 1)\n"
    "    local line = ok and select('#', ...) .. '' or 'error'\n"
    "    for _, value in ipairs(ok and {...} or {}) do line = line .. type(value) .. value end\n"
    "    for i = 1, #line do hash = hash * 31 + line:byte(i) end\n"
    "  end\n"
    "  for _ = 1, 500 do\n"
    "    local text, pattern = join(BYTES, 14), (roll(6) == 1 and '^' or '') .. join(PIECES, 6)\n"
    "    local start = roll(3) == 1 and roll(33) - 17 or nil\n"
    "    note(pcall(string.find, text, pattern, start, roll(8) == 1))\n"
    "    note(pcall(string.match, text, pattern, start))\n"
    "    note(pcall(all, text, pattern, start))\n"
    "    note(pcall(string.gsub, text, pattern, REPLACEMENTS[roll(#REPLACEMENTS)], roll(4) == 1 and roll(4) - 2 or "
    "nil))\n"
    "  end\n"
    "  assert(hits > 500 and errors > 100)\n"
    "  return hash .. ' ' .. hits .. ' ' .. errors\n"
    "end\n";

static void searches_give_what_luas_own_give(void **state) {
    enum { ROUNDS = 60 };
    Theatre *theatre = *state;
    const char *mission = arena_format(
        &theatre->arena, "%s local seed = 0 function on_think() seed = seed + 1 print(trials(seed)) end", TRIALS);
    theatre_open(state, (Cast){.mission = mission});
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    assert_int_equal(luaL_dostring(lua, TRIALS), LUA_OK);
    for (int seed = 1; seed <= ROUNDS; seed++) {
        assert_int_equal(luaL_dostring(lua, arena_format(&theatre->arena, "return trials(%d) .. '\\n'", seed)), LUA_OK);
        assert_string_equal(theatre_play(theatre, 0.2), lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    lua_close(lua);
}

static void everyday_patterns_are_cheap(void **state) {
    assert_string_equal(theatre_evaluate(state,
                                         "local line = '  ' .. ('go 12,34 '):rep(1500)\n"
                                         "local n = 0 for _ in line:gmatch('(%a+) (%d+),(%d+)') do n = n + 1 end\n"
                                         "print(n, #line:match('^%s*(.-)%s*$'), select(2, line:gsub('%s+', '_')),"
                                         "line:find('1-2-3-4-5-6', 1, true))"),
                        "1500 13499 3001 nil\n");
}

static void a_slow_search_runs_out_of_steps_however_it_is_called(void **state) {
    static const char *const SLOW[][2] = {
        {"local step = ('a'):rep(200):gmatch('a*a*c') for _ = 1, 1000 do step() end", " of a `gmatch` loop"},
        {"local s = ('a'):rep(16000) s:gsub('.-.-c', '')", "1 call of `string.gsub`"},
        {"local s = ('('):rep(16000) s:find('%b()')", "1 call of `string.find`"},
        {"local s = ('a'):rep(16000) s:match('[' .. ('b'):rep(15000) .. ']')", "1 call of `string.match`"},
        {"local s = ('a'):rep(16000) s:gsub('.', s)", "1 call of `string.gsub`"},
    };
    for (int i = 0; i < COUNT_OF(SLOW); i++) {
        const char *notes = theatre_evaluate(state, SLOW[i][0]);
        assert_contains(notes, "mission.lua:2:1: error: the script ran for 2,000,000 steps");
        assert_contains(notes, SLOW[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(searches_give_what_luas_own_give),
        THEATRE_TEST(everyday_patterns_are_cheap),
        THEATRE_TEST(a_slow_search_runs_out_of_steps_however_it_is_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
