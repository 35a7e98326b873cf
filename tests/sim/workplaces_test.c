/* Workers among cliffs, walls and forests: where they work is chosen by the walk. */
#include "base/random.h"
#include "sim/economy.h"

static const char RULES[] = "[unit tree]\ninherits = vein\nfootprint = 1\nholds = 20 ore\nload_time = 1\ncrew = 1\n"
                            "[unit shed]\ninherits = farm\naccepts = ore\n"
                            "[unit mason]\ninherits = peon\nbuilds = shed\ngathers = gas\n";

static void raise_ground(Scene *scene, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) *grid_at(&scene->terrain.height, x, z) = 2;
}

static int32_t gathered(const Scene *scene) {
    return scene_standing(scene, 1)->gathered;
}

static int32_t gathered_in(Scene *scene, double seconds) {
    int32_t before = gathered(scene);
    scene_run(scene, seconds);
    return gathered(scene) - before;
}

static void assert_all_gather(const Scene *scene, Group group) {
    for (int32_t i = 0; i < group.count; i++) assert_int_equal(scene_order(scene, group.ids[i]), ORDER_GATHER);
}

static void loads_go_to_the_depot_with_the_shortest_walk(void **state) {
    Scene *scene = economy_open(state, 64, 64, RULES);
    scene_wall(scene, 0, 20, 58, 21);
    raise_ground(scene, (TileBox){0, 21, 8, 30});
    scene_one(scene, 1, "shed", (Spot){12, 18});
    scene_one(scene, 1, "shed", (Spot){6, 24});
    scene_one(scene, 1, "shed", (Spot){12, 36});
    scene_one(scene, NEUTRAL, "vein", (Spot){12, 24});
    Group peons = scene_spawn(scene, 1, "peon", (Spot){12, 27}, 2, 1);
    assert_between(gathered_in(scene, 30), 60, 80);
    assert_all_gather(scene, peons);
}

static void a_carrier_turns_to_another_depot_when_its_way_closes(void **state) {
    /* The wall cuts the way off, or only makes it long. */
    for (int32_t wall_end = 56; wall_end <= 64; wall_end += 8) {
        Scene *scene = economy_open(state, 64, 64, RULES);
        scene_wall(scene, 30, 0, 31, 8);
        scene_wall(scene, 30, 12, 31, wall_end);
        scene_one(scene, 1, "shed", (Spot){34, 10});
        scene_one(scene, 1, "shed", (Spot){4, 10});
        scene_one(scene, NEUTRAL, "vein", (Spot){20, 10});
        Group peon = scene_one(scene, 1, "peon", (Spot){22, 10});
        scene_run(scene, 3);
        assert_between(scene_spot(scene, peon.ids[0]).x, 22, 26);
        scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){30, 8, 31, 12});
        assert_int_equal(gathered_in(scene, 11), 10);
        assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
    }
}

static void a_carrier_turns_to_a_better_depot_unless_it_was_sent_to_its_own(void **state) {
    for (int sent = 0; sent < 2; sent++) {
        Scene *scene = economy_open(state, 100, 30, RULES);
        Group far = scene_one(scene, 1, "shed", (Spot){90, 10});
        scene_one(scene, NEUTRAL, "vein", (Spot){10, 10});
        Group peon = scene_one(scene, 1, "peon", (Spot){12, 10});
        Group mason = scene_one(scene, 1, "mason", (Spot){14, 16});
        assert_obeyed(scene, mason, scene_build(scene, "shed", (Spot){16, 16}));
        scene_run(scene, 3);
        if (sent) assert_obeyed(scene, peon, command_on(COMMAND_GATHER, far));
        assert_int_equal(gathered_in(scene, 7), sent ? 0 : 10);
    }
}

static void a_builder_gathers_what_its_new_depot_takes(void **state) {
    Scene *scene = economy_open(state, 64, 30, "[unit shed]\ninherits = farm\naccepts = ore\nmade_by = peon\n");
    scene_one(scene, NEUTRAL, "vent", (Spot){19, 16});
    scene_one(scene, NEUTRAL, "vein", (Spot){10, 16});
    Group peon = scene_one(scene, 1, "peon", (Spot){18, 19});
    assert_obeyed(scene, peon, scene_build(scene, "shed", (Spot){16, 16}));
    assert_between(gathered_in(scene, 20), 20, 60);
}

static void workers_with_no_depot_wait_idle_and_resume_unless_stopped(void **state) {
    Scene *scene = economy_open(state, 40, 40, RULES);
    scene_one(scene, NEUTRAL, "vein", (Spot){10, 10});
    Group peon = scene_one(scene, 1, "peon", (Spot){12, 10});
    Group stopped = scene_one(scene, 1, "peon", (Spot){8, 10});
    Group mason = scene_one(scene, 1, "mason", (Spot){14, 16});
    scene_run(scene, 10);
    assert_int_equal(scene_order(scene, peon.ids[0]), ORDER_IDLE);
    assert_obeyed(scene, stopped, (Command){.kind = COMMAND_STOP});
    /* The site is where the worker waits, so it has to step out. */
    assert_obeyed(scene, mason, scene_build(scene, "shed", (Spot){12, 10}));
    assert_true(gathered_in(scene, 20) >= 30);
    assert_all_gather(scene, peon);
    assert_int_equal(scene_order(scene, stopped.ids[0]), ORDER_IDLE);
}

static void a_group_does_not_spread_to_deposits_behind_a_wall(void **state) {
    Scene *scene = economy_open(state, 64, 40, RULES);
    scene_wall(scene, 0, 12, 58, 13);
    scene_one(scene, 1, "hall", (Spot){14, 20});
    Group vein = scene_one(scene, NEUTRAL, "vein", (Spot){10, 15});
    scene_one(scene, NEUTRAL, "vein", (Spot){10, 10});
    Group beside = scene_one(scene, NEUTRAL, "vein", (Spot){20, 15});
    Group peons = scene_spawn(scene, 1, "peon", (Spot){9, 18}, 2, 2);
    assert_obeyed(scene, peons, command_on(COMMAND_GATHER, vein));
    for (int second = 0; second < 20; second++) {
        scene_run(scene, 1);
        for (int32_t i = 0; i < peons.count; i++) assert_between(scene_spot(scene, peons.ids[i]).x, 0, 23);
    }
    assert_true(scene_detail(scene, beside.ids[0])->amount < 1000);
}

static void workers_sent_into_a_forest_cut_it_from_their_own_side(void **state) {
    for (int32_t count = 1; count <= 12; count += 11) {
        Scene *scene = economy_open(state, 70, 40, RULES);
        Group inner = {0};
        for (int32_t z = 5; z < 35; z++)
            for (int32_t x = 35; x < 60; x++) {
                Group tree = scene_one(scene, NEUTRAL, "tree", (Spot){x + 0.5, z + 0.5});
                if (x == 56 && z == 20) inner = tree;
            }
        scene_one(scene, 1, "hall", (Spot){28, 20});
        Group peons = scene_spawn(scene, 1, "peon", (Spot){18, 15}, 1, count);
        assert_obeyed(scene, peons, command_on(COMMAND_GATHER, inner));
        assert_true(gathered_in(scene, 60) >= 70 * count);
        assert_all_gather(scene, peons);
        assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
    }
}

static void no_work_is_done_across_a_cliff(void **state) {
    Scene *scene = economy_open(state, 40, 30, RULES);
    raise_ground(scene, (TileBox){0, 0, 40, 10});
    Group vein = scene_one(scene, NEUTRAL, "vein", (Spot){20, 9});
    Group peon = scene_one(scene, 1, "peon", (Spot){20, 10.3});
    assert_int_equal(scene_try(scene, peon, command_on(COMMAND_GATHER, vein)), REFUSAL_NO_WAY);
    scene_send(scene, peon, COMMAND_MOVE, (Spot){10, 10.3});
    Command build = scene_build(scene, "farm", (Spot){10, 9});
    assert_int_equal(scene_try(scene, peon, build), REFUSAL_NO_WAY);
    assert_int_equal(scene_order(scene, peon.ids[0]), ORDER_MOVE);

    scene->refused = (Verdict){0};
    build.append = true;
    assert_obeyed(scene, peon, build);
    scene_run_until_idle(scene, peon, 10);
    assert_int_equal(scene->refused.refusal, REFUSAL_NO_WAY);
    assert_int_equal(scene_all(scene, 1, "farm").count, 0);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
}

static void a_unit_is_not_repaired_from_the_foot_of_its_cliff(void **state) {
    Scene *scene = economy_open(state, 40, 30, RULES);
    raise_ground(scene, (TileBox){0, 0, 40, 10});
    Group hurt = scene_one(scene, 1, "peon", (Spot){20.5, 9.6});
    Group peon = scene_one(scene, 1, "peon", (Spot){20.5, 10.4});
    Group enemy = scene_one(scene, 2, "soldier", (Spot){20, 6});
    assert_obeyed(scene, enemy, command_on(COMMAND_ATTACK, hurt));
    for (int tick = 0; tick < 60 && scene_health(scene, hurt.ids[0]) == 40; tick++) scene_tick(scene);
    assert_obeyed(scene, enemy, (Command){.kind = COMMAND_DEMOLISH});
    scene_run(scene, 1);
    int32_t health = scene_health(scene, hurt.ids[0]);
    assert_true(health < 40);
    scene_command(scene, peon, command_on(COMMAND_REPAIR, hurt));
    scene_run_until_idle(scene, peon, 15);
    assert_int_equal(scene->refused.refusal, REFUSAL_NO_WAY);
    assert_int_equal(scene_health(scene, hurt.ids[0]), health);
}

static void a_new_unit_enters_a_closed_yard_only_for_a_rally_point_there(void **state) {
    for (int rallies = 0; rallies < 2; rallies++) {
        Scene *scene = economy_open(state, 40, 60, RULES);
        scene_wall(scene, 12, 10, 18, 11);
        scene_wall(scene, 22, 10, 28, 11);
        scene_wall(scene, 12, 10, 13, 22);
        scene_wall(scene, 27, 10, 28, 22);
        scene_wall(scene, 12, 21, 28, 22);
        Group hall = scene_one(scene, 1, "hall", (Spot){20, 10});
        if (rallies) assert_obeyed(scene, hall, (Command){.kind = COMMAND_RALLY, .goal = point_of((Spot){20, 18})});
        assert_obeyed(scene, hall, scene_make(scene, "peon", 1));
        scene_run(scene, 8);
        UnitId peon = scene_all(scene, 1, "peon").ids[0];
        assert_int_equal(scene_spot(scene, peon).z > 10, rallies);
        assert_int_equal(scene_order(scene, peon), ORDER_IDLE);
    }
}

/* Walls and plateaus with depots and deposits among them, and a clear strip in the north that has one of each. */
static Group lay_out_at_random(Scene *scene, uint64_t seed) {
    for (uint64_t i = 0; i < 24; i++) {
        uint64_t dice = random_hash(seed << 8 | i);
        int32_t x = (int32_t)(dice % 36);
        int32_t z = 8 + (int32_t)((dice >> 8) % 28);
        int32_t length = 4 + (int32_t)((dice >> 16) % 8);
        if (i % 4)
            scene_wall(scene, x, z, x + (i % 2 ? length : 1), z + (i % 2 ? 1 : length));
        else
            raise_ground(scene, (TileBox){x, z, x + length, z + length});
    }
    scene_one(scene, 1, "hall", (Spot){4, 3});
    scene_one(scene, NEUTRAL, "vein", (Spot){24, 5});
    for (uint64_t i = 0; i < 16; i++) {
        uint64_t dice = random_hash(seed << 8 | (100 + i));
        Spot at = {(double)(8 + dice % 32), (double)(10 + (dice >> 8) % 16)};
        scene_one(scene, i % 4 ? NEUTRAL : 1, i % 4 ? "pebble" : "shed", at);
    }
    return scene_spawn(scene, 1, "peon", (Spot){20, 2}, 4, 2);
}

static void on_random_ground_no_worker_gives_up_and_a_restored_match_agrees(void **state) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Scene *scene = economy_open(state, 48, 48, RULES);
        Group peons = lay_out_at_random(scene, seed);
        scene_run(scene, (double)seed);
        size_t size;
        const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
        World *restored = world_restore(&scene->desc, bytes, size, &(Diag){0});
        assert_non_null(restored);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            scene_tick(scene);
            world_tick(restored, &(Turn){0});
        }
        assert_int_equal(world_checksum(restored), world_checksum(scene->world));
        world_destroy(restored);
        assert_int_equal(scene->refused.refusal, REFUSAL_NONE);
        assert_true(gathered(scene) >= 10 * peons.count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(loads_go_to_the_depot_with_the_shortest_walk),
        SCENE_TEST(a_carrier_turns_to_another_depot_when_its_way_closes),
        SCENE_TEST(a_carrier_turns_to_a_better_depot_unless_it_was_sent_to_its_own),
        SCENE_TEST(workers_with_no_depot_wait_idle_and_resume_unless_stopped),
        SCENE_TEST(a_group_does_not_spread_to_deposits_behind_a_wall),
        SCENE_TEST(workers_sent_into_a_forest_cut_it_from_their_own_side),
        SCENE_TEST(no_work_is_done_across_a_cliff),
        SCENE_TEST(a_unit_is_not_repaired_from_the_foot_of_its_cliff),
        SCENE_TEST(a_new_unit_enters_a_closed_yard_only_for_a_rally_point_there),
        SCENE_TEST(on_random_ground_no_worker_gives_up_and_a_restored_match_agrees),
        SCENE_TEST(a_builder_gathers_what_its_new_depot_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
