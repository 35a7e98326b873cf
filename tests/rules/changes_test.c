#include "rules/sample.h"

#define BASE                                                                                   \
    "[unit hut]\nhealth = 9\nfootprint = 2\nmakes = a\n[unit worker]\nhealth = 1\nspeed = 1\n" \
    "[unit a]\nhealth = 5\nspeed = 2\ntags = light\nabilities = jump\n[ability jump]\n[ability hide]\n"

static const char *names_of(Arena *arena, const Rules *rules, Products products) {
    const char *names = "";
    for (int32_t index = 0; index < products.count; index++)
        names = arena_format(arena, "%s%s ", names, product_label(rules, products.items[index]).title);
    return names;
}

static void a_change_alters_only_its_keys_and_reaches_children(void **state) {
    Rules rules = sample_parse(*state, "[change unit a]\nhealth = 7\n[change game]\ntitle = Mine\n" BASE
                                       "[unit child]\ninherits = a\n[change unit a]\narmour = 1\n");
    const UnitType *child = sample_type(&rules, "child");
    assert_true(child->health == 7 && child->armour == 1 && child->speed == 2 * FIXED_ONE);
    assert_string_equal(rules.game.label.title, "Mine");
}

static void a_plus_adds_to_a_list_and_leaves_the_parents_alone(void **state) {
    Rules rules = sample_parse(*state, BASE "[change unit hut]\nmakes += worker, a\n"
                                            "[unit child]\ninherits = a\ntags+=heavy\nabilities += hide, jump\n");
    assert_string_equal(names_of(*state, &rules, sample_type(&rules, "hut")->makes), "A Worker ");
    const UnitType *parent = sample_type(&rules, "a");
    const UnitType *child = sample_type(&rules, "child");
    assert_true(parent->ability_count == 1 && child->ability_count == 2);
    assert_true((*child->tags.bits & *parent->tags.bits) == *parent->tags.bits &&
                *child->tags.bits != *parent->tags.bits);
}

static void made_by_adds_to_the_maker_and_to_children_that_share_its_list(void **state) {
    Rules rules =
        sample_parse(*state, BASE "[unit lancer]\ninherits = a\nmade_by = hut\n[unit elite]\ninherits = lancer\n"
                                  "[upgrade drill]\nmade_by = hut\n"
                                  "[unit fort]\ninherits = hut\nmade_by = worker\n"
                                  "[unit farm]\ninherits = hut\nmakes = worker\n");
    assert_string_equal(names_of(*state, &rules, sample_type(&rules, "hut")->makes), "A Lancer Drill ");
    assert_string_equal(names_of(*state, &rules, sample_type(&rules, "fort")->makes), "A Lancer Drill ");
    assert_string_equal(names_of(*state, &rules, sample_type(&rules, "farm")->makes), "Worker ");
    assert_string_equal(names_of(*state, &rules, sample_type(&rules, "worker")->builds), "Fort ");
}

static void rules_that_mean_the_same_have_one_fingerprint(void **state) {
    uint64_t made_by = sample_parse(*state, BASE "[change unit worker]\nmade_by = hut\n").fingerprint;
    assert_true(made_by == sample_parse(*state, BASE "[change unit hut]\nmakes = a, worker\n").fingerprint);
    assert_true(made_by != sample_parse(*state, BASE).fingerprint);
}

static bool parse(Arena *arena, const char *text, size_t size, Diag *diag) {
    return rules_parse(arena, &(TextFile){"f", text, size}, 1, &(Rules){0}, diag);
}

static void damaged_changes_are_explained(void **state) {
    (void)state;
    assert_damage_is_explained(parse, BASE "[change unit hut]\nmakes += worker\n[change unit a]\nabilities += hide\n"
                                           "inherits = worker\n[unit b]\ninherits = hut\nmade_by = worker, a\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_change_alters_only_its_keys_and_reaches_children),
        SCRATCH_TEST(a_plus_adds_to_a_list_and_leaves_the_parents_alone),
        SCRATCH_TEST(made_by_adds_to_the_maker_and_to_children_that_share_its_list),
        SCRATCH_TEST(rules_that_mean_the_same_have_one_fingerprint),
        cmocka_unit_test(damaged_changes_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
