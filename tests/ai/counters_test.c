/* The counters that the default game's tooltips promise, in fights of equal cost. */
#include "ai/contest.h"
#include "ai/unit_ratings.h"
#include "base/text.h"
#include "rules/combat_model.h"

enum { STAKE = 1800 };

static const struct {
    const char *winner, *loser;
} COUNTERS[] = {
    {"tank", "trooper"},   {"brawler", "tank"},  {"trooper", "brawler"}, {"brawler", "artillery"},
    {"artillery", "tank"}, {"gunship", "tank"},  {"flak", "gunship"},    {"trooper", "gunship"},
    {"scout", "worker"},   {"trooper", "scout"}, {"turret", "trooper"},  {"artillery", "turret"},
};

/* Ranks of six, which march on the other side's place. */
static const char *army(Contest *game, int player, const char *name) {
    const UnitType *type = &game->rules.types[contest_type(game, name)];
    int32_t ranks = STAKE / price_total(&type->price) / 6;
    int32_t depth = (ranks * type->radius * 8 / 3) / FIXED_ONE;
    return arena_format(&game->arena, "spawn %d %s %d %d %d 6\norder 0 %d attack-move %d 32\n", player, name,
                        player == 1 ? 36 - depth : 60, 32 - type->radius * 8 / FIXED_ONE, ranks, player,
                        player == 1 ? 64 : 32);
}

static bool lists(CounterTypes counters, int32_t type) {
    for (int i = 0; i < counters.count; i++)
        if (counters.types[i] == type) return true;
    return false;
}

static void each_counter_wins_at_equal_cost_as_the_opponent_and_the_tooltips_expect(void **state) {
    (void)state;
    Contest game;
    contest_open(&game, &(ContestDesc){.records = "size 8 8\n"});
    UnitRatings ratings = {0};
    ratings_init(&ratings, &game.arena, &game.rules);
    for (int index = 0; index < COUNT_OF(COUNTERS); index++) {
        const char *winner = COUNTERS[index].winner;
        const char *loser = COUNTERS[index].loser;
        Contest fight;
        contest_open(&fight, &(ContestDesc){.records = arena_format(&game.arena, "size 96 64\n%s%s",
                                                                    army(&game, 1, winner), army(&game, 2, loser))});
        contest_play(&fight, 120);
        if (match_winner(fight.match) != 1) fail_msg("`%s` did not beat `%s`", winner, loser);
        if (ratings_advantage(&ratings, contest_type(&game, winner), contest_type(&game, loser)) <= FIXED_HALF)
            fail_msg("the opponent does not expect `%s` to beat `%s`", winner, loser);
        int32_t types[] = {contest_type(&game, winner), contest_type(&game, loser)};
        bool shown = lists(matchups_of(&game.rules, types[0]).strong, types[1]) ||
                     lists(matchups_of(&game.rules, types[1]).weak, types[0]);
        if (shown == type_is_worker(&game.rules.types[types[1]]))
            fail_msg("the tooltips are wrong about `%s` against `%s`", winner, loser);
        contest_close(&fight);
    }
    contest_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_counter_wins_at_equal_cost_as_the_opponent_and_the_tooltips_expect)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
