/* The C API's factions, options, pools, modifiers and cargo. */
#include "myriad/myriad.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static MyrMatch *open_match(const char *factions, const char *options) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\n");
    scratch_write("g/rules/a.ini",
                  "[pool mana]\n[unit mage]\nhealth = 50\nspeed = 4\nsight = 12\npools = 40 mana\nabilities = hex\n"
                  "[unit cart]\nhealth = 50\nspeed = 4\ncapacity = 1\n"
                  "[ability hex]\ntargets = enemy\nautocast = cart\nrange = 9\ncost = 30 mana\ndo = apply dazed\n"
                  "[modifier dazed]\nlasts = 60\nflags = stunned\n"
                  "[faction elves]\n[faction orcs]\nhealth = +20%\n[option pace]\nchoices = calm, wild\n");
    scratch_write("g/a.level",
                  "MYRIAD_LEVEL 1\nsize 64 32\nspawn 1 mage 10 10\nspawn 1 cart 6 10\nspawn 2 mage 18 10\n");
    return myr_match_create_with("g", "g/a.level", NULL, factions, options, 0);
}

static const MyrView *play(MyrMatch *match, int ticks) {
    while (ticks--) myr_match_step(match);
    return myr_match_view(match, 1);
}

static MyrUnit find(const MyrView *view, int player, const char *type) {
    size_t count;
    const MyrUnit *units = myr_view_units(view, &count);
    while (count--)
        if (myr_unit_owner(view, units[count]) == player && !strcmp(myr_unit_type(view, units[count]), type))
            return units[count];
    return 0;
}

static void factions_and_options_are_chosen_by_name(void **state) {
    (void)state;
    MyrMatch *match = open_match("orcs", "pace=wild");
    assert_string_equal(myr_match_faction(match, 1), "orcs");
    assert_string_equal(myr_match_faction(match, 2), myr_match_faction_name(match, 0));
    assert_null(myr_match_faction(match, 3));
    assert_null(myr_match_faction_name(match, 2));
    assert_string_equal(myr_match_option(match, "pace"), "wild");
    assert_null(myr_match_option(match, "size"));
    const MyrView *view = play(match, 0);
    assert_int_equal(myr_unit_max_health(view, find(view, 1, "mage")), 60);
    myr_match_destroy(match);
    assert_null(open_match("orks", NULL));
    assert_contains(myr_error(), "did you mean `orcs`?");
    assert_null(open_match(NULL, "pace"));
    assert_contains(myr_error(), "NAME=VALUE");
}

static void a_cast_on_a_unit_spends_a_pool_and_leaves_a_modifier(void **state) {
    (void)state;
    MyrMatch *match = open_match(NULL, NULL);
    const MyrView *view = play(match, 0);
    MyrUnit mage = find(view, 1, "mage");
    MyrUnit enemy = find(view, 2, "mage");
    assert_true(myr_unit_can_cast(view, mage, "hex"));
    assert_false(myr_command_at(match, 1, "cast hex", &mage, 1, 18, 10));
    assert_contains(myr_error(), "myr_command_on");
    assert_true(myr_command(match, 1, "autocast hex no", &mage, 1));
    assert_true(myr_command_on(match, 1, "cast hex", &mage, 1, enemy));
    view = play(match, 60);
    double value;
    double most;
    assert_true(myr_unit_pool(view, mage, myr_match_pool_name(match, 0), &value, &most) && value == 10 && most == 40);
    assert_false(myr_unit_pool(view, enemy, "mana", NULL, NULL));
    assert_int_equal(myr_unit_stacks(view, enemy, myr_match_modifier_name(match, 0)), 1);
    assert_int_equal(myr_unit_stacks(view, enemy, NULL), -1);
    assert_true(myr_unit_has_flag(view, enemy, "stunned") && !myr_unit_has_flag(view, mage, "stunned"));
    assert_false(myr_unit_can_cast(view, mage, "hex"));
    assert_true(myr_command_on(match, 1, "cast hex", &mage, 1, enemy));
    assert_string_equal(myr_view_refusal_name(play(match, 1), 0), "pool");
    myr_match_destroy(match);
}

static void a_passenger_enters_and_is_unloaded_at_a_place(void **state) {
    (void)state;
    MyrMatch *match = open_match(NULL, NULL);
    const MyrView *view = play(match, 0);
    MyrUnit mage = find(view, 1, "mage");
    MyrUnit cart = find(view, 1, "cart");
    assert_true(myr_command_on(match, 1, "enter", &mage, 1, cart));
    view = play(match, 60);
    assert_string_equal(myr_unit_order(view, mage), "inside");
    assert_int_equal(myr_unit_carrier(view, mage), cart);
    assert_true(myr_command_at(match, 1, "unload", &cart, 1, 6, 25));
    view = play(match, 200);
    double x;
    double z;
    assert_true(myr_unit_position(view, mage, &x, &z) && z > 22);
    assert_int_equal(myr_unit_carrier(view, mage), 0);
    myr_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(factions_and_options_are_chosen_by_name),
        SCRATCH_TEST(a_cast_on_a_unit_spends_a_pool_and_leaves_a_modifier),
        SCRATCH_TEST(a_passenger_enters_and_is_unloaded_at_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
