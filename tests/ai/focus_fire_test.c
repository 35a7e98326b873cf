/* Focus fire, in fights of equal armies. */

#include "ai/contest.h"
#include "base/random.h"
#include "base/text.h"
#include "view/query.h"

static const char RULES[] = "[unit archer]\nhealth = 100\nspeed = 3\nsight = 10\nweapon = bow\n"
                            "[weapon bow]\ndamage = 8\nrange = 6\nreload = 1\n";

/* Counts the units that have been told to attack one enemy, and asserts that none is chasing it. */
static int32_t count_focusing(const Contest *contest) {
    int32_t count = 0;
    for (int32_t row = 0; row < contest->view.units.count; row++) {
        ViewUnit unit = view_unit(&contest->view, row);
        ViewUnit target = view_find(&contest->view, unit.target);
        if (unit.order != ORDER_ATTACK || !target.id) continue;
        assert_true(point_within(unit.at, target.at, contest->rules.types[unit.type].weapon->range + 4 * FIXED_ONE));
        count++;
    }
    return count;
}

/* Both sides meet in a seeded layout. The one that is not hard has an attack-move, and picks its own targets. */
static bool hard_wins(const char *rules, const char *type, int seed, int hard, int32_t *focusing) {
    Arena arena = {0};
    Random dice = random_seeded((uint64_t)seed);
    int32_t ranks = 2 + random_below(&dice, 3);
    int32_t files = 4 + random_below(&dice, 5);
    int32_t west_z = 18 + random_below(&dice, 6);
    int32_t east_z = 18 + random_below(&dice, 6);
    const char *records = arena_format(
        &arena, "size 64 48\nspawn 1 %s 14 %d %d %d\nspawn 2 %s 46 %d %d %d\norder 0 %d attack-move %d 24\n", type,
        west_z, ranks, files, type, east_z, ranks, files, 3 - hard, hard == 1 ? 14 : 48);
    ContestDesc desc = {.rules = rules, .records = records, .seed = (uint64_t)seed};
    desc.controllers[hard - 1] = CONTROLLER_HARD;
    Contest contest;
    contest_open(&contest, &desc);
    for (int second = 0; second < 60 && match_winner(contest.match) == MATCH_UNDECIDED; second++) {
        contest_play(&contest, 1);
        *focusing += count_focusing(&contest);
    }
    bool wins = contest_count(&contest, hard, type) > contest_count(&contest, 3 - hard, type);
    contest_close(&contest);
    arena_free(&arena);
    return wins;
}

/* Each layout is fought from both sides. */
static void hard_wins_more_equal_fights_than_it_loses_without_chasing(void **state) {
    (void)state;
    int wins = 0;
    int32_t focusing = 0;
    for (int fight = 0; fight < 50; fight++)
        wins += hard_wins(RULES, "archer", fight / 2, 1 + fight % 2, &focusing) +
                hard_wins(NULL, "trooper", fight / 2, 1 + fight % 2, &focusing) +
                hard_wins(NULL, "scout", fight / 2, 1 + fight % 2, &focusing);
    print_message("hard won %d of 150\n", wins);
    assert_in_range(wins, 81, 150);
    assert_true(focusing > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hard_wins_more_equal_fights_than_it_loses_without_chasing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
