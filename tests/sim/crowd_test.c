#include "sim/scene.h"

#include <math.h>
#include <stdlib.h>

static double total_travel(const Scene *scene, Group group) {
    double total = 0;
    for (int32_t i = 0; i < group.count; i++) total += scene->travel[unit_slot(group.ids[i])];
    return total;
}

static void assert_gathered(const Scene *scene, Group group, Spot goal, double reach) {
    for (int32_t i = 0; i < group.count; i++)
        if (scene_distance(scene, group.ids[i], goal) > reach)
            fail_msg("seed %d: a unit stopped %.1f from its goal", (int)scene->desc.seed,
                     scene_distance(scene, group.ids[i], goal));
}

static void settle(Scene *scene, Group group, double seconds) {
    scene_run_until_idle(scene, group, seconds);
    scene_run(scene, 3);
    assert_at_rest(scene);
}

static void units_walk_at_the_speed_in_the_rules_at_any_angle(void **state) {
    for (int degrees = 0; degrees < 360; degrees += 23) {
        Scene *scene = scene_open(state, 100, 100);
        Spot goal = {50 + 40 * cos(degrees / 57.296), 50 + 40 * sin(degrees / 57.296)};
        Group unit = scene_spawn(scene, 1, "walker", (Spot){50, 50}, 1, 1);
        scene_send(scene, unit, COMMAND_MOVE, goal);
        scene_run(scene, 1);
        Spot start = scene_spot(scene, unit.ids[0]);
        scene_run(scene, 10);
        assert_between(scene_distance(scene, unit.ids[0], start), 29.7, 30.3);
        scene_run_until_idle(scene, unit, 3);
        assert_between(total_travel(scene, unit), 39.9, 40.05);
    }
}

static void a_group_can_keep_to_its_slowest_speed(void **state) {
    for (int matched = 0; matched < 2; matched++) {
        Scene *scene = scene_open(state, 80, 20);
        Group fast = scene_spawn(scene, 1, "walker", (Spot){4, 4}, 3, 3);
        Group slow = scene_spawn(scene, 1, "hauler", (Spot){4, 9}, 2, 1);
        scene_command(scene, scene_join(scene, fast, slow),
                      (Command){.kind = COMMAND_MOVE, .goal = point_of((Spot){72, 7}), .match_speed = matched});
        scene_run(scene, 10);
        assert_between(total_travel(scene, fast) / fast.count, matched ? 19 : 29, matched ? 20.1 : 30.1);
        assert_between(total_travel(scene, slow) / slow.count, 19, 20.1);
    }
}

static void units_that_start_on_one_point_spread_out_and_rest(void **state) {
    Scene *scene = scene_open(state, 40, 40);
    for (int i = 0; i < 150; i++) scene_spawn(scene, 1, i % 30 ? "walker" : "hauler", (Spot){20, 20}, 1, 1);
    scene_run(scene, 20);
    assert_at_rest(scene);
}

static void a_line_order_spreads_units_along_it_in_their_present_order(void **state) {
    Scene *scene = scene_open(state, 40, 40);
    Group rank = scene_spawn(scene, 1, "walker", (Spot){4, 15}, 1, 11);
    scene_command(scene, rank,
                  (Command){.kind = COMMAND_MOVE,
                            .goal = point_of((Spot){30, 35}),
                            .in_line = true,
                            .line_end = point_of((Spot){30, 5})});
    settle(scene, rank, 12);
    for (int32_t i = 0; i < rank.count; i++)
        assert_between(scene_distance(scene, rank.ids[i], (Spot){30, 5 + 3 * i}), 0, 0.05);
}

/* The least total distance of any pairing, by dynamic programming over subsets. */
static double best_pairing(const Spot *from, const Spot *to, int count) {
    double *least = calloc(1U << count, sizeof *least);
    assert_non_null(least);
    for (unsigned taken = 1; taken < 1U << count; taken++) {
        Spot unit = from[__builtin_popcount(taken) - 1];
        least[taken] = INFINITY;
        for (int slot = 0; slot < count; slot++)
            if (taken >> slot & 1)
                least[taken] =
                    fmin(least[taken], least[taken ^ 1U << slot] + hypot(unit.x - to[slot].x, unit.z - to[slot].z));
    }
    double best = least[(1U << count) - 1];
    free(least);
    return best;
}

static void a_line_ordered_to_just_behind_itself_travels_little_more_than_it_must(void **state) {
    enum { COUNT = 16 };
    for (int in_line = 0; in_line < 2; in_line++) {
        Scene *scene = scene_open(state, 30, 30);
        Group rank = scene_spawn(scene, 1, "walker", (Spot){7.5, 15.5}, COUNT, 1);
        Spot from[COUNT];
        Spot to[COUNT];
        scene_run(scene, 0);
        for (int i = 0; i < COUNT; i++) from[i] = scene_spot(scene, rank.ids[i]);
        scene_command(scene, rank,
                      (Command){.kind = COMMAND_MOVE,
                                .goal = point_of((Spot){in_line ? 22.5 : 15, 17.5}),
                                .in_line = in_line,
                                .line_end = point_of((Spot){7.5, 17.5})});
        settle(scene, rank, 6);
        for (int i = 0; i < COUNT; i++) to[i] = scene_spot(scene, rank.ids[i]);
        assert_between(total_travel(scene, rank) / best_pairing(from, to, COUNT), 0.99, 1.1);
    }
}

static void an_army_keeps_its_breadth_on_open_ground(void **state) {
    Scene *scene = scene_open(state, 200, 60);
    Group army = scene_spawn(scene, 1, "walker", (Spot){5, 20}, 20, 20);
    scene_send(scene, army, COMMAND_MOVE, (Spot){180, 30});
    scene_run(scene, 28);
    double low = 60;
    double high = 0;
    for (int32_t i = 0; i < army.count; i++) {
        low = fmin(low, scene_spot(scene, army.ids[i]).z);
        high = fmax(high, scene_spot(scene, army.ids[i]).z);
    }
    assert_between(high - low, 18, 24);
}

static void an_army_does_not_shrink_to_a_file_at_a_slight_bend(void **state) {
    Scene *scene = scene_open(state, 200, 60);
    scene_wall(scene, 90, 0, 94, 38);
    Group army = scene_spawn(scene, 1, "walker", (Spot){5, 24}, 12, 12);
    scene_send(scene, army, COMMAND_MOVE, (Spot){180, 30});
    scene_run(scene, 30);
    double low = 200;
    double high = 0;
    for (int32_t i = 0; i < army.count; i++) {
        low = fmin(low, scene_spot(scene, army.ids[i]).x);
        high = fmax(high, scene_spot(scene, army.ids[i]).x);
    }
    /* It set out 11 tiles long. */
    assert_between(high - low, 9, 18);
}

static void an_army_uses_the_whole_width_of_a_gap_at_a_corner(void **state) {
    Scene *scene = scene_open(state, 80, 90);
    scene_wall(scene, 0, 30, 60, 33);
    scene_wall(scene, 72, 30, 80, 33);
    Group army = scene_spawn(scene, 1, "walker", (Spot){5, 5}, 30, 20);
    scene_send(scene, army, COMMAND_MOVE, (Spot){30, 65});
    int through_third[3] = {0};
    const ViewUnits *units = &scene->view.units;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        for (int32_t i = 0; i < units->count; i++)
            if (units->was_at[i].z < 31 * FIXED_ONE && units->at[i].z >= 31 * FIXED_ONE)
                through_third[(units->at[i].x / FIXED_ONE - 60) / 4]++;
    }
    for (int third = 0; third < 3; third++) assert_between(through_third[third], 60, 400);
    settle(scene, army, 20);
}

static void enemies_that_mirror_each_others_steps_get_past(void **state) {
    for (int drift = 0; drift < 8; drift++) {
        Scene *scene = scene_open(state, 40, 20);
        Group west = scene_spawn(scene, 1, "mite", (Spot){10, 10}, 1, 1);
        Group east = scene_spawn(scene, 2, "mite", (Spot){30, 10}, 1, 1);
        scene_send(scene, west, COMMAND_MOVE, (Spot){35, 10 + 0.25 * drift});
        scene_send(scene, east, COMMAND_MOVE, (Spot){5, 10 + 0.25 * drift});
        scene_run(scene, 12);
        assert_true(scene_spot(scene, west.ids[0]).x > 34 && scene_spot(scene, east.ids[0]).x < 6);
    }
}

static void enemies_that_will_not_fight_squeeze_past_in_a_lane(void **state) {
    Scene *scene = scene_open(state, 40, 11);
    scene_wall(scene, 15, 0, 25, 5);
    scene_wall(scene, 15, 6, 25, 11);
    Group west = scene_spawn(scene, 1, "trooper", (Spot){10, 5.5}, 1, 1);
    Group east = scene_spawn(scene, 2, "trooper", (Spot){30, 5.5}, 1, 1);
    scene_send(scene, west, COMMAND_MOVE, (Spot){35, 5.5});
    scene_send(scene, east, COMMAND_MOVE, (Spot){5, 5.5});
    scene_run(scene, 20);
    assert_true(scene_spot(scene, west.ids[0]).x > 34 && scene_spot(scene, east.ids[0]).x < 6);
}

static void idle_friends_step_aside_and_held_ones_do_not(void **state) {
    for (int held = 0; held < 2; held++) {
        Scene *scene = scene_open(state, 40, 20);
        Group crowd = scene_spawn(scene, 1, "walker", (Spot){18, 8}, 4, 5);
        Group hauler = scene_spawn(scene, 1, "hauler", (Spot){5, 10.2}, 1, 1);
        if (held) scene_command(scene, crowd, (Command){.kind = COMMAND_HOLD});
        scene_send(scene, hauler, COMMAND_MOVE, (Spot){35, 10.2});
        scene_run_until_idle(scene, hauler, held ? 21 : 18);
        assert_gathered(scene, hauler, (Spot){35, 10.2}, 0.1);
        assert_between(total_travel(scene, crowd), held ? 0 : 2, held ? 0 : 25);
        for (int32_t i = 0; i < crowd.count; i++) assert_between(scene_spot(scene, crowd.ids[i]).x, 16, 23.5);
    }
}

static void enemies_that_hold_a_gap_are_not_pushed_through(void **state) {
    for (int held = 0; held < 2; held++) {
        Scene *scene = scene_open(state, 60, 21);
        scene_wall(scene, 30, 0, 33, 8);
        scene_wall(scene, 30, 12, 33, 21);
        Group guards = scene_spawn(scene, 2, "walker", (Spot){31.5, 8.5}, 1, 4);
        Group mob = scene_spawn(scene, 1, "walker", (Spot){4, 3}, 16, 14);
        mob = scene_join(scene, mob, scene_spawn(scene, 1, "hauler", (Spot){23, 7}, 2, 4));
        mob = scene_join(scene, mob, scene_spawn(scene, 1, "runner", (Spot){2, 3}, 1, 14));
        if (held) scene_command(scene, guards, (Command){.kind = COMMAND_HOLD});
        scene_send(scene, mob, COMMAND_MOVE, (Spot){50, 10});
        scene_run(scene, 40);
        assert_between(total_travel(scene, guards), 0, held ? 0 : 0.2);
        for (int32_t i = 0; i < mob.count; i++) assert_between(scene_spot(scene, mob.ids[i]).x, 0, 31.5);
    }
}

static void opposing_columns_pass_in_a_lane_of_any_width(void **state) {
    for (int32_t width = 1; width <= 4; width++) {
        Scene *scene = scene_open(state, 70, 24);
        scene_wall(scene, 28, 0, 42, 10);
        scene_wall(scene, 28, 10 + width, 42, 24);
        Group west = scene_spawn(scene, 1, "walker", (Spot){8, 8}, 5, 2 * width);
        Group east = scene_spawn(scene, 1, "walker", (Spot){58, 8}, 5, 2 * width);
        scene_send(scene, west, COMMAND_MOVE, (Spot){60, 11});
        scene_send(scene, east, COMMAND_MOVE, (Spot){10, 11});
        settle(scene, scene_join(scene, west, east), 40);
        assert_gathered(scene, west, (Spot){60, 11}, 5);
        assert_gathered(scene, east, (Spot){10, 11}, 5);
    }
}

static void two_groups_sent_to_one_place_both_come_to_rest_there(void **state) {
    Scene *scene = scene_open(state, 60, 40);
    Group first = scene_spawn(scene, 1, "walker", (Spot){4, 4}, 10, 10);
    Group second = scene_spawn(scene, 1, "walker", (Spot){4, 26}, 10, 10);
    scene_send(scene, first, COMMAND_MOVE, (Spot){45, 20});
    scene_send(scene, second, COMMAND_MOVE, (Spot){45, 20});
    Group both = scene_join(scene, first, second);
    settle(scene, both, 30);
    assert_gathered(scene, both, (Spot){45, 20}, 11);
}

static void crowds_get_through_gaps_and_ramps_of_random_shapes(void **state) {
    for (uint64_t seed = 0; seed < 64; seed++) {
        Scene *scene = scene_open(state, 80, 50);
        Random random = random_seeded(scene->desc.seed = seed);
        int32_t x = 30 + random_below(&random, 10);
        int32_t width = 2 + random_below(&random, 4);
        int32_t z = random_below(&random, 50 - width);
        if (seed % 2) {
            grid_fill(&scene->terrain.height, (TileBox){x, 0, 80, 50}, 1);
            grid_fill(&scene->terrain.ramp, (TileBox){x - 1, z, x, z + width}, RAMP_EAST);
        } else {
            int32_t thickness = 1 + random_below(&random, 6);
            scene_wall(scene, x, 0, x + thickness, z);
            scene_wall(scene, x, z + width, x + thickness, 50);
        }
        int32_t top = 2 + random_below(&random, 30);
        Group army = scene_spawn(scene, 1, "walker", (Spot){8, top}, 3 + random_below(&random, 12), 12);
        /* A hauler takes the room of four walkers in the gap. */
        int32_t room = army.count + (seed % 3 == 0 ? 4 * 10 : 0);
        if (seed % 3 == 0) army = scene_join(scene, army, scene_spawn(scene, 1, "hauler", (Spot){3, top}, 2, 5));
        Spot goal = {62, 12 + random_below(&random, 26)};
        scene_send(scene, army, COMMAND_MOVE, goal);
        settle(scene, army, 35 + room / (2.0 * width));
        assert_gathered(scene, army, goal, 3 + sqrt(army.count / 2.0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(units_walk_at_the_speed_in_the_rules_at_any_angle),
        SCENE_TEST(a_group_can_keep_to_its_slowest_speed),
        SCENE_TEST(units_that_start_on_one_point_spread_out_and_rest),
        SCENE_TEST(a_line_order_spreads_units_along_it_in_their_present_order),
        SCENE_TEST(a_line_ordered_to_just_behind_itself_travels_little_more_than_it_must),
        SCENE_TEST(an_army_keeps_its_breadth_on_open_ground),
        SCENE_TEST(an_army_does_not_shrink_to_a_file_at_a_slight_bend),
        SCENE_TEST(an_army_uses_the_whole_width_of_a_gap_at_a_corner),
        SCENE_TEST(enemies_that_mirror_each_others_steps_get_past),
        SCENE_TEST(enemies_that_will_not_fight_squeeze_past_in_a_lane),
        SCENE_TEST(idle_friends_step_aside_and_held_ones_do_not),
        SCENE_TEST(enemies_that_hold_a_gap_are_not_pushed_through),
        SCENE_TEST(opposing_columns_pass_in_a_lane_of_any_width),
        SCENE_TEST(two_groups_sent_to_one_place_both_come_to_rest_there),
        SCENE_TEST(crowds_get_through_gaps_and_ramps_of_random_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
