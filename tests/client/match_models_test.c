/* The models of effects and of walls' arms travel as a unit's does. */
#include "asset/baked_model.h"
#include "client/packs/art.h"
#include "client/packs/bundle.h"
#include "net/server.h"
#include "project/game.h"
#include "render/units/visuals.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

#define WEDGE "v -1 0 -1\nv 1 0 -1\nv 0 3 1\nf 1 2 3\n"

static const char *const USED[] = {"arm.obj", "bones.obj", "ice.obj", "plank.obj"};
static const char EFFECTS[] = "[effect fall]\nwith = bones\n[effect bones]\nshape = remains\nmodel = bones.obj\n"
                              "[effect dust-trail-on-rock]\nshape = model\nmodel = plank.obj\n"
                              "[effect skate]\n[effect skate-on-sand]\nshape = model\nmodel = ice.obj\n"
                              "[effect unused]\nshape = model\nmodel = missing.obj\n";

static GameFolder write_game(Arena *arena, Rules *rules) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini", "[unit wall]\nhealth = 1\nfootprint = 1\nmodel = none\narm_model = arm.obj\n"
                                   "death_effect = fall\nmove_effect = skate\n");
    scratch_write("g/effects/a.ini", EFFECTS);
    for (int i = 0; i < COUNT_OF(USED); i++) scratch_write(arena_format(arena, "g/%s", USED[i]), WEDGE);
    GameFolder game = {.own = "g"};
    assert_true(game_load_rules(arena, &game, rules, &(Diag){0}));
    return game;
}

static void assert_whole(Arena *arena, const GameFolder *game, const Rules *rules) {
    for (int i = 0; i < COUNT_OF(USED); i++)
        assert_true(model_file_is_baked(arena_format(arena, "%s/%s", game->own, USED[i])));
    Diag diag = {0};
    visuals_free(visuals_load(rules, game, &diag));
    assert_string_equal(diag.text, "");
}

static void a_pack_and_a_guest_get_them_baked(void **state) {
    Rules rules;
    GameFolder game = write_game(*state, &rules);
    Diag diag = {0};
    PackEntries files;
    assert_true(bundle_collect(*state, &game, &files, &diag));
    assert_true(bundle_unpack(bundle_seal(*state, files), "packed", &diag));
    assert_whole(*state, &(GameFolder){.own = "packed"}, &rules);

    Bytes art = art_bake(*state, &rules, &game, &diag);
    GameFolder received;
    assert_true(art_unpack(art, "cache", &diag) && art_open(*state, art_hash(art), "cache", &rules, &received, &diag));
    assert_whole(*state, &received, &rules);
    assert_string_equal(diag.text, "");
}

static void one_that_came_unbaked_never_reaches_an_importer(void **state) {
    Rules rules;
    write_game(*state, &rules);
    for (int i = 0; i < COUNT_OF(USED); i++) {
        PackEntry files[] = {{.name = "effects/a.ini", {(const uint8_t *)EFFECTS, strlen(EFFECTS)}},
                             {.name = USED[i], {(const uint8_t *)WEDGE, strlen(WEDGE)}}};
        Bytes art = pack_file_seal(*state, (PackEntries){files, 2}, &(Format){"MYRIAD_ART", .version = 1}, false);
        Diag diag = {0};
        assert_true(art_unpack(art, "cache", &diag));
        assert_false(art_open(*state, art_hash(art), "cache", &rules, &(GameFolder){0}, &diag));
        assert_contains(diag.text, "not a baked one");
    }
}

static void check_names_the_line_of_one_that_is_wrong(void **state) {
    Rules rules;
    write_game(*state, &rules);
    GameCheckDesc desc = {.path = "g"};
    assert_string_equal(game_check_run(*state, &desc), "");
    scratch_write("g/effects/a.ini", "[effect fall]\nshape = model\nmodel = bonse.obj\n[effect skate]\nshape = model\n"
                                     "[effect out]\nmodel = ../x.obj\n");
    const char *errors = game_check_run(*state, &desc);
    assert_contains(errors, "a.ini:3:9: error");
    assert_contains(errors, "did you mean `bones.obj`?");
    assert_contains(errors, "effect `skate` has `shape = model`, so it needs a `model`");
    assert_contains(errors, "a.ini:7:9: error: model must be a path inside the game's folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_pack_and_a_guest_get_them_baked),
        SCRATCH_TEST(one_that_came_unbaked_never_reaches_an_importer),
        SCRATCH_TEST(check_names_the_line_of_one_that_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
