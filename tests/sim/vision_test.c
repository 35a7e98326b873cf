#include "sim/scene.h"

#include "sim/lifecycle.h"
#include "sim/units.h"

#include <math.h>

static const char CLIFF[] = "size 12 3\n"
                            "height\n"
                            "000000111111\n"
                            "000000111111\n"
                            "000000111111\n";

static void high_ground_sees_the_low_which_sees_only_the_foot_of_the_cliff(void **state) {
    Scene *scene = scene_of(state, CLIFF);
    Group low = scene_spawn(scene, 1, "trooper", (Spot){3.5, 1.5}, 1, 1);
    Group high = scene_spawn(scene, 2, "trooper", (Spot){7.5, 1.5}, 1, 1);
    View from_below = scene_view_of(scene, 1);
    View from_above = scene_view_of(scene, 2);
    assert_true(bit_grid_get(&from_below.visible, 5, 1) && !bit_grid_get(&from_below.visible, 6, 1));
    assert_true(view_has(&from_above, low.ids[0]) && !view_has(&from_below, high.ids[0]));
    scene_run(scene, 7);
    assert_true(!scene_has(scene, low.ids[0]) && scene_health(scene, high.ids[0]) == 50);
}

static void a_diagonal_wall_does_not_leak(void **state) {
    Scene *scene = scene_open(state, 12, 12);
    for (int32_t i = 0; i < 12; i++) scene_wall(scene, i, 11 - i, i + 1, 12 - i);
    for (int32_t i = 0; i < 11; i++) scene_spawn(scene, 1, "walker", (Spot){i + 0.5, 10.5 - i}, 1, 1);
    View view = scene_view_of(scene, 1);
    for (int32_t z = 0; z < 12; z++)
        for (int32_t x = 0; x < 12; x++)
            if (x + z != 11) assert_int_equal(bit_grid_get(&view.visible, x, z), x + z < 11);
}

/* Marches along the line between two tiles' centres. 1 when it is well clear, 0 when it is well blocked, and -1 when
 * it only grazes a corner. */
static int line_of_sight(const Terrain *terrain, Tile eye, Tile tile) {
    int level = *grid_at(&terrain->height, eye.x, eye.z) + (*grid_at(&terrain->ramp, eye.x, eye.z) != RAMP_FLAT);
    if (*grid_at(&terrain->height, tile.x, tile.z) > level) return 0;
    int verdict = 1;
    for (int32_t z = int_min(eye.z, tile.z); z <= int_max(eye.z, tile.z); z++)
        for (int32_t x = int_min(eye.x, tile.x); x <= int_max(eye.x, tile.x); x++) {
            if ((x == tile.x && z == tile.z) ||
                (terrain_is_open(terrain, x, z) && *grid_at(&terrain->height, x, z) <= level))
                continue;
            double nearest = 1;
            for (int step = 0; step <= 400; step++)
                nearest = fmin(nearest, fmax(fabs(eye.x + (tile.x - eye.x) * step / 400.0 - x),
                                             fabs(eye.z + (tile.z - eye.z) * step / 400.0 - z)));
            if (nearest < 0.48) return 0;
            if (nearest < 0.52) verdict = -1;
        }
    return verdict;
}

static void a_team_sees_the_open_tiles_that_a_line_from_one_of_its_units_reaches(void **state) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Scene *scene = scene_open(state, 70, 40);
        Random random = random_seeded(seed);
        scene->terrain = terrain_at_random(&scene->arena, &random, 70, 40, 12);
        Group eyes = scene_spawn(scene, 1, "walker", (Spot){(double)seed * 13, 1}, 4, 5);
        eyes = scene_join(scene, eyes, scene_spawn(scene, 1, "walker", (Spot){66, 37}, 2, 2));
        View view = scene_view_of(scene, 1);
        for (int32_t z = 0; z < 40; z++)
            for (int32_t x = 0; x < 70; x++) {
                int seen = 0;
                for (int32_t i = 0; i < eyes.count && seen != 1; i++) {
                    Tile eye = tile_at(point_of(scene_spot(scene, eyes.ids[i])));
                    int verdict =
                        hypot(x - eye.x, z - eye.z) < 9.5 ? line_of_sight(&scene->terrain, eye, (Tile){x, z}) : 0;
                    seen = verdict ? verdict : seen;
                }
                if (seen >= 0 && terrain_is_open(&scene->terrain, x, z))
                    assert_int_equal(bit_grid_get(&view.visible, x, z), seen);
            }
    }
}

static void a_long_sight_is_a_whole_disc_across_strips_and_off_the_maps_edges(void **state) {
    static const char RULES[] = "[unit spotter]\nhealth = 10\nradius = 0.375\nspeed = 1\nsight = 24\n";
    Scene *scene = scene_open_with(state, 140, 60, &(TextFile){"spotter.ini", RULES, sizeof RULES - 1}, 1);
    const Tile eyes[] = {{0, 0}, {63, 30}, {139, 59}};
    for (int i = 0; i < COUNT_OF(eyes); i++)
        scene_spawn(scene, 1, "spotter", (Spot){eyes[i].x + 0.5, eyes[i].z + 0.5}, 1, 1);
    View view = scene_view_of(scene, 1);
    for (int32_t z = 0; z < 60; z++)
        for (int32_t x = -64; x < 192; x++) {
            bool seen = false;
            for (int i = 0; i < COUNT_OF(eyes); i++) seen |= hypot(x - eyes[i].x, z - eyes[i].z) < 24.5;
            assert_int_equal(bit_grid_get(&view.visible, x, z), seen && x >= 0 && x < 140);
        }
}

static void a_buildings_sight_comes_and_goes_with_it(void **state) {
    static const char RULES[] = "[unit beacon]\nhealth = 10\nfootprint = 1\nsight = 4\n";
    Scene *scene = scene_open_with(state, 60, 10, &(TextFile){"beacon.ini", RULES, sizeof RULES - 1}, 1);
    Group first = scene_spawn(scene, 1, "beacon", (Spot){5.5, 5.5}, 1, 1);
    scene_spawn(scene, 1, "beacon", (Spot){25.5, 5.5}, 1, 1);
    scene_run(scene, 0.5);
    unit_kill(scene->world, unit_find(scene->world, first.ids[0]));
    UnitDesc beacon = {scene_type(scene, "beacon"), 1, .at = point_of((Spot){45.5, 5.5})};
    unit_spawn(scene->world, &beacon, true);
    scene_run(scene, 0.5);
    View view = scene_view_of(scene, 1);
    assert_false(bit_grid_get(&view.visible, 8, 5));
    assert_true(bit_grid_get(&view.visible, 28, 5) && bit_grid_get(&view.visible, 48, 5));
}

static void ground_left_behind_stays_explored_and_allies_share_sight(void **state) {
    Scene *scene = scene_open(state, 80, 10);
    scene->desc.teams[3] = 1;
    Group scout = scene_spawn(scene, 1, "runner", (Spot){2, 5}, 1, 1);
    scene_spawn(scene, 3, "walker", (Spot){78, 5}, 1, 1);
    scene_send(scene, scout, COMMAND_MOVE, (Spot){40, 5});
    scene_run(scene, 9);
    View view = scene_view_of(scene, 3);
    assert_true(bit_grid_get(&view.explored, 2, 5) && !bit_grid_get(&view.visible, 2, 5));
    assert_true(bit_grid_get(&view.visible, 45, 5) && !bit_grid_get(&view.explored, 60, 5));
}

static void a_fight_under_fog_leaves_no_trace_in_a_view(void **state) {
    Scene *scene = scene_open(state, 80, 10);
    scene_spawn(scene, 1, "walker", (Spot){2, 5}, 1, 1);
    scene_spawn(scene, 2, "trooper", (Spot){60, 3}, 2, 4);
    scene_spawn(scene, 3, "trooper", (Spot){66, 3}, 2, 4);
    View view = scene_view_of(scene, 1);
    for (int tick = 0; tick < 200; tick++) {
        scene_tick(scene);
        world_view(scene->world, 1, &view);
        assert_true(view.units.count == 1 && view.projectile_count == 0 && view.event_count == 0);
    }
    assert_true(scene->view.units.count < 17);
}

static void a_chase_ends_where_its_target_was_last_seen(void **state) {
    Scene *scene = scene_open(state, 60, 40);
    Group hunter = scene_spawn(scene, 1, "brawler", (Spot){3, 5}, 1, 1);
    Group prey = scene_spawn(scene, 2, "runner", (Spot){8, 5}, 1, 1);
    scene_command(scene, hunter, (Command){.kind = COMMAND_ATTACK, .target = prey.ids[0]});
    scene_send(scene, prey, COMMAND_MOVE, (Spot){45, 5});
    scene_command(scene, prey, (Command){.kind = COMMAND_MOVE, .goal = point_of((Spot){58, 38}), .append = true});
    View view = scene_view_of(scene, 1);
    Spot last_seen = {0, 0};
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        world_view(scene->world, 1, &view);
        if (view_has(&view, prey.ids[0])) last_seen = scene_spot(scene, prey.ids[0]);
    }
    assert_between(last_seen.x, 15, 44);
    assert_between(scene_distance(scene, hunter.ids[0], last_seen), 0, 0.5);
    assert_int_equal(scene_order(scene, hunter.ids[0]), ORDER_IDLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(high_ground_sees_the_low_which_sees_only_the_foot_of_the_cliff),
        SCENE_TEST(a_diagonal_wall_does_not_leak),
        SCENE_TEST(a_team_sees_the_open_tiles_that_a_line_from_one_of_its_units_reaches),
        SCENE_TEST(a_long_sight_is_a_whole_disc_across_strips_and_off_the_maps_edges),
        SCENE_TEST(a_buildings_sight_comes_and_goes_with_it),
        SCENE_TEST(ground_left_behind_stays_explored_and_allies_share_sight),
        SCENE_TEST(a_fight_under_fog_leaves_no_trace_in_a_view),
        SCENE_TEST(a_chase_ends_where_its_target_was_last_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
