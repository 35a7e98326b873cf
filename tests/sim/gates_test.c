/* Gates. The scene checks at every tick that no unit is inside another team's. */
#include "sim/economy.h"
#include "sim/units.h"

static const char RULES[] = "[unit gate]\nhealth = 200\nfootprint = 2\ngate = yes\nmade_by = peon\n"
                            "[unit wicket]\nhealth = 200\nfootprint = 1\ngate = yes\n"
                            "[unit rampart]\nhealth = 50000\nfootprint = 2\n";

static const Spot GOAL = {34, 4};

/* 40 by 16, with a wall of player 1 across x = 20, in which is a gate at z = 11. Player 3 is its ally. */
static Scene *open_walled(void **state, Group *gate) {
    Scene *scene = economy_open(state, 40, 16, RULES);
    scene->desc.teams[1] = scene->desc.teams[3] = 1;
    for (int32_t z = 1; z < 16; z += 2) {
        Group piece = scene_one(scene, 1, z == 11 ? "gate" : "rampart", (Spot){20, z});
        if (z == 11) *gate = piece;
    }
    return scene;
}

static void assert_all_between(const Scene *scene, Group group, double west, double east) {
    for (int32_t i = 0; i < group.count; i++) assert_between(scene_spot(scene, group.ids[i]).x, west, east);
}

static void the_owner_and_its_allies_walk_through_alone_and_in_groups(void **state) {
    for (int trial = 0; trial < 8; trial++) {
        Group gate;
        Scene *scene = open_walled(state, &gate);
        int32_t side = trial & 1 ? 3 : 1;
        Group army = scene_spawn(scene, trial & 2 ? 3 : 1, trial & 4 ? "hauler" : "walker", (Spot){4, 3}, side, side);
        scene_send(scene, army, COMMAND_MOVE, GOAL);
        scene_run_until_idle(scene, army, 45);
        assert_all_between(scene, army, 29, 39);
    }
}

static void an_enemy_waits_outside_though_friends_push_it_at_the_gate(void **state) {
    Group gate;
    Scene *scene = open_walled(state, &gate);
    Group enemies = scene_spawn(scene, 2, "mite", (Spot){16, 10}, 5, 5);
    Group friends = scene_spawn(scene, 1, "walker", (Spot){4, 6}, 8, 8);
    scene_send(scene, enemies, COMMAND_MOVE, (Spot){34, 11});
    scene_send(scene, friends, COMMAND_MOVE, (Spot){34, 11});
    scene_run(scene, 40);
    assert_all_between(scene, enemies, 0, 19);
}

static void a_siege_breaks_the_gate_when_it_is_the_weakest_piece(void **state) {
    Group gate;
    Scene *scene = open_walled(state, &gate);
    Group army = scene_spawn(scene, 2, "brawler", (Spot){4, 3}, 3, 3);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
    scene_run_until_idle(scene, army, 45);
    assert_false(scene_has(scene, gate.ids[0]));
    assert_all_between(scene, army, 29, 39);
}

static void an_army_leaves_by_its_own_gate_to_break_an_enemy_one(void **state) {
    Group gate;
    Scene *scene = open_walled(state, &gate);
    for (int32_t z = 1; z < 16; z += 2) scene_one(scene, 2, z == 5 ? "gate" : "rampart", (Spot){28, z});
    Group army = scene_spawn(scene, 1, "brawler", (Spot){4, 3}, 3, 3);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
    scene_run_until_idle(scene, army, 45);
    assert_true(scene_has(scene, gate.ids[0]));
    assert_int_equal(scene_all(scene, 2, "gate").count, 0);
    assert_all_between(scene, army, 27, 39); /* those that arrive first turn back to hit the wall */
}

static void workers_gather_and_build_through_their_gate(void **state) {
    Group gate;
    Scene *scene = open_walled(state, &gate);
    scene_one(scene, 1, "hall", (Spot){14, 12});
    Group vein = scene_one(scene, NEUTRAL, "vein", (Spot){25, 12});
    Group peon = scene_one(scene, 1, "peon", (Spot){17, 5});
    assert_obeyed(scene, peon, command_on(COMMAND_GATHER, vein));
    scene_run(scene, 25);
    assert_true(scene_stock(scene, 1, ORE) >= START_ORE + 30);
    assert_obeyed(scene, peon, scene_build(scene, "farm", (Spot){25, 3}));
    scene_run(scene, 12);
    assert_int_equal(scene_all(scene, 1, "farm").count, 1);
}

static void a_new_gate_puts_out_enemies_and_leaves_friends_where_they_are(void **state) {
    Scene *scene = economy_open(state, 24, 16, RULES);
    Group friend = scene_one(scene, 1, "walker", (Spot){11.5, 7.5});
    Group enemy = scene_one(scene, 2, "walker", (Spot){12.5, 8.5});
    scene_tick(scene);
    scene_one(scene, 1, "gate", (Spot){12, 8});
    scene_run_beside_a_copy(scene, 1);
    assert_between(scene_distance(scene, friend.ids[0], (Spot){11.5, 7.5}), 0, 0.01);
    assert_between(scene_distance(scene, enemy.ids[0], (Spot){12.5, 8.5}), 0.5, 2);
}

static void the_debug_overlay_joins_the_ground_only_for_friends(void **state) {
    Group gate;
    Scene *scene = open_walled(state, &gate);
    Group friend = scene_one(scene, 1, "walker", (Spot){16, 8});
    Group enemy = scene_one(scene, 2, "walker", (Spot){16, 12});
    scene_run(scene, 1);
    NavDebug debug = {.lines = ARENA_ARRAY(&scene->arena, NavDebugLine, NAV_DEBUG_MAX_LINES),
                      .regions = grid_make(&scene->arena, 40, 16)};
    world_nav_debug(scene->world, 1, friend.ids, 1, &debug);
    assert_int_equal(*grid_at(&debug.regions, 20, 11), *grid_at(&debug.regions, 4, 4));
    world_nav_debug(scene->world, 2, enemy.ids, 1, &debug);
    assert_int_equal(*grid_at(&debug.regions, 19, 11), 0);
}

/* Whether a unit's own map joins it to a goal. */
static bool has_way(const Scene *scene, UnitId id, Spot goal) {
    int32_t row = unit_find(scene->world, id);
    const NavLayer *layer = unit_layer(scene->world, row);
    return region_at(layer, layer_node_at(layer, point_of(goal))) == unit_region(scene->world, row);
}

/* The gates of three teams touch each other at random, along two lines that run from edge to edge of the map. */
static void among_random_gates_each_team_gets_as_far_as_its_own_allow(void **state) {
    static const char *const TYPES[] = {"walker", "mite", "hauler"};
    int outcomes[2] = {0};
    for (uint64_t seed = 1; seed <= 24; seed++) {
        Scene *scene = economy_open(state, 44, 14, RULES);
        Random random = random_seeded(seed);
        for (int32_t x = 14; x <= 26; x += 12)
            for (int32_t z = 0, player = 1; z < 14; z++) {
                if (!random_below(&random, 2)) player = random_below(&random, 4);
                scene_one(scene, player, "wicket", (Spot){x + 0.5, z + 0.5});
            }
        Group armies[3];
        for (int i = 0; i < 3; i++) {
            armies[i] = scene_spawn(scene, i + 1, TYPES[random_below(&random, 3)], (Spot){2, 2 + 4 * i}, 1, 1);
            scene_send(scene, armies[i], COMMAND_MOVE, (Spot){40, 2 + 4 * i});
        }
        scene_run(scene, 3 + random_below(&random, 6));
        scene_run_beside_a_copy(scene, 4);
        scene_run(scene, 50);
        for (int i = 0; i < 3; i++) {
            bool arrived = scene_distance(scene, armies[i].ids[0], (Spot){40, 2 + 4 * i}) < 1.5;
            assert_int_equal(arrived, has_way(scene, armies[i].ids[0], (Spot){40, 2 + 4 * i}));
            outcomes[arrived]++;
        }
    }
    assert_true(outcomes[false] >= 10 && outcomes[true] >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_owner_and_its_allies_walk_through_alone_and_in_groups),
        SCENE_TEST(an_enemy_waits_outside_though_friends_push_it_at_the_gate),
        SCENE_TEST(a_siege_breaks_the_gate_when_it_is_the_weakest_piece),
        SCENE_TEST(an_army_leaves_by_its_own_gate_to_break_an_enemy_one),
        SCENE_TEST(workers_gather_and_build_through_their_gate),
        SCENE_TEST(a_new_gate_puts_out_enemies_and_leaves_friends_where_they_are),
        SCENE_TEST(the_debug_overlay_joins_the_ground_only_for_friends),
        SCENE_TEST(among_random_gates_each_team_gets_as_far_as_its_own_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
