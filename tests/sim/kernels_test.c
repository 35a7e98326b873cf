/* The short cuts of the kernels and the sort: coasting, piles, and sorting only the rows that change cell. */
#include "base/random.h"
#include "sim/cells.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/transform.h"
#include "sim/scene.h"
#include "sim/units.h"

static int32_t count_steps_with(const Scene *scene, int32_t flag) {
    int32_t count = 0;
    for (int32_t row = 0; row < scene->world->units.row_count; row++)
        count += (scene->world->units.step[row] & flag) != 0;
    return count;
}

static void half_of_a_marching_army_coasts_in_each_tick(void **state) {
    Scene *scene = scene_open(state, 90, 30);
    scene_send(scene, scene_spawn(scene, 1, "walker", (Spot){8, 8}, 10, 10), COMMAND_MOVE, (Spot){80, 13});
    scene_run(scene, 5);
    for (int tick = 0; tick < 10; tick++) {
        scene_tick(scene);
        assert_in_range(count_steps_with(scene, STEP_IS_STEADY), 40, 50);
    }
}

static void a_coasting_unit_stops_at_once_and_never_enters_a_new_wall(void **state) {
    for (int ticks = 30; ticks < 42; ticks++) {
        Scene *scene = scene_open(state, 30, 12);
        Group walled = scene_spawn(scene, 1, "walker", (Spot){3.5, 3.5}, 1, 1);
        Group stopped = scene_spawn(scene, 1, "walker", (Spot){3.5, 9.5}, 1, 1);
        scene_send(scene, walled, COMMAND_MOVE, (Spot){25.5, 3.5});
        scene_send(scene, stopped, COMMAND_MOVE, (Spot){25.5, 9.5});
        for (int tick = 0; tick < ticks; tick++) scene_tick(scene);
        int32_t wall = (int32_t)scene_spot(scene, walled.ids[0]).x + 1;
        Spot stood = scene_spot(scene, stopped.ids[0]);
        scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){wall, 0, wall + 1, 7});
        scene_send(scene, stopped, COMMAND_STOP, stood);
        scene_run(scene, 0.2);
        assert_between(scene_spot(scene, walled.ids[0]).x, 0, wall);
        assert_between(scene_distance(scene, stopped.ids[0], stood), 0, 0.001);
    }
}

static void a_pile_scatters_alike_in_scalar_and_simd(void **state) {
    Scene *scene = scene_open(state, 60, 60);
    Group pile = scene_spawn(scene, 1, "walker", (Spot){5, 5}, 25, 20);
    scene_tick(scene);
    for (int32_t i = 0; i < pile.count; i++)
        unit_jump(scene->world, unit_find(scene->world, pile.ids[i]), point_of((Spot){30, 30}));
    scene_send(scene, pile, COMMAND_STOP, (Spot){0});
    scene_run(scene, 1.1);
    assert_in_range(count_steps_with(scene, STEP_LEAVES_PILE), 100, pile.count);
    scene_run_beside_a_copy(scene, 3);
    assert_int_equal(count_steps_with(scene, STEP_LEAVES_PILE), 0);
}

static void a_loaded_step_of_any_length_flings_nobody(void **state) {
    Scene *scene = scene_open(state, 40, 30);
    Group crowd = scene_spawn(scene, 1, "walker", (Spot){3, 3}, 8, 8);
    scene_command(scene, crowd, (Command){COMMAND_MOVE, .swarm = true, .goal = point_of((Spot){12, 8})});
    for (int tick = 0; tick < 90; tick++) {
        scene_tick(scene);
        const ViewUnits *units = &scene->view.units;
        for (int32_t i = 0; i < units->count; i++) {
            assert_true(point_within(units->at[i], units->was_at[i], FIXED_ONE));
            EDIT(scene->world, step, i) = (int32_t)(uint32_t)random_hash((uint64_t)tick << 8 | (uint64_t)i);
        }
    }
}

static void assert_sorted(Scene *scene) {
    const UnitTable *units = &scene->world->units;
    int32_t *presence = ARENA_ARRAY(&scene->arena, int32_t, units->blocks_across * units->blocks_down);
    assert_int_equal(units->row_count, scene->world->alive[1] + scene->world->alive[2]);
    for (int32_t row = 0; row < units->row_count; row++) {
        int32_t cell = cell_at(units, position_of(units, row));
        assert_in_range(row, units->cell_start[cell], units->cell_start[cell + 1] - 1);
        assert_int_equal(unit_find(scene->world, units->id[row]), row);
        presence[(units->z[row] >> BLOCK_SHIFT) * units->blocks_across + (units->x[row] >> BLOCK_SHIFT)] |=
            1 << unit_team(scene->world, row);
    }
    for (int32_t cell = 0; cell < units->cell_count; cell++)
        assert_true(units->cell_start[cell] <= units->cell_start[cell + 1]);
    for (int32_t block = 0; block < units->blocks_across * units->blocks_down; block++)
        assert_int_equal(units->presence[block] & PRESENCE_TEAMS, presence[block]);
}

/* Some rounds change so many rows at one end of the map that whole stripes move into each other's rows. */
static void rows_stay_sorted_through_jumps_deaths_and_births(void **state) {
    Scene *scene = scene_open(state, 128, 128);
    scene->desc.capacity[1] = scene->desc.capacity[2] = 6000;
    scene_spawn(scene, 1, "walker", (Spot){2, 2}, 40, 120);
    scene_tick(scene);
    World *world = scene->world;
    Random random = random_seeded(3);
    for (int round = 0; round < 40; round++) {
        int32_t changes = round % 4 ? random_below(&random, 20) : 1500;
        int32_t depth = 4 + random_below(&random, 120);
        for (int32_t i = 0; i < changes; i++) {
            Point at = tile_centre((Tile){random_below(&random, 128), random_below(&random, depth)});
            int32_t row = random_below(&random, world->units.row_count);
            int change = i % 2 ? round % 3 : random_below(&random, 3);
            if (change == 0) unit_spawn(world, &(UnitDesc){scene_type(scene, "walker"), 1 + i % 2, .at = at}, true);
            if (unit_find(world, world->units.id[row]) != row) continue;
            if (change == 1) unit_jump(world, row, at);
            if (change == 2) unit_remove(world, row);
        }
        cells_sort_in_place(world);
        assert_sorted(scene);
        world_tick(world, &(Turn){0});
        assert_sorted(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(half_of_a_marching_army_coasts_in_each_tick),
        SCENE_TEST(a_coasting_unit_stops_at_once_and_never_enters_a_new_wall),
        SCENE_TEST(a_pile_scatters_alike_in_scalar_and_simd),
        SCENE_TEST(a_loaded_step_of_any_length_flings_nobody),
        SCENE_TEST(rows_stay_sorted_through_jumps_deaths_and_births),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
