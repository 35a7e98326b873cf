#include "rules/sample.h"

#define BOAT "[movement boat]\ndeep_water = 100%\n"

static void a_units_own_key_outweighs_the_one_that_it_inherits(void **state) {
    Rules rules = sample_parse(*state, BOAT "[unit bird]\nhealth = 1\nflies = yes\n"
                                            "[unit duck]\ninherits = bird\nmovement = boat\n"
                                            "[unit duckling]\ninherits = duck\n"
                                            "[unit swan]\ninherits = duck\nflies = yes\n"
                                            "[unit hen]\ninherits = swan\nflies = no\n");
    static const char *const CLASSES[][2] = {
        {"bird", "air"}, {"duck", "boat"}, {"duckling", "boat"}, {"swan", "air"}, {"hen", "ground"}};
    for (int i = 0; i < COUNT_OF(CLASSES); i++) {
        const UnitType *type = sample_type(&rules, CLASSES[i][0]);
        assert_string_equal(type->movement->name, CLASSES[i][1]);
        assert_int_equal(type->flies, type->movement->passability.flies);
        assert_int_equal(*type->tags.bits, 1 << (type->flies ? TAG_AIR : TAG_GROUND));
    }
}

static void classes_share_their_layers_only_if_they_route_alike(void **state) {
    Rules rules = sample_parse(*state, BOAT
                               "[movement wheels]\ninherits = ground\ndirt = 150%\n"
                               "[unit car]\nhealth = 1\nmovement = wheels\n"
                               "[movement slow]\ngrass = 50%\ndirt = 50%\nsand = 50%\nrock = 50%\nshallow_water = 50%\n"
                               "[unit snail]\nhealth = 1\nmovement = slow\n"
                               "[unit jet]\nhealth = 1\nmovement = air\n"
                               "[unit ship]\nhealth = 1\nmovement = boat\n");
    assert_int_equal(sample_type(&rules, "snail")->nav_class, 0);
    assert_int_equal(sample_type(&rules, "car")->nav_class, 2);
    assert_int_equal(sample_type(&rules, "jet")->nav_class, 1);
    assert_int_equal(sample_type(&rules, "ship")->nav_class, 3);
    assert_int_equal(passability_key(rules.ground->passability), passability_key(PASSABILITY_GROUND));
    assert_int_equal(passability_key(sample_type(&rules, "jet")->movement->passability),
                     passability_key(PASSABILITY_AIR));
}

static void the_fingerprint_sees_a_changed_built_in_class_but_not_how_it_is_named(void **state) {
    uint64_t plain = sample_parse(*state, "[unit a]\nhealth = 1\nflies = yes\n").fingerprint;
    assert_int_equal(sample_parse(*state, "[unit a]\nhealth = 1\nmovement = air\n").fingerprint, plain);
    assert_int_not_equal(
        sample_parse(*state, "[unit a]\nhealth = 1\nflies = yes\n[change movement air]\ncrags = 0%\n").fingerprint,
        plain);
}

static void classes_that_make_no_sense_are_refused(void **state) {
    static const char *const CASES[][2] = {
        {BOAT "[unit a]\nhealth = 1\nmovement = boot\n", "did you mean `boat`"},
        {BOAT "[unit a]\nhealth = 1\nmovement = boat\nflies = yes\n", "f:6:9: error: unit `a` sets both"},
        {BOAT "[unit a]\nhealth = 1\nmovement = boat\nfootprint = 2\n", "f:5:12: error: unit `a` has a `footprint`"},
        {"[change movement ground]\nflies = yes\n", "f:1:18: error: movement `ground` needs `flies = no`"},
        {"[movement air]\ngrass = 100%\n", "f:1:11: error: movement `air` needs `flies = yes`"},
        {"[movement a]\ngrass = 1\n", "must be in percent"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diag diag = {0};
        assert_false(sample_try(*state, CASES[i][0], &(Rules){0}, &diag));
        assert_contains(diag.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_units_own_key_outweighs_the_one_that_it_inherits),
        SCRATCH_TEST(classes_share_their_layers_only_if_they_route_alike),
        SCRATCH_TEST(the_fingerprint_sees_a_changed_built_in_class_but_not_how_it_is_named),
        SCRATCH_TEST(classes_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
