/* A script's file-level locals through saves and reloads. */
#include "match/lockstep.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "save/saved_game.h"
#include "script/theatre.h"
#include "support/scratch.h"

#define EACH_SECOND "function on_start() timer.every(1, step) end\n"

static void assert_saves_change_nothing(void **state, Cast cast, const char *last_line) {
    enum { SECONDS = 4 };
    const char *unbroken[SECONDS];
    Theatre *theatre = theatre_open(state, cast);
    for (int second = 0; second < SECONDS; second++) unbroken[second] = theatre_play(theatre, 1);
    if (last_line) assert_string_equal(unbroken[SECONDS - 1], last_line);
    assert_null(strstr(unbroken[0], "error"));
    theatre_open(state, cast);
    for (int second = 0; second < SECONDS; second++) {
        theatre_save_and_restore(theatre);
        assert_string_equal(theatre_play(theatre, 1), unbroken[second]);
    }
}

static void every_kind_of_local_is_saved(void **state) {
    static const char *const SCRIPTS[][2] = {
        {"local n, gone, late = 0, 1 function step() print(n, gone, late) n, gone, late = n + 1, nil, 'x' end",
         "3 nil x\n"},
        {"local a, b = 1, 0.0 function step() print(a, b) a, b = 1.0, -0.0 end", "1.0 -0.0\n"},
        {"local t = {1, 2, 3, 4, 5, k = {0}} function step() t.k[1] = t.k[1] + table.remove(t, 1) print(#t, t.k[1]) "
         "end",
         "1 10\n"},
        {"local n = 0 local function up() n = n + 1 return n end local acts = {{up}}\n"
         "function step() print(acts[1][1]()) end",
         "4\n"},
        {"local n = 0 local function a() n = n + 1 return n end\n"
         "local n = 0 do local n = 0 function b() n = n + 2 return n end end function step() n = n + 3 print(a(), b(), "
         "n) end",
         "4 8 12\n"},
        {"local function counter(by) local n = 0 return function() n = n + by return n end end\n"
         "local a, b = counter(1), counter(5) function step() a, b = b, a print(a(), b()) end",
         "4 20\n"},
        {"local t, u = {n = 0} function step() state.t, u = state.t or t, u or {} state.u = state.u or u\n"
         "t.n = t.n + 1 print(state.t == t, state.u == u, state.t.n) end",
         "true true 4\n"},
        {"local old = state function step() if state == old then state = {n = 0} end state.n = state.n + 1\n"
         "print(state.n, old.n) end",
         "4 nil\n"},
        {"local C = {} C.__index = C function C:up() self.n = self.n + 1 return self.n end local it\n"
         "function step() it = it or setmetatable({n = 0}, C) print(it:up()) end",
         "4\n"},
        {"local key, n = {}, 0 local by = {[key] = function() n = n + 1 return n end} local seen, own = {}\n"
         "function step() own = own or {} seen[own] = (seen[own] or 0) + 1 print(by[key](), seen[own]) end",
         "4 4\n"},
        {"local list function step() for _ = 1, 500 do list = {list} end\n"
         "local n, at = 0, list while at do n, at = n + 1, at[1] end print(n) end",
         "2000\n"},
        {"TOTALS = {n = 0} function step() TOTALS.n = TOTALS.n + 1 print(TOTALS.n) end", "4\n"},
        {"local word, item = ('a b c d'):gmatch('%a'), pairs {5, 6, 7, 8} function step() print(word(), item()) end",
         "d 4 8\n"},
        {"local jobs = {} function step() jobs[1] = function() print('ran') end local old = jobs jobs = {} old[1]() "
         "end",
         "ran\n"},
        {"local bag = {} function step() bag['k' .. math.random(99)], bag[math.random(99)] = 1, 2\n"
         "local s = '' for k in pairs(bag) do s = s .. k .. ' ' end print(s) end",
         NULL},
    };
    Theatre *theatre = *state;
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++)
        assert_saves_change_nothing(
            state, (Cast){.mission = arena_format(&theatre->arena, EACH_SECOND "%s", SCRIPTS[i][0])}, SCRIPTS[i][1]);
}

static void a_librarys_locals_and_its_table_are_saved(void **state) {
    Cast cast = {.mission = EACH_SECOND "require 'tools' local n = 0\n"
                                        "function step() n = n + 100 print(n, require('tools').up()) end",
                 .module = "local tools, n = {calls = 0}, 0\n"
                           "function tools.up() n, tools.calls = n + 10, tools.calls + 1 return n, tools.calls end\n"
                           "return tools"};
    assert_saves_change_nothing(state, cast, "400 40 4\n");
    Theatre *theatre = *state;
    assert_true(theatre_reload(theatre, cast.mission,
                               "local n, tools = 0, {calls = 0, by = 7}\n"
                               "function tools.up() return n + tools.by, tools.calls end return tools"));
    assert_string_equal(theatre_play(theatre, 1), "500 47 4\n");
}

static void a_match_that_is_taken_over_from_a_replay_has_its_locals(void **state) {
    Theatre theatre = {0};
    theatre_open(&(void *){&theatre},
                 (Cast){.mission = EACH_SECOND "local n = 0 function step() n = n + 1 print(n) end"});
    theatre_play(&theatre, 2);
    SaveHeader header = save_header_of(theatre.match, SPECTATOR);
    Recorder *recorder = recorder_start("a.replay", &header, theatre.match, &theatre.diag);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        match_step(theatre.match);
        recorder_add_turn(recorder, theatre.match, match_last_turn(theatre.match));
    }
    assert_true(recorder_finish(recorder, theatre.match, &theatre.diag));
    match_destroy(theatre.match);

    Replay replay;
    SavedGame saved;
    assert_true(replay_read_file(*state, "a.replay", &replay, &theatre.diag));
    Playback *playback = playback_create(&(PlaybackDesc){.replay = &replay}, &theatre.diag);
    assert_true(playback_seek(playback, 4 * TICKS_PER_SECOND + 10, &theatre.diag));
    assert_true(
        saved_game_unpack(*state, playback_take_over(playback, 1, *state, &theatre.diag), &saved, &theatre.diag));
    playback_destroy(playback);
    theatre.match = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &theatre.diag);
    theatre.messages_read = 0;
    assert_string_equal(theatre_play(&theatre, 1), "5\n");
    match_destroy(theatre.match);
    arena_free(&theatre.arena);
}

static const char *play_after_edit(void **state, const char *before, const char *after) {
    Theatre *theatre = theatre_open(state, (Cast){.mission = before});
    theatre_play(theatre, 2);
    return theatre_reload(theatre, after, "") ? theatre_play(theatre, 1) : theatre->diag.text;
}

static void a_reload_keeps_what_the_script_changed_and_takes_what_was_edited(void **state) {
#define COUNT "function step() n, t.n = n + BY, t.n + t.by print(n, t.n) end"
    assert_string_equal(play_after_edit(state, EACH_SECOND "local BY, n, t = 1, 0, {n = 0, by = 2} " COUNT,
                                        EACH_SECOND "local t, new, n, BY = {n = 7, by = 20}, 1, 7, 10 " COUNT),
                        "12 24\n");
#define TAKE " function step() print(table.remove(list, 1), #list) end"
    assert_string_equal(play_after_edit(state, EACH_SECOND "local list = {1, 2, 3, 4}" TAKE,
                                        EACH_SECOND "local list = {1, 2, 3, 4, 5, 6}" TAKE),
                        "3 1\n");
    assert_string_equal(
        play_after_edit(state, EACH_SECOND "local n = 0 local function a() n = n + 1 end function step() a() end",
                        EACH_SECOND "local n = 0 local function b() print(n) end function step() b() end"),
        "2\n");
    assert_string_equal(play_after_edit(state, EACH_SECOND "local n = 0 function step() n = n + 1 end",
                                        EACH_SECOND "local n = 50 function other() return n end\n"
                                                    "local n = 0 function step() print(n, other()) end"),
                        "2 50\n");
    assert_string_equal(play_after_edit(state, EACH_SECOND "local W = {size = 3} function step() state.w = W end",
                                        EACH_SECOND "function step() print(state.w.size) end"),
                        "3\n");
    assert_string_equal(play_after_edit(state, EACH_SECOND "state.a, state.b = 1, 1 function step() state.b = nil end",
                                        EACH_SECOND
                                        "state.a, state.b = 2, 2 function step() print(state.a, state.b) end"),
                        "1 nil\n");
    assert_contains(play_after_edit(state, EACH_SECOND "local act function rush() end function step() act = rush end",
                                    EACH_SECOND "local act function step() act() end"),
                    "a function of `rush`, which this text no longer defines");
}

static void a_closure_that_is_kept_is_an_error_at_its_local(void **state) {
    static const char KEEPS[] = EACH_SECOND "local other, plans = 1, {}\n"
                                            "do local plans end\n"
                                            "function step()\n"
                                            "    plans.next = {function() end}\n"
                                            "end";
    static const char ERROR[] = "mission.lua:2:1: error: `plans.next[1]` holds a function that was made while the "
                                "script ran (at mission.lua:5)";
    Theatre *theatre = theatre_open(state, (Cast){.mission = KEEPS});
    assert_contains(theatre_play(theatre, 11), ERROR);
    assert_true(theatre_reload(theatre, EACH_SECOND "local plans = {} function step() print(#plans.next) end", ""));
    assert_string_equal(theatre_play(theatre, 1), "0\n");

    /* A save that is made before the error was found holds the error. */
    assert_string_equal(theatre_play(theatre_open(state, (Cast){.mission = KEEPS}), 2), "");
    theatre_save_and_restore(theatre);
    theatre_save_and_restore(theatre);
    assert_contains(theatre_play(theatre, 0.1), ERROR);

    theatre_open(state, (Cast){.mission = "local tools = require 'tools' function on_start() tools.keep() end",
                               .module = "\nlocal kept\nreturn {keep = function() kept = pairs {} end}"});
    assert_contains(theatre_play(theatre, 0), "lib/tools.lua:2:1: error: `kept` holds a function");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(every_kind_of_local_is_saved),
        THEATRE_TEST(a_librarys_locals_and_its_table_are_saved),
        SCRATCH_TEST(a_match_that_is_taken_over_from_a_replay_has_its_locals),
        THEATRE_TEST(a_reload_keeps_what_the_script_changed_and_takes_what_was_edited),
        THEATRE_TEST(a_closure_that_is_kept_is_an_error_at_its_local),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
