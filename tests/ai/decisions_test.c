/* Small scenes, under rules that the opponent has never met, in which one decision is right. */

#include "ai/contest.h"
#include "base/random.h"
#include "base/text.h"

static const char RULES[] = "[resource gold]\nstart = 400\n"
                            "[unit hut]\nhealth = 100000\nfootprint = 2\nsight = 20\n"
                            "[unit camp]\ninherits = hut\nmakes = archer, pikeman\n"
                            "[unit beacon]\ninherits = hut\nsight = 24\nfootprint = 1\n"
                            "[unit archer]\nhealth = 200\nspeed = 4\ncost = 10 gold\ntime = 0.5\nweapon = bow\n"
                            "[weapon bow]\ndamage = 2\nrange = 4\nbonus = 20\nbonus_against = soft\n"
                            "[unit pikeman]\ninherits = archer\nweapon = pike\n"
                            "[weapon pike]\ninherits = bow\nbonus_against = mounted\n"
                            "[unit knight]\ninherits = archer\nspeed = 0.1\nsight = 4\ntags = mounted\nweapon = club\n"
                            "[unit peasant]\ninherits = knight\ntags = soft\n"
                            "[weapon club]\ndamage = 8\nrange = 1\n";

static void open_scene(Contest *contest, const char *records) {
    contest_open(contest, &(ContestDesc){.rules = RULES, .records = records, .controllers = {CONTROLLER_HARD}});
}

static void it_attacks_the_less_defended_of_two_targets(void **state) {
    (void)state;
    Arena arena = {0};
    for (int32_t guarded = 20; guarded <= 140; guarded += 120) {
        Contest contest;
        open_scene(&contest,
                   arena_format(&arena,
                                "size 160 60\nspawn 1 archer 78 28 5 5\nspawn 1 beacon 20 50\nspawn 1 beacon 140 50\n"
                                "spawn 2 hut 20 30\nspawn 2 hut 140 30\nspawn 2 knight %d 27 4 2\n",
                                guarded - 2));
        contest_play(&contest, 20);
        assert_int_equal(contest_count_near(&contest, 1, "archer", 160 - guarded, 30), 25);
        contest_close(&contest);
    }
    arena_free(&arena);
}

static void it_defends_against_the_stronger_of_two_invaders(void **state) {
    (void)state;
    Arena arena = {0};
    for (int32_t stronger = 30; stronger <= 130; stronger += 100) {
        Contest contest;
        open_scene(&contest, arena_format(&arena,
                                          "size 160 60\nspawn 1 camp 80 40\nspawn 1 archer 78 28 5 5\n"
                                          "spawn 1 hut 30 30\nspawn 1 hut 130 30\n"
                                          "spawn 2 peasant %d 22 6 4\nspawn 2 peasant %d 22 3 2\n",
                                          stronger, 160 - stronger));
        contest_play(&contest, 14);
        assert_in_range(contest_count_near(&contest, 1, "archer", stronger, 26), 20, 100);
        assert_int_equal(contest_count_near(&contest, 1, "archer", 160 - stronger, 26), 0);
        contest_close(&contest);
    }
    arena_free(&arena);
}

static void it_makes_what_counters_the_enemy_that_it_has_seen(void **state) {
    (void)state;
    static const struct {
        const char *enemy, *counter, *other;
    } CASES[] = {{"knight", "pikeman", "archer"}, {"peasant", "archer", "pikeman"}};
    Arena arena = {0};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Contest contest;
        open_scene(&contest,
                   arena_format(&arena,
                                "size 160 60\nspawn 1 camp 10 30\nspawn 1 beacon 130 30\nspawn 2 %s 148 27 3 7\n",
                                CASES[index].enemy));
        contest_play(&contest, 15);
        assert_in_range(contest_count(&contest, 1, CASES[index].counter),
                        3 * contest_count(&contest, 1, CASES[index].other) + 5, 40);
        contest_close(&contest);
    }
    arena_free(&arena);
}

/* A digest of what player 1 has, and where, after a while with such enemies on the map. */
static uint64_t conduct_against(const char *enemies) {
    Arena arena = {0};
    Contest contest;
    open_scene(&contest, arena_format(&arena, "size 160 60\nspawn 1 camp 10 30\nspawn 2 hut 150 5\n%s", enemies));
    contest_play(&contest, 12);
    const ViewUnits *units = &contest.view.units;
    uint64_t digest = 0;
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == 1)
            digest +=
                random_hash((uint64_t)units->at[row].x << 32 | (uint64_t)units->at[row].z << 8 | units->type[row]);
    contest_close(&contest);
    arena_free(&arena);
    return digest;
}

static void only_enemies_that_it_can_see_change_what_it_does(void **state) {
    (void)state;
    assert_int_equal(conduct_against("spawn 2 knight 148 40 3 7\n"), conduct_against("spawn 2 peasant 130 30 7 3\n"));
    assert_int_not_equal(conduct_against("spawn 2 knight 8 46 3 2\n"), conduct_against("spawn 2 peasant 8 46 3 2\n"));
}

static void it_hunts_down_an_enemy_that_it_has_never_seen(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest, "size 90 70\nspawn 1 archer 4 4 4 4\nspawn 2 peasant 85 5\n");
    contest_play(&contest, 900);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void knowing_nothing_it_makes_for_the_far_side_of_the_map(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest, "size 120 60\nspawn 1 archer 10 10 4 4\nspawn 2 hut 108 50\n");
    contest_play(&contest, 32);
    assert_int_equal(contest_count_near(&contest, 1, "archer", 108, 50), 16);
    contest_close(&contest);
}

/* Under the default rules, with an enemy that stays at home. */
static int winner_after_a_minute(const char *holdings) {
    Arena arena = {0};
    Contest contest;
    const char *records = arena_format(&arena, "size 120 40\nspawn 2 core 110 20\n%s", holdings);
    contest_open(&contest, &(ContestDesc){.records = records, .controllers = {CONTROLLER_NORMAL}});
    contest_play(&contest, 60);
    int winner = match_winner(contest.match);
    contest_close(&contest);
    arena_free(&arena);
    return winner;
}

static void it_resigns_only_when_it_can_never_field_an_army_again(void **state) {
    (void)state;
    assert_int_equal(winner_after_a_minute("spawn 1 lab 10 20\n"), 2);
    assert_int_equal(winner_after_a_minute("spawn 1 core 10 20\nspawn 0 ore-vein 3 20\n"), MATCH_UNDECIDED);
    assert_int_equal(winner_after_a_minute("spawn 1 lab 10 20\nteam 3 1\nspawn 3 core 20 10\n"), MATCH_UNDECIDED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_attacks_the_less_defended_of_two_targets),
        cmocka_unit_test(it_defends_against_the_stronger_of_two_invaders),
        cmocka_unit_test(it_makes_what_counters_the_enemy_that_it_has_seen),
        cmocka_unit_test(only_enemies_that_it_can_see_change_what_it_does),
        cmocka_unit_test(it_hunts_down_an_enemy_that_it_has_never_seen),
        cmocka_unit_test(knowing_nothing_it_makes_for_the_far_side_of_the_map),
        cmocka_unit_test(it_resigns_only_when_it_can_never_field_an_army_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
