/* Boats, amphibians and climbers. The scene checks at every tick that each unit is on ground that its class allows. */
#include "sim/economy.h"

static const char CLASSES[] = "[movement boat]\nshallow_water = 100%\ndeep_water = 100%\n"
                              "[movement hover]\ninherits = ground\ndeep_water = 100%\n"
                              "[movement climber]\ninherits = ground\nforest = 100%\ncrosses_cliffs = yes\n"
                              "[movement low-air]\ninherits = air\ncrags = 0%\n"
                              "[unit skiff]\ninherits = walker\nmovement = boat\n"
                              "[unit barge]\ninherits = hauler\nmovement = boat\n"
                              "[unit gunboat]\ninherits = trooper\nmovement = boat\n"
                              "[unit frog]\ninherits = walker\nmovement = hover\n"
                              "[unit toad]\ninherits = hauler\nmovement = hover\n"
                              "[unit goat]\ninherits = walker\nmovement = climber\n"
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
        SCENE_TEST(on_random_coasts_each_class_arrives_wherever_it_has_a_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
