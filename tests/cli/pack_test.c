#include "cli/shell.h"

#ifdef MYRIAD_PACK
#include "base/fixed.h"
#include "cli/commands/pack_windows.h"
#include "os/path.h"

/* So that the test decides what lies beside it. */
#define COPY_PROGRAM "mkdir bin && m=$(command -v myriad) && cp -r \"$m\" \"${m%/*}/runtimes\" bin"

static void write_small_game(void) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\nmodel = none\n");
    scratch_write("g/levels/one.level", "MYRIAD_LEVEL 1\nsize 4 4\nspawn 1 a 1 1\n");
}

static void install_browser_client(Arena *arena) {
    shell_run(arena, 0,
              COPY_PROGRAM " && mkdir -p bin/web/licenses && cd bin/web && echo '<title>…</title>page' >index.html && "
                           "touch myriad.wasm myriad.wasm.gz licenses/lua.txt && echo stock >game.bundle");
}

static void a_pack_plays_the_same_match_with_its_source_gone(void **state) {
    shell_run(*state, 0, "myriad new g && echo secret >g/notes.txt && echo thanks >g/CREDITS.md");
    /* Its name sorts before that of the file that it changes. */
    scratch_write("g/rules/a.ini", "[change unit trooper]\nhealth = 7\nmodel = art/wedge.obj\n");
    scratch_write("g/scripts/game.lua", "function on_start() mission.spawn(1, 'tank', {8, 8}) end");
    scratch_write("g/art/wedge.obj", "v -1 0 -1\nv 1 0 -1\nv 0 3 1\nf 1 2 3\n");
    const char *run = "run rescue --players ai:easy --seconds 20 --threads 1 --json";
    const char *before = shell_run(*state, 0, arena_format(*state, "myriad %s --game g", run)).out;
    shell_run(*state, 0, "myriad pack g -o out && rm -r g && mv out 'else where'");

    assert_string_equal(shell_run(*state, 0, arena_format(*state, "else*/myriad %s", run)).out, before);
    assert_string_equal(shell_run(*state, 0, "else*/myriad check else*/game").err, "");
    assert_string_equal(
        shell_run(*state, 0, "cd else*/game && LC_ALL=C ls . levels | xargs").out,
        ".: CREDITS.md ambience art effects icon.png languages levels menu.level models music myriad.game rules "
        "scripts sounds voices levels: meadow.level rescue.level rescue.lua\n");
    assert_string_equal(scratch_read(*state, "else where/game/art/wedge.obj"), "MYRIAD_MODEL");
}

static void a_pack_has_the_games_name_and_icon(void **state) {
    write_small_game();
    scratch_write("g/rules/title.ini", "[game]\ntitle = Été: <1> & $two?\n");
    /* Graphics drivers leak a little. */
    shell_run(*state, 0,
              "ASAN_OPTIONS=detect_leaks=0 myriad shot one --game g --size 64x32 --quality low -o g/icon.png");
    install_browser_client(*state);
    assert_contains(shell_run(*state, 0, "bin/myriad pack g -o out").err, "out/Été 1 & $two.sh");
    assert_contains(shell_run(*state, 0, "ln -s out/*.sh link && ./link run one --seconds 1 --json").out, "\"ticks\"");
    assert_string_equal(scratch_read(*state, "out/web/index.html"), "<title>Été: &lt;1> &amp; $two?</title>page\n");
    assert_contains(shell_run(*state, 0, "cmp out/game/icon.png out/web/icon.png && file out/web/icon.png").out,
                    "256 x 256");

    scratch_write("g/icon.png", "a note");
    shell_refuses(*state, 1, "myriad check g", "icon.png: error: cannot use this as the game's icon");
}

static void a_title_becomes_a_name_that_windows_takes(void **state) {
    static const char *const NAMES[][2] = {
        {"Sky Pirates", "Sky Pirates"}, {"a/b\\c: d", "a b c d"}, {"../x...", "x"}, {"???", "Game"}, {"Aux", "_Aux"},
        {"com1.x", "_com1.x"},          {"Conquest", "Conquest"}, {"comb", "comb"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) assert_string_equal(windows_file_name(*state, NAMES[i][0]), NAMES[i][1]);
}

static void a_pack_has_its_music_as_opus_and_a_site_has_it_outside_the_bundle(void **state) {
    write_small_game();
    install_browser_client(*state);
    shell_run(*state, 0,
              "mkdir -p g/music/calm && cp '" MYRIAD_SOURCE_DIR "/game/sounds/victory.wav' 'g/music/calm/my tune.wav'");
    shell_run(*state, 0, "bin/myriad pack g -o out && out/myriad check out/game");
    shell_run(*state, 0, "grep -q OpusHead out/game/music/calm/* && cmp out/game/music/calm/* out/web/audio/*.opus");
    shell_run(*state, 0,
              "test $(wc -c <out/web/game.bundle) -lt 1000 && test $(cat out/web/audio/* | wc -c) -gt 10000");
}

static void a_pack_holds_nothing_that_the_game_does_not_use(void **state) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase default\nwithout rules\nwithout levels\nwithout menu.level\n");
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\nmodel = models/tank.glb\n");
    scratch_write("g/levels/challenge-a.level", "MYRIAD_LEVEL 1\nsize 4 4\nspawn 1 a 1 1\n");
    scratch_write("g/scripts/challenges/a-starter.lua", "");
    scratch_write("g/scripts/challenges/a-solution.lua", "");
    scratch_write("g/scripts/lib/mine.lua", "require 'demo'");
    scratch_write("g/tools/convert.lua", "");
    shell_run(*state, 0, "myriad pack g -o out");
    assert_string_equal(shell_run(*state, 0, "cd out/game && ls -d models/* */ch*/* */lib/[cdm]* | xargs").out,
                        "models/tank.glb scripts/challenges/a-starter.lua scripts/lib/demo.lua scripts/lib/mine.lua\n");
    shell_run(*state, 0, "test ! -e out/game/tools && test ! -e out/game/voices");
    shell_run(*state, 1, "readelf --sections --dynamic out/myriad | grep -E 'symtab|debug_info|assimp|sndfile|mpg123'");
}

static void a_pack_carries_its_libraries_and_their_licences(void **state) {
    write_small_game();
    shell_run(*state, 0, "myriad pack g -o out");
    assert_contains(shell_run(*state, 0, "ldd out/myriad | grep liblua").out, "out/lib/");
    shell_run(*state, 1, "ls out/lib | grep -E '^lib(c|GL.*|X11|vulkan)[.]'");
    shell_run(*state, 0, "cmp out/licenses/Myriad.txt " MYRIAD_SOURCE_DIR "/LICENSE");
    if (!file_exists("/etc/debian_version")) return;
    shell_run(*state, 0,
              "for file in out/lib/*; do package=$(dpkg -S \"*/lib/$(cc -print-multiarch)*/${file##*/}\" | cut -d: -f1 "
              "| head -n 1); "
              "cmp out/licenses/$package.txt /usr/share/doc/$package/copyright || exit; done");
    shell_run(*state, 0, "cd out/licenses && ls *roboto* *stb* *cglm* *xxhash* Apache-2.0.txt");
}

static void an_invalid_game_or_a_full_disk_leaves_nothing(void **state) {
    write_small_game();
    shell_refuses(*state, 1, "myriad pack missing -o out", "no such game folder");
    shell_refuses(*state, 1, "ulimit -f 100; myriad pack g -o out", "out/myriad: error: cannot write");
    scratch_write("g/levels/two.level", "MYRIAD_LEVEL 1\nsize 4 4\nspawn 1 b 1 1\n");
    shell_refuses(*state, 1, "myriad pack g -o out", "g/levels/two.level:3:");
    assert_string_equal(shell_run(*state, 0, "ls").out, "g\n");
}

static void only_an_earlier_packs_own_files_are_replaced(void **state) {
    write_small_game();
    scratch_write("full/.notes", "mine");
    shell_refuses(*state, 1, "myriad pack g -o full", "a folder with other files");
    shell_refuses(*state, 1, "myriad pack g -o full/.notes", "not a folder");
    shell_refuses(*state, 1, "myriad pack g -o g", "a folder with other files");

    shell_run(*state, 0, "myriad pack g -o g/out && mv g/levels/one.level g/levels/two.level");
    scratch_write("g/out/game/levels/two.level", "mine");
    shell_refuses(*state, 1, "myriad pack g -o g/out", "two.level: error: this is in the way");
    shell_run(*state, 0,
              "cd g/out && mv game/levels/two.level game/levels/mine && echo ../../full/.notes >>myriad.pack");
    shell_refuses(*state, 1, "ulimit -f 100; myriad pack g -o g/out", "cannot write");
    assert_string_equal(shell_run(*state, 0, "ls -A g/out/game/levels; find g -name '.*'").out, "mine\none.level\n");
    shell_run(*state, 0, "myriad pack g -o g/out");
    assert_string_equal(shell_run(*state, 0, "ls g/out/game/levels; cat full/.notes").out, "mine\ntwo.level\nmine");

    shell_refuses(*state, 1, "rm -r g/out/game && mv g/out . && ln -s ../g out/game && myriad pack g -o out",
                  "in the way");
}

static void a_killed_pack_can_be_packed_again_and_leaves_nothing_behind(void **state) {
    write_small_game();
    const char *whole = shell_run(*state, 0, "myriad pack g -o whole && cd whole && find . | sort").out;
    shell_run(*state, 0,
              "cp g/levels/one.level g/levels/two.level; myriad pack g -o out & "
              "until [ -e out/.packing-3 ] || [ -e out/myriad ]; do :; done; kill -9 $!; wait; rm g/levels/two.level");
    assert_string_equal(shell_run(*state, 0, "myriad pack g -o out && cd out && find . | sort").out, whole);
    shell_run(*state, 0, "cmp out/myriad.pack whole/myriad.pack");
}

static void a_pack_is_not_made_over_its_own_source_or_under_a_file(void **state) {
    write_small_game();
    shell_refuses(*state, 1, "myriad pack g -o g/myriad.game/a/out", "cannot write the folder: Not a directory");
    shell_run(*state, 0, "myriad pack g -o out");
    shell_refuses(*state, 1, "myriad pack out/game -o out", "would replace the game");
}

static void a_site_is_the_browser_client_with_the_games_bundle(void **state) {
    write_small_game();
    shell_refuses(*state, 1, COPY_PROGRAM " && bin/myriad pack g --web -o site", "run `make web`");
    shell_refuses(*state, 1, "rm -rf bin/runtimes/windows && bin/myriad pack g --windows -o out", "run `make windows`");
    shell_refuses(*state, 1,
                  "mkdir bin/runtimes/windows && echo MZ >bin/runtimes/windows/myriad.exe && "
                  "bin/myriad pack g --windows -o out",
                  "is damaged");
    shell_refuses(*state, 2, "myriad pack g --windows --web -o out", "give one");
    shell_run(*state, 0, "rm -r bin");
    install_browser_client(*state);
    assert_string_equal(shell_run(*state, 0, "bin/myriad pack g --web -o site && ls -A site | xargs").out,
                        "game.bundle index.html licenses myriad.pack myriad.wasm\n");
    assert_string_equal(scratch_read(*state, "site/game.bundle"), "MYRIAD_BUNDLE");

    shell_run(*state, 0, "bin/myriad pack g -o out && cmp out/web/game.bundle site/game.bundle && ls out/web/*.gz");
    assert_string_equal(shell_run(*state, 0, "bin/myriad pack g --web -o bin/web/ && ls -A bin/web | xargs").out,
                        "game.bundle index.html licenses myriad.wasm myriad.wasm.gz\n");
    shell_run(*state, 0, "cmp bin/web/game.bundle site/game.bundle");
}
#else
static void a_build_without_graphics_has_no_such_command(void **state) {
    shell_refuses(*state, 2, "myriad pack g -o out", "pack");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef MYRIAD_PACK
        SCRATCH_TEST(a_pack_plays_the_same_match_with_its_source_gone),
        SCRATCH_TEST(a_pack_has_the_games_name_and_icon),
        SCRATCH_TEST(a_title_becomes_a_name_that_windows_takes),
        SCRATCH_TEST(a_pack_has_its_music_as_opus_and_a_site_has_it_outside_the_bundle),
        SCRATCH_TEST(a_pack_holds_nothing_that_the_game_does_not_use),
        SCRATCH_TEST(a_pack_carries_its_libraries_and_their_licences),
        SCRATCH_TEST(an_invalid_game_or_a_full_disk_leaves_nothing),
        SCRATCH_TEST(only_an_earlier_packs_own_files_are_replaced),
        SCRATCH_TEST(a_killed_pack_can_be_packed_again_and_leaves_nothing_behind),
        SCRATCH_TEST(a_pack_is_not_made_over_its_own_source_or_under_a_file),
        SCRATCH_TEST(a_site_is_the_browser_client_with_the_games_bundle),
#else
        SCRATCH_TEST(a_build_without_graphics_has_no_such_command),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
