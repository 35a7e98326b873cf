#include "cli/shell.h"

#define DUEL "'" MYRIAD_SOURCE_DIR "/game/levels/duel.level'"
#define RUN_DUEL "myriad run " DUEL

static void a_seed_gives_one_result_whatever_the_threads_and_kernels(void **state) {
    const char *result = shell_run(*state, 0, RUN_DUEL " --seconds 45 --players ai:hard,ai:easy --seed 5 --json").out;
    assert_contains(result, "{\"player\": 2, \"team\": 2, \"controller\": \"ai:easy\", \"gathered\": ");
    assert_string_equal(result,
                        shell_run(*state, 0,
                                  RUN_DUEL
                                  " --seconds 45 --players AI:Hard,ai:easy --seed 5 --json --threads 1 --kernel scalar")
                            .out);
    assert_string_not_equal(
        result, shell_run(*state, 0, RUN_DUEL " --seconds 45 --players ai:hard,ai:easy --seed 6 --json").out);
}

/* With this seed, several of the eight think in the same tick. */
static void opponents_that_think_at_once_play_as_they_do_in_turn(void **state) {
#define RUN_CROWN \
    "myriad run crown --seconds 30 --json --players ai:hard,ai:hard,ai:hard,ai:hard,ai:hard,ai:hard,ai:hard,ai:hard"
    assert_string_equal(shell_run(*state, 0, RUN_CROWN " --seed 5 --threads 1").out,
                        shell_run(*state, 0, RUN_CROWN " --seed 5 --threads 3").out);
}

static void with_a_computer_player_the_run_lasts_until_it_is_won(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 60 20\nspawn 1 trooper 2 2\nspawn 2 tank 50 10\n");
    assert_contains(shell_run(*state, 0, "myriad run a.level --players none,ai:easy --json").out, "\"winner\": 2,");
    assert_contains(shell_run(*state, 0, "myriad run a.level --players none,none --seconds 200 --json").out,
                    "\"winner\": null,");
    shell_refuses(*state, 2, "myriad run a.level --players none,none", "needs `--seconds S`");
}

static void seats_can_be_closed_and_put_in_teams(void **state) {
    const char *result = shell_run(*state, 0, RUN_DUEL " --seconds 0 --players closed,ai:easy@7 --json").out;
    assert_contains(result, "\"players\": [{\"player\": 2, \"team\": 7,");
}

static void a_bad_list_of_players_is_explained(void **state) {
    shell_refuses(*state, 2, RUN_DUEL " --players ai:hrad", "did you mean `ai:hard`?");
    shell_refuses(*state, 2, RUN_DUEL " --players bot.py", "the choices are none, ai:easy");
    shell_refuses(*state, 1, RUN_DUEL " --players bot.lua", "bot.lua");
    shell_refuses(*state, 2, RUN_DUEL " --players ai:hard,", "a controller for --players");
    shell_refuses(*state, 2, RUN_DUEL " --players ai:hard@17", "a team in --players");
    shell_refuses(*state, 2, RUN_DUEL " --players $(yes none | head -17 | paste -sd,)", "more than the 16 players");
    shell_refuses(*state, 1, RUN_DUEL " --players none,none,ai:easy", "no start or units for player 3");
}

static void a_mission_tells_whether_a_bot_passed_it(void **state) {
    scratch_write("m.level", "MYRIAD_LEVEL 1\nscript m.lua\nsize 40 9\nregion goal 30 0 40 9\nspawn 1 trooper 2 2\n");
    scratch_write("m.lua", "function on_start() mission.objective('go', 'Go \"east\".') timer.after(20, late)\n"
                           "trigger.enter('goal', {side = 'mine'}, there) end\n"
                           "function late() mission.lose('Too slow.') end\n"
                           "function there() mission.complete_objective('go') mission.win('Well done.') end\n");
    scratch_write("my böt@1.lua", "function on_start() print('Off.') order.move(units.find(), 'goal') end");
    scratch_write("bad.lua", "function on_think()\n  while true do end\nend");
    scratch_write("typo.lua", "function on_think() ordre.stop({}) end");
    MatchOutcome passed = shell_run(*state, 0, "myriad run m.level --players 'my böt@1.lua' --must-win");
    assert_contains(passed.out, "done      Go \"east\".\nmission   passed: Well done.\n");
    assert_string_equal(passed.err, "[0.0 s] Off.\n");
    MatchOutcome failed = shell_run(
        *state, 0, "myriad run m.level --players bad.lua --json | jq -c '[.winner, .script_faults, .mission]'");
    assert_string_equal(failed.out, "[null,1,{\"outcome\":\"failed\",\"reason\":\"Too slow.\",\"objectives\":"
                                    "[{\"name\":\"go\",\"text\":\"Go \\\"east\\\".\",\"state\":\"open\"}]}]\n");
    assert_contains(failed.err, "bad.lua:2:3: error: the script ran for");
    assert_contains(shell_run(*state, 1, "myriad run m.level --must-win").out, "mission   failed: Too slow.");
    shell_refuses(*state, 1, "myriad run m.level --players typo.lua", "typo.lua:1:21: error: `ordre` is not defined");
}

static void the_level_says_who_plays_the_seats_that_the_list_does_not(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 60 20\nplayer 2 ai:easy\nspawn 1 trooper 2 2\nspawn 2 tank 50 10\n");
    assert_contains(shell_run(*state, 0, "myriad run a.level --players none --json").out, "\"winner\": 2,");
    assert_contains(shell_run(*state, 0, "myriad run a.level --players none,none --seconds 200 --json").out,
                    "\"winner\": null,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_seed_gives_one_result_whatever_the_threads_and_kernels),
        SCRATCH_TEST(opponents_that_think_at_once_play_as_they_do_in_turn),
        SCRATCH_TEST(with_a_computer_player_the_run_lasts_until_it_is_won),
        SCRATCH_TEST(seats_can_be_closed_and_put_in_teams),
        SCRATCH_TEST(a_bad_list_of_players_is_explained),
        SCRATCH_TEST(a_mission_tells_whether_a_bot_passed_it),
        SCRATCH_TEST(the_level_says_who_plays_the_seats_that_the_list_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
