#include "rules/sample.h"
#include "rules/terrain.h"

#include <string.h>

#define SNOW "[terrain snow]\nletter = n\n"
#define ROAD "[terrain road]\nletter = P\ninherits = dirt\n"

static Rules with(Arena *arena, const char *text) {
    return sample_parse(arena, arena_format(arena, "%s%s", UNIT, text));
}

static int kind_of_letter(char letter) {
    return TERRAIN_FIRST_OWN + (int)(strchr(TERRAIN_OWN_LETTERS, letter) - TERRAIN_OWN_LETTERS);
}

static void a_class_has_the_parents_speed_on_a_kind_that_it_does_not_name(void **state) {
    Rules rules = with(*state, "movement = cart\n" SNOW ROAD "[terrain lane]\nletter = l\ninherits = road\n"
                               "[terrain ice]\nletter = i\ninherits = snow\n"
                               "[movement cart]\ninherits = ground\ndirt = 150%\n[change movement cart]\nice = 0%\n"
                               "[change movement ground]\nsnow = 60%\n");
    const Movement *cart = rules.types[0].movement;
    assert_int_equal(cart->speed_percent[kind_of_letter('l')], 150);
    assert_int_equal(cart->speed_percent[kind_of_letter('n')], 60);
    assert_int_equal(rules.ground->speed_percent[kind_of_letter('i')], 60);
    assert_int_equal(rules.ground->speed_percent[kind_of_letter('p')], 100);
    assert_int_equal(cart->passability.open, TERRAIN_UNBLOCKED & ~(1 << kind_of_letter('i')));
}

/* Saves hold the key. */
static void own_kinds_leave_the_key_of_an_old_class_as_it_was(void **state) {
    Rules rules = with(*state, "movement = boat\n[movement boat]\ndeep_water = 100%\n");
    assert_int_equal(passability_key(rules.ground->passability), 0x1f << 2);
    assert_int_equal(passability_key(rules.types[0].movement->passability), 0x20 << 2);
}

static void looks_and_scenery_are_read_and_bear_on_no_match(void **state) {
    Rules rules = with(*state, "[terrain grass]\ntexture = a.png\ntexture_size = 3\nregular = yes\nblend = 1\n"
                               "scatter = 0.5% stump, 2% reeds\n[change terrain forest]\nobstacles = birch\n"
                               "[terrain cliffs]\ncolour = #102030\n[scenery stump]\nradius = 0.25\n"
                               "[scenery birch]\ninherits = oak\ncolour = #000000 to #ffffff\n");
    assert_int_equal(rules.fingerprint, with(*state, "").fingerprint);
    const TerrainRules *terrain = rules_terrain(&rules);
    const TerrainType *grass = &terrain->types[TERRAIN_GRASS];
    assert_string_equal(grass->texture.path, "a.png");
    assert_true(grass->texture_size == 3 * FIXED_ONE && grass->is_regular && grass->blend == FIXED_ONE);
    assert_int_equal(grass->scatter.items[0].percent, FIXED_HALF);
    assert_string_equal(terrain->scenery[grass->scatter.items[0].type].model.path, "models/stump.glb");
    const SceneryType *birch = &terrain->scenery[terrain->types[TERRAIN_FOREST].obstacles.items[0].type];
    assert_true(birch->shape == SCENERY_OAK && !birch->model.path[0] && birch->colours.count == 2);
    assert_int_equal(terrain->types[LOOK_OF_CLIFFS].colour.rgb, 0x102030);
}

static void a_kinds_letter_parent_and_speeds_bear_on_a_match(void **state) {
    static const char *const TEXTS[] = {"",
                                        SNOW,
                                        "[terrain snow]\nletter = o\n",
                                        SNOW "inherits = sand\n",
                                        SNOW "[change movement land]\nsnow = 0%\n",
                                        SNOW "[change movement land]\nsnow = 1%\n"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(with(*state, TEXTS[i]).fingerprint, with(*state, TEXTS[j]).fingerprint);
    assert_int_equal(with(*state, SNOW "colour = #ffffff\ngenerated_as = ground\n").fingerprint,
                     with(*state, SNOW).fingerprint);
}

static void mistakes_are_named(void **state) {
    static const char *const CASES[][2] = {
        {"[terrain snow]\n", "f:1:10: error: terrain `snow` needs a line `letter = ...`"},
        {"[terrain snow]\nletter = s\n", "f:2:10: error: letter must be one letter, other than the built-in"},
        {SNOW "[terrain tar]\nletter = N\n", "f:4:10: error: terrain `snow` has the letter `N` too"},
        {"[terrain grass]\nletter = n\n", "takes no `letter`, since it is built in"},
        {"[terrain grass]\ninherits = sand\n", "is built in, so it cannot inherit"},
        {"[terrain deep_water]\ntexture = a.png\n", "water has only a `colour`"},
        {SNOW "inherits = deep_water\n", "f:3:12: error: a game's own terrain is dry land"},
        {SNOW "texture = ../a.png\n", "inside the game's folder"},
        {SNOW "scatter = reeds\n", "needs a share of the tiles"},
        {SNOW "scatter = 60% reeds, 41% oak\n", "add up to at most 100%"},
        {SNOW "obstacles = 10% oka\n", "did you mean `oak`?"},
        {SNOW "generated_as = road\n", "did you mean `roads`?"},
        {"[terrain flies]\nletter = f\n", "is a key of `[movement]`"},
        {SNOW "[movement ski]\nsnwo = 90%\n", "f:4:1: error: expected a key of `[movement]` or a kind of terrain, but "
                                              "found `snwo`; did you mean `snow`?"},
        {SNOW "[movement ski]\nsnow = 9\n", "f:4:8: error: snow must be in percent"},
        {SNOW "[movement ski]\nsnow = 9%\nSNOW = 8%\n", "already set on line 4"},
        {"[movement ski]\ncliffs = 9%\n", "or a kind of terrain"},
        {SNOW "[modifier cold]\nwhile = on snwo\n", "did you mean `snow`?"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diag diag = {0};
        assert_false(sample_try(*state, CASES[i][0], &(Rules){0}, &diag));
        assert_contains(diag.text, CASES[i][1]);
        assert_int_equal(diag.count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_class_has_the_parents_speed_on_a_kind_that_it_does_not_name),
        SCRATCH_TEST(own_kinds_leave_the_key_of_an_old_class_as_it_was),
        SCRATCH_TEST(looks_and_scenery_are_read_and_bear_on_no_match),
        SCRATCH_TEST(a_kinds_letter_parent_and_speeds_bear_on_a_match),
        SCRATCH_TEST(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
