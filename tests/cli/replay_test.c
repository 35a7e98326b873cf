#include "cli/shell.h"
#include "match/lockstep.h"
#include "os/file.h"
#include "replay/recorder.h"
#include "save/saved_game.h"

#include <stdlib.h>
#include <string.h>

#define CLASH                                                                                          \
    "myriad run " MYRIAD_SOURCE_DIR "/tests/match/frozen/levels/clash.level --game " MYRIAD_SOURCE_DIR \
    "/tests/match/frozen --players none,ai:hard --seed 3 "

/* The ticks and the checksum, with which the JSON of both commands starts. */
static const char *result_of(Arena *arena, int status, const char *script) {
    const char *json = shell_run(arena, status, script).out;
    const char *checksum = strstr(json, "\"checksum\"");
    assert_non_null(checksum);
    return arena_format(arena, "%.*s", (int)(strchr(checksum, ',') - json), json);
}

static void a_run_that_is_saved_resumed_and_recorded_ends_as_an_unbroken_one(void **state) {
    const char *unbroken = result_of(*state, 0, CLASH "--seconds 45 --json");
    assert_contains(unbroken, "\"ticks\": 1350");
    shell_run(*state, 0, CLASH "--seconds 10.5 --save 'pâté 1'");
    assert_string_equal(result_of(*state, 0, "myriad run 'pâté 1' --seconds 34.5 --record r --save 'pâté 1' --json"),
                        unbroken);
    assert_string_equal(result_of(*state, 0, "myriad replay r --verify --json --kernel scalar --threads 3"), unbroken);
    assert_string_equal(result_of(*state, 0, "myriad run 'pâté 1' --seconds 0 --seed 3 --players none,ai:hard --json"),
                        unbroken);
    assert_string_equal(shell_run(*state, 0, "myriad replay r --verify").err, "");
}

static void a_run_keeps_what_the_player_had_set_up_in_the_save_that_it_continues(void **state) {
    Diag diag = {0};
    SavedGame saved;
    shell_run(*state, 0, CLASH "--seconds 1 --save a.save");
    assert_true(saved_game_read_file(*state, "a.save", &saved, &diag));
    saved.client = (Bytes){(const uint8_t *)"groups", sizeof "groups"};
    Bytes bytes = saved_game_pack(&saved, *state);
    assert_true(file_replace("a.save", bytes.at, bytes.size, &diag));
    shell_run(*state, 0, "myriad run a.save --seconds 1 --save a.save");
    assert_true(saved_game_read_file(*state, "a.save", &saved, &diag));
    assert_string_equal((const char *)saved.client.at, "groups");
}

static void a_killed_recorder_leaves_a_replay_that_says_it_was_cut_short(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 4 4 6 6\norder 0 1 patrol 28 28\n");
    shell_run(*state, 128 + 9,
              ": >r; myriad run a.level --seconds 1000000 --record r & "
              "while kill -0 $! && [ $(wc -c <r) -lt 40000 ]; do sleep 0.01; done; kill -9 $!; wait $!");
    MatchOutcome outcome = shell_run(*state, 0, "myriad replay r --verify --json");
    assert_contains(outcome.err, "r: warning: the replay was cut short");
    assert_contains(outcome.out, "\"cut_short\": true");
    int ticks = (int)strtol(strchr(outcome.out, ':') + 1, NULL, 10);
    assert_true(ticks > 0);
    assert_contains(
        outcome.out,
        result_of(*state, 0, arena_format(*state, "myriad run a.level --seconds %d --json", ticks / TICKS_PER_SECOND)));
}

/* At tick 41 a player resigns, but the recording does not say so. Returns the true end's checksum. */
static const char *record_a_lie(Arena *arena, int32_t revision) {
    shell_run(arena, 0, CLASH "--seconds 0 --save s");
    Diag diag = {0};
    SavedGame saved;
    assert_true(saved_game_read_file(arena, "s", &saved, &diag));
    Match *match = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &diag);
    saved.header.revision = revision;
    Recorder *recorder = recorder_start("r", &saved.header, match, &diag);
    while (match_ticks(match) < 100) {
        match_play_turn(match, (Turn){&(Command){COMMAND_RESIGN, .player = 1}, match_ticks(match) == 40});
        recorder_add_turn(recorder, match, (Turn){0});
    }
    assert_true(recorder_finish(recorder, match, &diag));
    const char *checksum = arena_format(arena, "%016llx", (unsigned long long)match_checksum(match));
    match_destroy(match);
    return checksum;
}

static void verifying_exits_with_3_at_the_first_tick_that_differs(void **state) {
    record_a_lie(*state, SIM_REVISION);
    MatchOutcome outcome = shell_run(*state, 3, "myriad replay r --verify --json");
    assert_string_equal(outcome.err, "r: error: tick 41 is the first that differs from the recording\n");
    assert_contains(outcome.out, "\"ticks\": 41,");
    assert_contains(outcome.out, "\"first_difference\": 41}");
}

static void a_replay_of_another_revision_reaches_its_true_end_and_says_that_it_is_approximate(void **state) {
    const char *checksum = record_a_lie(*state, SIM_REVISION + 1);
    MatchOutcome outcome = shell_run(*state, 3, "myriad replay r --verify --json");
    assert_contains(outcome.err, "approximate");
    assert_contains(outcome.out, "\"ticks\": 100,");
    assert_contains(outcome.out, checksum);
}

static void the_wrong_file_or_place_is_refused_with_the_cause(void **state) {
    static const char *const CASES[][2] = {
        {"myriad run r --seconds 1", "r: error: this is a replay; open it with `myriad replay`"},
        {"myriad replay s --verify", "s: error: this is not a Myriad replay"},
        {"myriad replay gone --verify", "gone: error: cannot read the file"},
        {"head -c 300 r >c; myriad replay c --verify", "c: error: the replay is cut short before its first tick"},
        {"cat r r >c; myriad replay c --verify", "c: error: the replay has bytes past its end"},
        {"head -c 3000 s >c; myriad run c --seconds 1", "c: error: the saved game is cut short"},
        {": >c.save; myriad run c.save --seconds 1", "c.save: error: this is not a Myriad saved game"},
        {"myriad run s --seconds 1 --seed 4", "saved with the seed 3"},
        {"myriad run s --seconds 1 --players none,ai:easy", "saved with `ai:hard@2` as player 2"},
        {"myriad run s --seconds 1 --record no/r", "no/r: error: cannot write the file"},
        {"myriad run s --seconds 1 --record /dev/full", "No space left"},
        {"myriad run s --seconds 1 --save no/s", "no/s: error: cannot write the file"},
        {"ulimit -f 4; myriad run s --seconds 1 --save s", "s: error: cannot write the file"},
        {"ulimit -f 30; myriad run s --seconds 100 --record big", "big: error: cannot write the file"},
    };
    shell_run(*state, 0, CLASH "--seconds 1 --save s --record r");
    for (int index = 0; index < COUNT_OF(CASES); index++) shell_refuses(*state, 1, CASES[index][0], CASES[index][1]);
    assert_contains(shell_run(*state, 0, "myriad run s --seconds 0 --json").out, "\"ticks\": 30,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_run_that_is_saved_resumed_and_recorded_ends_as_an_unbroken_one),
        SCRATCH_TEST(a_run_keeps_what_the_player_had_set_up_in_the_save_that_it_continues),
        SCRATCH_TEST(a_killed_recorder_leaves_a_replay_that_says_it_was_cut_short),
        SCRATCH_TEST(verifying_exits_with_3_at_the_first_tick_that_differs),
        SCRATCH_TEST(a_replay_of_another_revision_reaches_its_true_end_and_says_that_it_is_approximate),
        SCRATCH_TEST(the_wrong_file_or_place_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
