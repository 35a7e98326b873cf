#include "base/fixed.h"
#include "cli/shell.h"

#include <string.h>

#define MANIFEST "MYRIAD_GAME 1\nbase default\nwithout levels\nwithout menu.level\n"
#define LEVEL "MYRIAD_LEVEL 1\nsize 8 8\n"

typedef struct Line {
    const char *place, *cause;
} Line;

/* Those lines in that order, and no other. */
static void assert_reports(Arena *arena, const char *command, const Line *lines, int count) {
    MatchOutcome outcome = shell_run(arena, 1, command);
    assert_string_equal(outcome.out, "");
    const char *rest = outcome.err;
    for (int index = 0; index < count; index++) {
        const char *line = arena_format(arena, "%.*s", (int)strcspn(rest, "\n"), rest);
        if (strncmp(line, lines[index].place, strlen(lines[index].place)) != 0 || !strstr(line, lines[index].cause))
            fail_msg("line %d should be at %s and say \"%s\":\n%s", index + 1, lines[index].place, lines[index].cause,
                     outcome.err);
        rest += strlen(line) + 1;
    }
    assert_string_equal(rest, "");
}

#define ASSERT_REPORTS(command, ...) \
    assert_reports(*state, command, (const Line[]){__VA_ARGS__}, COUNT_OF(((const Line[]){__VA_ARGS__})))

static void the_default_game_is_clean(void **state) {
    MatchOutcome outcome = shell_run(*state, 0, "myriad check '" MYRIAD_SOURCE_DIR "/game'");
    assert_string_equal(outcome.out, "");
    assert_string_equal(outcome.err, "");
}

static void a_boat_on_land_is_reported(void **state) {
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/rules/a.ini", "[movement boat]\nshallow_water = 100%\n"
                                   "[unit raft]\nhealth = 1\nmovement = boat\nmodel = none\n");
    scratch_write("g/levels/a.level", "MYRIAD_LEVEL 1\nsize 4 1\nmaterial\nggww\nspawn 1 raft 3 0\nspawn 1 raft 1 0\n");
    ASSERT_REPORTS("myriad check g", {"g/levels/a.level:6:", "`raft` cannot stand at 1, 0"});
}

static void errors_of_every_kind_come_at_once_each_in_its_place(void **state) {
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/effects/a.ini", "[effect zap]\nshap = star\n[efect zop]\n");
    scratch_write("g/languages/xx.po", "msgid \"a\"\nmsgstr b\n");
    scratch_write("g/levels/a.level",
                  LEVEL "spawn 1 tnak 1 1\nspwan 1 tank 1 1\nspawn 1 ghost 1 1\nscript misson.lua\n");
    scratch_write("g/levels/mission.lua", "return\n");
    scratch_write("g/models/lancer.glb", "");
    scratch_write("g/rules/a.ini",
                  "[unti ghost]\nhealth = 1\n"
                  "[unit a]\ninherits = trooper\nhelth = 5\nmodel = models/lanser.glb\nrequires = ghost\n"
                  "[unit b]\ninherits = a\ndeath_effect = zop\n"
                  "[unit c]\ninherits = barracks\nspeed = 1\ndeath_effect = zapp\n"
                  "[weapon w]\ninherits = rifle\nsound = sound/rifle.wav\n");
    scratch_write("g/scripts/bots/b.lua", "local a = = 1\n");
    scratch_write("g/tank.ini", "[change unit tank]\n");
    ASSERT_REPORTS(
        "myriad check g", {"g/effects/a.ini:2:1:", "did you mean `shape`?"},
        {"g/effects/a.ini:3:2:", "did you mean `effect`?"}, {"g/languages/xx.po:2:8:", "error"},
        {"g/levels/a.level:3:9:", "did you mean `tank`?"}, {"g/levels/a.level:4:1:", "did you mean `spawn`?"},
        {"g/levels/a.level:6:8:", "did you mean `mission.lua`?"}, {"g/rules/a.ini:1:2:", "did you mean `unit`?"},
        {"g/rules/a.ini:5:1:", "did you mean `health`?"}, {"g/rules/a.ini:6:9:", "did you mean `models/lancer.glb`?"},
        {"g/rules/a.ini:13:9:", "needs `speed = 0`"}, {"g/rules/a.ini:14:16:", "did you mean `zap`?"},
        {"g/rules/a.ini:17:9:", "did you mean `sounds/rifle.wav`?"}, {"g/scripts/bots/b.lua:", "error"},
        {"g/tank.ini:", "never read"});
}

static void there_is_room_for_hundreds_of_errors(void **state) {
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/rules/a.ini", "");
    shell_run(*state, 0,
              "for n in $(seq 150); do printf '[ability a%d]\\nhael = 1\\narea = x\\n' $n; done >g/rules/a.ini");
    assert_string_equal(shell_run(*state, 0, "myriad check g 2>&1 | grep -c '^g/rules/a.ini:'").out, "300\n");
    shell_run(*state, 0, "seq 9999 | sed 's/^/[/' >g/rules/a.ini");
    assert_contains(shell_run(*state, 1, "myriad check g").err, "too many errors");
}

static void a_level_is_checked_against_the_game_that_holds_it(void **state) {
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/rules/a.ini", "[unit own]\ninherits = tank\n");
    scratch_write("g/levels/a.level", LEVEL "spawn 1 own 1 1\n");
    scratch_write("a.level", LEVEL "spawn 1 own 1 1\n");
    scratch_write("tight.level", "MYRIAD_LEVEL 1\nsize 1 1\nspawn 1 core 0.5 0.5\n");
    shell_run(*state, 0, "myriad check g/levels/a.level && myriad check a.level --game g && myriad check a --game g");
    ASSERT_REPORTS("myriad check a.level", {"a.level:3:9:", "no unit called `own`"});
    ASSERT_REPORTS("myriad check tight.level", {"tight.level:3:9:", "no open ground"});
}

static void a_file_that_cannot_be_read_has_no_echoes(void **state) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbsae default\nwithout levels\n");
    scratch_write("g/rules/a.ini", "[unit own]\ninherits = tank\nmodel = models/tank.glb\ndeath_effect = big-blast\n");
    scratch_write("g/levels/a.level", LEVEL "spawn 1 trooper 1 1\n");
    ASSERT_REPORTS("myriad check g", {"g/myriad.game:2:1:", "did you mean `base`?"});
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/rules/a.ini", "\xff\xfe[");
    scratch_write("g/levels/a.level", LEVEL "spawn 1 own 1 1\n");
    ASSERT_REPORTS("myriad check g", {"g/rules/a.ini:1:1:", "UTF-16"});
}

static void a_path_that_is_no_game_says_so(void **state) {
    scratch_write("notes/a.txt", "");
    scratch_write("good.lua", "return 1\n");
    scratch_write("bad.lua", "return +\n");
    shell_run(*state, 0, "myriad check good.lua");
    ASSERT_REPORTS("myriad check bad.lua", {"bad.lua:", "error"});
    ASSERT_REPORTS("myriad check notes", {"notes:", "no game's folder"});
    ASSERT_REPORTS("myriad check gone.level", {"gone.level:", "No such file"});
    ASSERT_REPORTS("myriad check dule", {"dule:", "did you mean `duel`?"});
}

#ifdef MYRIAD_GRAPHICS
static void a_broken_asset_is_blamed_once_on_the_line_that_names_it(void **state) {
    scratch_write("g/myriad.game", MANIFEST);
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\nmodel = a.obj\n[unit b]\nhealth = 1\n[unit c]\nhealth = 1\n"
                                   "model = models/b.glb\n[weapon w]\ninherits = rifle\nsound = sounds/w.wav\n");
    scratch_write("g/a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nf 1/1 2/1 3/1\n");
    scratch_write("g/a.mtl", "newmtl m\nmap_Kd skinn.png\n");
    scratch_write("g/skin.png", "");
    scratch_write("g/models/b.glb", "half a model");
    scratch_write("g/sounds/w.wav", "half a sound");
    scratch_write("g/sounds/click.wav", "half a sound");
    ASSERT_REPORTS("myriad check g", {"g/rules/a.ini:3:9:", "did you mean `skin.png`?"},
                   {"g/rules/a.ini:4:7:", "g/models/b.glb: cannot read the model"},
                   {"g/rules/a.ini:11:9:", "g/sounds/w.wav: cannot read the sound"},
                   {"g/sounds/click.wav:", "cannot read the sound"});
}

static void all_audio_that_could_play_is_checked(void **state) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase default\nwithout levels\nwithout voices/pilot\n");
    scratch_write("g/rules/a.ini", "[change unit tank]\nvoice = hevy\n");
    scratch_write("g/music/calm/a.m4a", "not for Myriad");
    scratch_write("g/music/calm/notes.txt", "no audio");
    scratch_write("g/sounds/select.mp3", "ID3 and no more");
    scratch_write("g/speech/de/a.flac", "fLaC");
    scratch_write("g/voices/mine/hello.wav", "");
    ASSERT_REPORTS("myriad check g", {"g/music/calm/a.m4a:", "convert it"},
                   {"g/rules/a.ini:2:9:", "did you mean `heavy`?"}, {"g/sounds/select.mp3:", "no whole frame"},
                   {"g/speech/de/a.flac:", "cannot read the sound"}, {"g/voices/mine/hello.wav:", "never played"});
}

static void a_file_that_nothing_uses_gets_a_note(void **state) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\nmodel = art/a.obj\n[model spare]\nfile = art/spare.obj\n");
    scratch_write("g/art/a.obj", "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    scratch_write("g/art/a.mtl", "newmtl paint\nmap_Kd ../pictures/paint.png\n");
    scratch_write("g/scripts/game.lua",
                  "local shown, heard = 'pictures/wave-' .. 2 .. '.png', 'horn'\nprint(shown, heard)\n");
    shell_run(*state, 0,
              "cd g && mkdir pictures sounds levels sources && cp art/a.obj art/spare.obj && "
              "touch README.md LICENSE-art art/a.blend sources/b.obj levels/orphan.lua level.bak && "
              "for name in pictures/paint pictures/wave-2 pictures/moon art/skin; do cp '" MYRIAD_SOURCE_DIR
              "/game/icon.png' $name.png; done && for name in click horn bell; do cp '" MYRIAD_SOURCE_DIR
              "/game/sounds/click.wav' sounds/$name.wav; done");
#define NOTE ": note: nothing in the game uses this file\n"
    assert_string_equal(shell_run(*state, 0, "myriad check g").err,
                        "g/art/skin.png" NOTE "g/art/spare.obj" NOTE "g/level.bak" NOTE "g/levels/orphan.lua" NOTE
                        "g/pictures/moon.png" NOTE "g/sounds/bell.wav" NOTE);
    assert_contains(shell_run(*state, 0, "for n in $(seq 20); do touch g/$n.dat; done; myriad check g").err,
                    NOTE "g: note: 6 more files are unused");
    scratch_write("g/rules/b.ini", "[unit b\n");
    assert_null(strstr(shell_run(*state, 1, "myriad check g").err, "note:"));
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_default_game_is_clean),
        SCRATCH_TEST(a_boat_on_land_is_reported),
        SCRATCH_TEST(errors_of_every_kind_come_at_once_each_in_its_place),
        SCRATCH_TEST(there_is_room_for_hundreds_of_errors),
        SCRATCH_TEST(a_level_is_checked_against_the_game_that_holds_it),
        SCRATCH_TEST(a_file_that_cannot_be_read_has_no_echoes),
        SCRATCH_TEST(a_path_that_is_no_game_says_so),
#ifdef MYRIAD_GRAPHICS
        SCRATCH_TEST(a_file_that_nothing_uses_gets_a_note),
        SCRATCH_TEST(all_audio_that_could_play_is_checked),
        SCRATCH_TEST(a_broken_asset_is_blamed_once_on_the_line_that_names_it),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
