/* Routes by what a team knows. */
#include "sim/economy.h"
#include "sim/movement/team_maps.h"

static const char RULES[] = "[unit fence]\nhealth = 100\nfootprint = 1\nsight = 1\n"
                            "[unit bulwark]\ninherits = fence\nhealth = 1000000\n"
                            "[movement climber]\ninherits = ground\ncrosses_cliffs = yes\n"
                            "[unit goat]\ninherits = walker\nmovement = climber\n"
                            "[unit ram]\ninherits = brawler\nmovement = climber\n"
                            "[unit mole]\ninherits = giant\nsight = 1\n";

static void build_fence(Scene *scene, int32_t x, int32_t z0, int32_t z1) {
    for (int32_t z = z0; z < z1; z++) scene_one(scene, 2, "fence", (Spot){x + 0.5, z + 0.5});
}

enum { WATCHED_TICKS = 200 };

/* A hash of where an army stands and what its waypoints show, in each tick of a march past rocks. */
static uint64_t watch_march(void **state, CommandKind kind, int32_t side, int32_t fence_tick) {
    Scene *scene = economy_open(state, 96, 32, RULES);
    scene_wall(scene, 12, 6, 14, 26);
    Group army = scene_spawn(scene, 1, "trooper", (Spot){4, 14}, side, side);
    Waypoints *waypoints = ARENA_NEW(&scene->arena, Waypoints);
    scene_one(scene, 2, "fence", (Spot){94, 1});
    uint64_t hash = 0;
    for (int32_t tick = 0; tick < WATCHED_TICKS; tick++) {
        if (tick == fence_tick) build_fence(scene, 60, side > 1 ? 0 : 3, 32);
        if (tick == fence_tick) build_fence(scene, 80, 14, 18);
        if (!tick) scene_send(scene, army, kind, (Spot){80.5, 16});
        scene_tick(scene);
        world_waypoints(scene->world, 1, army.ids, army.count, waypoints);
        for (int32_t i = 0; i < waypoints->count; i++) {
            const Waypoint *waypoint = &waypoints->items[i];
            const Fixed parts[] = {waypoint->from.x, waypoint->from.z, waypoint->to.x, waypoint->to.z};
            for (int part = 0; part < COUNT_OF(parts); part++) hash = random_hash(hash + (uint32_t)parts[part]);
        }
    }
    assert_between(scene_spot(scene, army.ids[0]).x, 14, 30);
    return hash;
}

static void an_unseen_wall_changes_no_step_and_no_waypoint(void **state) {
    for (int32_t side = 1; side <= 4; side += 3)
        for (int attacks = 0; attacks < 2; attacks++) {
            CommandKind kind = attacks ? COMMAND_ATTACK_MOVE : COMMAND_MOVE;
            uint64_t with_none = watch_march(state, kind, side, -1);
            assert_int_equal(watch_march(state, kind, side, 0), with_none);
            assert_int_equal(watch_march(state, kind, side, 45), with_none);
        }
}

static void a_wall_is_found_by_walking_up_to_it_and_remembered(void **state) {
    for (int32_t side = 1; side <= 4; side += 3) {
        Scene *scene = economy_open(state, 64, 40, RULES);
        build_fence(scene, 40, 0, 34);
        Group army = scene_spawn(scene, 1, "walker", (Spot){4, 3}, side, side);
        scene_send(scene, army, COMMAND_MOVE, (Spot){58, 4});
        scene_run(scene, 7);
        assert_between(scene_spot(scene, army.ids[0]).z, 1, 8);
        scene_run_beside_a_copy(scene, 10);
        scene_run_until_idle(scene, army, 40);
        assert_between(scene_distance(scene, army.ids[0], (Spot){58, 4}), 0, 4);

        Group later = scene_one(scene, 1, "walker", (Spot){4, 3});
        scene_send(scene, later, COMMAND_MOVE, (Spot){58, 12});
        scene_run(scene, 7);
        assert_between(scene_spot(scene, later.ids[0]).z, 14, 20);
    }
}

static void a_horde_does_not_form_up_outside_a_ring_that_it_finds(void **state) {
    Scene *scene = economy_open(state, 64, 48, RULES);
    for (int32_t i = 0; i < 8; i++) {
        const Spot sides[] = {{40 + i, 20}, {48, 20 + i}, {48 - i, 28}, {40, 28 - i}};
        for (int side = 0; side < 4; side++)
            scene_one(scene, 2, "bulwark", (Spot){sides[side].x + 0.5, sides[side].z + 0.5});
    }
    Group horde = scene_spawn(scene, 1, "brawler", (Spot){2, 14}, 20, 25);
    scene_send(scene, horde, COMMAND_ATTACK_MOVE, (Spot){44.5, 24.5});
    scene_run(scene, 8);
    scene_run_beside_a_copy(scene, 22);
    for (int32_t i = 0; i < horde.count; i++) assert_int_equal(scene_order(scene, horde.ids[i]), ORDER_ATTACK_MOVE);
}

static void a_revealed_map_is_known_at_once(void **state) {
    Scene *scene = economy_open(state, 64, 40, RULES);
    build_fence(scene, 40, 0, 34);
    Group walker = scene_one(scene, 1, "walker", (Spot){4, 3});
    scene_command(scene, (Group){.player = MISSION_ISSUER}, (Command){.kind = COMMAND_REVEAL, .owner = 1, .on = true});
    scene_send(scene, walker, COMMAND_MOVE, (Spot){58, 4});
    scene_run(scene, 7);
    assert_between(scene_spot(scene, walker.ids[0]).z, 14, 20);
}

static void a_wall_that_cannot_be_seen_is_found_by_touch(void **state) {
    static const char *const TYPES[] = {"goat", "mole", "ram"};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        Scene *scene = economy_open(state, 40, 16, RULES);
        if (i != 1) grid_fill(&scene->terrain.height, (TileBox){20, 0, 40, 16}, 2);
        build_fence(scene, 20, 0, i == 2 ? 16 : 8);
        Group unit = scene_one(scene, 1, TYPES[i], (Spot){10, 4});
        scene_send(scene, unit, COMMAND_ATTACK_MOVE, (Spot){32, 4});
        scene_run_until_idle(scene, unit, 60);
        assert_between(scene_distance(scene, unit.ids[0], (Spot){32, 4}), 0, 1);
    }
}

static void a_team_builds_only_the_layers_that_it_needs(void **state) {
    Scene *scene = economy_open(state, 64, 40, RULES);
    scene_one(scene, 1, "walker", (Spot){4, 3});
    scene_one(scene, 2, "walker", (Spot){60, 3});
    scene_tick(scene);
    const World *world = scene->world;
    assert_ptr_equal(world->team_layers[1][1], world->layers[1]);
    build_fence(scene, 40, 0, 4);
    assert_ptr_not_equal(world->team_layers[1][1], world->layers[1]);
    assert_ptr_equal(world->team_layers[2][1], world->layers[1]);
    assert_true(world->team_maps[1]->nav.layers[2].dormant);
    scene_one(scene, 1, "hauler", (Spot){4, 8});
    assert_true(layer_is_open(world->team_layers[1][2], (Tile){40, 1}));
}

/* A restored team shares the true layers again once it has seen all, and the unbroken one does not. */
static void a_match_restored_with_nothing_hidden_runs_alike_when_more_is_hidden(void **state) {
    Scene *scene = economy_open(state, 96, 40, RULES);
    scene_wall(scene, 30, 0, 32, 30);
    Group army = scene_spawn(scene, 1, "walker", (Spot){4, 3}, 5, 5);
    Group peon = scene_one(scene, 2, "peon", (Spot){90, 4});
    scene_tick(scene);
    build_fence(scene, 20, 2, 6);
    scene_send(scene, army, COMMAND_MOVE, (Spot){70, 4});
    scene_run(scene, 4);
    assert_obeyed(scene, peon, scene_build(scene, "farm", (Spot){70, 4}));
    scene_run_beside_a_copy(scene, 35);
    assert_int_equal(scene_all(scene, 2, "farm").count, 1);
}

static void an_army_breaks_a_wall_that_runs_into_the_unknown_and_does_not_walk_its_length(void **state) {
    Scene *scene = economy_open(state, 64, 80, "[unit rampart]\nhealth = 900\nfootprint = 1 4\nsight = 1\n");
    for (int32_t z = 2; z < 80; z += 4) scene_one(scene, 2, "rampart", (Spot){40.5, z});
    Group army = scene_spawn(scene, 1, "brawler", (Spot){10, 36}, 3, 8);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, (Spot){56, 40});
    for (int second = 0; second < 45; second++) {
        scene_run(scene, 1);
        for (int32_t i = 0; i < army.count; i++) assert_between(scene_spot(scene, army.ids[i]).z, 22, 58);
    }
    assert_between(scene_distance(scene, army.ids[0], (Spot){56, 40}), 0, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(an_unseen_wall_changes_no_step_and_no_waypoint),
        SCENE_TEST(a_wall_is_found_by_walking_up_to_it_and_remembered),
        SCENE_TEST(a_horde_does_not_form_up_outside_a_ring_that_it_finds),
        SCENE_TEST(a_revealed_map_is_known_at_once),
        SCENE_TEST(a_wall_that_cannot_be_seen_is_found_by_touch),
        SCENE_TEST(a_team_builds_only_the_layers_that_it_needs),
        SCENE_TEST(a_match_restored_with_nothing_hidden_runs_alike_when_more_is_hidden),
        SCENE_TEST(an_army_breaks_a_wall_that_runs_into_the_unknown_and_does_not_walk_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
