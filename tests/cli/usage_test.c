#include "base/fixed.h"
#include "cli/shell.h"

#include <string.h>

static void every_listed_command_has_its_own_help(void **state) {
    const char *help = shell_run(*state, 0, "myriad --help").out;
    int commands = 0;
    for (const char *line = strstr(help, "\n  "); line && line[3] != '-'; line = strstr(line + 1, "\n  ")) {
        const char *name = arena_format(*state, "%.*s", (int)strcspn(line + 3, " "), line + 3);
        MatchOutcome outcome = shell_run(*state, 0, arena_format(*state, "myriad %s --help", name));
        assert_contains(outcome.out, arena_format(*state, "usage: myriad %s ", name));
        assert_string_equal(outcome.err, "");
        commands++;
    }
    assert_true(commands >= 2);
    assert_contains(shell_run(*state, 0, "myriad --version").out, "myriad 0.");
}

static void bad_usage_exits_with_2_and_says_what_to_type(void **state) {
    static const char *const CASES[][2] = {
        {"imprt", "did you mean `import`?"},
        {"import", "needs a FILE"},
        {"import a", "needs `-o LEVEL`"},
        {"import a -o", "needs a value"},
        {"import a -o ''", "must not be empty"},
        {"import a b -o c", "unexpected argument `b`"},
        {"import a -o c --threads 2", "`import` has no flag `--threads`"},
        {"run duel", "needs `--seconds S`"},
        {"run a --secnods=1", "did you mean `--seconds`?"},
        {"run a --sec 1", "has no flag `--sec`; did you mean `--seconds`?"},
        {"run a --seconds -1", "from 0 to 1000000"},
        {"run a --seconds 1,5", "no comma"},
        {"run a --seconds 1 --json=yes", "takes no value"},
        {"run a --seconds 1 --size 8x8", "`run` has no flag `--size`"},
        {"run a --seconds 1 --threads 0", "from 1 to 64"},
        {"run a --seconds 1 --seed -1", "--seed must be"},
        {"run a --seconds 1 --seed 18446744073709551616", "--seed must be"},
        {"run a --seconds 1 --kernel fast", "auto|scalar|simd|gpu"},
        {"run a --seconds 1 --every 5", "needs `--trace FILE`"},
        {"run a --seconds 1 --trace t --every 0", "--every must be"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        shell_refuses(*state, 2, arena_format(*state, "myriad %s", CASES[index][0]), CASES[index][1]);
}

static void results_that_cannot_be_printed_are_a_failure(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 4 4\n");
    shell_refuses(*state, 1, "myriad --help >/dev/full", "cannot write to standard output: No space left");
    shell_refuses(*state, 1, "myriad run --help >&-", "cannot write to standard output");
    shell_refuses(*state, 1, "myriad run a.level --seconds 0 --json >&-", "cannot write to standard output");
}

static void an_installed_copy_finds_its_own_game_wherever_it_is_moved(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 4 4\nspawn 1 trooper 1 1\nspawn 1 newcomer 3 3\n");
    shell_run(*state, 0, "'" CMAKE "' --install '" MYRIAD_BINARY_DIR "' --prefix first && mv first 'new place'");
    scratch_write("new place/lib/myriad/game/rules/newcomer.ini", "[unit newcomer]\nhealth = 1\n");
    assert_contains(shell_run(*state, 0, "'new place/bin/myriad' run a.level --seconds 0 --json").out, "\"alive\": 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_listed_command_has_its_own_help),
        SCRATCH_TEST(bad_usage_exits_with_2_and_says_what_to_type),
        SCRATCH_TEST(results_that_cannot_be_printed_are_a_failure),
        SCRATCH_TEST(an_installed_copy_finds_its_own_game_wherever_it_is_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
