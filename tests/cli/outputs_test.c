#include "cli/shell.h"

#define RUN "myriad run --seconds 1 --threads 1 "
#define LEVEL "MYRIAD_LEVEL 1\nsize 12 12\nspawn 1 trooper 3 3\n"
#define FAILING_SCRIPT "function on_start() timer.after(0.5, fail) end\n\nfunction fail() error('broken') end\n"

/* The command is refused, and no file is changed, made or removed. */
static void assert_harmless(Arena *arena, const char *command, const char *cause) {
    const char *list = "find . -type f ! -name .out ! -name .err | sort | xargs cksum";
    const char *before = shell_run(arena, 0, list).out;
    shell_refuses(arena, 1, command, cause);
    assert_string_equal(shell_run(arena, 0, list).out, before);
}

static void no_output_replaces_the_level_under_any_name(void **state) {
    static const char *const FLAGS[] = {"--save", "--record", "--trace"};
    static const char *const NAMES[] = {"a", "d/../a", "soft", "hard"};
    scratch_write("a", LEVEL);
    shell_run(*state, 0, "mkdir d && ln -s a soft && ln a hard");
    for (int flag = 0; flag < 3; flag++)
        for (int name = 0; name < 4; name++)
            assert_harmless(*state, arena_format(*state, RUN "a %s %s", FLAGS[flag], NAMES[name]),
                            arena_format(*state, "%s would replace this file", FLAGS[flag]));
#ifdef MYRIAD_GRAPHICS
    assert_harmless(*state, "myriad shot a -o hard", "is an input");
    scratch_write("m.obj", "v -1 0 -1\nv 1 0 -1\nv 0 3 1\nf 1 2 3\n");
    assert_harmless(*state, "myriad model m.obj -o ./m.obj", "is an input");
#endif
}

static void no_output_replaces_a_bot_or_a_source_of_the_game(void **state) {
    static const char *const INPUTS[] = {"bot",
                                         "g/myriad.game",
                                         "g/levels/rescue.lua",
                                         "g/levels/meadow.level",
                                         "g/rules/mine.ini",
                                         "g/sounds/unread.wav"};
    shell_run(
        *state, 0,
        "myriad new g && mkdir -p g/sounds && touch bot.lua g/rules/mine.ini g/sounds/unread.wav && ln bot.lua bot");
    for (int i = 0; i < 6; i++)
        assert_harmless(*state,
                        arena_format(*state, RUN "g/levels/rescue.level --players bot.lua --trace %s", INPUTS[i]),
                        "is an input");
    assert_harmless(*state, "myriad generate --game g -o g/rules/mine.ini", "is an input");
}

static void earlier_outputs_in_the_games_folder_are_replaced(void **state) {
    scratch_write("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    shell_run(
        *state, 0,
        "myriad new g && cd g && for twice in 1 2; do myriad generate --game . -o levels/new.level && " RUN
        "levels/new.level --save s --record r --trace t || exit; done && myriad import ../a.map -o levels/new.level");
    assert_contains(scratch_read(*state, "g/levels/new.level"), "size 3 1");
    assert_harmless(*state, "myriad import a.map -o ./a.map", "is an input");
}

static void only_a_save_replaces_the_save_that_it_continues(void **state) {
    scratch_write("a", LEVEL);
    shell_run(*state, 0, RUN "a --save s && " RUN "s --save ./s");
    assert_contains(shell_run(*state, 0, RUN "s --json").out, "\"ticks\": 90,");
    assert_harmless(*state, RUN "s --record s", "is an input");
    assert_harmless(*state, RUN "s --trace s", "is an input");
}

static void two_outputs_do_not_share_a_file(void **state) {
    scratch_write("a", LEVEL);
    assert_harmless(*state, "ln -s . here; " RUN "a --record x --save here/x",
                    "--record and --save name the same file");
    shell_run(*state, 0, "touch x && ln x y");
    assert_harmless(*state, RUN "a --trace x --save y", "--trace and --save name the same file");
    shell_run(*state, 0, RUN "a --trace /dev/null --record /dev/null --save /dev/null");
}

static void a_bad_path_is_refused_before_any_other_output_is_touched(void **state) {
    scratch_write("a", LEVEL);
    scratch_write("d/old", "old");
    assert_harmless(*state, RUN "a --record d/old --save nowhere/s",
                    "nowhere/s: error: cannot write the file: No such");
    assert_harmless(*state, RUN "a --trace d/old --save d", "Is a directory");
    assert_harmless(*state, RUN "a --trace d/old --save a/s", "Not a directory");
}

static void a_recording_that_cannot_start_leaves_the_old_replay(void **state) {
    scratch_write("a", LEVEL);
    scratch_write("r", "old");
    assert_harmless(*state, "ulimit -f 1; " RUN "a --record r", "File too large");
}

static void an_output_that_fails_does_not_cost_the_save(void **state) {
    scratch_write("a", LEVEL);
    shell_refuses(*state, 1, RUN "a --trace /dev/full --save s", "No space left");
    shell_run(*state, 0, RUN "s");
}

/* Signals a run once its trace has filled a pipe, which keeps it from ending first. */
static MatchOutcome signal_a_run(Arena *arena, int status, const char *signal) {
    scratch_write("a", LEVEL);
    return shell_run(
        arena, status,
        arena_format(arena,
                     "rm -f p r s; mkfifo p; "
                     "env --default-signal myriad run a --seconds 3600 --threads 1 --json --every 1 --trace p --record "
                     "r --save s & "
                     "exec 3<p; read -r header <&3; until [ -e r ]; do :; done; kill -%s $!; cat <&3 >t; wait $!",
                     signal));
}

static void a_signal_stops_a_run_with_its_outputs_whole(void **state) {
    static const struct {
        const char *name;
        int status;
    } SIGNALS[] = {{"HUP", 129}, {"INT", 130}, {"TERM", 143}};
    for (int i = 0; i < 3; i++) {
        const char *result = signal_a_run(*state, SIGNALS[i].status, SIGNALS[i].name).out;
        assert_string_equal(shell_run(*state, 0, "myriad run s --seconds 0 --json").out, result);
        assert_contains(shell_run(*state, 0, "myriad replay r --verify --json").out, "\"cut_short\": false");
    }
}

static void a_recording_survives_a_kill(void **state) {
    signal_a_run(*state, 137, "KILL");
    assert_contains(shell_run(*state, 0, "myriad replay r --verify --json").out, "\"cut_short\": true");
}

static void a_failed_mission_exits_with_1_and_still_gives_its_outputs(void **state) {
    scratch_write("a", LEVEL "script m.lua\n");
    scratch_write("m.lua", FAILING_SCRIPT);
    MatchOutcome outcome = shell_run(*state, 1, RUN "a --json --save s --record r");
    assert_contains(outcome.out, "\"script_faults\": 1");
    assert_contains(outcome.err, "m.lua:3");
    shell_run(*state, 0, "myriad replay r --verify");
    assert_contains(shell_run(*state, 1, RUN "s").err, "script failed");
#ifdef MYRIAD_GRAPHICS
    assert_contains(shell_run(*state, 1, "myriad shot a --seconds 1 --size 16x16 --quality low -o p").err, "m.lua:3");
    assert_contains(scratch_read(*state, "p"), "PNG");
#endif
}

static void a_chatty_bot_does_not_hide_the_line_where_a_mission_failed(void **state) {
    scratch_write("a", LEVEL "script m.lua\n");
    scratch_write("m.lua", "function on_start() error('broken') end\n");
    scratch_write("bot.lua", "function on_start() for i = 1, 100 do print(i) end end\n");
    assert_contains(shell_run(*state, 1, RUN "a --players bot.lua").err, "m.lua:1");
}

static void a_failed_bot_leaves_the_status_0(void **state) {
    scratch_write("a", LEVEL);
    scratch_write("bot.lua", FAILING_SCRIPT);
    assert_contains(shell_run(*state, 0, RUN "a --players bot.lua").err, "bot.lua:3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_output_replaces_the_level_under_any_name),
        SCRATCH_TEST(no_output_replaces_a_bot_or_a_source_of_the_game),
        SCRATCH_TEST(earlier_outputs_in_the_games_folder_are_replaced),
        SCRATCH_TEST(only_a_save_replaces_the_save_that_it_continues),
        SCRATCH_TEST(two_outputs_do_not_share_a_file),
        SCRATCH_TEST(a_bad_path_is_refused_before_any_other_output_is_touched),
        SCRATCH_TEST(a_recording_that_cannot_start_leaves_the_old_replay),
        SCRATCH_TEST(an_output_that_fails_does_not_cost_the_save),
        SCRATCH_TEST(a_signal_stops_a_run_with_its_outputs_whole),
        SCRATCH_TEST(a_recording_survives_a_kill),
        SCRATCH_TEST(a_failed_mission_exits_with_1_and_still_gives_its_outputs),
        SCRATCH_TEST(a_chatty_bot_does_not_hide_the_line_where_a_mission_failed),
        SCRATCH_TEST(a_failed_bot_leaves_the_status_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
