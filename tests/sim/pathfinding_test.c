#include "sim/scene.h"

#include "nav/regions.h"
#include "sim/movement/movement.h"
#include "sim/movement/path_requests.h"
#include "sim/units.h"

#include <math.h>

static int32_t fields_in_use(const Scene *scene) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->world->field_count; i++) count += scene->world->field_move_group[i] != 0;
    return count;
}

static int32_t count_on_leg(const Scene *scene, int leg) {
    int32_t count = 0;
    for (int32_t row = 0; row < scene->world->units.row_count; row++) count += unit_steering(scene->world, row) == leg;
    return count;
}

static void seven_units_get_a_route_each_and_eight_share_a_field(void **state) {
    for (int32_t count = 7; count <= 8; count++) {
        Scene *scene = scene_open(state, 60, 30);
        scene_wall(scene, 30, 0, 31, 25);
        Group squad = scene_spawn(scene, 1, "walker", (Spot){4, 4}, 1, count);
        scene_send(scene, squad, COMMAND_MOVE, (Spot){55, 5});
        scene_run(scene, 0.1);
        assert_int_equal(count_on_leg(scene, count < 8 ? STEER_ROUTE : STEER_FIELD), count);
        assert_int_equal(fields_in_use(scene), count >= 8);
        scene_run_until_idle(scene, squad, 30);
        scene_run(scene, 1);
        assert_int_equal(fields_in_use(scene), 0);
    }
}

static void more_groups_than_fields_all_arrive(void **state) {
    enum { GROUPS = 300 };
    Scene *scene = scene_open(state, 60, 4 * GROUPS);
    Group groups[GROUPS];
    for (int i = 0; i < GROUPS; i++) scene_wall(scene, 25, 4 * i, 27, 4 * i + 2);
    for (int i = 0; i < GROUPS; i++) groups[i] = scene_spawn(scene, 1 + i % 3, "walker", (Spot){2, 4 * i + 1}, 8, 1);
    for (int i = 0; i < GROUPS; i++) {
        scene_send(scene, groups[i], COMMAND_MOVE, (Spot){55, 4 * i + 1.5});
        if (i % 50 == 49) scene_tick(scene);
    }
    scene_run(scene, 1);
    assert_int_equal(fields_in_use(scene), scene->world->field_count);
    scene_run(scene, 25);
    for (int i = 0; i < GROUPS; i++)
        for (int unit = 0; unit < 8; unit++)
            assert_between(scene_distance(scene, groups[i].ids[unit], (Spot){55, 4 * i + 1.5}), 0, 3);
}

static void a_flood_that_fills_a_small_field_goes_on_in_a_large_one(void **state) {
    Scene *scene = scene_open(state, 400, 400);
    scene_wall(scene, 200, 0, 202, 396);
    Group squad = scene_spawn(scene, 1, "walker", (Spot){190, 4}, 4, 4);
    scene_run(scene, 0);
    World *world = scene->world;
    for (int32_t i = 0; i < world->large_field_count / 2; i++)
        world->field_move_group[i] = world->move_group_capacity - 1;
    scene_send(scene, squad, COMMAND_MOVE, (Spot){210, 4});
    scene_tick(scene);
    scene_run(scene, 0.3);
    assert_in_range(world->move_groups[1].field - 1, world->large_field_count / 2, world->large_field_count - 1);
    assert_true(world->move_groups[1].flooded > FLOW_SMALL_PLACES);
    assert_int_equal(count_on_leg(scene, STEER_FIELD), squad.count);
}

static void groups_of_every_size_reach_random_goals_on_random_maps(void **state) {
    static const char *const TYPES[] = {"walker", "hauler", "walker", "mite", "walker", "giant"};
    for (uint64_t seed = 0; seed < 240; seed++) {
        Scene *scene = scene_open(state, 77, 61);
        Random random = random_seeded(scene->desc.seed = seed);
        scene->terrain = terrain_at_random(&scene->arena, &random, 77, 61, 4 + (int32_t)seed % 5 * 4);
        TileBox places = box_at_random(&random, 77, 61, 1);
        Spot goal = {places.x0 + 0.3, places.z0 + 0.6};
        places = box_at_random(&random, 65, 50, 1);
        int32_t side = 1 + random_below(&random, seed % 2 ? 4 : 8);
        Group group = scene_spawn(scene, 1, TYPES[seed % 6], (Spot){places.x0 + 1, places.z0 + 1}, side, side);
        scene_send(scene, group, COMMAND_MOVE, goal);
        scene_tick(scene);
        Point slots[64];
        for (int32_t i = 0; i < group.count; i++)
            slots[i] = unit_goal(scene->world, unit_find(scene->world, group.ids[i]));
        scene_run_until_idle(scene, group, 120);
        /* Slots are traded, so each unit must end near one of them, whichever it is. */
        for (int32_t i = 0; i < group.count; i++) {
            Fixed nearest = INT32_MAX;
            for (int32_t j = 0; j < group.count; j++)
                nearest = int_min(nearest, point_distance(point_of(scene_spot(scene, group.ids[i])), slots[j]));
            if (nearest > 4 * unit_radius(scene->world, 0) + FIXED_ONE)
                fail_msg("seed %d: stopped %d tiles short", (int)seed, nearest / FIXED_ONE);
        }
    }
}

static void units_plan_again_within_a_second_of_a_building_across_their_route(void **state) {
    for (int32_t columns = 1; columns <= 5; columns += 4) {
        Scene *scene = scene_open(state, 70, 50);
        scene_wall(scene, 40, 0, 42, 4);
        scene_wall(scene, 40, 8, 42, 44);
        Group squad = scene_spawn(scene, 1, "walker", (Spot){3, 14}, columns, 4);
        scene_send(scene, squad, COMMAND_MOVE, (Spot){62, 15});
        scene_run(scene, 2);
        scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){40, 4, 42, 8});
        scene_run(scene, 1);
        for (int32_t i = 0; i < scene->view.units.count; i++) assert_true(scene->view.units.facing[i].z > 20);
        /* From here the scene's own check keeps them out of it. */
        scene_wall(scene, 40, 4, 42, 8);
        scene_run_until_idle(scene, squad, 35);
        for (int32_t i = 0; i < squad.count; i++)
            assert_between(scene_distance(scene, squad.ids[i], (Spot){62, 15}), 0, 4);
    }
}

static void units_under_a_new_building_step_out_and_those_bound_for_it_stop_beside_it(void **state) {
    Scene *scene = scene_open(state, 50, 30);
    Group under = scene_spawn(scene, 1, "walker", (Spot){30.5, 10.5}, 4, 4);
    Group coming = scene_spawn(scene, 1, "walker", (Spot){3, 10}, 4, 4);
    scene_send(scene, coming, COMMAND_MOVE, (Spot){32, 12});
    scene_run(scene, 2);
    scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){29, 9, 35, 15});
    scene_tick(scene);
    Group all = scene_join(scene, under, coming);
    scene_run_until_idle(scene, all, 20);
    for (int32_t i = 0; i < all.count; i++) {
        Spot at = scene_spot(scene, all.ids[i]);
        assert_between(fmax(fabs(at.x - 32), fabs(at.z - 12)), 3.2, 7);
    }
}

static void walled_in_attackers_stop_searching_and_go_when_the_wall_opens(void **state) {
    Scene *scene = scene_open(state, 90, 40);
    scene_wall(scene, 40, 0, 42, 4);
    scene_wall(scene, 40, 12, 42, 40);
    Group army = scene_spawn(scene, 1, "brawler", (Spot){4, 10}, 25, 20);
    scene_spawn(scene, 1, "post", (Spot){80, 35}, 1, 1);
    Group target = scene_spawn(scene, 2, "post", (Spot){75, 30}, 1, 1);
    scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){40, 4, 42, 12});
    scene_command(scene, army, (Command){.kind = COMMAND_ATTACK, .target = target.ids[0]});
    for (int tick = 0; tick < 30; tick++) {
        scene_tick(scene);
        assert_in_range(count_on_leg(scene, STEER_ROUTE), 1, 100 * (tick + 1));
    }
    scene_run(scene, 25);
    /* A search overwrites this. */
    scene->world->route_finders->jump.work = -1;
    scene_run(scene, 5);
    assert_int_equal(scene->world->route_finders->jump.work, -1);
    for (int32_t i = 0; i < army.count; i++) assert_int_equal(scene_order(scene, army.ids[i]), ORDER_ATTACK);

    scene_footprint(scene, COMMAND_LIFT_FOOTPRINT, (TileBox){40, 4, 42, 12});
    scene_run(scene, 50);
    assert_true(scene_health(scene, target.ids[0]) < 1000000);
    for (int32_t i = 0; i < army.count; i++) assert_between(scene_spot(scene, army.ids[i]).x, 42, 90);
}

static void ten_thousand_units_all_set_off_within_half_a_second_on_a_bounded_flood(void **state) {
    Scene *scene = scene_open(state, 600, 500);
    scene->desc.capacity[1] = 10000;
    scene_wall(scene, 200, 0, 203, 420);
    scene_wall(scene, 400, 80, 403, 500);
    Group army = scene_spawn(scene, 1, "walker", (Spot){50, 50}, 100, 100);
    scene_send(scene, army, COMMAND_MOVE, (Spot){520, 100});
    int32_t flooded = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        scene_tick(scene);
        assert_in_range(scene->world->fields[0].settled_count - flooded, 0, 1024 + army.count / 32);
        flooded = scene->world->fields[0].settled_count;
    }
    assert_true(fields_in_use(scene) == 1 && flooded > 1024 + army.count / 32);
    assert_int_equal(count_on_leg(scene, STEER_FIELD), army.count);
    for (int32_t i = 0; i < army.count; i++) assert_between(scene->travel[unit_slot(army.ids[i])], 0.3, 1.5);
}

static void a_pack_follows_a_moving_target_round_walls_with_few_searches(void **state) {
    Scene *scene = scene_open(state, 80, 40);
    scene_wall(scene, 30, 0, 31, 30);
    scene_wall(scene, 50, 10, 51, 40);
    Group pack = scene_spawn(scene, 1, "brawler", (Spot){3, 3}, 10, 10);
    for (int i = 0; i < 16; i++) scene_spawn(scene, 1, "post", (Spot){i % 8 * 10 + 8, i < 8 ? 9.5 : 31.5}, 1, 1);
    Group prey = scene_spawn(scene, 2, "hauler", (Spot){35, 25}, 1, 1);
    scene->rules.types[rules_find_type(&scene->rules, "hauler")].armour = 9;
    scene_send(scene, prey, COMMAND_MOVE, (Spot){72, 30});
    scene_command(scene, pack, (Command){.kind = COMMAND_ATTACK, .target = prey.ids[0]});
    int32_t ticks = 0;
    int32_t ticks_with_a_search = 0;
    for (; ticks < 60 * TICKS_PER_SECOND && (!ticks || scene_has(scene, prey.ids[0])); ticks++) {
        scene->world->route_finders->jump.work = -1;
        scene_tick(scene);
        ticks_with_a_search += scene->world->route_finders->jump.work >= 0;
    }
    assert_false(scene_has(scene, prey.ids[0]));
    assert_in_range(ticks_with_a_search, 0, ticks / 3);
}

static void a_neutral_creature_chases_what_it_sees_and_wanders_when_it_cannot_get_there(void **state) {
    for (int ramp = 0; ramp < 2; ramp++) {
        Scene *scene = scene_open(state, 30, 20);
        grid_fill(&scene->terrain.height, (TileBox){0, 0, 15, 20}, 1);
        if (ramp) *grid_at(&scene->terrain.ramp, 15, 12) = RAMP_WEST;
        Group creature = scene_spawn(scene, NEUTRAL, "brawler", (Spot){13, 9}, 1, 1);
        Group post = scene_spawn(scene, 1, "post", (Spot){17, 9}, 1, 1);
        scene_run(scene, 8);
        assert_int_equal(scene_health(scene, post.ids[0]) < 1000000, ramp);
        assert_between(scene->travel[unit_slot(creature.ids[0])], ramp ? 6 : 2, ramp ? 10 : 32);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(seven_units_get_a_route_each_and_eight_share_a_field),
        SCENE_TEST(more_groups_than_fields_all_arrive),
        SCENE_TEST(a_flood_that_fills_a_small_field_goes_on_in_a_large_one),
        SCENE_TEST(groups_of_every_size_reach_random_goals_on_random_maps),
        SCENE_TEST(units_plan_again_within_a_second_of_a_building_across_their_route),
        SCENE_TEST(units_under_a_new_building_step_out_and_those_bound_for_it_stop_beside_it),
        SCENE_TEST(walled_in_attackers_stop_searching_and_go_when_the_wall_opens),
        SCENE_TEST(ten_thousand_units_all_set_off_within_half_a_second_on_a_bounded_flood),
        SCENE_TEST(a_pack_follows_a_moving_target_round_walls_with_few_searches),
        SCENE_TEST(a_neutral_creature_chases_what_it_sees_and_wanders_when_it_cannot_get_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
