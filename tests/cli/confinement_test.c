/* A stranger's game is `g`. Beside it is `private`, whose files are all sound, so they can only be refused for lying
 * outside `g`. */
#include "base/fixed.h"
#include "cli/shell.h"

#define DEFAULT_GAME "'" MYRIAD_SOURCE_DIR "/game'"
#define LEVEL "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 a 1 1\n"
#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nf 1/1 2/1 3/1\n"
#define WEAPON(sound) "printf '[weapon w]\\ndamage = 1\\nrange = 1\\nsound = " sound "' >g/rules/w.ini"
#define MODEL(model) "printf '[unit b]\\nhealth = 1\\nmodel = " model "' >g/rules/b.ini"
#define RULES(text) "printf '" text "' >g/rules/c.ini"
#define SCRIPT(script) "echo script " script " >>g/levels/a.level"

typedef struct Trick {
    const char *setup, *cause;
} Trick;

static void write_game(Arena *arena) {
    shell_run(arena, 0, "rm -rf g && mkdir -p g/sounds g/models g/effects g/languages g/scripts/bots");
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\n");
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\nmodel = none\n");
    scratch_write("g/levels/a.level", LEVEL);
    scratch_write("g/b.obj", "mtllib b.mtl\nusemtl m\n" TRIANGLE);
}

static void assert_refused(Arena *arena, const char *command, const Trick *tricks, int count) {
    scratch_write("private/myriad.game", "MYRIAD_GAME 1\n");
    scratch_write("private/x.ini", "");
    scratch_write("private/x.po", "");
    scratch_write("private/x.lua", "return\n");
    scratch_write("private/x.level", LEVEL);
    scratch_write("private/x.obj", TRIANGLE);
    scratch_write("private/x.mtl", "newmtl m\n");
    scratch_write("private/x.bin", "123456789012345678901234567890123456");
    shell_run(arena, 0, "cp " DEFAULT_GAME "/sounds/click.wav private/x.wav");
    shell_run(arena, 0, "cp '" MYRIAD_SOURCE_DIR "/game/icon.png' private/x.png");
    write_game(arena);
    shell_run(arena, 0, command);
    for (const Trick *trick = tricks; trick < tricks + count; trick++) {
        write_game(arena);
        shell_run(arena, 0, trick->setup);
        shell_refuses(arena, 1, arena_format(arena, "timeout 60 %s", command), trick->cause);
    }
}

#define LINK "link to nothing inside"
#define PIPE "not a plain file"

static const Trick OF_A_MATCH[] = {
    {"ln -sf ../private/myriad.game g", LINK},
    {"rm g/myriad.game && mkfifo g/myriad.game", PIPE},
    {"printf 'base default\\nwithout ../private' >>g/myriad.game", "leads outside"},
    {"ln -s ../../private/x.ini g/rules", LINK},
    {"mkfifo g/rules/x.ini", PIPE},
    {"mv g/rules private && ln -s ../private/rules g", LINK},
    {"ln -sf ../../private/x.level g/levels/a.level", "inside"},
    {"rm g/levels/a.level && mkfifo g/levels/a.level", PIPE},
    {"mv g/levels private && ln -s ../private/levels g", "inside"},
    {SCRIPT("../../private/x.lua"), "leads outside"},
    {SCRIPT("$PWD/private/x.lua"), "leads outside"},
    {"ln -s ../../private/x.lua g/levels && " SCRIPT("x.lua"), LINK},
    {"ln -s ../../private g/levels/in && " SCRIPT("in/x.lua"), LINK},
    {"mkfifo g/levels/x.lua && " SCRIPT("x.lua"), PIPE},
    {MODEL("../private/x.obj"), "inside the game's folder"},
    {WEAPON("..\\\\private\\\\x.wav"), "inside the game's folder"},
};

static void a_match_reads_nothing_outside(void **state) {
    assert_refused(*state, "myriad run a --game g --seconds 0", OF_A_MATCH, COUNT_OF(OF_A_MATCH));
}

static void nor_does_a_level_that_is_named_by_its_path(void **state) {
    assert_refused(*state, "myriad run g/levels/a.level --seconds 0", OF_A_MATCH, COUNT_OF(OF_A_MATCH));
}

#define GLTF(uri)                                                                                           \
    "echo '{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [{\"mesh\": 0}]," \
    "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"                                \
    "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}],"      \
    "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}], \"scene\": 0,"                                 \
    "\"buffers\": [{\"byteLength\": 36, \"uri\": \"" uri "\"}]}' >g/b.gltf && " MODEL("b.gltf")
#define TEXTURE(name) "printf \"newmtl m\\nmap_Kd " name "\" >g/b.mtl && " MODEL("b.obj")

static const Trick OF_ASSETS[] = {
    {"ln -s ../private/x.obj g && " MODEL("x.obj"), LINK},
    {"ln -s ../private g/in && " MODEL("in/x.obj"), LINK},
    {"mkfifo g/x.obj && " MODEL("x.obj"), PIPE},
    {"ln -s ../private/x.wav g && " WEAPON("x.wav"), LINK},
    {"ln -s ../../private/x.wav g/sounds/click.wav", LINK},
    {"mkfifo g/sounds/click.wav", PIPE},
    {"mkdir g/music && ln -s ../../private g/music/calm", LINK},
    {"ln -s ../../private/x.po g/languages", LINK},
    {"ln -s ../../private/x.ini g/effects", LINK},
    {"ln -s ../../../private/x.lua g/scripts/bots", LINK},
    {"ln -s ../../private g/scripts/lib", LINK},
    {"ln -s ../private/x.level g/menu.level", LINK},
    {"ln -s circle g/circle", LINK},
    {RULES("[change unit a]\\nicon = ../private/x.png"), "inside the game's folder"},
    {RULES("[interface]\\nfont = ../private/x.bin"), "inside the game's folder"},
    {RULES("[interface]\\ncursor = ../private/x.png"), "inside the game's folder"},
    {RULES("[terrain grass]\\ntexture = ../private/x.png"), "inside the game's folder"},
    {RULES("[scenery oak]\\nmodel = ../private/x.obj"), "inside the game's folder"},
    {RULES("[model m]\\nfile = b.obj\\nanimations = ../private/x.obj"), "inside the game's folder"},
    {RULES("[model m]\\nfile = b.obj\\nteam_mask = ../private/x.png"), "inside the game's folder"},
    {"ln -s ../private/x.png g && " RULES("[interface]\\nlogo = x.png"), LINK},
    {"ln -s ../private g/pictures", LINK},
    {"mkdir g/campaigns && printf 'MYRIAD_CAMPAIGN 1\\nmission a\\npicture ../private/x.png' >g/campaigns/c.campaign",
     "outside"},
#ifdef MYRIAD_GRAPHICS
    {"echo words >g/sounds/click.wav && seq 99 >>g/sounds/click.wav && mkfifo g/sounds/._click.wav", "no WAV"},
    {"ln -s ../private/x.mtl g/b.mtl && " MODEL("b.obj"), "outside the game's folder"},
    {"mkfifo g/b.mtl && " MODEL("b.obj"), PIPE},
    {TEXTURE("../private/x.png"), "outside the game's folder"},
    {TEXTURE("$PWD/private/x.png"), "outside the game's folder"},
    {GLTF("../private/x.bin"), "outside the game's folder"},
    {GLTF("%2e%2e/private/x.bin"), "outside the game's folder"},
#endif
};

static void no_asset_is_read_from_outside(void **state) {
    assert_refused(*state, "myriad check g", OF_ASSETS, COUNT_OF(OF_ASSETS));
}

static void links_that_stay_inside_are_followed(void **state) {
    write_game(*state);
    shell_run(*state, 0, "mv g/rules g/shared && ln -s shared g/rules && ln -s a.level g/levels/b.level && ln -s g h");
    shell_run(*state, 0, "ln -s ../levels g/levels/again && myriad check h && myriad run h/levels/b.level --seconds 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_match_reads_nothing_outside),
        SCRATCH_TEST(nor_does_a_level_that_is_named_by_its_path),
        SCRATCH_TEST(no_asset_is_read_from_outside),
        SCRATCH_TEST(links_that_stay_inside_are_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
