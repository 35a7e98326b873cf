/* What `myriad` and `myriad play` refuse before they open a window. */
#include "cli/shell.h"
#include "support/scratch.h"

#define MYRIAD "env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 myriad"

static void with_no_command_the_flags_are_the_menus(void **state) {
    shell_refuses(*state, 1, MYRIAD, "no display");
    shell_refuses(*state, 1, MYRIAD " --game nowhere", "nowhere: error: there is no such game folder");
    shell_refuses(*state, 2, MYRIAD " --sizes 1x1", "did you mean `--size`");
}

static void errors_of_the_match_come_before_the_display(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 96 64\nstart 1 16 16\nstart 2 80 48\n");
    shell_refuses(*state, 1, MYRIAD " play a.level --players none,ai:easy,ai:easy", "no start or units for player 3");
    shell_refuses(*state, 1, MYRIAD " play a.level --players none,ai:easy --player 2", "gives that seat to `ai:easy`");
    shell_refuses(*state, 1, MYRIAD " play a.level --trace nowhere/trace.csv", "nowhere/trace.csv");
}

static void a_saved_game_gets_as_far_as_the_display(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 5 5\n");
    shell_run(*state, 0, "myriad run a.level --seconds 0.1 --save a.save");
    shell_refuses(*state, 1, MYRIAD " play a.save", "no display");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(with_no_command_the_flags_are_the_menus),
        SCRATCH_TEST(errors_of_the_match_come_before_the_display),
        SCRATCH_TEST(a_saved_game_gets_as_far_as_the_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
