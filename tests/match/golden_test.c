/* Pins what the sim does, under the test's own commands, and apart from that how the computer plays. */
#include "base/random.h"
#include "match/golden.h"
#include "match/saving.h"
#include "project/game.h"
#include "support/scratch.h"

#include <string.h>

enum { LEGS = 4, LEG_TICKS = 601, MAX_ORDERED = 128 };

/* A leg ends between two whole seconds, where a replay's check is not the checksum. */
static const char GOLDEN[] = "8e1c644ca3c6241d/e9983bed/dd4cb71a 07dc2d8f10316f57/df724724/4b60275a "
                             "96b9e69970d17f94/ed7bb628/a87f278c acab556477303fe6/6d7e907a/f253dc5d ";
static const char GOLDEN_COMPUTER[] = "eb16785a9e18c2ac/9afac855/a9c745b7 4f4acde8def24363/3207a11e/d4544172 "
                                      "bebf5cc7f53e373d/0a53228e/ddeeab56 5ca04eae6c075a2a/dd7f75f2/8c1852e2 ";

static MatchDesc frozen(Arena *arena, uint64_t seed) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Level *level = ARENA_NEW(arena, Level);
    Diag diag = {0};
    if (!game_load_rules(arena, &(GameFolder){.own = FROZEN_GAME}, rules, &diag) ||
        !game_load_level(arena, FROZEN_GAME "/levels/clash.level", level, &diag))
        fail_msg("%s", diag.text);
    level->script = (LevelScript){0};
    return (MatchDesc){level, rules, .seed = seed};
}

/* By ids alone, since the order of a view's rows is no part of the sim's results. */
static int32_t row_at_random(const ViewUnits *units, Random *random) {
    uint64_t salt = random_next(random);
    int32_t best = 0;
    for (int32_t row = 1; row < units->count; row++)
        if (random_hash(salt + (uint64_t)units->id[row]) < random_hash(salt + (uint64_t)units->id[best])) best = row;
    return best;
}

/* One order to the units of some type, which is of a kind that they can mostly carry out. */
static void give_order(Match *match, View *view) {
    static const CommandKind FOR_WORKERS[] = {COMMAND_GATHER, COMMAND_BUILD, COMMAND_REPAIR};
    static const CommandKind FOR_MAKERS[] = {COMMAND_MAKE, COMMAND_MAKE, COMMAND_RALLY, COMMAND_CANCEL};
    const ViewUnits *units = &view->units;
    Random random = random_seeded(random_hash((uint64_t)match_ticks(match)));
    match_view(match, SPECTATOR, view);
    int32_t leader = row_at_random(units, &random);
    const UnitType *type = &match_rules(match)->types[units->type[leader]];
    UnitId ids[MAX_ORDERED];
    Command command = {.player = units->player[leader], .units = ids, .count = 1, .queue_index = 1};
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == command.player && units->type[row] == units->type[leader] &&
            (row == leader || (type->weapon && units->id[row] % 2)))
            ids[command.unit_count++] = units->id[row];

    Products products = type->makes.count ? type->makes : type->builds;
    command.kind = (CommandKind)random_below(&random, COMMAND_GATHER);
    if (type->builds.count) command.kind = FOR_WORKERS[random_below(&random, COUNT_OF(FOR_WORKERS))];
    if (type->makes.count) command.kind = FOR_MAKERS[random_below(&random, COUNT_OF(FOR_MAKERS))];
    if (!strcmp(type->name, "witch")) command.kind = COMMAND_CAST;
    if (products.count) command.product = products.items[random_below(&random, products.count)];
    command.ability = 1;
    command.target = units->id[row_at_random(units, &random)];
    command.append = !random_below(&random, 3);
    command.in_line = !random_below(&random, 3);
    command.match_speed = !random_below(&random, 3);
    command.stance = (Stance)random_below(&random, 2);
    command.goal.x = random_below(&random, 56 * FIXED_ONE);
    command.goal.z = random_below(&random, 28 * FIXED_ONE);
    command.line_end = (Point){command.goal.x, command.goal.z / 2};
    match_submit(match, &command);
}

static void play_tick(Match *match, View *view) {
    if (match_ticks(match) % 10 == 0) give_order(match, view);
    match_step(match);
}

static void assert_both_played(const Match *match) {
    for (int player = 1; player <= 2; player++) {
        const PlayerEconomy *economy = match_economy(match, player);
        assert_true(economy->gathered && economy->made && economy->lost);
    }
}

/* `meddle` may be NULL. It is called before each tick, and returns the match to go on with. */
static const char *play_golden(Arena *arena, Match *(*meddle)(Match *match, View *view, Arena *arena)) {
    MatchDesc desc = frozen(arena, 7);
    Match *match = saving_create(&desc);
    View view = match_make_view(match, arena);
    const char *pinned = "";
    for (int leg = 0; leg < LEGS; leg++) {
        for (int tick = 0; tick < LEG_TICKS; tick++) {
            if (meddle) match = meddle(match, &view, arena);
            play_tick(match, &view);
        }
        pinned = golden_append(arena, pinned, match);
    }
    assert_both_played(match);
    match_destroy(match);
    return pinned;
}

static void a_seeded_match_has_the_checksums_of_its_sim_revision(void **state) {
    assert_true(GOLDEN_HOLDS(GOLDEN, play_golden(*state, NULL)));
}

static void the_computer_plays_as_it_did_at_each_difficulty(void **state) {
    const char *found = "";
    for (Controller rival = CONTROLLER_EASY; rival <= CONTROLLER_NORMAL; rival++) {
        MatchDesc desc = frozen(*state, 9);
        desc.seats[1].controller = CONTROLLER_HARD;
        desc.seats[2].controller = rival;
        Match *match = saving_create(&desc);
        for (int leg = 0; leg < 2; leg++) {
            saving_play(match, 3 * LEG_TICKS);
            found = golden_append(*state, found, match);
        }
        assert_both_played(match);
        match_destroy(match);
    }
    assert_true(GOLDEN_HOLDS(GOLDEN_COMPUTER, found));
}

static Match *play_another_match(Match *match, View *view, Arena *arena) {
    (void)arena;
    if (match_ticks(match) % 300) return match;
    Match *other = saving_create(&(MatchDesc){match_level(match), match_rules(match), .seed = 8});
    for (int tick = 0; tick < 100; tick++) play_tick(other, view);
    match_destroy(other);
    return match;
}

static void other_matches_in_the_process_change_no_checksum(void **state) {
    assert_string_equal(play_golden(*state, play_another_match), GOLDEN);
    assert_string_equal(play_golden(*state, NULL), GOLDEN);
}

/* A preview of a building reads a player's view, and a restored match has cold caches. */
static Match *ask_and_forget(Match *match, View *view, Arena *arena) {
    ArenaMark mark = arena_mark(arena);
    int player = 1 + match_ticks(match) % 2;
    match_view(match, player, view);
    NavDebug nav_debug = {ARENA_RAW_ARRAY(arena, NavDebugLine, NAV_DEBUG_MAX_LINES), 0, grid_make(arena, 56, 28)};
    match_nav_debug(match, player, view->units.id, view->units.count, &nav_debug);
    match_waypoints(match, player, view->units.id, view->units.count, ARENA_NEW(arena, Waypoints));
    Match *next = match;
    if (match_ticks(match) % 37 == 0) {
        next = saving_restore(&(MatchDesc){match_level(match), .rules = match_rules(match)}, saving_save(match, arena));
        match_destroy(match);
    }
    arena_rewind(arena, mark);
    return next;
}

static void extra_queries_and_dropped_caches_change_no_checksum(void **state) {
    assert_string_equal(play_golden(*state, ask_and_forget), GOLDEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_seeded_match_has_the_checksums_of_its_sim_revision),
        SCRATCH_TEST(the_computer_plays_as_it_did_at_each_difficulty),
        SCRATCH_TEST(other_matches_in_the_process_change_no_checksum),
        SCRATCH_TEST(extra_queries_and_dropped_caches_change_no_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
