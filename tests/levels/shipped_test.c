#include "map/fairness.h"
#include "match/match.h"
#include "os/file.h"
#include "project/game.h"
#include "support/scratch.h"

#include <string.h>

#define GAME MYRIAD_SOURCE_DIR "/game"

static Level *load(Arena *arena, const char *name) {
    Level *level = ARENA_NEW(arena, Level);
    Diag diag = {0};
    if (!game_load_level(arena, arena_format(arena, GAME "/levels/%s", name), level, &diag)) fail_msg("%s", diag.text);
    assert_true(level->title && level->about);
    return level;
}

/* For the caller to destroy. */
static Match *begin(Arena *arena, const Level *level) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    if (!game_load_rules(arena, &(GameFolder){.own = GAME}, rules, &diag)) fail_msg("%s", diag.text);
    Match *match = match_create(&(MatchDesc){level, .rules = rules}, &diag);
    if (!match) fail_msg("%s", diag.text);
    return match;
}

static void every_skirmish_map_is_fair_and_playable(void **state) {
    FolderList list;
    int by_starts[PLAYER_NUMBERS] = {0};
    assert_true(folder_list(*state, GAME "/levels", &list, &(Diag){0}));
    for (int32_t index = 0; index < list.count; index++) {
        if (!strstr(list.names[index], ".level")) continue;
        const Level *level = load(*state, list.names[index]);
        int starts = fairness_count_starts(level);
        by_starts[starts]++;
        if (!starts) continue;
        assert_symmetric(level);
        assert_playable(*state, level);
        match_destroy(begin(*state, level));
    }
    assert_true(by_starts[2] && by_starts[4] && by_starts[6] && by_starts[8]);
}

static void in_the_grand_battle_an_equal_army_attacks(void **state) {
    Match *match = begin(*state, load(*state, "grand-battle.level"));
    View view = match_make_view(match, *state);
    while (match_ticks(match) < 5 * TICKS_PER_SECOND + 2) match_step(match);
    match_view(match, SPECTATOR, &view);
    match_destroy(match);

    int32_t by_type[PLAYER_NUMBERS][RULES_MAX_TYPES] = {{0}};
    int32_t attacking[PLAYER_NUMBERS] = {0};
    for (int32_t row = 0; row < view.units.count; row++) {
        by_type[view.units.player[row]][view.units.type[row]]++;
        attacking[view.units.player[row]] += view.units.order[row] == ORDER_ATTACK_MOVE;
    }
    assert_true(view.units.count > 40000);
    assert_memory_equal(by_type[1], by_type[2], sizeof by_type[1]);
    assert_true(attacking[1] == 0 && attacking[2] > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_skirmish_map_is_fair_and_playable),
        SCRATCH_TEST(in_the_grand_battle_an_equal_army_attacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
