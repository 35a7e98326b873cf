/* Several games on one machine. */
#include "client/files/save_folder.h"
#include "menus/visit.h"
#include "project/game.h"
#include "save/saved_game.h"
#include "support/texts.h"

#define SHARED "MYRIAD_SETTINGS 1\n# From the first release.\nvolume 20\n"

static App *open_game(Arena *arena, const char *folder) {
    Diag diag = {0};
    GameFolder *game = ARENA_NEW(arena, GameFolder);
    Rules *rules = ARENA_NEW(arena, Rules);
    assert_true(game_open_over(arena, folder, MYRIAD_SOURCE_DIR "/game", game, &diag) &&
                game_load_rules(arena, game, rules, &diag));
    return app_create(&(AppDesc){game, rules, .settings_path = "settings.txt", .save_folder = "data/Myriad"});
}

static void assert_kept_apart(Arena *arena, const char *first, const char *second) {
    scratch_write("settings.txt", SHARED);
    App *app = open_game(arena, first);
    const char *save_folder = arena_format(arena, "%s", app->desc.save_folder);
    assert_int_equal(app->settings.volume_percent, 20);
    app->settings.volume_percent = 90;
    assert_true(app_destroy(app, &(Diag){0}));

    app = open_game(arena, second);
    assert_int_equal(app->settings.volume_percent, 20);
    assert_string_not_equal(app->desc.save_folder, save_folder);
    assert_true(app_destroy(app, &(Diag){0}));

    app = open_game(arena, first);
    assert_int_equal(app->settings.volume_percent, 90);
    assert_true(app_destroy(app, &(Diag){0}));
    assert_string_equal(scratch_read(arena, "settings.txt"), SHARED);
}

static void a_game_with_no_title_of_its_own_is_kept_apart_from_the_default_game(void **state) {
    scratch_write("mod/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    assert_kept_apart(*state, "mod", NULL);
}

static void two_new_games_with_one_title_are_kept_apart(void **state) {
    assert_true(new_game_write("a/war", MYRIAD_SOURCE_DIR "/game", NULL, &(Diag){0}));
    assert_true(new_game_write("b/war", MYRIAD_SOURCE_DIR "/game", NULL, &(Diag){0}));
    assert_kept_apart(*state, "a/war", "b/war");
}

static void a_game_still_lists_what_the_first_release_saved_under_its_title(void **state) {
    for (int id = 0; id < 2; id++) {
        ByteWriter writer = {.arena = *state};
        const char *path = save_folder_path(*state, "data/Myriad", SAVE_FOLDER_SAVES, id ? "new" : "old");
        save_header_write(&(SaveHeader){.player = 1, .match_id = (uint64_t)id}, &SAVED_GAME_FORMAT, &writer);
        assert_true(folder_make_for(path, &(Diag){0}) && file_replace(path, writer.bytes, writer.size, &(Diag){0}));
    }
    SaveFolderEntries saves = save_folder_list(*state, "data/Myriad.mod", SAVE_FOLDER_SAVES);
    assert_int_equal(saves.count, 1);
    assert_string_equal(saves.items[0].name, "old");
}

static void a_setting_is_written_while_its_panel_is_open(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Settings");
    visit_click(visit, "Show hints");
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "hints off\n");
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_with_no_title_of_its_own_is_kept_apart_from_the_default_game),
        SCRATCH_TEST(two_new_games_with_one_title_are_kept_apart),
        SCRATCH_TEST(a_game_still_lists_what_the_first_release_saved_under_its_title),
        SCRATCH_TEST(a_setting_is_written_while_its_panel_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
