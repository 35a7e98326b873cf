#include "cli/shell.h"

#define MAP "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n"
#define LEVEL "MYRIAD_LEVEL 1\nsize 3 2\nblocked\n.XX\n..X\nmaterial\ngrg\ndww\n"

static void a_map_becomes_a_level_that_runs(void **state) {
    scratch_write("a.map", MAP);
    MatchOutcome outcome = shell_run(*state, 0, "myriad import a.map -o a.level");
    assert_string_equal(outcome.out, "");
    assert_string_equal(scratch_read(*state, "a.level"), LEVEL);
    assert_contains(shell_run(*state, 0, "myriad run a.level --seconds 1 --json").out, "\"ticks\": 30,");
}

static void pipes_and_odd_names_work_at_both_ends(void **state) {
    scratch_write("-my map", MAP);
    assert_string_equal(shell_run(*state, 0, "cat ./-my* | myriad import /dev/stdin -o /dev/stdout | cat").out, LEVEL);
    shell_run(*state, 0, "myriad import --output='my level' -- '-my map'");
    assert_string_equal(scratch_read(*state, "my level"), LEVEL);
}

static void a_failed_import_says_why_and_keeps_the_old_level(void **state) {
    scratch_write("a.level", "old");
    scratch_write("short.map", "type octile\nheight 1\nwidth 3\nmap\n..\n");
    scratch_write("wide.map", arena_format(*state, "type octile\nheight 1\nwidth 2000\nmap\n%02000d\n", 0));
    shell_run(*state, 0, "sed -i '5y/0/@/' wide.map");
    shell_refuses(*state, 1, "myriad import missing.map -o a.level", "missing.map: error: cannot read the file");
    shell_refuses(*state, 1, "myriad import short.map -o a.level", "short.map:5:3: error: this row is 2 tiles long");
    shell_refuses(*state, 1, "myriad import wide.map -o no/a.level", "no/a.level: error: cannot write the file");
    shell_refuses(*state, 1, "myriad import wide.map -o .", "Is a directory");
    shell_refuses(*state, 1, "ulimit -f 1; myriad import wide.map -o a.level", "a.level: error: cannot write the file");
    assert_string_equal(scratch_read(*state, "a.level"), "old");
    assert_int_equal(scratch_count(), 3);
}

static void another_format_is_named_with_the_way_round(void **state) {
    scratch_write("a.tmx", "<?xml version=\"1.0\"?>\n<map/>\n");
    scratch_write("tiff", "II*");
    scratch_write("notes.txt", "hello\n");
    shell_refuses(*state, 1, "myriad import a.tmx -o a.level", "a.tmx: error: this is a Tiled map");
    shell_refuses(*state, 1, "myriad import tiff -o a.level", "gdal_translate");
    shell_refuses(*state, 1, "myriad import notes.txt -o a.level", "give it a heightmap PNG or a Moving AI `.map`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_map_becomes_a_level_that_runs),
        SCRATCH_TEST(pipes_and_odd_names_work_at_both_ends),
        SCRATCH_TEST(a_failed_import_says_why_and_keeps_the_old_level),
        SCRATCH_TEST(another_format_is_named_with_the_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
