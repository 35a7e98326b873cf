#include "sim/economy.h"

/* A hall, with a row of deposits eight tiles to its east. */
static Group lay_out_base(Scene *scene, const char *deposit, int32_t count) {
    scene_one(scene, 1, "hall", (Spot){10, 20});
    Group deposits = {0};
    for (int32_t i = 0; i < count; i++)
        deposits = scene_join(scene, deposits, scene_one(scene, NEUTRAL, deposit, (Spot){19, 17 + 2 * i}));
    return deposits;
}

static int32_t amount_in(const Scene *scene, Group group) {
    int32_t amount = 0;
    for (int32_t i = 0; i < group.count; i++)
        if (scene_has(scene, group.ids[i])) amount += scene_detail(scene, group.ids[i])->amount;
    return amount;
}

static void workers_start_at_work_and_nothing_is_lost_on_the_way(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    Group veins = lay_out_base(scene, "vein", 4);
    Group peons = scene_spawn(scene, 1, "peon", (Spot){13, 18}, 2, 4);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        assert_int_equal(amount_in(scene, veins) + amount_in(scene, peons) + scene_stock(scene, 1, ORE),
                         4000 + START_ORE);
    }
    /* A trip is 5.4 tiles each way and two seconds' work, so eight workers can bring 850 a minute. */
    assert_between(scene_standing(scene, 1)->gathered, 700, 860);
    assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
}

static void workers_sent_to_one_deposit_spread_over_its_neighbours(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    Group veins = lay_out_base(scene, "vein", 4);
    Group vent = scene_one(scene, NEUTRAL, "vent", (Spot){19, 27});
    Group peons = scene_spawn(scene, 1, "peon", (Spot){45, 18}, 2, 4);
    assert_obeyed(scene, peons, command_on(COMMAND_GATHER, veins));
    scene_run(scene, 40);
    for (int32_t i = 0; i < veins.count; i++) assert_between(scene_detail(scene, veins.ids[i])->amount, 800, 950);
    assert_int_equal(amount_in(scene, vent), 1000);
}

static void a_deposit_yields_no_more_than_its_crew_can_take(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    Group vein = lay_out_base(scene, "vein", 1);
    scene_spawn(scene, 1, "peon", (Spot){13, 16}, 5, 8);
    scene_run(scene, 60);
    assert_between(1000 - amount_in(scene, vein), 540, 600);
    assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
}

static void a_spent_deposit_opens_its_ground_and_workers_move_on(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    Group pebbles = lay_out_base(scene, "pebble", 3);
    Group peon = scene_one(scene, 1, "peon", (Spot){14, 20});
    scene_run_until_idle(scene, peon, 70);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE + 75);
    assert_false(scene_has(scene, pebbles.ids[0]));
    scene_send(scene, peon, COMMAND_MOVE, (Spot){19, 19});
    scene_run_until_idle(scene, peon, 5);
    assert_between(scene_distance(scene, peon.ids[0], (Spot){19, 19}), 0, 0.3);
}

static void a_load_goes_to_the_nearest_depot_and_counts_as_its_own_resource(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    lay_out_base(scene, "vein", 1);
    scene_one(scene, 1, "hall", (Spot){50, 20});
    Group vent = scene_one(scene, NEUTRAL, "vent", (Spot){43, 20});
    Group peon = scene_one(scene, 1, "peon", (Spot){35, 20});
    assert_obeyed(scene, peon, command_on(COMMAND_GATHER, vent));
    scene_run(scene, 9);
    assert_int_equal(scene_stock(scene, 1, GAS), START_GAS + 4);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
}

static void a_worker_with_nowhere_to_take_its_load_says_so(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group vein = scene_one(scene, NEUTRAL, "vein", (Spot){20, 20});
    Group peon = scene_one(scene, 1, "peon", (Spot){15, 20});
    assert_obeyed(scene, peon, command_on(COMMAND_GATHER, vein));
    scene_run_until_idle(scene, peon, 6);
    assert_int_equal(scene->refused.refusal, REFUSAL_NO_DEPOT);
    assert_int_equal(amount_in(scene, peon), 10);
}

static void a_worker_that_cannot_reach_its_deposit_says_so(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    scene_wall(scene, 30, 0, 31, 40);
    Group veins = lay_out_base(scene, "vein", 1);
    Group peon = scene_one(scene, 1, "peon", (Spot){50, 20});
    assert_int_equal(scene_try(scene, peon, command_on(COMMAND_GATHER, veins)), REFUSAL_NO_WAY);
    assert_int_equal(scene_order(scene, peon.ids[0]), ORDER_IDLE);
}

static void only_workers_gather_and_only_from_deposits(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    Group veins = lay_out_base(scene, "vein", 1);
    Group peon = scene_one(scene, 1, "peon", (Spot){14, 20});
    Group soldier = scene_one(scene, 1, "soldier", (Spot){16, 16});
    assert_int_equal(scene_try(scene, soldier, command_on(COMMAND_GATHER, veins)), REFUSAL_UNABLE);
    assert_int_equal(scene_try(scene, peon, command_on(COMMAND_GATHER, soldier)), REFUSAL_NO_TARGET);
    assert_int_equal(scene_try(scene, soldier, command_on(COMMAND_ATTACK, veins)), REFUSAL_UNARMED);
    scene_run(scene, 3);
    assert_true(scene_has(scene, veins.ids[0]));
}

static void an_order_queued_behind_gathering_starts_once_the_load_is_in(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    lay_out_base(scene, "vein", 1);
    Group peon = scene_one(scene, 1, "peon", (Spot){14, 20});
    assert_obeyed(scene, peon, (Command){.kind = COMMAND_MOVE, .goal = point_of((Spot){14, 30}), .append = true});
    scene_run_until_idle(scene, peon, 15);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE + 10);
    assert_between(scene_distance(scene, peon.ids[0], (Spot){14, 30}), 0, 0.3);
}

static void gatherers_find_their_way_round_a_wall_trip_after_trip(void **state) {
    Scene *scene = economy_open(state, 64, 40, "");
    scene_wall(scene, 15, 12, 16, 28);
    Group veins = lay_out_base(scene, "vein", 4);
    Group peons = scene_spawn(scene, 1, "peon", (Spot){13, 18}, 2, 6);
    assert_obeyed(scene, peons, command_on(COMMAND_GATHER, veins));
    scene_run(scene, 90);
    assert_between(scene_standing(scene, 1)->gathered, 650, 1000);
    assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(workers_start_at_work_and_nothing_is_lost_on_the_way),
        SCENE_TEST(workers_sent_to_one_deposit_spread_over_its_neighbours),
        SCENE_TEST(a_deposit_yields_no_more_than_its_crew_can_take),
        SCENE_TEST(a_spent_deposit_opens_its_ground_and_workers_move_on),
        SCENE_TEST(a_load_goes_to_the_nearest_depot_and_counts_as_its_own_resource),
        SCENE_TEST(a_worker_with_nowhere_to_take_its_load_says_so),
        SCENE_TEST(a_worker_that_cannot_reach_its_deposit_says_so),
        SCENE_TEST(only_workers_gather_and_only_from_deposits),
        SCENE_TEST(an_order_queued_behind_gathering_starts_once_the_load_is_in),
        SCENE_TEST(gatherers_find_their_way_round_a_wall_trip_after_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
