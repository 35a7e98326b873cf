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

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_portrait_shows_a_texture_and_its_holes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
