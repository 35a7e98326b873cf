#include "match/lockstep.h"
#include "match/match.h"
#include "project/game.h"
#include "support/texts.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static const char RULES[] = "[unit walker]\nhealth = 10\nspeed = 3\n"
                            "[unit giant]\nhealth = 10\nradius = 1.5\n"
                            "[unit gunner]\nhealth = 10\nweapon = gun\n"
                            "[unit mayfly]\nhealth = 10\nabilities = age\n"
                            "[ability age]\ntrigger = pulse\ndamage = 5\n"
                            "[weapon gun]\ndamage = 10\nrange = 5\nprojectile_speed = 5\n";

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef struct Scene {
    Arena arena;
    Rules rules;
    Level level;
    Diag diag;
    Match *match;
    View view; /* a spectator's, kept up to date */
} Scene;

/* `records` is the level's text from its second line on. */
static bool scene_try(Scene *scene, const char *records) {
    *scene = (Scene){0};
    const char *text = arena_format(&scene->arena, "MYRIAD_LEVEL 1\n%s", records);
    if (!rules_parse(&scene->arena, &(TextFile){"r", RULES, strlen(RULES)}, 1, &scene->rules, &scene->diag) ||
        !level_parse(&scene->arena, "f", text, strlen(text), &scene->level, &scene->diag))
        fail_msg("%s", scene->diag.text);
    scene->match = match_create(&(MatchDesc){.level = &scene->level, .rules = &scene->rules}, &scene->diag);
    return scene->match != NULL;
}

static void scene_step(Scene *scene, int ticks) {
    while (ticks--) match_step(scene->match);
    match_view(scene->match, SPECTATOR, &scene->view);
}

static void scene_open(Scene *scene, const char *records) {
    if (!scene_try(scene, records)) fail_msg("%s", scene->diag.text);
    scene->view = match_make_view(scene->match, &scene->arena);
    scene_step(scene, 0);
}

static void scene_close(Scene *scene) {
    match_destroy(scene->match);
    arena_free(&scene->arena);
}

/* The row of the one unit that stands within `reach` of a point. */
static int32_t row_near(const Scene *scene, double x, double z, double reach) {
    Point point = {(Fixed)(x * FIXED_ONE), (Fixed)(z * FIXED_ONE)};
    int32_t found = 0;
    int count = 0;
    for (int32_t row = 0; row < scene->view.units.count; row++) {
        if (!point_within(scene->view.units.at[row], point, (Fixed)(reach * FIXED_ONE))) continue;
        found = row;
        count++;
    }
    if (count != 1) fail_msg("%d units are at (%g, %g)", count, x, z);
    return found;
}

static Order order_near(const Scene *scene, double x, double z) {
    return (Order)scene->view.units.order[row_near(scene, x, z, 0.8)];
}

static void a_block_extends_from_its_start_eight_thirds_of_a_radius_apart(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 30 30\nspawn 1 walker 0.5 0.5 3 2\nspawn 0 giant 10 10 1 2\n");
    assert_int_equal(match_alive(scene.match), 8);
    assert_int_equal(scene.view.capacity, 8);
    for (int z = 0; z < 2; z++)
        for (int x = 0; x < 3; x++) assert_int_equal(scene.view.units.player[row_near(&scene, x + 0.5, z + 0.5, 0)], 1);
    assert_int_equal(scene.view.units.type[row_near(&scene, 10, 14, 0)], rules_find_type(&scene.rules, "giant"));
    scene_close(&scene);
}

static void a_block_that_overhangs_the_map_lands_on_open_ground(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 4 3\nblocked\n...X\n...X\nX..X\nspawn 1 walker 1.5 1.5 5 4\n");
    assert_int_equal(scene.view.units.count, 20);
    for (int32_t row = 0; row < scene.view.units.count; row++) {
        Tile tile = tile_at(scene.view.units.at[row]);
        assert_true(terrain_is_open(&scene.level.terrain, tile.x, tile.z));
    }
    scene_close(&scene);
}

static void a_spawn_that_cannot_be_made_is_refused_at_its_line(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"size 9 9\nspawn 1 walker 1 1\nspawn 2 Gaint 5 5\n", "f:4:9", "did you mean `giant`?"},
        {"size 9 2\nspawn 1 walker 1 1\nspawn 2 giant 5 1\n", "f:4:9", "no open ground wide enough for `giant`"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Scene scene;
        assert_false(scene_try(&scene, CASES[index][0]));
        assert_error(&scene.diag, CASES[index][1], CASES[index][2]);
        scene_close(&scene);
    }
}

static void orders_take_effect_at_their_time_and_the_later_line_wins_a_tie(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 40 9\nspawn 1 walker 2 4\n"
                       "order 0.1 1 move 30 4\norder 0.1 1 patrol 30 4\norder 0 1 attack-move 30 4\n");
    static const Order BY_TICK[] = {ORDER_IDLE, ORDER_ATTACK_MOVE, ORDER_ATTACK_MOVE, ORDER_ATTACK_MOVE, ORDER_PATROL};
    for (int tick = 0; tick < COUNT_OF(BY_TICK); tick++) {
        assert_int_equal(match_ticks(scene.match), tick);
        assert_int_equal(order_near(&scene, 2, 4), BY_TICK[tick]);
        scene_step(&scene, 1);
    }
    scene_close(&scene);
}

static void a_box_takes_the_players_own_units_on_its_edge_too(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 40 20\nspawn 1 walker 4 8\nspawn 1 walker 8 8\nspawn 1 walker 10 8\nspawn 2 walker 6 6\n"
                       "order 0 1 move 30 8 from 4 0 8 8\norder 0 2 move 1 1 from 20 0 40 20\n");
    scene_step(&scene, 1);
    assert_int_equal(order_near(&scene, 4, 8), ORDER_MOVE);
    assert_int_equal(order_near(&scene, 8, 8), ORDER_MOVE);
    assert_int_equal(order_near(&scene, 10, 8), ORDER_IDLE);
    assert_int_equal(order_near(&scene, 6, 6), ORDER_IDLE);
    assert_int_equal(scene.view.event_count, 0);
    scene_close(&scene);
}

static void the_orders_of_one_tick_name_each_unit_once(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 40 20\nspawn 1 walker 4 8\nspawn 1 walker 8 8\nspawn 2 walker 12 8\n"
                       "order 0 1 attack-move 1 1\norder 0 2 attack-move 1 1\norder 0 1 move 30 8\n"
                       "order 0 1 patrol 30 1 from 6 0 14 20\n");
    scene_step(&scene, 1);
    Turn turn = match_last_turn(scene.match);
    assert_int_equal(turn.count, 3);
    for (int32_t i = 0; i < turn.count; i++) assert_int_equal(turn.commands[i].unit_count, 1);
    assert_int_equal(order_near(&scene, 4, 8), ORDER_MOVE);
    assert_int_equal(order_near(&scene, 8, 8), ORDER_PATROL);
    assert_int_equal(order_near(&scene, 12, 8), ORDER_ATTACK_MOVE);
    scene_close(&scene);
}

static void a_box_finds_units_where_they_are_by_then(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 40 20\nspawn 1 walker 2 4\norder 0 1 move 12 4\n"
                       "order 6 1 move 12 14 from 10 0 14 6\norder 6 1 move 30 4 from 0 0 4 6\n");
    scene_step(&scene, 12 * TICKS_PER_SECOND);
    assert_int_equal(order_near(&scene, 12, 14), ORDER_IDLE);
    scene_close(&scene);
}

static void a_submitted_command_is_copied_and_comes_after_the_levels_order(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene, "size 40 9\nspawn 1 walker 2 4\norder 0 1 move 30 4\norder 0.1 1 patrol 30 4\n");
    UnitId unit = scene.view.units.id[0];
    match_submit(scene.match, &(Command){.kind = COMMAND_HOLD, .player = 1, .units = &unit, .unit_count = 1});
    unit = NO_UNIT;
    scene_step(&scene, 1);
    assert_int_equal(order_near(&scene, 2, 4), ORDER_HOLD);
    scene_step(&scene, 5);
    assert_int_equal(order_near(&scene, 2, 4), ORDER_PATROL);
    scene_close(&scene);
}

static void the_last_of_several_teams_wins_under_its_first_players_number(void **state) {
    (void)state;
    static const struct {
        const char *records;
        int winner;
    } CASES[] = {
        {"", MATCH_UNDECIDED},
        {"spawn 1 walker 2 2\n", MATCH_UNDECIDED},
        {"spawn 1 walker 2 2\nspawn 0 walker 30 2\n", MATCH_UNDECIDED},
        {"team 2 1\nspawn 1 gunner 2 2\nspawn 2 walker 4 2\n", MATCH_UNDECIDED},
        {"spawn 1 gunner 2 2\nspawn 2 walker 4 2\nspawn 3 walker 30 2\n", MATCH_UNDECIDED},
        {"spawn 1 walker 2 2\nspawn 16 gunner 4 2\nspawn 0 walker 30 2\n", 16},
        {"team 3 9\nteam 5 9\nspawn 3 walker 2 2\nspawn 1 gunner 4 2\nspawn 5 gunner 30 2\n"
         "spawn 5 gunner 9.5 2\nspawn 5 gunner 4 7.5\n",
         3},
        {"spawn 1 mayfly 2 2\nspawn 2 mayfly 30 2\n", MATCH_DRAWN},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Scene scene;
        char records[256];
        (void)snprintf(records, sizeof records, "size 40 9\n%s", CASES[index].records);
        scene_open(&scene, records);
        assert_int_equal(match_winner(scene.match), MATCH_UNDECIDED);
        scene_step(&scene, 5 * TICKS_PER_SECOND);
        assert_int_equal(match_winner(scene.match), CASES[index].winner);
        scene_close(&scene);
    }
}

static void steps_with_orders_and_commands_allocate_nothing(void **state) {
    (void)state;
    Scene scene;
    scene_open(&scene,
               "size 100 100\nspawn 1 walker 2 2 40 40\norder 0 1 move 70 70\norder 1 1 move 70 20 from 0 0 30 30\n");
    assert_true(allocations > 0);
    allocations = 0;
    for (int tick = 0; tick < 100; tick++) {
        const ViewUnits *units = &scene.view.units;
        match_submit(scene.match,
                     &(Command){.kind = COMMAND_STANCE, .player = 1, .units = units->id, .unit_count = units->count});
        scene_step(&scene, 1);
    }
    assert_int_equal(allocations, 0);
    scene_close(&scene);
}

/* A match of the default game between two computer players. */
static void duel_open(Scene *scene, uint64_t seed) {
    *scene = (Scene){0};
    if (!game_load_rules(&scene->arena, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, &scene->rules, &scene->diag) ||
        !game_load_level(&scene->arena, MYRIAD_SOURCE_DIR "/game/levels/duel.level", &scene->level, &scene->diag))
        fail_msg("%s", scene->diag.text);
    MatchDesc desc = {.level = &scene->level, .rules = &scene->rules, .seed = seed};
    desc.seats[1].controller = CONTROLLER_HARD;
    desc.seats[2].controller = CONTROLLER_NORMAL;
    scene->match = match_create(&desc, &scene->diag);
    assert_non_null(scene->match);
    scene->view = match_make_view(scene->match, &scene->arena);
}

/* This runs first, so that its first match is that of a fresh process. */
static void later_matches_in_a_process_equal_the_first_even_beside_another(void **state) {
    (void)state;
    enum { SECONDS = 90 };
    Scene first;
    duel_open(&first, 1);
    scene_step(&first, SECONDS * TICKS_PER_SECOND);
    uint64_t checksum = match_checksum(first.match);
    scene_close(&first);

    Scene again;
    Scene other;
    duel_open(&other, 2);
    duel_open(&again, 1);
    allocations = 0;
    for (int second = 0; second < SECONDS; second++) {
        scene_step(&other, TICKS_PER_SECOND);
        scene_step(&again, TICKS_PER_SECOND);
    }
    assert_int_equal(allocations, 0);
    assert_int_equal(match_checksum(again.match), checksum);
    assert_int_not_equal(match_checksum(other.match), checksum);
    scene_close(&again);
    scene_close(&other);
}

static void a_start_gets_the_rules_units_and_stock_and_its_history_follows_it(void **state) {
    (void)state;
    Scene scene;
    duel_open(&scene, 0);
    const PlayerEconomy *economy = match_economy(scene.match, 2);
    assert_int_equal(economy->stock[0], scene.rules.resources[0].start);
    for (int32_t i = 0; i < scene.rules.game.start.count; i++)
        assert_int_equal(economy->finished[scene.rules.game.start.items[i].type],
                         scene.rules.game.start.items[i].count);

    scene_step(&scene, 5 * HISTORY_FIRST_PERIOD_TICKS);
    const MatchHistory *history = match_history(scene.match);
    assert_int_equal(history->sample_count, 6);
    assert_true(economy->gathered > 0);
    assert_int_equal(history->players[2].samples[MEASURE_GATHERED][5], economy->gathered);
    scene_close(&scene);
}

static void a_full_history_keeps_every_other_sample_and_its_peaks(void **state) {
    (void)state;
    static MatchHistory history;
    PlayerEconomy economy = {0};
    for (int32_t tick = 0; tick <= 3 * HISTORY_MAX_SAMPLES * HISTORY_FIRST_PERIOD_TICKS; tick++) {
        economy.gathered = tick;
        economy.supply_used = tick == TICKS_PER_SECOND ? 9 : 1;
        history_record(&history, &(Rules){0}, tick, (const PlayerEconomy *[PLAYER_NUMBERS]){[1] = &economy});
    }
    assert_int_equal(history.period_ticks, 4 * HISTORY_FIRST_PERIOD_TICKS);
    assert_int_equal(history.sample_count, 3 * HISTORY_MAX_SAMPLES / 4 + 1);
    for (int32_t i = 0; i < history.sample_count; i++)
        assert_int_equal(history.players[1].samples[MEASURE_GATHERED][i], i * history.period_ticks);
    assert_int_equal(history.players[1].peaks[MEASURE_SUPPLY], 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_matches_in_a_process_equal_the_first_even_beside_another),
        cmocka_unit_test(a_start_gets_the_rules_units_and_stock_and_its_history_follows_it),
        cmocka_unit_test(a_full_history_keeps_every_other_sample_and_its_peaks),
        cmocka_unit_test(a_block_extends_from_its_start_eight_thirds_of_a_radius_apart),
        cmocka_unit_test(a_block_that_overhangs_the_map_lands_on_open_ground),
        cmocka_unit_test(a_spawn_that_cannot_be_made_is_refused_at_its_line),
        cmocka_unit_test(orders_take_effect_at_their_time_and_the_later_line_wins_a_tie),
        cmocka_unit_test(a_box_takes_the_players_own_units_on_its_edge_too),
        cmocka_unit_test(the_orders_of_one_tick_name_each_unit_once),
        cmocka_unit_test(a_box_finds_units_where_they_are_by_then),
        cmocka_unit_test(a_submitted_command_is_copied_and_comes_after_the_levels_order),
        cmocka_unit_test(the_last_of_several_teams_wins_under_its_first_players_number),
        cmocka_unit_test(steps_with_orders_and_commands_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
