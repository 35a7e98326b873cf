/* Many orders at once, on ground where routes are long or dear. */
#include "sim/scene.h"

#include "nav/regions.h"
#include "sim/movement/path_requests.h"
#include "sim/units.h"

enum { CORRIDOR_PITCH = 9 };

/* Walls in a grid of rooms are opened, depth first, so that one way leads between any two. */
static void dig_maze(Scene *scene, Random *random) {
    Grid *blocked = &scene->terrain.blocked;
    grid_fill(blocked, (TileBox){0, 0, blocked->width, blocked->depth}, 1);
    Tile *stack = ARENA_ARRAY(&scene->arena, Tile, blocked->width * blocked->depth / CORRIDOR_PITCH);
    stack[0] = (Tile){1, 1};
    for (int32_t count = 1; count;) {
        Tile at = stack[--count];
        for (int32_t first = random_below(random, 4), turn = 0; turn < 4; turn++) {
            Tile step = DIRECTION_STEPS[(first + turn) % 4 * 2];
            Tile to = {at.x + step.x * CORRIDOR_PITCH, at.z + step.z * CORRIDOR_PITCH};
            if (to.x < 0 || to.z < 0 || !grid_contains(blocked, to.x + CORRIDOR_PITCH - 1, to.z + CORRIDOR_PITCH - 1) ||
                !*grid_at(blocked, to.x, to.z))
                continue;
            grid_fill(blocked,
                      (TileBox){int_min(at.x, to.x), int_min(at.z, to.z), int_max(at.x, to.x) + CORRIDOR_PITCH - 1,
                                int_max(at.z, to.z) + CORRIDOR_PITCH - 1},
                      0);
            count++;
            stack[count++] = to;
            break;
        }
    }
}

static void scatter_rocks(Scene *scene, Random *random) {
    for (int32_t z = 0; z < scene->terrain.depth; z++)
        for (int32_t x = 0; x < scene->terrain.width; x++)
            *grid_at(&scene->terrain.blocked, x, z) = random_below(random, 100) < 22;
}

static void raise_plateaus(Scene *scene, Random *random) {
    scene->terrain = terrain_at_random(&scene->arena, random, scene->terrain.width, scene->terrain.depth, 12);
}

static Spot room_at_random(const Scene *scene, Random *random) {
    int32_t rooms = scene->terrain.width / CORRIDOR_PITCH;
    double x = random_below(random, rooms) * CORRIDOR_PITCH + 3.5;
    return (Spot){x, random_below(random, rooms) * CORRIDOR_PITCH + 3.5};
}

/* Orders `count` groups of `side` × `side` units, each to a goal of its own, all in one tick. */
static Group *order_groups(Scene *scene, Random *random, int32_t count, int32_t side) {
    scene->desc.capacity[1] = count * side * side;
    Group *groups = ARENA_ARRAY(&scene->arena, Group, count);
    Command *commands = ARENA_ARRAY(&scene->arena, Command, count);
    for (int32_t i = 0; i < count; i++)
        groups[i] = scene_spawn(scene, 1, "walker", room_at_random(scene, random), side, side);
    scene_run(scene, 0);
    for (int32_t i = 0; i < count; i++) {
        scene_send(scene, groups[i], COMMAND_MOVE, room_at_random(scene, random));
        commands[i] = scene->pending[--scene->pending_count];
    }
    world_tick(scene->world, &(Turn){commands, count});
    return groups;
}

/* The length of the shortest way from a unit to its goal, in tiles. */
static double way_left(Scene *scene, UnitId id) {
    World *world = scene->world;
    int32_t row = unit_find(world, id);
    Tile end;
    Tile from = unit_node(world, row);
    region_nearest_node(unit_layer(world, row), &from, unit_goal(world, row), &end);
    assert_true(jump_search(&world->route_finders->jump, unit_layer(world, row), from, end));
    return (double)world->route_finders->jump.cost / STRAIGHT_COST;
}

/* Every unit has had a path within two seconds. After that, a sample of them gain on their goals at `pace` times their
 * speed. */
static void check_all_get_under_way(Scene *scene, const Group *groups, int32_t count, double pace) {
    enum { SAMPLE = 20, SECONDS = 6 };
    World *world = scene->world;
    bool *has_had_path = ARENA_ARRAY(&scene->arena, bool, world->capacity);
    for (int tick = 1; tick < 2 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        for (int32_t row = 0; row < world->units.row_count; row++)
            has_had_path[unit_slot_at(world, row)] |= !world_awaits_path(world, world->units.id[row]);
    }
    int32_t starved = 0;
    for (int32_t row = 0; row < world->units.row_count; row++) starved += !has_had_path[unit_slot_at(world, row)];
    assert_int_equal(starved, 0);

    double gained = 0;
    for (int i = 0; i < SAMPLE; i++) gained += way_left(scene, groups[i * count / SAMPLE].ids[0]) / SAMPLE;
    scene_run(scene, SECONDS);
    for (int i = 0; i < SAMPLE; i++) gained -= way_left(scene, groups[i * count / SAMPLE].ids[0]) / SAMPLE;
    double speed = (double)unit_type(world, 0)->speed / FIXED_ONE;
    assert_between(gained / (SECONDS * speed), pace, 1.2);
}

static void two_thousand_groups_in_a_maze_are_all_under_way_in_two_seconds(void **state) {
    Scene *scene = scene_open(state, 512, 512);
    Random random = random_seeded(1);
    dig_maze(scene, &random);
    check_all_get_under_way(scene, order_groups(scene, &random, 2000, 3), 2000, 0.6);
}

static void large_groups_in_a_maze_are_all_under_way_in_two_seconds(void **state) {
    Scene *scene = scene_open(state, 512, 512);
    Random random = random_seeded(4);
    dig_maze(scene, &random);
    check_all_get_under_way(scene, order_groups(scene, &random, 60, 9), 60, 0.4);
}

static void ten_thousand_single_units_on_a_large_map_are_all_under_way_in_two_seconds(void **state) {
    void (*const grounds[])(Scene *, Random *) = {dig_maze, scatter_rocks, raise_plateaus};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Scene *scene = scene_open(state, 1024, 1024);
        Random random = random_seeded(2);
        grounds[i](scene, &random);
        check_all_get_under_way(scene, order_groups(scene, &random, 10000, 1), 10000, 0.7);
    }
}

static void a_match_restored_in_a_rush_of_orders_goes_on_the_same(void **state) {
    Scene *scene = scene_open(state, 256, 256);
    Random random = random_seeded(3);
    dig_maze(scene, &random);
    order_groups(scene, &random, 300, 3);
    for (int round = 0; round < 4; round++) {
        scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, box_at_random(&random, 256, 256, 3));
        scene_run(scene, 0.3);
        size_t size;
        Diag diag = {0};
        const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
        World *restored = world_restore(&scene->desc, bytes, size, &diag);
        if (!restored) fail_msg("%s", diag.text);
        for (int tick = 0; tick < 12; tick++) {
            scene_tick(scene);
            world_tick(restored, &(Turn){0});
        }
        assert_int_equal(world_checksum(restored), world_checksum(scene->world));
        world_destroy(restored);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(two_thousand_groups_in_a_maze_are_all_under_way_in_two_seconds),
        SCENE_TEST(large_groups_in_a_maze_are_all_under_way_in_two_seconds),
        SCENE_TEST(ten_thousand_single_units_on_a_large_map_are_all_under_way_in_two_seconds),
        SCENE_TEST(a_match_restored_in_a_rush_of_orders_goes_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
