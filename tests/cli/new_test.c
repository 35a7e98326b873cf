#include "cli/shell.h"

static void a_new_game_is_clean_and_has_its_own_title_and_level(void **state) {
    shell_run(*state, 0, "myriad new 'games/sky-piratés 2/'");
    assert_string_equal(shell_run(*state, 0, "myriad check games/sky*").err, "");
    assert_contains(scratch_read(*state, "games/sky-piratés 2/rules/my-game.ini"), "title = Sky Piratés 2\n");
    assert_contains(scratch_read(*state, "games/sky-piratés 2/.luarc.json"), "Lua 5.4");
    assert_contains(scratch_read(*state, "games/sky-piratés 2/scripts/myriad.d.lua"), "---@meta");
    shell_run(*state, 0, "myriad run meadow --game games/sky* --seconds 1");
    shell_run(*state, 0, "cd games/sky*/rules && myriad run meadow --seconds 1");
    shell_refuses(*state, 1, "myriad run duel --game games/sky* --seconds 1", "no such level");
}

static void the_computer_makes_the_unit_that_the_readme_adds(void **state) {
    shell_run(*state, 0, "myriad new g && sed -n '/.unit lancer/,/made_by/p' g/README.md >g/rules/lancer.ini");
    assert_string_equal(shell_run(*state, 0, "wc -l <g/rules/lancer.ini").out, "5\n");
    shell_run(*state, 0, "myriad run g/levels/meadow.level --seconds 90 --players ai:normal --threads 1 --trace t.csv");
    assert_contains(scratch_read(*state, "t.csv"), ",1,lancer,");
}

static void the_mission_is_won_by_bringing_the_tank_home_and_lost_with_it(void **state) {
    shell_run(*state, 0, "myriad new g");
    scratch_write("bot.lua", "function on_start() game.think_every(2) end\n"
                             "function on_think()\n"
                             "    order.attack_move(units.find {side = 'mine'}, map.mark('goal') or {10, 22})\n"
                             "end\n");
    const char *run = "myriad run rescue --game g --players bot.lua --seconds 120 --threads 1";
    assert_contains(shell_run(*state, 0, run).out, "passed: The tank is home.");
    shell_run(*state, 0, "sed -i 's/brawler = 1/tank = 9/' g/levels/rescue.lua");
    assert_contains(shell_run(*state, 0, run).out, "failed: The tank is lost.");
}

static void a_shipped_game_goes_by_its_name_and_is_copied_under_a_new_title_and_id(void **state) {
    shell_run(*state, 0,
              "myriad generate --game crowns -o map.level && myriad run map.level --game crowns --seconds 1");
    shell_run(*state, 0, "myriad new iron-age --from crowns && myriad run map.level --game iron-age --seconds 1");
    assert_string_equal(shell_run(*state, 0, "grep -rhx 'title = \\(Crowns\\|Iron Age\\)' iron-age/rules").out,
                        "title = Iron Age\n");
    shell_run(*state, 0, "grep -Ex 'id [0-9a-f]{8}' iron-age/myriad.game");
    shell_run(*state, 0, "cmp iron-age/icon.png " MYRIAD_SOURCE_DIR "/games/crowns/icon.png");
    shell_refuses(*state, 1, "myriad new other --from hord", "did you mean `horde`?");
}

static void only_a_new_or_empty_folder_is_written_to(void **state) {
    scratch_write("full/.notes", "mine");
    shell_refuses(*state, 1, "myriad new full", "a folder with files in it");
    shell_refuses(*state, 1, "myriad new full/.notes", "this is a file");
    assert_string_equal(shell_run(*state, 0, "ls -A full; cat full/.notes").out, ".notes\nmine");
    shell_run(*state, 0, "mkdir none && cd none && myriad new . && myriad check .");
}

static void a_full_disk_leaves_no_half_game(void **state) {
    shell_refuses(*state, 1, "ulimit -f 8; myriad new g", "cannot write the file");
    assert_int_equal(scratch_count(), 0);
}

static void a_game_left_half_written_is_finished_and_keeps_its_edits(void **state) {
    shell_run(*state, 0, "myriad new g && cd g && rm -r levels && touch .myriad-unfinished && echo mine >README.md");
    assert_string_equal(shell_run(*state, 0, "myriad new g && myriad check g && cat g/README.md").out, "mine\n");
    shell_refuses(*state, 1, "myriad new g", "a folder with files in it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_new_game_is_clean_and_has_its_own_title_and_level),
        SCRATCH_TEST(the_computer_makes_the_unit_that_the_readme_adds),
        SCRATCH_TEST(the_mission_is_won_by_bringing_the_tank_home_and_lost_with_it),
        SCRATCH_TEST(a_shipped_game_goes_by_its_name_and_is_copied_under_a_new_title_and_id),
        SCRATCH_TEST(only_a_new_or_empty_folder_is_written_to),
        SCRATCH_TEST(a_game_left_half_written_is_finished_and_keeps_its_edits),
        SCRATCH_TEST(a_full_disk_leaves_no_half_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
