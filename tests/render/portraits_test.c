#include "asset/gltf.h"
#include "render/units/portraits.h"

static void a_portrait_shows_a_texture_and_its_holes(void **state) {
    static const char RULES[] = "[unit banner]\nhealth = 1\nradius = 0.5\nspeed = 1\nsight = 1\nmodel = banner.gltf\n";
    Rules *rules = ARENA_NEW(*state, Rules);
    Diag diag = {0};
    gltf_write_banner(*state, "banner.gltf", "Cheer");
    assert_true(rules_parse(*state, &(TextFile){"rules", RULES, sizeof RULES - 1}, 1, rules, &diag));
    Visuals *visuals = visuals_load(rules, &(GameFolder){.own = "."}, &diag);
    assert_string_equal(diag.text, "");
    UiPicture atlas = portraits_paint(*state, visuals)->atlas;
    visuals_free(visuals);

    const Colour *row = (const Colour *)atlas.pixels + PORTRAIT_SIDE / 2 * atlas.width;
    Colour left = row[PORTRAIT_SIDE * 3 / 10];
    Colour right = row[PORTRAIT_SIDE * 7 / 10];
    assert_true(left.a == 255 && left.g > 100 && left.r == 0);
    assert_int_equal(row[PORTRAIT_SIDE / 2].a, 0);
    assert_true(right.a == 255 && right.r > 100 && right.g == 0);
}

static void the_portraits_of_the_largest_game_fit_one_texture(void **state) {
    Rules rules = {.types = ARENA_ARRAY(*state, UnitType, RULES_MAX_TYPES), .type_count = RULES_MAX_TYPES};
    Visuals *visuals = ARENA_NEW(*state, Visuals);
    const Model *model = model_placeholder(*state, true);
    visuals->rules = &rules;
    for (int32_t type = 0; type < RULES_MAX_TYPES; type++)
        visuals->visuals[type] = (UnitVisual){&rules.types[type], .model = model};
    const Portraits *portraits = portraits_paint(*state, visuals);
    UiPicture atlas = portraits->atlas;
    assert_true(atlas.width <= GPU_MAX_TEXTURE_SIDE && atlas.height <= GPU_MAX_TEXTURE_SIDE);
    int across = atlas.width / portraits->side;
    int last = 2 * (RULES_MAX_TYPES - 1);
    const Colour *first_middle = (const Colour *)atlas.pixels + portraits->side / 2 * (atlas.width + 1);
    const Colour *last_middle = first_middle + (last / across * atlas.width + last % across) * portraits->side;
    assert_int_equal(first_middle->a, 255);
    assert_memory_equal(first_middle, last_middle, sizeof(Colour));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_portrait_shows_a_texture_and_its_holes),
        SCRATCH_TEST(the_portraits_of_the_largest_game_fit_one_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
