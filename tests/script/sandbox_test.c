#include "script/theatre.h"

static void a_script_has_no_files_system_or_bytecode(void **state) {
    static const char *const NAMES[] = {"io",      "os",        "load",           "loadfile", "dofile", "debug",
                                        "package", "coroutine", "collectgarbage", "_G",       "rawset", "xpcall"};
    Theatre *theatre = *state;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_contains(theatre_evaluate(state, arena_format(&theatre->arena, "print(%s)", NAMES[i])),
                        "is not open to scripts");
        /* A name that is put together as it runs gets past the checker, but finds nothing. */
        const char *body = arena_format(&theatre->arena, "local _ENV = _ENV print(_ENV['%s'])", NAMES[i]);
        assert_contains(theatre_evaluate(state, body), "mission.lua:2:1: error: `");
    }
    assert_contains(theatre_evaluate(state, "print(('').dump)"), "`string.dump` is not defined");
    assert_false(theatre_try(theatre, (Cast){.mission = "\x1bLuaT"}));
    assert_contains(theatre->diag.text, "compiled Lua");
    assert_false(theatre_try(theatre, (Cast){.mission = "require '../../etc/passwd'", .module = ""}));
    assert_contains(theatre->diag.text, "mission.lua:1:1: error: the game's `scripts/lib` has no");
}

static void a_runaway_stops_at_its_line_and_the_match_goes_on(void **state) {
    static const char *const RUNAWAYS[][2] = {
        {"while true do end", "2,000,000 steps"},
        {"while true do pcall(function() while true do end end) end", "2,000,000 steps"},
        {"local function f() return f() end f()", "2,000,000 steps"},
        {"local function f() f() end f()", "mission.lua:2:1"},
        {"local function f(...) return f(1, ...) end f()", "250 arguments"},
        {"local _ <close> = setmetatable({}, {__close = function() while true do end end}) while true do end", "steps"},
        {"setmetatable({}, {__gc = function() while true do end end})", "may not have `__gc`"},
        {"local s = 'x' while true do s = s .. s end", "16 KiB"},
        {"string.rep('', 1e18)", "steps"},
        {"print(#string.rep(('x'):rep(16000), 100000))", "32 MiB"},
        {"string.find(('a'):rep(5000), ('a*'):rep(30) .. 'b')", "steps"},
        {"string.match(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60))", "steps"},
        {"table.move({}, 1, 1e15, 2)", "steps"},
        {"table.concat(setmetatable({}, {__index = type}), '', 1, 1e15)", "steps"},
        {"table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)", "no `__len`"},
        {"local t = {} while true do table.insert(t, 1, 0) end", "steps"},
        {"local t = {} while true do t[#t + 1] = {1, 2, 3, 4, 5, 6, 7, 8} end", "mission.lua:2:1"},
        {"while true do units.find() end", "steps"},
        {"while true do map.steps({1, 1}, {60, 30}) end", "steps"},
        {"while true do mission.add_stock(1, 'ore', 1) end", "steps"},
        {"while true do timer.after(1, on_start) end", "4096 timers"},
    };
    Theatre *theatre = *state;
    for (int i = 0; i < COUNT_OF(RUNAWAYS); i++) {
        const char *notes = theatre_evaluate(state, RUNAWAYS[i][0]);
        assert_contains(notes, "mission.lua:2:1: error: ");
        assert_contains(notes, RUNAWAYS[i][1]);
        assert_string_equal(theatre_play(theatre, 1), "");
        assert_int_equal(match_ticks(theatre->match), 33);
        assert_int_equal(match_economy(theatre->match, 1)->stock[0], 200);
    }
}

static void memory_that_grows_over_many_ticks_is_stopped_but_garbage_is_not(void **state) {
#define FILL "game.think_every(0)\nlocal kept = {}\nfunction on_think()\n  for i = 1, 5000 do "
    Theatre *theatre = theatre_open(state, (Cast){.mission = FILL "kept[#kept + 1] = {i, i, i, i} end\nend"});
    assert_string_equal(theatre_play(theatre, 4),
                        "mission.lua:4:3: error: the script uses more than 32 MiB of memory\n");
    theatre_open(state, (Cast){.mission = FILL "kept[i] = {i, i, i, i} end\nend"});
    assert_string_equal(theatre_play(theatre, 4), "");
}

static void a_metatable_cannot_be_made_weak_or_finalising_afterwards(void **state) {
#define LATE "local mt = {} local t = setmetatable({{}}, mt)\n"
#define GARBAGE " for _ = 1, 50000 do local _ = {1, 2, 3} if not t[1] then print('collected') break end end"
    assert_string_equal(theatre_evaluate(state, LATE "mt.__mode = 'v'" GARBAGE),
                        "mission.lua:2:1: error: a metatable may not have `__mode`\n");
    assert_string_equal(
        theatre_evaluate(state, LATE "pcall(function() mt.__mode = 'v'" GARBAGE " end) mt.__mode = nil"),
        "mission.lua:2:1: error: a metatable may not have `__mode`\n");
    assert_string_equal(theatre_evaluate(state, LATE "mt.__mode = 'v'"),
                        "mission.lua:2:1: error: a metatable may not have `__mode`\n");
    assert_string_equal(theatre_evaluate(state, LATE "mt.__gc = print t = {1}" GARBAGE),
                        "mission.lua:2:1: error: a metatable may not have `__gc`\n");
    assert_string_equal(theatre_evaluate(state, LATE "mt.__index = {late = 7}" GARBAGE " print(t.late)"), "7\n");
}

static void a_script_that_runs_out_of_steps_is_told_what_used_them(void **state) {
    assert_contains(theatre_evaluate(state, "units.find()\nwhile true do end"),
                    "was stopped: 100% in its own instructions (most at mission.lua:3); is a loop endless?\n");
    const char *notes = theatre_evaluate(state, "for _ = 1, 1000 do mission.add_stock(1, 'ore', 1) end\n"
                                                "for _ = 1, 2000 do mission.set_stock(1, 'ore', 1) end\n"
                                                "while true do end");
    assert_contains(notes, "40% in 2000 calls of `mission.set_stock`");
    assert_contains(notes, "40% in its own instructions (most at mission.lua:4)");
    assert_contains(notes, "20% in 1000 calls of `mission.add_stock`");
    Cast cast = {"spawn 1 archer 2 2 16 16\n",
                 .mission = "function f() end function on_start() state.n = 0 end\n"
                            "function on_think() for _ = 1, 500 do trigger.enter({0, 0, 64, 32}, {}, f) end end"};
    assert_contains(theatre_play(theatre_open(state, cast), 3), " tests of a `trigger.enter`");
}

static void walks_and_sorts_have_one_order(void **state) {
    assert_string_equal(theatre_evaluate(state, "local s = '' for k in pairs{b = 1, a = 1, [2.5] = 1, [-1] = 1, 7, "
                                                "[true] = 1, ab = 1} do s = s .. tostring(k) .. ' ' end print(s)"),
                        "true -1 1 2.5 a ab b \n");
    assert_string_equal(
        theatre_evaluate(state, "local t = {z = 1, m = 2, q = 3} print(next(t), next(t, 'm'), next(t, 'z'), next{})"),
        "m q nil nil\n");
    assert_string_equal(
        theatre_evaluate(
            state, "local t, n = {a = 1, b = 2, c = 3}, 0 for _, v in pairs(t) do t.b = nil n = n + v end print(n)"),
        "4\n");
    assert_string_equal(theatre_evaluate(state, "local t = {'bb', 'a', 'cc', 'b', 'aa'} table.sort(t, function(a, b) "
                                                "return #a < #b end) print(table.concat(t, ' '))"),
                        "a b bb cc aa\n");
    assert_string_equal(
        theatre_evaluate(state,
                         "for n = 0, 70 do local t = {} for i = 1, n do t[i] = math.random(50) end table.sort(t) "
                         "assert(#t == n) for i = 2, n do assert(t[i - 1] <= t[i]) end end print('sorted')"),
        "sorted\n");
    assert_contains(theatre_evaluate(state, "pairs{[{}] = 1}"), "no fixed order");
}

static void no_address_can_be_seen(void **state) {
    assert_string_equal(theatre_evaluate(state, "print({}, tostring(print), ('%s %d%%p'):format({}, 3))"),
                        "table function table 3%p\n");
    assert_contains(theatre_evaluate(state, "string.format('%-9p', {})"), "would show an address");
}

static void random_numbers_follow_the_seed(void **state) {
    Cast cast = {.mission = "function on_start() print(math.random(1000000), math.random(-5, 5), math.random()) end"};
    const char *first = theatre_play(theatre_open(state, cast), 0);
    assert_string_equal(theatre_play(theatre_open(state, cast), 0), first);
    cast.seed = 1;
    assert_string_not_equal(theatre_play(theatre_open(state, cast), 0), first);
}

static void printed_text_is_one_safe_line(void **state) {
    assert_string_equal(theatre_evaluate(state, "print('a\\nb\\27[2J\\xff é %s')"), "a b [2J? é %s\n");
    assert_int_equal(strlen(theatre_evaluate(state, "print(('é'):rep(1000))")), 398 + 1);
}

static void what_a_save_would_lose_is_an_error(void **state) {
    assert_contains(theatre_evaluate(state, "count = 1"), "write `state.count`");
    assert_contains(theatre_evaluate(state, "timer.after(1, function() end)"), "must be a global function");
    assert_contains(theatre_evaluate(state, "state.a = {5, {f = function() end}}"),
                    "mission.lua:2:1: error: `state.a[2].f` holds a function");
    assert_false(theatre_try(*state, (Cast){.mission = "\nmission.say('Hello')"}));
    assert_error(&((Theatre *)*state)->diag, "mission.lua:2:1", "belongs in `function on_start()`");
}

static void a_error_in_a_required_file_names_that_file(void **state) {
    Cast cast = {.mission = "local tools = require 'tools'\nfunction on_start() print(tools.half(8))\ntools.half() end",
                 .module = "local tools = {}\nfunction tools.half(n)\n    return n // 2\nend\nreturn tools"};
    assert_string_equal(theatre_play(theatre_open(state, cast), 0),
                        "4\nlib/tools.lua:3:5: error: attempt to perform arithmetic on a nil value (local 'n')\n");
    cast.mission = "require 'tool'";
    assert_false(theatre_try(*state, cast));
    assert_contains(((Theatre *)*state)->diag.text, "did you mean `tools`?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_script_has_no_files_system_or_bytecode),
        THEATRE_TEST(a_runaway_stops_at_its_line_and_the_match_goes_on),
        THEATRE_TEST(memory_that_grows_over_many_ticks_is_stopped_but_garbage_is_not),
        THEATRE_TEST(a_metatable_cannot_be_made_weak_or_finalising_afterwards),
        THEATRE_TEST(a_script_that_runs_out_of_steps_is_told_what_used_them),
        THEATRE_TEST(walks_and_sorts_have_one_order),
        THEATRE_TEST(no_address_can_be_seen),
        THEATRE_TEST(random_numbers_follow_the_seed),
        THEATRE_TEST(printed_text_is_one_safe_line),
        THEATRE_TEST(what_a_save_would_lose_is_an_error),
        THEATRE_TEST(a_error_in_a_required_file_names_that_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
