#include "cli/shell.h"

static void a_generated_map_has_the_games_deposits_and_runs(void **state) {
    MatchOutcome outcome =
        shell_run(*state, 0, "myriad generate -o a.level --seed 5 --size 150x131 --starts 4 --land desert");
    assert_string_equal(outcome.out, "");
    const char *level = scratch_read(*state, "a.level");
    assert_contains(level, "title Desert 5\nabout A generated map for 4 players.\nsize 150 131\n");
    assert_contains(level, "\nstart 4 ");
    assert_contains(level, "\nspawn 0 ore-vein ");
    assert_contains(level, "\nspawn 0 crystal-spire ");
    assert_contains(shell_run(*state, 0, "myriad run a.level --seconds 1 --json").out, "\"ticks\": 30,");
}

static void a_seed_gives_the_same_bytes_in_every_run(void **state) {
    shell_run(*state, 0,
              "myriad generate -o a.level --seed 9 && myriad generate -o /dev/stdout --seed 9 | cmp - a.level");
}

static void a_refusal_says_why_and_keeps_the_old_level(void **state) {
    scratch_write("a.level", "old");
    shell_refuses(*state, 2, "myriad generate", "needs `-o LEVEL`");
    shell_refuses(*state, 2, "myriad generate -o a.level --starts 9", "from 2 to 8");
    shell_refuses(*state, 2, "myriad generate -o a.level --size 2000x200", "to 1024");
    shell_refuses(*state, 2, "myriad generate -o a.level --land moon", "any|forest|lakes");
    shell_refuses(*state, 1, "myriad generate -o a.level --size 100x100 --starts 8", "need at least 224x224");
    shell_refuses(*state, 1, "myriad generate -o no/a.level", "no/a.level: error: cannot write the file");
    assert_string_equal(scratch_read(*state, "a.level"), "old");
    assert_int_equal(scratch_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_generated_map_has_the_games_deposits_and_runs),
        SCRATCH_TEST(a_seed_gives_the_same_bytes_in_every_run),
        SCRATCH_TEST(a_refusal_says_why_and_keeps_the_old_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
