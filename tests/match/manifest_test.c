#include "project/game.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <unistd.h>

#define HEADING "MYRIAD_GAME 1\n"
#define SAMPLE HEADING "# A comment.\nbase default\nwithout levels/\nwithout rules/b.ini\n"

static GameFolder open_mine(Arena *arena, const char *manifest) {
    scratch_write("base/rules/a.ini", "[unit a]\nhealth = 1\n");
    scratch_write("base/rules/b.ini", "[unit b]\nhealth = 2\n");
    scratch_write("base/rules/c.ini", "[unit c]\nhealth = 3\n");
    scratch_write("base/levels/old.level", "");
    scratch_write("base/levels-too/old.level", "");
    scratch_write("mine/rules/c.ini", "[unit own]\ninherits = a\n");
    scratch_write("mine/levels/new.level", "");
    scratch_write("mine/myriad.game", manifest);
    GameFolder game;
    Diag diag = {0};
    game_open_over(arena, "mine", "base", &game, &diag);
    assert_string_equal(diag.text, "");
    return game;
}

static const char *paths_of(Arena *arena, GameFolder game) {
    GameFiles files = game_folder_walk(arena, &game, &(Diag){0});
    const char *paths = "";
    for (int32_t index = 0; index < files.count; index++)
        paths = arena_format(arena, "%s%s ", paths, files.items[index].path);
    return paths;
}

static void a_games_files_replace_its_bases_and_some_are_left_out(void **state) {
    GameFolder game = open_mine(*state, SAMPLE);
    assert_string_equal(paths_of(*state, game), "base/levels-too/old.level mine/levels/new.level mine/myriad.game "
                                                "base/rules/a.ini mine/rules/c.ini ");
    Rules rules;
    assert_true(game_load_rules(*state, &game, &rules, &(Diag){0}));
    assert_true(rules.type_count == 2 && rules_find_type(&rules, "own") >= 0);
    assert_string_equal(game_find_level(*state, &game, "new", &(Diag){0}), "mine/levels/new.level");
    assert_null(game_find_level(*state, &game, "old", &(Diag){0}));
}

static void a_game_may_start_from_nothing(void **state) {
    assert_string_equal(paths_of(*state, open_mine(*state, HEADING "base none\n")),
                        "mine/levels/new.level mine/myriad.game mine/rules/c.ini ");
}

static void a_manifest_reads_the_same_however_it_is_saved(void **state) {
    const char *expected = paths_of(*state, open_mine(*state, SAMPLE));
    for (int style = 0; style < STYLE_COUNT; style++) {
        /* Paths keep their case. */
        const char *text = style == STYLE_UPPER ? "myriad_game 1\nBASE Default\nWITHOUT levels\nWithout rules\\b.ini"
                                                : text_restyle(*state, SAMPLE, (TextStyle)style);
        assert_string_equal(paths_of(*state, open_mine(*state, text)), expected);
    }
}

static bool parse(Arena *arena, const char *text, size_t size, Diag *diag) {
    return manifest_parse(arena, &(TextFile){"f", text, size}, "base", &(GameFolder){0}, diag);
}

static void a_error_in_a_manifest_has_a_place_and_a_cause(void **state) {
    static const Error ERRORS[] = {
        {"", "f:1:1", "expected `MYRIAD_GAME 1`"},
        {"MYRIAD_GAME 2\nnovelty\n", "f:1:13", "needs a newer Myriad"},
        {HEADING "base defualt\nwithout levels\n", "f:2:6", "did you mean `default`?"},
        {HEADING "base default\nbase none\n", "f:3:1", "already"},
        {HEADING "without levels\n", "f:2:9", "needs a line `base default`"},
        {HEADING "base default\nwithout levles\n", "f:3:9", "did you mean `levels`?"},
        {HEADING "base default\nwithout\n", "f:3:8", "expected a file or folder"},
    };
    (void)open_mine(*state, SAMPLE);
    assert_errors(parse, ERRORS, COUNT_OF(ERRORS));
    assert_damage_is_explained(parse, SAMPLE);
}

static void a_levels_script_comes_with_it(void **state) {
    scratch_write("maps/a.level", "MYRIAD_LEVEL 1\nsize 2 2\nscript lua\\my mission.lua\n");
    scratch_write("maps/lua/my mission.lua", "return 1\n");
    Level level;
    assert_true(game_load_level(*state, "maps/a.level", &level, &(Diag){0}));
    assert_string_equal(level.script.source.file, "maps/lua/my mission.lua");
    assert_string_equal(level.script.source.text, "return 1\n");
}

static void a_new_level_is_not_put_in_a_folder_that_links_outside(void **state) {
    GameFolder game = open_mine(*state, SAMPLE);
    Diag diag = {0};
    assert_int_equal(symlink("../base/levels", "mine/out"), 0);
    assert_non_null(game_find_level(*state, &game, "mine/levels/fresh.level", &diag));
    assert_non_null(game_find_level(*state, &game, "mine/fresh.level", &diag));
    assert_null(game_find_level(*state, &game, "mine/out/fresh.level", &diag));
    assert_error(&diag, "mine/out/fresh.level", "inside its game's folder");

    scratch_write("other/myriad.game", HEADING "base default\n");
    assert_true(game_open_over(*state, "other", "base", &game, &diag));
    assert_non_null(game_find_level(*state, &game, "old", &diag));
    assert_int_equal(symlink("../mine/levels", "other/levels"), 0);
    assert_null(game_find_level(*state, &game, "old", &diag));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_games_files_replace_its_bases_and_some_are_left_out),
        SCRATCH_TEST(a_game_may_start_from_nothing),
        SCRATCH_TEST(a_manifest_reads_the_same_however_it_is_saved),
        SCRATCH_TEST(a_error_in_a_manifest_has_a_place_and_a_cause),
        SCRATCH_TEST(a_levels_script_comes_with_it),
        SCRATCH_TEST(a_new_level_is_not_put_in_a_folder_that_links_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
