#include "content/playthrough.h"
#include "support/scratch.h"

#include <math.h>

#define LEVEL "02-tower-defence"
#define MAZER "tests/content/mazer.lua"

enum { FIELD_TOP = 10, FIELD_BOTTOM = 34 };

static void build(Playthrough *play, const char *type, int32_t x, int32_t z) {
    playthrough_order(play, 1, "td-mason",
                      (Command){COMMAND_BUILD, .append = true, .goal = {x * FIXED_ONE, z * FIXED_ONE},
                                .product = rules_find_type(&play->rules, type)});
}

static void build_wall(Playthrough *play, int32_t x, int32_t top, int32_t bottom) {
    for (int32_t z = top + 1; z < bottom; z += 2) build(play, "td-wall", x, z);
}

static void cast(Playthrough *play, const char *type, int32_t nth) {
    const UnitType *caster = &play->rules.types[rules_find_type(&play->rules, type)];
    playthrough_order(play, 1, type,
                      (Command){COMMAND_CAST, .ability = (int32_t)(caster->abilities[nth] - play->rules.abilities)});
}

/* In tiles, from where the first creep appears until it is gone. */
static double first_walk(Playthrough *play) {
    while (!playthrough_count(play, 2, "td-grunt")) playthrough_run(play, 0.5);
    int32_t count;
    UnitId creep = playthrough_units(play, 2, "td-grunt", &count)[0];
    const ViewUnits *units = &play->view.units;
    double walked = 0;
    for (int32_t tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        int32_t row = 0;
        while (row < units->count && units->id[row] != creep) row++;
        if (row == units->count) return walked / FIXED_ONE;
        walked += hypot(units->at[row].x - units->was_at[row].x, units->at[row].z - units->was_at[row].z);
        playthrough_run(play, 1.0 / TICKS_PER_SECOND);
    }
    fail_msg("the creep never arrived");
    return 0;
}

static void doing_nothing_loses(void **state) {
    assert_contains(playthrough_expect(playthrough_open(state, (PlaythroughDesc){.level = LEVEL}), ENDING_LOST),
                    "wave 2 of 12");
}

static void a_maze_wins_and_the_same_towers_without_walls_lose(void **state) {
    playthrough_expect(playthrough_open(state, (PlaythroughDesc){.level = LEVEL, .bot_file = MAZER}), ENDING_WON);

    Arena arena = {0};
    const char *open_field = arena_format(&arena, "%s\nfunction on_start() state.plan, state.next = TOWERS, 1 end",
                                          scratch_read(&arena, MYRIAD_SOURCE_DIR "/" MAZER));
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = LEVEL, .bot_text = open_field});
    arena_free(&arena);
    playthrough_expect(play, ENDING_LOST);
    assert_true(playthrough_count(play, 1, "td-gun") >= 5);
}

static void walls_make_the_walk_longer(void **state) {
    double straight = first_walk(playthrough_open(state, (PlaythroughDesc){.level = LEVEL}));
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = LEVEL});
    playthrough_run(play, 1);
    for (int32_t row = 0; row < 4; row++)
        build_wall(play, 27 + 3 * row, FIELD_TOP + row % 2 * 2, FIELD_BOTTOM - 2 + row % 2 * 2);
    double winding = first_walk(play);
    assert_in_range((int)straight, 42, 50);
    assert_true(winding > 2.2 * straight);
    assert_int_equal(playthrough_count(play, 1, "td-wall"), 44);
}

static void creeps_blast_one_hole_in_a_wall_that_shuts_the_way(void **state) {
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = LEVEL});
    playthrough_run(play, 1);
    build_wall(play, 30, FIELD_TOP, FIELD_BOTTOM);
    playthrough_run(play, 20);
    const MissionLog *mission_log = match_mission_log(play->match);
    assert_contains(mission_log->objectives[mission_log_find_objective(mission_log, "maze")].text, "shut");
    int32_t stock = playthrough_stock(play);
    assert_true(first_walk(play) > 40);
    assert_int_equal(playthrough_count(play, 1, "td-wall"), 11);
    assert_int_equal(playthrough_stock(play), stock);
    assert_true(playthrough_heard(play, "blasting"));
}

static void the_horn_kills_and_sales_all_pay(void **state) {
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = LEVEL});
    playthrough_run(play, 1);
    for (int32_t x = 20; x < 32; x += 2) build(play, "td-gun", x, 19);
    playthrough_run(play, 19);
    assert_int_equal(playthrough_stock(play), 260 - 6 * 40);
    cast(play, "td-keep", 0);
    playthrough_run(play, 1);
    int32_t stock = playthrough_stock(play);
    assert_in_range(stock, 20 + 69, 20 + 70);
    playthrough_run(play, 28);
    assert_int_equal(playthrough_stock(play), stock += 10 * 4 + 25);
    cast(play, "td-gun", 0);
    playthrough_run(play, 1);
    assert_int_equal(playthrough_count(play, 1, "td-gun"), 0);
    assert_int_equal(playthrough_stock(play), stock + 6 * 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYTHROUGH_TEST(doing_nothing_loses),
        PLAYTHROUGH_TEST(a_maze_wins_and_the_same_towers_without_walls_lose),
        PLAYTHROUGH_TEST(walls_make_the_walk_longer),
        PLAYTHROUGH_TEST(creeps_blast_one_hole_in_a_wall_that_shuts_the_way),
        PLAYTHROUGH_TEST(the_horn_kills_and_sales_all_pay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
