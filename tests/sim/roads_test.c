/* Routes over ground whose speed varies, against the time that a search of every tile gives. */
#include "sim/economy.h"

#include <math.h>

static const char RULES[] = "[movement wheels]\ninherits = ground\ndirt = 250%\nshallow_water = 20%\n"
                            "[unit car]\ninherits = walker\nmovement = wheels\n"
                            "[unit lorry]\ninherits = hauler\nspeed = 3\nmovement = wheels\n"
                            "[unit carter]\ninherits = peon\nmovement = wheels\n";

static void paint(Scene *scene, TileBox box, Material material) {
    grid_fill(&scene->terrain.material, box, (uint8_t)material);
}

static double time_march(Scene *scene, const char *type, int32_t side, Spot from, Spot to) {
    Group army = scene_spawn(scene, 1, type, from, side, side);
    scene_send(scene, army, COMMAND_MOVE, to);
    double seconds = scene_run_until_idle(scene, army, 120);
    assert_between(scene_distance(scene, army.ids[0], to), 0, 2 * side - 1.5);
    return seconds;
}

/* The straight way takes 28 seconds. */
static void a_road_is_taken_by_the_class_that_gains_from_it_when_it_is_near_enough(void **state) {
    static const struct {
        const char *type;
        int32_t side, road_z;
        double least, most;
    } CASES[] = {{"car", 1, 14, 15, 19},      {"lorry", 1, 14, 15, 19}, {"car", 4, 14, 15, 22},
                 {"walker", 1, 14, 27.9, 29}, {"car", 1, 60, 27.9, 29}, {"car", 4, 60, 27, 30}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = economy_open(state, 96, 64, RULES);
        paint(scene, (TileBox){0, CASES[i].road_z, 96, CASES[i].road_z + 3}, MATERIAL_DIRT);
        assert_between(time_march(scene, CASES[i].type, CASES[i].side, (Spot){6, 4}, (Spot){90, 4}), CASES[i].least,
                       CASES[i].most);
    }
}

static void a_marsh_is_skirted_when_it_is_broad_and_crossed_when_it_is_narrow(void **state) {
    for (int32_t side = 1; side <= 4; side += 3) {
        Scene *scene = economy_open(state, 64, 64, RULES);
        paint(scene, (TileBox){22, 0, 42, 20}, MATERIAL_WATER);
        assert_between(time_march(scene, "car", side, (Spot){6, 8}, (Spot){58, 8}), 18, 27); /* 44 through it */
        scene = economy_open(state, 64, 64, RULES);
        paint(scene, (TileBox){31, 0, 33, 56}, MATERIAL_WATER);
        assert_between(time_march(scene, "car", side, (Spot){6, 8}, (Spot){58, 8}), 18, 24); /* 36 round it */
    }
}

static void one_order_sends_each_class_by_its_own_way(void **state) {
    Scene *scene = economy_open(state, 96, 32, RULES);
    paint(scene, (TileBox){0, 16, 96, 19}, MATERIAL_DIRT);
    Group cars = scene_spawn(scene, 1, "car", (Spot){6, 4}, 3, 3);
    Group walkers = scene_spawn(scene, 1, "walker", (Spot){10, 4}, 3, 3);
    scene_send(scene, scene_join(scene, cars, walkers), COMMAND_MOVE, (Spot){90, 5});
    scene_run(scene, 2);
    scene_run_beside_a_copy(scene, 7);
    for (int32_t i = 0; i < cars.count; i++) {
        assert_between(scene_spot(scene, cars.ids[i]).z, 14.5, 20);
        assert_between(scene_spot(scene, walkers.ids[i]).z, 2, 8);
    }
}

static void a_worker_carries_round_a_marsh(void **state) {
    Scene *scene = economy_open(state, 48, 32, RULES);
    paint(scene, (TileBox){14, 0, 26, 12}, MATERIAL_WATER);
    scene_one(scene, 1, "hall", (Spot){8, 8});
    Group vein = scene_one(scene, NEUTRAL, "vein", (Spot){31, 8});
    assert_obeyed(scene, scene_one(scene, 1, "carter", (Spot){11, 8}), command_on(COMMAND_GATHER, vein));
    scene_run(scene, 65);
    assert_in_range(scene_stock(scene, 1, ORE) - START_ORE, 30, 40); /* a trip through it takes 47 seconds */
}

enum { SIDE = 96 };

/* Relaxes the time to every tile until none improves. */
static double quickest_seconds(Scene *scene, Tile from, Tile to) {
    const Terrain *terrain = &scene->terrain;
    const Movement *wheels = scene->rules.types[scene_type(scene, "car")].movement;
    double *seconds = ARENA_ARRAY(&scene->arena, double, SIDE *SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) seconds[i] = i == from.z * SIDE + from.x ? 0 : HUGE_VAL;
    for (bool improved = true; improved;) {
        improved = false;
        for (int32_t i = 0; i < SIDE * SIDE * 9; i++) {
            Tile a = {i / 9 % SIDE, i / 9 / SIDE};
            Tile b = {a.x + i % 3 - 1, a.z + i / 3 % 3 - 1};
            if (!terrain_is_open(terrain, b.x, b.z) || !terrain_is_open(terrain, a.x, b.z) ||
                !terrain_is_open(terrain, b.x, a.z))
                continue;
            double speed = 0.03 * wheels->speed_percent[terrain_kind(terrain, b.x, b.z)];
            double time = seconds[a.z * SIDE + a.x] + (a.x != b.x && a.z != b.z ? sqrt(2) : 1) / speed;
            improved |= time < seconds[b.z * SIDE + b.x];
            seconds[b.z * SIDE + b.x] = fmin(time, seconds[b.z * SIDE + b.x]);
        }
    }
    return seconds[to.z * SIDE + to.x];
}

static void among_random_roads_marshes_and_rocks_units_take_nearly_the_least_time(void **state) {
    enum { SEEDS = 16 };
    double mean[2] = {0};
    for (int trial = 0; trial < 2 * SEEDS; trial++) {
        Scene *scene = economy_open(state, SIDE, SIDE, RULES);
        Random random = random_seeded((uint64_t)trial / 2);
        for (int i = 0; i < 20; i++) paint(scene, box_at_random(&random, SIDE, SIDE, 28), MATERIAL_WATER);
        for (int i = 0; i < 6; i++) {
            TileBox road = box_at_random(&random, SIDE - 3, SIDE - 3, SIDE - 3);
            paint(scene,
                  i % 2 ? (TileBox){0, road.z0, SIDE, road.z0 + 3} : (TileBox){road.x0, road.z0, road.x0 + 2, road.z1},
                  MATERIAL_DIRT);
        }
        for (int i = 0; i < 30; i++) grid_fill(&scene->terrain.blocked, box_at_random(&random, SIDE, SIDE, 7), 1);
        grid_fill(&scene->terrain.blocked, (TileBox){0, 0, 12, 12}, 0);
        grid_fill(&scene->terrain.blocked, (TileBox){84, 84, SIDE, SIDE}, 0);
        paint(scene, (TileBox){0, 0, 12, 12}, MATERIAL_GRASS);
        paint(scene, (TileBox){84, 84, SIDE, SIDE}, MATERIAL_GRASS);
        double least = quickest_seconds(scene, (Tile){5, 5}, (Tile){90, 90});
        double share = time_march(scene, "car", trial % 2 ? 3 : 1, (Spot){5.5, 5.5}, (Spot){90.5, 90.5}) / least;
        assert_between(share, 0.9, 2);
        mean[trial % 2] += share / SEEDS;
    }
    assert_between(mean[0], 0.9, 1.1);
    assert_between(mean[1], 0.9, 1.25); /* for the last of a group */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_road_is_taken_by_the_class_that_gains_from_it_when_it_is_near_enough),
        SCENE_TEST(a_marsh_is_skirted_when_it_is_broad_and_crossed_when_it_is_narrow),
        SCENE_TEST(one_order_sends_each_class_by_its_own_way),
        SCENE_TEST(a_worker_carries_round_a_marsh),
        SCENE_TEST(among_random_roads_marshes_and_rocks_units_take_nearly_the_least_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
