#include "cli/shell.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "MYRIAD_LEVEL 1\nsize 60 30\n"
#define BATTLE                                                                           \
    HEAD "spawn 1 trooper 2 2 12 20\nspawn 2 tank 30 4 3 8\nspawn 2 brawler 24 4 4 15\n" \
         "order 0 1 attack-move 40 15\norder 0 2 attack-move 5 15\n"

static int count_lines(const char *text, const char *start) {
    int count = 0;
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) count += !strncmp(line, start, strlen(start));
    return count;
}

static void a_lone_team_runs_for_the_whole_time_with_no_winner(void **state) {
    scratch_write("a.level", HEAD "spawn 1 trooper 2 2 3 2\n");
    MatchOutcome outcome = shell_run(*state, 0, "myriad run a.level --seconds 1.5 --json");
    const char *checksum = outcome.out + strlen("{\"ticks\": 45, \"checksum\": \"");
    assert_string_equal(
        outcome.out,
        arena_format(*state,
                     "{\"ticks\": 45, \"checksum\": \"%.16s\", \"winner\": null, \"alive\": 6, "
                     "\"players\": [{\"player\": 1, \"team\": 1, \"controller\": \"none\", \"gathered\": 0, "
                     "\"made\": 0, \"lost\": 0, \"peak_army\": 6}], \"script_faults\": 0, "
                     "\"options\": {\"armies\": \"normal\"}}\n",
                     checksum));
    assert_int_equal(strspn(checksum, "0123456789abcdef"), 16);
    assert_string_equal(outcome.err, "");
    assert_contains(shell_run(*state, 0, "myriad run a.level --seconds 1.5").out,
                    arena_format(*state, "checksum  %.16s\n", checksum));
}

static void a_run_stops_once_one_team_has_won(void **state) {
    scratch_write("a.level", HEAD "spawn 1 trooper 2 2\nspawn 2 tank 6 2\n");
    const char *result = shell_run(*state, 0, "myriad run a.level --seconds 60 --json").out;
    assert_contains(result, "\"winner\": 2, \"alive\": 1,");
    assert_string_equal(result, shell_run(*state, 0, "myriad run a.level --seconds 90 --json").out);
    assert_contains(shell_run(*state, 0, "myriad run a.level --seconds 60").out, "winner    player 2\n");
}

static void a_trace_has_a_row_for_each_unit_at_each_sample(void **state) {
    scratch_write("a.level", HEAD "spawn 1 trooper 2.5 2.25 2 1\nspawn 2 tank 50 20\norder 0 1 move 20 2\n");
    shell_run(*state, 0, "myriad run a.level --seconds 1 --trace t.csv --every 12");
    const char *trace = scratch_read(*state, "t.csv");
    assert_int_equal(count_lines(trace, "tick,id,player,type,x,z,radius,hp,order\n"), 1);
    assert_true(count_lines(trace, "0,") == 3 && count_lines(trace, "12,") == 3 && count_lines(trace, "24,") == 3);
    assert_int_equal(count_lines(trace, ""), 10);
    assert_contains(trace, ",1,trooper,2.5000,2.2500,0.3750,60,idle\n");
    assert_contains(trace, ",0.3750,60,move\n");
    assert_contains(trace, ",2,tank,50.0000,20.0000,0.7500,240,idle\n");
}

static void threads_kernels_and_tracing_change_no_result(void **state) {
    scratch_write("a.level", BATTLE);
    const char *plain = shell_run(*state, 0, "myriad run a.level --seconds 8 --threads 1 --kernel scalar").out;
    assert_null(strstr(plain, "alive     324\n"));
    assert_string_equal(plain, shell_run(*state, 0, "myriad run a.level --seconds 8 --threads 7 --trace a.csv").out);
    const char *kernel = system_has_simd() ? "simd" : "scalar";
    shell_run(*state, 0,
              arena_format(*state, "myriad run a.level --seconds 8 --threads 2 --trace b.csv --kernel %s", kernel));
    shell_run(*state, 0, "cmp a.csv b.csv");
}

static void another_game_brings_its_own_units_and_no_others(void **state) {
    scratch_write("mine/rules/all.ini", "[unit snail]\nhealth = 7\nradius = 0.25\n");
    scratch_write("a.level", HEAD "spawn 1 snail 2 2\n");
    scratch_write("b.level", HEAD "spawn 1 trooper 2 2\n");
    shell_run(*state, 0, "myriad run a.level --seconds 0 --game mine --trace t.csv");
    assert_contains(scratch_read(*state, "t.csv"), ",snail,2.0000,2.0000,0.2500,7,idle\n");
    shell_refuses(*state, 1, "myriad run b.level --seconds 0 --game mine",
                  "b.level:3:9: error: the rules have no unit called `trooper`");
}

static void bad_input_exits_with_1_and_its_place(void **state) {
    scratch_write("good.level", HEAD);
    scratch_write("bad.level", HEAD "spawn 1 trooper 2,5 2\n");
    scratch_write("mine/rules/a.ini", "[unit a]\nhealth = 1\narmor = 2\n");
    shell_refuses(*state, 1, "myriad run missing.level --seconds 1", "missing.level: error: cannot read the file");
    shell_refuses(*state, 1, "myriad run bad.level --seconds 1", "bad.level:3:17: error: x must be a plain number");
    shell_refuses(*state, 1, "iconv -t UTF-16 good.level | myriad run /dev/stdin --seconds 1",
                  ":1:1: error: the file is in UTF-16");
    shell_refuses(*state, 1, "myriad run good.level --seconds 1 --game mine", "mine/rules/a.ini:3:1: error: ");
    shell_refuses(*state, 1, "VK_ICD_FILENAMES=none myriad run good.level --seconds 1 --kernel gpu",
                  "use --kernel auto");
}

static void a_trace_that_cannot_be_written_fails_the_run_and_keeps_the_old_one(void **state) {
    scratch_write("a.level", BATTLE);
    scratch_write("t.csv", "old");
    shell_refuses(*state, 1, "myriad run a.level --seconds 1 --trace no/t.csv",
                  "no/t.csv: error: cannot write the file");
    shell_refuses(*state, 1, "ulimit -f 1; myriad run a.level --seconds 1 --trace t.csv",
                  "t.csv: error: cannot write the file: File too large");
    assert_string_equal(scratch_read(*state, "t.csv"), "old");
    assert_int_equal(scratch_count(), 2);
}

static void bench_reports_how_long_orders_wait(void **state) {
    const char *out =
        shell_run(*state, 0, "myriad bench --scene scatter --units 3000 --side 400 --ticks 70 --json").out;
    assert_contains(out, "\"wait_mean_s\": ");
    assert_contains(out, "\"wait_worst_s\": ");
    double mean = strtod(strchr(strstr(out, "wait_mean_s"), ' '), NULL);
    double worst = strtod(strchr(strstr(out, "wait_worst_s"), ' '), NULL);
    assert_true(mean > 0 && mean < worst && worst < 2);
}

static void bench_reports_the_serial_share(void **state) {
    const char *out = shell_run(*state, 0, "myriad bench --units 3000 --ticks 4 --threads 1 --json").out;
    assert_contains(out, "\"serial\": {\"commands\": ");
    double share = strtod(strchr(strstr(out, "serial_share"), ' '), NULL);
    assert_true(share > 0 && share < 1 && strtod(strchr(strstr(out, "barriers"), ' '), NULL) >= 2);
    out = shell_run(*state, 0, "myriad bench --units 100 --ticks 4").out;
    assert_contains(out, "serial_share    1.0000\nbarriers        0.0\n");
}

static void a_games_script_is_played_saved_recorded_and_checked(void **state) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("g/levels/a.level", "MYRIAD_LEVEL 1\nsize 64 8\nspawn 1 trooper 2 2\nspawn 2 trooper 60 2\n");
    scratch_write("g/scripts/game.lua", "function on_start() timer.after(2, strike) end\n"
                                        "function strike() mission.set_health(units.find {player = 2}, 0) end\n");
    shell_run(*state, 0, "myriad check g && myriad run g/levels/a.level --seconds 1 --save a.save");
    const char *out = shell_run(*state, 0, "myriad run g/levels/a.level --seconds 3 --must-win --record a.replay").out;
    assert_null(strstr(out, "mission"));
    assert_contains(shell_run(*state, 0, "myriad replay a.replay --verify").out, "ticks     61");

    scratch_write("g/scripts/game.lua", "function on_start() trigger.event('deth', {type = 'tnak'}, on_start) end");
    shell_run(*state, 0, "myriad run a.save --seconds 3 --must-win");
    assert_contains(shell_run(*state, 1, "myriad run g/levels/a.level --seconds 1").err, "the game's script failed at");
    assert_contains(shell_run(*state, 1, "myriad check g").err,
                    "game.lua:1:35: error: there is no event called `deth`");
    assert_contains(shell_run(*state, 1, "myriad check g/scripts/game.lua").err, "did you mean `tank`?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_lone_team_runs_for_the_whole_time_with_no_winner),
        SCRATCH_TEST(a_run_stops_once_one_team_has_won),
        SCRATCH_TEST(bench_reports_how_long_orders_wait),
        SCRATCH_TEST(bench_reports_the_serial_share),
        SCRATCH_TEST(a_trace_has_a_row_for_each_unit_at_each_sample),
        SCRATCH_TEST(threads_kernels_and_tracing_change_no_result),
        SCRATCH_TEST(another_game_brings_its_own_units_and_no_others),
        SCRATCH_TEST(bad_input_exits_with_1_and_its_place),
        SCRATCH_TEST(a_trace_that_cannot_be_written_fails_the_run_and_keeps_the_old_one),
        SCRATCH_TEST(a_games_script_is_played_saved_recorded_and_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
