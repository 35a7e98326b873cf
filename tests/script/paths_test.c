/* Saves hold no folder of a script's author, yet errors and reloads still find the files. */
#include "match/serialize.h"
#include "save/saved_game.h"
#include "script/theatre.h"

static Bytes save_without_folders(Theatre *theatre) {
    static const char FOLDER[] = "private-folder";
    Bytes save;
    save.at = match_save(theatre->match, &theatre->arena, &save.size);
    for (size_t at = 0; at + strlen(FOLDER) <= save.size; at++)
        assert_int_not_equal(memcmp(save.at + at, FOLDER, strlen(FOLDER)), 0);
    return save;
}

static void a_save_holds_no_folder_and_a_restored_match_finds_its_files(void **state) {
    TextFile library = lua_file("/private-folder/lib/tools.lua", "return function() error('Oh.') end");
    TextFile files[] = {
        lua_file("/private-folder/a/bot.lua", ""),
        lua_file("/private-folder/b/bot.lua", "local f = require 'tools' function on_think() f() end"),
        lua_file("/private-folder/help.lua", "function on_think() end"),
    };
    Theatre *theatre = theatre_open(state, (Cast){.records = "spawn 1 archer 5 5\nspawn 2 archer 50 5\n"});
    theatre->desc.seats[1] = (Seat){CONTROLLER_BOT, .bot = &files[0]};
    theatre->desc.seats[2] = (Seat){CONTROLLER_BOT, .bot = &files[1]};
    theatre->desc.library = (TextFiles){&library, 1};
    match_destroy(theatre->match);
    Match *original = theatre->match = match_create(&theatre->desc, &theatre->diag);
    UnitId archer[64];
    assert_true(match_start_helper(original, 1, files[2], archer, theatre_units(theatre, 1, "archer", archer)));
    Bytes save = save_without_folders(theatre);

    theatre->match = match_restore(&theatre->desc, save.at, save.size, &theatre->diag);
    assert_string_equal(theatre_play(theatre, 0.2), "/private-folder/lib/tools.lua:1:1: error: Oh.\n");
    files[0] = lua_file(files[0].file, "function on_think() error('Bot.') end");
    files[2] = lua_file(files[2].file, "function on_think() error('Helper.') end");
    assert_true(match_reload_scripts(theatre->match, (TextFiles){files, 3}, theatre->desc.library, &theatre->diag));
    assert_string_equal(theatre_play(theatre, 0.2), "/private-folder/help.lua:1:1: error: Helper.\n");

    match_copy_script_paths(theatre->match, original);
    match_destroy(original);
    assert_true(match_reload_scripts(theatre->match, (TextFiles){files, 3}, theatre->desc.library, &theatre->diag));
    assert_string_equal(theatre_play(theatre, 0.2), "/private-folder/a/bot.lua:1:1: error: Bot.\n");
    save_without_folders(theatre);
}

/* The first release made the file, of a mission and a library in `private-folder`, and printed this line from it. */
static void a_save_of_the_first_release_plays_on_and_loses_its_folders(void **state) {
    Theatre *theatre = *state;
    SavedGame *saved = ARENA_NEW(&theatre->arena, SavedGame);
    assert_true(saved_game_read_file(&theatre->arena, MYRIAD_SOURCE_DIR "/tests/script/first-release.save", saved,
                                     &theatre->diag));
    theatre->match = saved_game_resume(saved, (Machine){0}, (TextFiles){0}, &theatre->diag);
    assert_string_equal(theatre->diag.text, "");
    assert_string_equal(theatre_play(theatre, 1), "wave 3 2.5 29\n");
    save_without_folders(theatre);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_save_holds_no_folder_and_a_restored_match_finds_its_files),
        THEATRE_TEST(a_save_of_the_first_release_plays_on_and_loses_its_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
