/* The combat model, on pairs of types that differ in one mechanic. Each claim is checked against a real fight. */
#include "ai/contest.h"
#include "base/text.h"
#include "rules/combat_model.h"

static const char RULES[] = "[game]\ndamage_types = fire\n[pool shields]\nabsorbs = 100%\n[pool ammo]\n[pool energy]\n"
                            "[unit plain]\nhealth = 100\nspeed = 3\ntags = soft\nweapon = gun\n"
                            "[weapon gun]\ndamage = 5\nrange = 5\n"
                            "[modifier dazed]\nlasts = 0.6\nflags = stunned\n"
                            "[modifier poisoned]\nlasts = 3\non_pulse = drain 6\nperiod = 0.5\n"
                            "[modifier hardy]\nlasts = forever\ndamage_taken = -50%\n";

static const struct {
    const char *unit, *more;
    bool wins;
} VARIANTS[] = {
    {"weapon = gun, other", "[weapon other]\ninherits = gun\n", true},
    {"weapon = other", "[weapon other]\ninherits = gun\nburst = 3\n", true},
    {"weapon = other", "[weapon other]\ninherits = gun\nwindup = 1\n", false},
    {"weapon = other", "[weapon other]\ninherits = gun\naccuracy = 40%\n", false},
    {"weapon = other", "[weapon other]\ninherits = gun\nspread = 6\n", false},
    {"weapon = other", "[weapon other]\ninherits = gun\nrange = 7\nmin_range = 6\n", false},
    {"weapon = other", "[weapon other]\ninherits = gun\nagainst = soft: +100%\n", true},
    {"weapon = other\npools = 3 ammo", "[weapon other]\ninherits = gun\ncost = 1 ammo\n", false},
    {"weapon = other", "[weapon other]\ninherits = gun\non_hit = chain 2 within 3 enemy: damage 5\n", true},
    {"weapon = other", "[weapon other]\ninherits = gun\non_hit = apply dazed\n", true},
    {"weapon = other", "[weapon other]\ninherits = gun\napplies = poisoned\n", true},
    {"pools = 100 shields", "", true},
    {"flags = cloaked", "", true},
    {"modifiers = hardy", "", true},
    {"abilities = leech", "[ability leech]\ntrigger = hit\ndo = self: heal 100% of damage\n", true},
    {"abilities = bolt", "[ability bolt]\ntargets = enemy\nautocast = enemy\nrange = 5\ndo = damage 10\n", true},
};

static void open_pair(Contest *contest, Arena *arena, const char *unit, const char *more) {
    const char *rules = arena_format(arena, "%s[unit variant]\ninherits = plain\n%s\n%s", RULES, unit, more);
    contest_open(contest, &(ContestDesc){.rules = rules,
                                         .records = "size 48 32\nspawn 1 variant 12 12 2 8\nspawn 2 plain 30 12 2 8\n"
                                                    "order 0 1 attack-move 32 16\norder 0 2 attack-move 10 16\n"});
}

static int32_t power_of(const Contest *contest, const char *type, const char *victim) {
    const UnitType *types = contest->rules.types;
    return combat_power(&contest->rules, &types[contest_type(contest, type)], &types[contest_type(contest, victim)]);
}

static void it_predicts_who_wins_when_one_side_has_a_mechanic(void **state) {
    (void)state;
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        Contest contest;
        open_pair(&contest, &arena, VARIANTS[i].unit, VARIANTS[i].more);
        int32_t edge = power_of(&contest, "variant", "plain") - power_of(&contest, "plain", "variant");
        if (VARIANTS[i].wins ? edge <= 0 : edge >= 0) fail_msg("the model is wrong about variant %d", i);
        contest_play(&contest, 120);
        if ((match_winner(contest.match) == 1) != VARIANTS[i].wins) fail_msg("variant %d fought otherwise", i);
        contest_close(&contest);
    }
    arena_free(&arena);
}

static void a_resistance_counts_only_against_its_damage_type(void **state) {
    (void)state;
    Arena arena = {0};
    Contest contest;
    open_pair(&contest, &arena, "resists = 100% fire",
              "[unit burner]\ninherits = plain\nweapon = flame\n[weapon flame]\ninherits = gun\ndamage_type = fire\n");
    assert_int_equal(power_of(&contest, "burner", "variant"), 0);
    assert_int_equal(power_of(&contest, "plain", "variant"), power_of(&contest, "burner", "plain"));
    contest_close(&contest);
    arena_free(&arena);
}

static void lists_that_run_each_other_are_still_rated(void **state) {
    (void)state;
    Arena arena = {0};
    Contest contest;
    open_pair(&contest, &arena, "abilities = echo",
              "[ability echo]\ntrigger = hit\ndo = damage 1000000\ndo = area 8 enemy: run echo\ndo = run echo\n");
    assert_true(power_of(&contest, "variant", "plain") > power_of(&contest, "plain", "variant"));
    contest_close(&contest);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_predicts_who_wins_when_one_side_has_a_mechanic),
        cmocka_unit_test(a_resistance_counts_only_against_its_damage_type),
        cmocka_unit_test(lists_that_run_each_other_are_still_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
