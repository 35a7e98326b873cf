#include "sim/economy.h"

/* With supply for 110. */
static Group lay_out_works(Scene *scene) {
    scene_one(scene, 1, "hall", (Spot){5, 5});
    scene_one(scene, 1, "farm", (Spot){10, 5});
    return scene_one(scene, 1, "works", (Spot){20.5, 20.5});
}

static void a_queue_is_paid_for_at_once_and_made_in_order(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group works = lay_out_works(scene);
    scene_command(scene, works, scene_make(scene, "soldier", 2));
    assert_obeyed(scene, works, scene_make(scene, "truck", 1));
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 50);
    assert_int_equal(scene_stock(scene, 1, GAS), START_GAS - 60);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 4);
    scene_run(scene, 1.5);
    assert_int_equal(scene_all(scene, 1, "soldier").count, 1);
    assert_int_equal(scene_detail(scene, works.ids[0])->queue_count, 2);
    assert_between(scene_detail(scene, works.ids[0])->progress, 0.5 * FIXED_ONE, 0.55 * FIXED_ONE);
    scene_run(scene, 1.5);
    assert_int_equal(scene_all(scene, 1, "truck").count, 1);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 4);
    assert_int_equal(scene_standing(scene, 1)->made, 3);
}

static void a_refused_unit_says_what_is_lacking(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group hall = scene_one(scene, 1, "hall", (Spot){5, 5});
    Group works = scene_one(scene, 1, "works", (Spot){20.5, 20.5});
    assert_int_equal(scene_try(scene, works, scene_make(scene, "truck", 1)), REFUSAL_PREREQUISITE);
    assert_int_equal(scene->refused.lacking, scene_type(scene, "farm"));
    assert_int_equal(scene_try(scene, hall, scene_make(scene, "soldier", 1)), REFUSAL_UNABLE);
    assert_int_equal(scene_try(scene, works, scene_make(scene, "soldier", 6)), REFUSAL_SUPPLY);
    assert_int_equal(scene_detail(scene, works.ids[0])->queue_count, 5);
    assert_int_equal(scene_try(scene, works, scene_make(scene, "bird", 12)), REFUSAL_QUEUE_FULL);
    assert_int_equal(scene_try(scene, works, scene_make(scene, "bird", 0)), REFUSAL_MALFORMED);

    scene = economy_open(state, 60, 40, "");
    works = lay_out_works(scene);
    assert_int_equal(scene_try(scene, works, scene_make(scene, "truck", 2)), REFUSAL_RESOURCES);
    assert_int_equal(scene->refused.lacking, GAS);
}

static void supply_stops_at_the_cap(void **state) {
    Scene *scene = economy_open(state, 60, 40, "[game]\nsupply_cap = 14\n");
    Group works = lay_out_works(scene);
    assert_int_equal(scene_try(scene, works, scene_make(scene, "soldier", 10)), REFUSAL_SUPPLY);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 14);
}

static void cancelling_or_losing_a_queue_refunds_it(void **state) {
    Scene *scene = economy_open(state, 60, 40,
                                "[unit bomb]\nhealth = 1\nweapon = blast\n"
                                "[weapon blast]\ndamage = 500\nrange = 4\nprojectile_speed = 3\n");
    Group works = lay_out_works(scene);
    scene_one(scene, 2, "bomb", (Spot){25, 20});
    scene_command(scene, works, scene_make(scene, "sharp-shot", 1));
    scene_command(scene, works, scene_make(scene, "truck", 1));
    scene_command(scene, works, scene_make(scene, "soldier", 3));
    assert_obeyed(scene, works, (Command){.kind = COMMAND_CANCEL, .queue_index = 1});
    assert_int_equal(scene_stock(scene, 1, GAS), START_GAS);
    assert_obeyed(scene, works, (Command){.kind = COMMAND_CANCEL, .queue_index = LAST_IN_QUEUE});
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE - 140);
    scene_run(scene, 1.9);
    assert_false(scene_has(scene, works.ids[0]));
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
    assert_int_equal(scene_standing(scene, 1)->supply_used, 0);
    assert_int_equal(scene_standing(scene, 1)->researching[0], 0);
}

static void several_buildings_share_an_order(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group both = scene_join(scene, lay_out_works(scene), scene_one(scene, 1, "works", (Spot){30.5, 20.5}));
    assert_obeyed(scene, both, scene_make(scene, "soldier", 5));
    assert_int_equal(scene_detail(scene, both.ids[0])->queue_count * scene_detail(scene, both.ids[1])->queue_count, 6);
}

static void a_repeating_queue_goes_round_until_the_money_is_gone(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group works = lay_out_works(scene);
    scene_command(scene, works, (Command){.kind = COMMAND_REPEAT, .on = true});
    scene_command(scene, works, scene_make(scene, "soldier", 1));
    scene_command(scene, works, scene_make(scene, "bird", 1));
    scene_run(scene, 50);
    assert_int_equal(scene_all(scene, 1, "soldier").count, 20);
    assert_int_equal(scene_all(scene, 1, "bird").count, 20);
    assert_int_equal(scene_detail(scene, works.ids[0])->stalled.refusal, REFUSAL_RESOURCES);
    assert_obeyed(scene, works, (Command){.kind = COMMAND_CANCEL});
    assert_int_equal(scene_stock(scene, 1, ORE), 0);
}

static void a_long_run_of_units_gathers_at_the_rally_point_and_rests(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group works = lay_out_works(scene);
    scene_send(scene, works, COMMAND_RALLY, (Spot){40, 25});
    scene_command(scene, works, (Command){.kind = COMMAND_REPEAT, .on = true});
    scene_command(scene, works, scene_make(scene, "soldier", 1));
    scene_run(scene, 51);
    Group soldiers = scene_all(scene, 1, "soldier");
    assert_int_equal(soldiers.count, 50);
    scene_run_until_idle(scene, soldiers, 12);
    for (int32_t i = 0; i < soldiers.count; i++)
        assert_between(scene_distance(scene, soldiers.ids[i], (Spot){40, 25}), 0, 6);
    scene_run(scene, 3);
    assert_at_rest(scene);
}

static void a_rally_point_on_a_deposit_starts_gathering(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group hall = scene_one(scene, 1, "hall", (Spot){10, 20});
    scene_one(scene, NEUTRAL, "vein", (Spot){16, 16});
    Group vent = scene_one(scene, NEUTRAL, "vent", (Spot){18, 24});
    scene_command(scene, hall, command_on(COMMAND_RALLY, vent));
    scene_command(scene, hall, scene_make(scene, "peon", 1));
    scene_run(scene, 10);
    assert_int_equal(scene_stock(scene, 1, GAS), START_GAS + 4);
}

static void a_unit_whose_exit_is_blocked_waits_or_takes_another_side(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    scene_wall(scene, 16, 16, 25, 25);
    grid_fill(&scene->terrain.blocked, (TileBox){19, 19, 22, 22}, 0);
    grid_fill(&scene->terrain.blocked, (TileBox){16, 20, 19, 21}, 0);
    Group works = lay_out_works(scene);
    scene_send(scene, works, COMMAND_RALLY, (Spot){40, 20});
    scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){18, 20, 19, 21});
    scene_command(scene, works, scene_make(scene, "soldier", 1));
    scene_command(scene, works, scene_make(scene, "truck", 1));
    scene_run(scene, 3);
    assert_int_equal(scene_all(scene, 1, "soldier").count, 0);
    assert_int_equal(scene->refused.refusal, REFUSAL_NO_WAY);

    scene_footprint(scene, COMMAND_LIFT_FOOTPRINT, (TileBox){18, 20, 19, 21});
    scene_run(scene, 15);
    assert_between(scene_distance(scene, scene_all(scene, 1, "soldier").ids[0], (Spot){40, 20}), 0, 0.5);
    /* The alley is too narrow for a truck. */
    assert_int_equal(scene_all(scene, 1, "truck").count, 0);
    assert_int_equal(scene_detail(scene, works.ids[0])->stalled.refusal, REFUSAL_NO_WAY);
}

static void a_queue_waits_while_its_player_has_no_room(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    scene->desc.capacity[1] = 4;
    Group works = lay_out_works(scene);
    scene_command(scene, works, scene_make(scene, "soldier", 2));
    scene_run(scene, 4);
    assert_int_equal(scene_all(scene, 1, "soldier").count, 1);
    assert_int_equal(scene->refused.refusal, REFUSAL_FULL);
}

static int32_t damage_in_five_seconds(Scene *scene, Group victim) {
    int32_t health = scene_health(scene, victim.ids[0]);
    scene_run(scene, 5);
    return health - scene_health(scene, victim.ids[0]);
}

static void an_upgrade_is_researched_once_and_changes_only_the_tagged_units(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    Group works = lay_out_works(scene);
    Group soldier = scene_one(scene, 1, "soldier", (Spot){50, 5});
    Group holders = scene_join(scene, scene_one(scene, 1, "trooper", (Spot){50, 35}),
                               scene_one(scene, 1, "trooper", (Spot){5, 35}));
    Group near = scene_one(scene, 2, "post", (Spot){54, 5});
    Group untagged = scene_one(scene, 2, "post", (Spot){54, 35});
    Group far = scene_one(scene, 2, "post", (Spot){12, 35});
    scene_command(scene, holders, (Command){.kind = COMMAND_HOLD});
    assert_int_equal(scene_try(scene, works, scene_make(scene, "long-shot", 1)), REFUSAL_PREREQUISITE);
    assert_obeyed(scene, works, scene_make(scene, "sharp-shot", 5));
    assert_int_equal(scene_try(scene, works, scene_make(scene, "sharp-shot", 1)), REFUSAL_RESEARCHED);
    scene_run(scene, 3);
    assert_int_equal(damage_in_five_seconds(scene, near), 75);
    assert_int_equal(damage_in_five_seconds(scene, untagged), 50);
    assert_int_equal(damage_in_five_seconds(scene, far), 0);

    scene_command(scene, works, scene_make(scene, "long-shot", 1));
    scene_run(scene, 3);
    assert_int_equal(damage_in_five_seconds(scene, far), 50);

    scene_send(scene, soldier, COMMAND_MOVE, (Spot){20, 5});
    scene_command(scene, works, scene_make(scene, "boots", 1));
    assert_between(scene_run_until_idle(scene, soldier, 10), 5.4, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_queue_is_paid_for_at_once_and_made_in_order),
        SCENE_TEST(a_refused_unit_says_what_is_lacking),
        SCENE_TEST(supply_stops_at_the_cap),
        SCENE_TEST(cancelling_or_losing_a_queue_refunds_it),
        SCENE_TEST(several_buildings_share_an_order),
        SCENE_TEST(a_repeating_queue_goes_round_until_the_money_is_gone),
        SCENE_TEST(a_long_run_of_units_gathers_at_the_rally_point_and_rests),
        SCENE_TEST(a_rally_point_on_a_deposit_starts_gathering),
        SCENE_TEST(a_unit_whose_exit_is_blocked_waits_or_takes_another_side),
        SCENE_TEST(a_queue_waits_while_its_player_has_no_room),
        SCENE_TEST(an_upgrade_is_researched_once_and_changes_only_the_tagged_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
