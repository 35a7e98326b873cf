/* A game with 1,024 each of unit types, weapons, abilities, modifiers and upgrades. tests/drawing draws it. */
#include "cli/shell.h"

#include <stdlib.h>
#include <string.h>

static void the_opponent_plays_it_and_a_save_and_a_replay_go_on_exactly(void **state) {
    shell_run(*state, 0, "'" BIG_GAME "' g && myriad check g");
    const char *run = "myriad run g/levels/duel.level --players ai:hard,ai:normal --threads 1";
    const char *whole = shell_run(*state, 0, arena_format(*state, "%s --seconds 240 --record a.replay", run)).out;
    for (const char *peak = whole; (peak = strstr(peak, "peaked at ")); peak++)
        assert_true(strtol(peak + strlen("peaked at "), NULL, 10) > 30);
    assert_contains(whole, "player 2  ai:normal");
    shell_run(*state, 0, arena_format(*state, "%s --seconds 100 --kernel scalar --save a.save", run));
    assert_string_equal(shell_run(*state, 0, "myriad run a.save --seconds 140").out, whole);
    shell_run(*state, 0, "myriad replay a.replay --verify");
}

static void the_last_of_each_kind_works_and_is_told_by_its_own_name(void **state) {
    shell_run(*state, 0, "'" BIG_GAME "' g");
    scratch_write("g/rules/last.ini", "[change modifier m1023]\nhealth_per_second = -1000\n");
    scratch_write("g/levels/last.level", "MYRIAD_LEVEL 1\nsize 40 20\nscript last.lua\n"
                                         "spawn 1 z-lab 4 4\nspawn 1 u1023 20 10\nspawn 2 u0700 26 10\n");
    scratch_write("g/levels/last.lua",
                  "function tell(e) state.told = state.told .. ' ' .. e.type .. ':' .. tostring(e.name) end\n"
                  "function finish() mission.win(state.told .. ' ' .. tostring(game.has('g1023'))) end\n"
                  "function on_start()\n"
                  "  state.told = ''\n"
                  "  for _, name in ipairs {'ability', 'death', 'finished'} do trigger.event(name, {}, tell) end\n"
                  "  order.make(units.find {type = 'z-lab'}, 'g1023')\n"
                  "  order.cast(units.find {type = 'u1023'}, 'a1023', {26, 10})\n"
                  "  timer.after(2, finish)\n"
                  "end\n");
    shell_run(*state, 0, "myriad run g/levels/last.level --seconds 0.5 --save a.save");
    assert_contains(shell_run(*state, 0, "myriad run a.save --seconds 2 --must-win").out,
                    " u1023:a1023 u0700:nil z-lab:g1023 true\n");
}

static void one_more_of_a_kind_is_refused(void **state) {
    shell_run(*state, 0, "'" BIG_GAME "' g");
    scratch_write("g/rules/more.ini", "[unit x]\n[weapon x]\n[ability x]\n[modifier x]\n[upgrade y]\n");
    assert_string_equal(shell_run(*state, 0, "myriad check g 2>&1 | grep -c 'at most 1024 kinds of'").out, "5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_opponent_plays_it_and_a_save_and_a_replay_go_on_exactly),
        SCRATCH_TEST(the_last_of_each_kind_works_and_is_told_by_its_own_name),
        SCRATCH_TEST(one_more_of_a_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
