#include "sim/economy.h"

static const Spot SITE = {20, 20};

static double seconds_to_finish(Scene *scene, const char *type) {
    int32_t start = scene->view.tick;
    while (!scene_standing(scene, 1)->finished[scene_type(scene, type)]) {
        assert_true(scene->view.tick < start + 60 * TICKS_PER_SECOND);
        scene_tick(scene);
    }
    return (double)(scene->view.tick - start) / TICKS_PER_SECOND;
}

static void a_building_is_paid_for_at_once_and_counts_when_finished(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){15.5, 20});
    assert_obeyed(scene, peon, scene_build(scene, "farm", SITE));
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 100);
    assert_int_equal(scene_view_of(scene, 1).planned_count, 1);
    scene_run(scene, 3);
    UnitId farm = scene_all(scene, 1, "farm").ids[0];
    assert_between(scene_detail(scene, farm)->unbuilt, 0.4 * FIXED_ONE, 0.6 * FIXED_ONE);
    assert_between(scene_health(scene, farm), 90, 130);
    assert_int_equal(scene_standing(scene, 1)->supply_given, 0);
    assert_between(seconds_to_finish(scene, "farm"), 1.7, 2.4);
    assert_int_equal(scene_health(scene, farm), 200);
    assert_int_equal(scene_standing(scene, 1)->supply_given, 100);
    scene_run_until_idle(scene, peon, 0.1);
}

static void helpers_speed_the_work(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peons = scene_spawn(scene, 1, "peon", (Spot){17, 19}, 1, 4);
    assert_obeyed(scene, peons, scene_build(scene, "hall", SITE));
    scene_run(scene, 1);
    assert_obeyed(scene, peons, command_on(COMMAND_REPAIR, scene_all(scene, 1, "hall")));
    assert_between(seconds_to_finish(scene, "hall"), 2.2, 3);
}

static void a_refused_building_says_why_and_costs_nothing(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    scene_wall(scene, 30, 30, 31, 31);
    *grid_at(&scene->terrain.height, 10, 30) = 1;
    *grid_at(&scene->terrain.material, 10, 10) = MATERIAL_WATER;
    Group peon = scene_one(scene, 1, "peon", (Spot){15, 20});
    Group soldier = scene_one(scene, 1, "soldier", (Spot){15, 22});
    scene_one(scene, 1, "farm", SITE);
    scene_one(scene, NEUTRAL, "vein", (Spot){35, 5});
    static const Spot BAD[] = {{30, 30}, {10, 30}, {10, 10}, {21, 21}, {0.2, 20}, {0.2, 0.2}, {35, 5}};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_int_equal(scene_try(scene, peon, scene_build(scene, "farm", BAD[i])), REFUSAL_PLACE);
    assert_int_equal(scene_try(scene, peon, scene_build(scene, "farm", (Spot){50, 5})), REFUSAL_OFF_MAP);
    assert_int_equal(scene_try(scene, soldier, scene_build(scene, "farm", (Spot){5, 5})), REFUSAL_UNABLE);
    assert_int_equal(scene_try(scene, peon, scene_build(scene, "works", (Spot){5, 5})), REFUSAL_PREREQUISITE);
    assert_int_equal(scene->refused.lacking, scene_type(scene, "hall"));
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);

    for (int i = 0; i < 3; i++) {
        Command hall = scene_build(scene, "hall", (Spot){5 + 5 * i, 5});
        hall.append = true;
        assert_int_equal(scene_try(scene, peon, hall), i < 2 ? REFUSAL_NONE : REFUSAL_RESOURCES);
    }
}

static void a_site_that_another_has_planned_is_refused(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group first = scene_one(scene, 1, "peon", (Spot){5, 20});
    Group second = scene_one(scene, 1, "peon", (Spot){5, 25});
    assert_obeyed(scene, first, scene_build(scene, "farm", SITE));
    assert_int_equal(scene_try(scene, second, scene_build(scene, "farm", (Spot){21, 20})), REFUSAL_PLACE);
    assert_obeyed(scene, first, scene_build(scene, "hall", SITE));
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 400);
}

static void two_plans_for_one_site_in_one_tick_make_one(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    const Spot sites[] = {SITE, {21, 20}, {30, 30}};
    for (int i = 0; i < COUNT_OF(sites); i++)
        scene_command(scene, scene_one(scene, 1, "peon", (Spot){5, 10 + 5 * i}), scene_build(scene, "farm", sites[i]));
    scene_tick(scene);
    assert_int_equal(scene->refused.refusal, REFUSAL_PLACE);
    assert_int_equal(scene_view_of(scene, 1).planned_count, 2);
}

static void a_plan_that_took_all_the_stock_can_be_moved(void **state) {
    Scene *scene = economy_open(state, 60, 40, "[unit palace]\ninherits = farm\ncost = 1000 ore\nmade_by = peon\n");
    Group peon = scene_one(scene, 1, "peon", (Spot){5, 20});
    Group both = scene_join(scene, peon, scene_one(scene, 1, "peon", (Spot){5, 25}));
    Group idler = {both.ids + 1, 1, 1};
    assert_obeyed(scene, peon, scene_build(scene, "palace", (Spot){50, 10}));
    Command elsewhere = scene_build(scene, "palace", (Spot){50, 30});
    assert_int_equal(scene_try(scene, idler, elsewhere), REFUSAL_RESOURCES);
    elsewhere.append = true;
    assert_int_equal(scene_try(scene, peon, elsewhere), REFUSAL_RESOURCES);
    assert_obeyed(scene, peon, scene_build(scene, "palace", (Spot){50, 30}));
    assert_obeyed(scene, both, scene_build(scene, "palace", (Spot){51, 30}));
    assert_int_equal(scene_stock(scene, 1, ORE), 0);
    assert_int_equal(scene->view.planned_count, 1);
    assert_true(point_equal(scene->view.planned[0].at, point_of((Spot){51, 30})));
}

static void plans_that_are_dropped_are_refunded(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){5, 20});
    Group killers = scene_spawn(scene, 2, "trooper", (Spot){40, 18}, 2, 4);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 3; i++) {
            Command farm = scene_build(scene, "farm", (Spot){55, 20 + 2 * i});
            farm.append = true;
            assert_obeyed(scene, peon, farm);
        }
        assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 300);
        if (round == 0) scene_command(scene, peon, (Command){.kind = COMMAND_STOP});
        scene_run_until_idle(scene, peon, 20);
        assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
    }
    assert_false(scene_has(scene, peon.ids[0]));
    assert_true(scene_has(scene, killers.ids[0]));
}

static void a_cancelled_site_is_refunded_and_its_ground_opens(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){17, 20});
    assert_obeyed(scene, peon, scene_build(scene, "hall", SITE));
    scene_run(scene, 4);
    Group hall = scene_all(scene, 1, "hall");
    scene_command(scene, hall, (Command){.kind = COMMAND_CANCEL});
    assert_obeyed(scene, hall, (Command){.kind = COMMAND_CANCEL});
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
    assert_int_equal(scene_standing(scene, 1)->lost, 0);
    assert_obeyed(scene, peon, scene_build(scene, "farm", SITE));
    seconds_to_finish(scene, "farm");
}

static void friends_step_out_of_a_site(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){12, 20});
    Group crowd = scene_spawn(scene, 1, "walker", (Spot){17.5, 17.5}, 6, 6);
    scene_command(scene, (Group){crowd.ids + 14, 1, 1}, (Command){.kind = COMMAND_HOLD});
    assert_obeyed(scene, peon, scene_build(scene, "hall", SITE));
    assert_between(seconds_to_finish(scene, "hall"), 11, 16);
    assert_int_equal(scene_all(scene, 1, "walker").count, crowd.count);
}

static void an_enemy_on_the_site_stops_the_work(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){12, 20});
    scene_one(scene, 2, "walker", SITE);
    assert_obeyed(scene, peon, scene_build(scene, "hall", SITE));
    scene_run_until_idle(scene, peon, 8);
    assert_int_equal(scene->refused.refusal, REFUSAL_PLACE);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
}

static void a_builder_puts_up_a_row_and_goes_back_to_its_deposit(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    scene_one(scene, 1, "hall", (Spot){10, 10});
    scene_one(scene, NEUTRAL, "vein", (Spot){17, 10});
    Group peon = scene_one(scene, 1, "peon", (Spot){14, 10});
    scene_run(scene, 1);
    for (int i = 0; i < 5; i++) {
        Command farm = scene_build(scene, "farm", (Spot){10 + 2 * i, 20});
        farm.append = true;
        assert_obeyed(scene, peon, farm);
    }
    scene_run(scene, 40);
    assert_int_equal(scene_standing(scene, 1)->finished[scene_type(scene, "farm")], 5);
    assert_int_equal(scene_order(scene, peon.ids[0]), ORDER_GATHER);
}

static void a_new_building_reroutes_the_traffic_that_crosses_it(void **state) {
    Scene *scene = economy_open(state, 80, 40, "");
    scene_wall(scene, 48, 4, 52, 18);
    scene_wall(scene, 48, 22, 52, 40);
    Group peon = scene_one(scene, 1, "peon", (Spot){55, 20});
    Group column = scene_spawn(scene, 1, "walker", (Spot){20, 18}, 8, 4);
    scene_send(scene, column, COMMAND_MOVE, (Spot){70, 20});
    scene_run(scene, 2);
    assert_obeyed(scene, peon, scene_build(scene, "hall", (Spot){50, 20}));
    scene_run_until_idle(scene, column, 40);
    for (int32_t i = 0; i < column.count; i++)
        assert_between(scene_distance(scene, column.ids[i], (Spot){70, 20}), 0, 5);
}

static void a_tower_fires_only_once_it_is_finished_and_can_be_repaired(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){18, 20});
    Group raider = scene_one(scene, 2, "brawler", (Spot){35, 20});
    Group post = scene_one(scene, 2, "post", (Spot){24, 24});
    assert_obeyed(scene, peon, scene_build(scene, "tower", SITE));
    scene_run(scene, 5.5);
    assert_int_equal(scene_health(scene, post.ids[0]), 1000000);
    scene_run(scene, 3);
    assert_true(scene_health(scene, post.ids[0]) < 1000000);

    Group tower = scene_all(scene, 1, "tower");
    assert_obeyed(scene, raider, command_on(COMMAND_ATTACK, tower));
    scene_run(scene, 3.5);
    assert_obeyed(scene, tower, command_on(COMMAND_ATTACK, raider));
    scene_run(scene, 12);
    assert_false(scene_has(scene, raider.ids[0]));
    int32_t missing = 300 - scene_health(scene, tower.ids[0]);
    assert_between(missing, 80, 120);
    assert_obeyed(scene, peon, command_on(COMMAND_REPAIR, tower));
    assert_between(scene_run_until_idle(scene, peon, 10), missing / 30.0 - 0.1, missing / 30.0 + 0.2);
    assert_int_equal(scene_health(scene, tower.ids[0]), 300);
}

static void melee_works_its_way_round_a_building_of_any_size(void **state) {
    for (int side = 1; side <= RULES_MAX_FOOTPRINT; side++) {
        char rules[] = "[unit keep]\nhealth = 1000000\nfootprint = NN";
        rules[sizeof rules - 3] = (char)('0' + side / 10);
        rules[sizeof rules - 2] = (char)('0' + side % 10);
        Scene *scene = economy_open(state, 60, 40, rules);
        Group keep = scene_one(scene, 2, "keep", (Spot){30, 20});
        scene_send(scene, scene_spawn(scene, 1, "brawler", (Spot){10, 18}, 8, 5), COMMAND_ATTACK_MOVE, (Spot){50, 20});
        scene_run(scene, 15);
        int32_t health = scene_health(scene, keep.ids[0]);
        scene_run(scene, 1);
        double near_wall_holds = side / 0.75 + 1;
        assert_between((health - scene_health(scene, keep.ids[0])) / 10.0, near_wall_holds + 2, 40);
    }
}

static void demolishing_refunds_only_what_cancelling_would(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    Group peon = scene_one(scene, 1, "peon", (Spot){17, 20});
    Group hall = scene_one(scene, 1, "hall", (Spot){6, 6});
    Group enemy = scene_one(scene, 2, "peon", (Spot){38, 38});
    Command demolish = {.kind = COMMAND_DEMOLISH};
    assert_int_equal(scene_try(scene, (Group){enemy.ids, 1, 1}, demolish), REFUSAL_NOT_OWNER);
    assert_obeyed(scene, hall, scene_make(scene, "peon", 3));
    assert_obeyed(scene, peon, scene_build(scene, "farm", SITE));
    scene_run(scene, 1.5);
    Group all = scene_join(scene, scene_join(scene, hall, peon), scene_all(scene, 1, "farm"));
    scene_command(scene, all, demolish);
    assert_obeyed(scene, all, demolish);
    assert_int_equal(all.count, 3);
    assert_int_equal(world_alive(scene->world, 1), 0);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
    assert_int_equal(scene_standing(scene, 1)->lost, 2);
}

static void a_forced_attack_razes_your_own_even_with_splash_and_earns_no_credit(void **state) {
    Scene *scene = economy_open(state, 40, 40, "");
    scene->desc.teams[3] = 1;
    Group tank = scene_one(scene, 1, "tank", (Spot){8, 20});
    Group farm = scene_one(scene, 1, "farm", SITE);
    Group beside = scene_one(scene, 1, "walker", (Spot){SITE.x + 1.5, SITE.z});
    Group ally = scene_one(scene, 3, "walker", (Spot){8, 24});
    assert_int_equal(scene_try(scene, tank, command_on(COMMAND_ATTACK, farm)), REFUSAL_NO_TARGET);
    assert_int_equal(scene_try(scene, tank, command_on(COMMAND_FORCE_ATTACK, ally)), REFUSAL_NO_TARGET);
    assert_int_equal(scene_try(scene, tank, command_on(COMMAND_FORCE_ATTACK, tank)), REFUSAL_UNARMED);
    assert_obeyed(scene, tank, command_on(COMMAND_FORCE_ATTACK, farm));
    scene_run_until_idle(scene, tank, 30);
    assert_false(scene_has(scene, farm.ids[0]));
    assert_int_equal(scene_health(scene, beside.ids[0]), 100);
    assert_true(scene_standing(scene, 1)->lost == 1 && scene_standing(scene, 1)->destroyed == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_building_is_paid_for_at_once_and_counts_when_finished),
        SCENE_TEST(helpers_speed_the_work),
        SCENE_TEST(a_refused_building_says_why_and_costs_nothing),
        SCENE_TEST(a_site_that_another_has_planned_is_refused),
        SCENE_TEST(two_plans_for_one_site_in_one_tick_make_one),
        SCENE_TEST(a_plan_that_took_all_the_stock_can_be_moved),
        SCENE_TEST(plans_that_are_dropped_are_refunded),
        SCENE_TEST(a_cancelled_site_is_refunded_and_its_ground_opens),
        SCENE_TEST(friends_step_out_of_a_site),
        SCENE_TEST(an_enemy_on_the_site_stops_the_work),
        SCENE_TEST(a_builder_puts_up_a_row_and_goes_back_to_its_deposit),
        SCENE_TEST(a_new_building_reroutes_the_traffic_that_crosses_it),
        SCENE_TEST(a_tower_fires_only_once_it_is_finished_and_can_be_repaired),
        SCENE_TEST(melee_works_its_way_round_a_building_of_any_size),
        SCENE_TEST(demolishing_refunds_only_what_cancelling_would),
        SCENE_TEST(a_forced_attack_razes_your_own_even_with_splash_and_earns_no_credit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
