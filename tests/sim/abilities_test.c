/* Mechanics that a maker adds as rules alone, and flyers. */
#include "sim/economy.h"

static void a_healer_fixes_tagged_friends_and_pays_only_when_it_does(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    Group soldier = scene_one(scene, 1, "soldier", (Spot){20, 20});
    Group walker = scene_one(scene, 1, "walker", (Spot){20, 21});
    Group medic = scene_one(scene, 1, "medic", (Spot){10, 20});
    Group witch = scene_one(scene, 2, "witch", (Spot){25, 20});
    scene_command(scene, soldier, (Command){.kind = COMMAND_STANCE, .stance = STANCE_HOLD_FIRE});
    assert_obeyed(scene, witch, scene_cast(scene, "bolt", (Spot){20, 20.5}));
    scene_run(scene, 3);
    assert_int_equal(scene_health(scene, soldier.ids[0]), 27);
    scene_send(scene, medic, COMMAND_MOVE, (Spot){18, 20});
    scene_run(scene, 12);
    assert_int_equal(scene_health(scene, soldier.ids[0]), 50);
    assert_int_equal(scene_health(scene, walker.ids[0]), 77);
    assert_int_equal(scene_stock(scene, 1, GAS), START_GAS - 5);
}

static void a_caster_walks_into_range_and_its_slow_wears_off(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    Group witch = scene_one(scene, 1, "witch", (Spot){5, 20});
    Group friend = scene_one(scene, 1, "walker", (Spot){20, 21});
    Group enemy = scene_one(scene, 2, "walker", (Spot){20, 19});
    assert_obeyed(scene, witch, scene_cast(scene, "snare", (Spot){20, 20}));
    scene_run_until_idle(scene, witch, 4);
    assert_between(scene_distance(scene, witch.ids[0], (Spot){20, 20}), 6, 6.5);
    assert_int_equal(scene_detail(scene, enemy.ids[0])->modifier_count, 1);
    scene_send(scene, friend, COMMAND_MOVE, (Spot){50, 21});
    scene_send(scene, enemy, COMMAND_MOVE, (Spot){50, 19});
    scene_run(scene, 8);
    assert_between(scene_spot(scene, friend.ids[0]).x - scene_spot(scene, enemy.ids[0]).x, 5.6, 6.2);
    assert_int_equal(scene_detail(scene, enemy.ids[0])->modifier_count, 0);
}

static void a_cast_is_refused_until_it_is_ready_and_paid_for(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    Group witch = scene_one(scene, 1, "witch", (Spot){16, 20});
    Group tank = scene_one(scene, 2, "giant", (Spot){20, 20});
    Command bolt = scene_cast(scene, "bolt", (Spot){20, 20});
    assert_obeyed(scene, witch, bolt);
    assert_int_equal(scene_health(scene, tank.ids[0]), 899);
    assert_int_equal(scene_try(scene, witch, bolt), REFUSAL_NOT_READY);
    scene_run(scene, 5);
    assert_int_equal(scene_try(scene, witch, bolt), REFUSAL_RESOURCES);
    assert_int_equal(scene_try(scene, witch, scene_cast(scene, "mend", (Spot){20, 20})), REFUSAL_UNABLE);
    assert_int_equal(scene_try(scene, witch, (Command){.kind = COMMAND_CAST, .ability = 9999}), REFUSAL_UNABLE);
}

static void a_cast_can_span_the_map_but_autocast_stays_near(void **state) {
    Scene *scene = economy_open(state, 200, 40,
                                "[unit silo]\nhealth = 10\nabilities = strike\n[unit dummy]\nhealth = 50\n"
                                "[ability strike]\nrange = 3000\nautocast = enemy\ndo = area 1 enemy: damage 50\n");
    Group silo = scene_one(scene, 1, "silo", (Spot){5, 20});
    Group near = scene_one(scene, 2, "dummy", (Spot){28, 20});
    Group far = scene_one(scene, 2, "dummy", (Spot){31, 20});
    Group furthest = scene_one(scene, 2, "dummy", (Spot){190, 20});
    scene_one(scene, 1, "dummy", (Spot){30, 23});
    scene_run(scene, 4);
    assert_false(scene_has(scene, near.ids[0]));
    assert_true(scene_has(scene, far.ids[0]));
    assert_obeyed(scene, silo, scene_cast(scene, "strike", (Spot){190, 20}));
    assert_false(scene_has(scene, furthest.ids[0]));
}

static void a_cast_on_oneself_leaves_orders_alone(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    Group witch = scene_one(scene, 1, "witch", (Spot){5, 20});
    scene_send(scene, witch, COMMAND_MOVE, (Spot){35, 20});
    scene_run(scene, 1);
    assert_obeyed(scene, witch, scene_cast(scene, "haste", (Spot){0}));
    assert_between(scene_run_until_idle(scene, witch, 10), 6.9, 7.5);
}

static void summoned_units_stay_within_supply(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    scene_one(scene, 1, "hall", (Spot){20, 20});
    Group witch = scene_one(scene, 1, "witch", (Spot){16, 20});
    assert_obeyed(scene, witch, scene_cast(scene, "summon", (Spot){20, 20}));
    assert_int_equal(scene_all(scene, 1, "soldier").count, 3);
    scene_run(scene, 1);
    assert_int_equal(scene_try(scene, witch, scene_cast(scene, "summon", (Spot){20, 20})), REFUSAL_SUPPLY);
    assert_int_equal(scene_all(scene, 1, "soldier").count, 5);
}

static void auras_reach_only_those_near_and_do_not_stack(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    scene_spawn(scene, 1, "banner", (Spot){8, 20}, 1, 2);
    scene_one(scene, 1, "trooper", (Spot){10, 20});
    scene_one(scene, 1, "trooper", (Spot){40, 20});
    Group near = scene_one(scene, 2, "post", (Spot){14, 20});
    Group far = scene_one(scene, 2, "post", (Spot){44, 20});
    scene_run(scene, 20);
    assert_between(1000000 - scene_health(scene, far.ids[0]), 190, 200);
    assert_between(1000000 - scene_health(scene, near.ids[0]), 380, 400);
}

static void a_modifier_changes_armour_against_shots_while_it_lasts(void **state) {
    Scene *scene = economy_open(state, 60, 40,
                                "[unit turtle]\nhealth = 1000\nabilities = duck\n"
                                "[ability duck]\napplies = shelled\n"
                                "[modifier shelled]\nlasts = 5\narmour = 7\n");
    scene_one(scene, 1, "trooper", (Spot){10, 20});
    Group turtle = scene_one(scene, 2, "turtle", (Spot){14, 20});
    assert_obeyed(scene, turtle, scene_cast(scene, "duck", (Spot){14, 20}));
    scene_run(scene, 5);
    assert_int_equal(scene_health(scene, turtle.ids[0]), 1000 - 5 * 3);
    scene_run(scene, 2);
    assert_int_equal(scene_health(scene, turtle.ids[0]), 1000 - 5 * 3 - 2 * 10);
}

static void poison_ignores_armour_and_deals_exactly_its_total(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    scene_one(scene, 1, "viper", (Spot){16, 20});
    Group giant = scene_one(scene, 2, "giant", (Spot){20, 20});
    scene_run(scene, 8);
    assert_int_equal(scene_health(scene, giant.ids[0]), 900 - 1 - 28);
}

static void deaths_set_each_other_off(void **state) {
    Scene *scene = economy_open(state, 60, 40, ABILITY_RULES);
    scene_one(scene, 1, "witch", (Spot){5, 20});
    scene_spawn(scene, 2, "keg", (Spot){10, 20}, 20, 1);
    scene_one(scene, 2, "egg", (Spot){30, 20});
    scene_run(scene, 0);
    assert_obeyed(scene, scene_all(scene, 1, "witch"), scene_cast(scene, "bolt", (Spot){9, 20}));
    assert_int_equal(scene_all(scene, 2, "keg").count, 0);
    assert_int_equal(scene_all(scene, 2, "mite").count, 2);
    assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
}

static void flyers_cross_walls_buildings_and_crowds_in_a_straight_line(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    scene_wall(scene, 20, 0, 22, 40);
    scene_wall(scene, 44, 10, 60, 30);
    scene_one(scene, 1, "hall", (Spot){28, 20});
    Group crowd = scene_spawn(scene, 1, "walker", (Spot){33, 16}, 6, 8);
    Group birds = scene_spawn(scene, 1, "bird", (Spot){8, 18}, 4, 4);
    scene_send(scene, birds, COMMAND_MOVE, (Spot){50, 20});
    assert_between(scene_run_until_idle(scene, birds, 12), 8, 10);
    for (int32_t i = 0; i < birds.count; i++) assert_between(scene_distance(scene, birds.ids[i], (Spot){50, 20}), 0, 4);
    for (int32_t i = 0; i < crowd.count; i++) assert_between(scene->travel[unit_slot(crowd.ids[i])], 0, 0);
}

static void only_weapons_that_reach_the_air_hurt_a_flyer(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group slinger = scene_one(scene, 1, "slinger", (Spot){16, 20});
    Group trooper = scene_one(scene, 1, "trooper", (Spot){2, 20});
    Group post = scene_one(scene, 2, "post", (Spot){20, 20});
    Group bird = scene_one(scene, 2, "bird", (Spot){20, 20});
    scene_command(scene, bird, (Command){.kind = COMMAND_STANCE, .stance = STANCE_HOLD_FIRE});
    assert_int_equal(scene_try(scene, slinger, command_on(COMMAND_ATTACK, bird)), REFUSAL_UNARMED);
    scene_run(scene, 3);
    assert_true(scene_health(scene, post.ids[0]) < 1000000);
    assert_int_equal(scene_health(scene, bird.ids[0]), 100);
    assert_obeyed(scene, trooper, command_on(COMMAND_ATTACK, bird));
    scene_run(scene, 16);
    assert_false(scene_has(scene, bird.ids[0]));
}

static void a_flyer_sees_over_walls_and_cliffs(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    grid_fill(&scene->terrain.height, (TileBox){20, 0, 60, 40}, 2);
    scene_wall(scene, 18, 0, 19, 40);
    scene_one(scene, 1, "bird", (Spot){16, 20});
    scene_one(scene, 3, "walker", (Spot){16, 21});
    Group post = scene_one(scene, 2, "post", (Spot){22, 20});
    View above = scene_view_of(scene, 1);
    View below = scene_view_of(scene, 3);
    assert_true(view_has(&above, post.ids[0]));
    assert_false(view_has(&below, post.ids[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_healer_fixes_tagged_friends_and_pays_only_when_it_does),
        SCENE_TEST(a_caster_walks_into_range_and_its_slow_wears_off),
        SCENE_TEST(a_cast_is_refused_until_it_is_ready_and_paid_for),
        SCENE_TEST(a_cast_can_span_the_map_but_autocast_stays_near),
        SCENE_TEST(a_cast_on_oneself_leaves_orders_alone),
        SCENE_TEST(summoned_units_stay_within_supply),
        SCENE_TEST(auras_reach_only_those_near_and_do_not_stack),
        SCENE_TEST(a_modifier_changes_armour_against_shots_while_it_lasts),
        SCENE_TEST(poison_ignores_armour_and_deals_exactly_its_total),
        SCENE_TEST(deaths_set_each_other_off),
        SCENE_TEST(flyers_cross_walls_buildings_and_crowds_in_a_straight_line),
        SCENE_TEST(only_weapons_that_reach_the_air_hurt_a_flyer),
        SCENE_TEST(a_flyer_sees_over_walls_and_cliffs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
