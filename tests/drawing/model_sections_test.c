/* `[model]` sections, from the rules to the screen, a pack, a guest and a reload. */
#include "asset/gltf.h"
#include "client/packs/art.h"
#include "client/packs/bundle.h"
#include "drawing/picture.h"
#include "net/server.h"
#include "project/game.h"
#include "render/units/visuals.h"

#include <string.h>

#define UNITS                                                                                                          \
    "[weapon survey]\ndamage = 1\nrange = 1\n[unit flag]\nhealth = 1\n[unit plain]\nhealth = 1\nmodel = banner.gltf\n" \
    "[unit wide]\nhealth = 1\nfootprint = 4 2\nmodel = BIG\n"
#define SECTIONS                                                                                          \
    "[model flag]\nfile = banner.gltf\nteam_key = #00ff00\nclip = death: Walking_A\nclip = hit: Survey\n" \
    "[model big]\ninherits = flag\nscale = 2\nclip += hit: none\n"

typedef struct Game {
    GameFolder folder;
    Rules rules;
} Game;

static Game *open_game(Arena *arena, const char *path) {
    Game *game = ARENA_NEW(arena, Game);
    Diag diag = {0};
    game->folder.own = path;
    game_load_rules(arena, &game->folder, &game->rules, &diag);
    assert_string_equal(diag.text, "");
    return game;
}

static Game *write_game(Arena *arena, const char *sections) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/units.ini", UNITS);
    scratch_write("g/rules/models.ini", sections);
    if (!file_exists("g/banner.gltf")) gltf_write_banner(arena, "g/banner.gltf", "Survey");
    return open_game(arena, "g");
}

static const Model *model_of(const Visuals *visuals, const char *type) {
    return visuals->visuals[rules_find_type(visuals->rules, type)].model;
}

static void assert_options_hold(const Rules *rules, const GameFolder *folder) {
    Diag diag = {0};
    Visuals *visuals = visuals_load(rules, folder, &diag);
    assert_string_equal(diag.text, "");
    const Model *flag = model_of(visuals, "flag");
    const Model *plain = model_of(visuals, "plain");
    const Model *wide = model_of(visuals, "wide");
    assert_true(model_shows_team(flag) && !model_shows_team(plain));
    assert_true(flag->clips[CLIP_HIT].name && !wide->clips[CLIP_HIT].name && wide->clips[CLIP_DEATH].name);
    assert_string_equal(model_clip_for(plain, "survey", CLIP_ATTACK)->name, "Survey");
    assert_float_equal(wide->height, 2 * flag->height, 0.01F);
    assert_ptr_equal(flag->patches[1].texture, wide->patches[1].texture);
    visuals_free(visuals);
}

static void options_hold_in_the_folder_in_a_pack_and_for_a_guest(void **state) {
    const Game *game = write_game(*state, SECTIONS);
    assert_options_hold(&game->rules, &game->folder);

    Diag diag = {0};
    PackEntries files;
    assert_true(bundle_collect(*state, &game->folder, &files, &diag) &&
                bundle_unpack(bundle_seal(*state, files), "packed", &diag));
    int textures = 0;
    for (int32_t i = 0; i < files.count; i++) textures += strstr(files.items[i].name, "textures/") != NULL;
    assert_int_equal(textures, 2);
    const Game *packed = open_game(*state, "packed");
    assert_options_hold(&packed->rules, &packed->folder);

    Bytes art = art_bake(*state, &game->rules, &game->folder, &diag);
    GameFolder received;
    assert_true(art_is_of(art_hash(art), &packed->rules, &packed->folder));
    assert_true(art_unpack(art, "cache", &diag) &&
                art_open(*state, art_hash(art), "cache", &game->rules, &received, &diag));
    assert_options_hold(&game->rules, &received);
}

static void a_section_cannot_lead_a_guest_to_import_what_a_server_sent(void **state) {
    Game *game = write_game(*state, SECTIONS);
    game->folder.from_server = true;
    Diag diag = {0};
    Visuals *visuals = visuals_load(&game->rules, &game->folder, &diag);
    assert_int_equal(model_of(visuals, "flag")->patch_count, 0);
    assert_contains(diag.text, "not a baked one");
    visuals_free(visuals);
}

static void a_reload_reads_again_only_what_its_options_change_and_the_sim_is_untouched(void **state) {
    Diag diag = {0};
    const Game *before = write_game(*state, SECTIONS);
    Visuals *last = visuals_load(&before->rules, &before->folder, &diag);
    const Game *after = write_game(*state, SECTIONS "[change model big]\nscale = 3\n[model spare]\n");
    Visuals *next = visuals_reload(last, &after->rules, &after->folder, false, &diag);
    assert_true(before->rules.fingerprint == after->rules.fingerprint);
    assert_ptr_equal(model_of(last, "flag"), model_of(next, "flag"));
    assert_ptr_equal(model_of(last, "wide")->patches[1].texture, model_of(next, "wide")->patches[1].texture);
    visuals_free(last);
    assert_float_equal(model_of(next, "wide")->height, 3 * model_of(next, "flag")->height, 0.01F);
    assert_int_equal(card_colour(model_of(next, "plain"), 0, 0.1F, 0.1F), 0x00ff00);
    visuals_free(next);
}

static void check_gives_each_mistake_at_its_line(void **state) {
    static const char *const CASES[][2] = {
        {"clip = wlak: Survey",
         "models.ini:4:8: error: no event, weapon or ability is called `wlak`; did you mean `walk`?"},
        {"clip = Survey", "models.ini:4:8: error: expected an event and an animation"},
        {"clip = walk: Servey",
         "models.ini:4:14: error: the model has no animation called `Servey`; did you mean `Survey`?"},
        {"animations = a.glb, ../b.glb", "models.ini:4:21: error: animations must be a path inside the game's folder"},
        {"team_mask = none.png", "models.ini:4:13: error: there is no file `none.png`"},
        {"hide = a,,b", "a name is missing in hide"},
        {"[change unit plain]\nmodel = flga",
         "models.ini:5:9: error: no `[model]` and no file is called `flga`; did you mean `flag`?"},
        {"[model heir]\ninherits = spare\n[model spare]\n[change unit plain]\nmodel = heir",
         "no file `models/heir.glb`"}};
    write_game(*state, SECTIONS);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("g/rules/models.ini",
                      arena_format(*state, "[model flag]\nfile = banner.gltf\n\n%s\n[model big]\nfile = banner.gltf\n",
                                   CASES[i][0]));
        const char *errors = shell_run(*state, 1, "myriad check g").err;
        assert_contains(errors, CASES[i][1]);
        assert_string_equal(strchr(errors, '\n'), "\n");
    }
}

static bool is_pure_green(Pixel pixel) {
    return pixel.g > 90 && pixel.r < 30 && pixel.b < 30;
}

static bool is_team_blue(Pixel pixel) {
    return pixel.b > 100 && pixel.b > 2 * pixel.r;
}

static void the_preview_shows_a_keyed_stripe_in_the_players_colour(void **state) {
    static const char *const FLAGS[] = {"--gpu gles", "--gpu vulkan --player 2"};
    write_game(*state, SECTIONS);
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        const char *command = arena_format(
            *state,
            "myriad model --game g flag --names --json -o a.png --validate --size 240x160 --turn 0 --quality low %s",
            FLAGS[i]);
        assert_contains(shell_run(*state, 0, command).out, "\"animations\": [\"Walking_A\", \"Survey\"]}}");
        const Picture *picture = read_picture(*state);
        assert_int_equal(count_in(picture, 0, WIDTH, is_pure_green), 0);
        assert_int_equal(count_in(picture, 0, WIDTH / 2, is_team_blue) > 1000, i == 0);
        assert_int_equal(count_in(picture, WIDTH / 2, WIDTH, is_team_blue), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(options_hold_in_the_folder_in_a_pack_and_for_a_guest),
        SCRATCH_TEST(a_section_cannot_lead_a_guest_to_import_what_a_server_sent),
        SCRATCH_TEST(a_reload_reads_again_only_what_its_options_change_and_the_sim_is_untouched),
        SCRATCH_TEST(check_gives_each_mistake_at_its_line),
        SCRATCH_TEST(the_preview_shows_a_keyed_stripe_in_the_players_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
