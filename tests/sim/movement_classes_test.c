/* Boats, amphibians and climbers. The scene checks at every tick that each unit is on ground that its class allows. */
#include "sim/economy.h"

static const char CLASSES[] =
    "[movement boat]\nshallow_water = 100%\ndeep_water = 100%\n"
    "[movement hover]\ninherits = ground\ndeep_water = 100%\n"
    "[movement climber]\ninherits = ground\nforest = 100%\ncrosses_cliffs = yes\n"
    "[movement low-air]\ninherits = air\ncrags = 0%\n"
    "[unit skiff]\ninherits = walker\nmovement = boat\n"
    "[unit barge]\ninherits = hauler\nmovement = boat\n"
    "[unit gunboat]\ninherits = trooper\nmovement = boat\n"
    "[unit frog]\ninherits = walker\nmovement = hover\n"
    "[unit toad]\ninherits = hauler\nmovement = hover\n"
    "[unit goat]\ninherits = walker\nmovement = climber\n"
    "[movement wheels]\ninherits = ground\ndirt = 200%\nshallow_water = 25%\n"
    "[unit car]\ninherits = walker\nmovement = wheels\n"
    "[unit racer]\ninherits = mite\nmovement = wheels\n"
    "[unit dock]\nhealth = 100\nfootprint = 3\nbuilt_beside = boat\nmakes = skiff, barge\nmade_by = peon\n"
    "[unit pier]\nhealth = 100\nfootprint = 2\nbuilt_on = boat\nbuilt_beside = land\nmade_by = peon\n"
    "[unit field]\nhealth = 10\nfootprint = 4\nwalkable = yes\nmade_by = peon\n"
    "[unit moth]\ninherits = walker\nmovement = low-air\n";

static void paint(Scene *scene, TileBox box, Material material, bool blocked) {
    grid_fill(&scene->terrain.material, box, (uint8_t)material);
    grid_fill(&scene->terrain.blocked, box, blocked);
}

/* 48 by 32, with deep water from x = 16 to 32. */
static Scene *open_strait(void **state) {
    Scene *scene = economy_open(state, 48, 32, CLASSES);
    paint(scene, (TileBox){16, 0, 32, 32}, MATERIAL_WATER, true);
    return scene;
}

static void assert_all_between(const Scene *scene, Group group, double west, double east) {
    for (int32_t i = 0; i < group.count; i++) assert_between(scene_spot(scene, group.ids[i]).x, west, east);
}

static void one_order_takes_each_class_as_far_as_it_can_go(void **state) {
    Scene *scene = open_strait(state);
    Group walkers = scene_spawn(scene, 1, "walker", (Spot){4, 4}, 3, 3);
    Group frogs = scene_spawn(scene, 1, "frog", (Spot){4, 12}, 3, 3);
    Group boats = scene_join(scene, scene_spawn(scene, 1, "skiff", (Spot){18, 4}, 3, 3),
                             scene_spawn(scene, 1, "barge", (Spot){18, 22}, 2, 2));
    Group all = scene_join(scene, walkers, scene_join(scene, frogs, boats));
    scene_send(scene, all, COMMAND_MOVE, (Spot){42, 16});
    scene_run(scene, 30);
    assert_all_between(scene, walkers, 11, 16);
    assert_all_between(scene, boats, 25, 32);
    assert_all_between(scene, frogs, 37, 47);
    assert_at_rest(scene);
}

static void a_boat_that_is_spawned_ashore_starts_on_the_nearest_water(void **state) {
    Scene *scene = open_strait(state);
    Group skiff = scene_one(scene, 1, "skiff", (Spot){5, 9.5});
    scene_tick(scene);
    assert_between(scene_distance(scene, skiff.ids[0], (Spot){16.5, 9.5}), 0, 0.5);
}

static void a_climber_goes_straight_over_cliffs_and_through_forest(void **state) {
    Scene *scene = economy_open(state, 40, 16, CLASSES);
    grid_fill(&scene->terrain.height, (TileBox){10, 0, 16, 16}, 2);
    paint(scene, (TileBox){22, 0, 28, 16}, MATERIAL_GRASS, true);
    Group goat = scene_one(scene, 1, "goat", (Spot){4, 8});
    scene_send(scene, goat, COMMAND_MOVE, (Spot){34, 8});
    assert_between(scene_run_until_idle(scene, goat, 12), 9.9, 10.5);
}

static void a_flying_class_goes_round_what_is_closed_to_it_and_over_buildings(void **state) {
    Scene *scene = economy_open(state, 40, 24, CLASSES);
    paint(scene, (TileBox){18, 0, 22, 20}, MATERIAL_ROCK, true);
    scene_one(scene, 1, "hall", (Spot){20, 22});
    Group moth = scene_one(scene, 1, "moth", (Spot){8, 4});
    scene_send(scene, moth, COMMAND_MOVE, (Spot){32, 4});
    assert_between(scene_run_until_idle(scene, moth, 20), 13, 16);
    assert_between(scene_distance(scene, moth.ids[0], (Spot){32, 4}), 0, 0.5);
}

static void a_footprint_closes_the_way_to_every_class_that_does_not_fly(void **state) {
    Scene *scene = open_strait(state);
    Group swimmers =
        scene_join(scene, scene_one(scene, 1, "barge", (Spot){24, 4}), scene_one(scene, 1, "frog", (Spot){20, 4}));
    scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){16, 14, 32, 16});
    scene_send(scene, swimmers, COMMAND_MOVE, (Spot){24, 28});
    scene_run(scene, 20);
    assert_between(scene_spot(scene, swimmers.ids[0]).z, 12, 14);
    assert_between(scene_spot(scene, swimmers.ids[1]).z, 25, 31);
}

static void sight_and_shots_cross_deep_water(void **state) {
    Scene *scene = open_strait(state);
    Group gunboat = scene_one(scene, 1, "gunboat", (Spot){23, 10});
    Group walker = scene_one(scene, 2, "walker", (Spot){15.5, 10});
    scene_tick(scene);
    View view = scene_view_of(scene, 2);
    assert_true(view_has(&view, gunboat.ids[0]));
    scene_run(scene, 15);
    assert_false(scene_has(scene, walker.ids[0]));
}

static void speed_follows_the_terrain_for_the_class_that_feels_it(void **state) {
    static const struct {
        const char *type;
        Material material;
        double tiles_a_second;
    } CASES[] = {{"car", MATERIAL_GRASS, 3},
                 {"car", MATERIAL_DIRT, 6},
                 {"car", MATERIAL_WATER, 0.75},
                 {"walker", MATERIAL_DIRT, 3},
                 {"racer", MATERIAL_DIRT, 12}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = economy_open(state, 64, 8, CLASSES);
        paint(scene, (TileBox){0, 0, 64, 8}, CASES[i].material, false);
        Group unit = scene_one(scene, 1, CASES[i].type, (Spot){2, 4.5});
        scene_send(scene, unit, COMMAND_MOVE, (Spot){62, 4.5});
        scene_run(scene, 1);
        Spot from = scene_spot(scene, unit.ids[0]);
        scene_run(scene, 3);
        assert_between(scene_distance(scene, unit.ids[0], from) / 3 / CASES[i].tiles_a_second, 0.96, 1.02);
    }
}

static void a_crowd_gets_through_a_marsh(void **state) {
    Scene *scene = economy_open(state, 48, 24, CLASSES);
    paint(scene, (TileBox){18, 0, 24, 24}, MATERIAL_WATER, false);
    Group cars = scene_spawn(scene, 1, "car", (Spot){4, 8}, 8, 8);
    scene_send(scene, cars, COMMAND_MOVE, (Spot){38, 12});
    scene_run_until_idle(scene, cars, 60);
    assert_all_between(scene, cars, 32, 44);
}

static void a_dock_needs_the_shore_and_launches_its_boats(void **state) {
    Scene *scene = open_strait(state);
    grid_fill(&scene->terrain.height, (TileBox){0, 24, 16, 32}, 1);
    Group peon = scene_one(scene, 1, "peon", (Spot){8, 10});
    static const Spot WRONG[] = {{13.5, 10.5}, {15.5, 10.5}, {14.5, 28.5}}; /* inland, wet, and on a cliff */
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_int_equal(scene_try(scene, peon, scene_build(scene, "dock", WRONG[i])), REFUSAL_PLACE);
    assert_obeyed(scene, peon, scene_build(scene, "dock", (Spot){14.5, 10.5}));
    scene_run(scene, 5);
    Group dock = scene_all(scene, 1, "dock");
    assert_obeyed(scene, dock, scene_make(scene, "skiff", 2));
    assert_obeyed(scene, dock, scene_make(scene, "barge", 1));
    scene_run(scene, 8);
    Group boats = scene_join(scene, scene_all(scene, 1, "skiff"), scene_all(scene, 1, "barge"));
    assert_int_equal(boats.count, 3);
    assert_all_between(scene, boats, 16, 24);

    assert_int_equal(scene_try(scene, peon, scene_build(scene, "pier", (Spot){18, 3})), REFUSAL_PLACE);
    assert_obeyed(scene, peon, scene_build(scene, "pier", (Spot){17, 3}));
    scene_run(scene, 8);
    assert_int_equal(scene_detail(scene, scene_all(scene, 1, "pier").ids[0])->unbuilt, 0);
}

static void a_walkable_footprint_stops_buildings_but_no_unit(void **state) {
    Scene *scene = economy_open(state, 24, 4, CLASSES);
    Group field = scene_one(scene, 2, "field", (Spot){12, 2});
    Group farm = scene_one(scene, 2, "farm", (Spot){13, 1});
    Group peon = scene_one(scene, 1, "peon", (Spot){4, 3});
    Group trooper = scene_one(scene, 1, "trooper", (Spot){1, 1});
    scene_command(scene, trooper, (Command){.kind = COMMAND_STANCE, .stance = STANCE_HOLD_FIRE});
    scene_send(scene, peon, COMMAND_MOVE, (Spot){21, 3});
    assert_between(scene_run_until_idle(scene, peon, 8), 5.5, 6.2);
    assert_between(scene_spot(scene, farm.ids[0]).x, 15, 15);
    Command build = scene_build(scene, "tower", (Spot){11, 1});
    assert_int_equal(scene_try(scene, peon, build), REFUSAL_PLACE);
    scene_command(scene, trooper, command_on(COMMAND_ATTACK, field));
    scene_run(scene, 5);
    assert_obeyed(scene, peon, build);
    scene_run(scene, 6);
    assert_int_equal(scene_all(scene, 1, "tower").count, 1);
}

static void a_restored_coast_runs_as_the_unbroken_one(void **state) {
    Scene *scene = open_strait(state);
    paint(scene, (TileBox){8, 0, 12, 32}, MATERIAL_DIRT, false);
    paint(scene, (TileBox){16, 12, 32, 18}, MATERIAL_WATER, false);
    scene_one(scene, 1, "field", (Spot){12, 15});
    scene_one(scene, 1, "pier", (Spot){17, 4});
    Group all = scene_spawn(scene, 1, "car", (Spot){2, 4}, 5, 5);
    all = scene_join(scene, all, scene_spawn(scene, 1, "toad", (Spot){2, 20}, 3, 3));
    all = scene_join(scene, all, scene_spawn(scene, 1, "skiff", (Spot){20, 2}, 5, 5));
    scene_send(scene, all, COMMAND_MOVE, (Spot){40, 24});
    scene_run(scene, 2);
    scene_run_beside_a_copy(scene, 13);
}

/* Flood fill by the edge rule alone. */
static Grid reachable_from(Scene *scene, Passability passability, Tile start) {
    const Terrain *terrain = &scene->terrain;
    Grid reached = grid_make(&scene->arena, terrain->width, terrain->depth);
    Tile *queue = ARENA_ARRAY(&scene->arena, Tile, terrain->width * terrain->depth + 1);
    int32_t count = 0;
    queue[count++] = start;
    for (int32_t next = 0; next < count; next++)
        for (int side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile to = {queue[next].x + side_step((Side)side).x, queue[next].z + side_step((Side)side).z};
            if (!terrain_connects_for(terrain, passability, queue[next].x, queue[next].z, (Side)side) ||
                *grid_at(&reached, to.x, to.z))
                continue;
            *grid_at(&reached, to.x, to.z) = 1;
            queue[count++] = to;
        }
    return reached;
}

static void on_random_coasts_each_class_arrives_wherever_it_has_a_way(void **state) {
    static const char *const TYPES[] = {"walker", "skiff", "frog", "goat"};
    int arrivals = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Scene *scene = economy_open(state, 40, 40, CLASSES);
        Random random = {seed};
        scene->terrain = terrain_at_random(&scene->arena, &random, 40, 40, 5);
        for (int lake = 0; lake < 12; lake++)
            paint(scene, box_at_random(&random, 40, 40, 22), MATERIAL_WATER, lake % 4);
        const char *name = TYPES[seed % COUNT_OF(TYPES)];
        Group unit = scene_one(scene, 1, name, (Spot){8.5, 8.5});
        scene_tick(scene);
        Grid reached = reachable_from(scene, scene->rules.types[scene_type(scene, name)].movement->passability,
                                      tile_at(point_of(scene_spot(scene, unit.ids[0]))));
        int32_t last = 40 * 40 - 1;
        while (last >= 0 && !*grid_at(&reached, last % 40, last / 40)) last--;
        if (last < 0) continue;
        Tile tile = {last % 40, last / 40};
        Spot goal = {tile.x + 0.5, tile.z + 0.5};
        scene_send(scene, unit, COMMAND_MOVE, goal);
        scene_run_until_idle(scene, unit, 90);
        assert_between(scene_distance(scene, unit.ids[0], goal), 0, 0.5);
        arrivals++;
    }
    assert_true(arrivals >= 36);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(one_order_takes_each_class_as_far_as_it_can_go),
        SCENE_TEST(a_boat_that_is_spawned_ashore_starts_on_the_nearest_water),
        SCENE_TEST(a_climber_goes_straight_over_cliffs_and_through_forest),
        SCENE_TEST(a_flying_class_goes_round_what_is_closed_to_it_and_over_buildings),
        SCENE_TEST(a_footprint_closes_the_way_to_every_class_that_does_not_fly),
        SCENE_TEST(sight_and_shots_cross_deep_water),
        SCENE_TEST(speed_follows_the_terrain_for_the_class_that_feels_it),
        SCENE_TEST(a_crowd_gets_through_a_marsh),
        SCENE_TEST(a_dock_needs_the_shore_and_launches_its_boats),
        SCENE_TEST(a_walkable_footprint_stops_buildings_but_no_unit),
        SCENE_TEST(a_restored_coast_runs_as_the_unbroken_one),
        SCENE_TEST(on_random_coasts_each_class_arrives_wherever_it_has_a_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
