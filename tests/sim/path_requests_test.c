/* Searches and floods that run in batches on several threads. */
#include "sim/scene.h"

#include "base/random.h"
#include "os/thread_pool.h"
#include "sim/movement/path_requests.h"

enum { SIDE = 256, SQUAD = 16, LONERS = 256 };

static Spot spot_at_random(Random *random) {
    double x = random_below(random, SIDE);
    return (Spot){x, random_below(random, SIDE)};
}

/* The first of an army's units go each to a place of its own, and the rest in squads. */
static int32_t scatter(Random *random, Group army, Command *commands) {
    int32_t count = 0;
    for (int32_t first = 0; first < army.count; first += commands[count++].unit_count)
        commands[count] = (Command){.kind = COMMAND_MOVE,
                                    .player = (uint8_t)army.player,
                                    .units = army.ids + first,
                                    .unit_count = first < LONERS ? 1 : SQUAD,
                                    .goal = point_of(spot_at_random(random))};
    return count;
}

static void a_rush_of_orders_ends_alike_on_four_threads_with_cold_caches(void **state) {
    Scene *scene = scene_open(state, SIDE, SIDE);
    Random random = random_seeded(1);
    for (int rock = 0; rock < 3000; rock++) {
        Spot at = spot_at_random(&random);
        if (at.x > 40)
            scene_wall(scene, (int32_t)at.x, (int32_t)at.z, (int32_t)at.x + 1, int_min((int32_t)at.z + 3, SIDE));
    }
    Group armies[2] = {scene_spawn(scene, 1, "walker", (Spot){4, 4}, 32, 24),
                       scene_spawn(scene, 2, "walker", (Spot){4, 200}, 32, 24)};
    scene_tick(scene);
    Command *commands = ARENA_ARRAY(&scene->arena, Command, 2 * armies[0].count);
    Turn turn = {.commands = commands};
    for (int i = 0; i < 2; i++) turn.count += scatter(&random, armies[i], commands + turn.count);

    Diag diag = {0};
    ThreadPool *pool = thread_pool_create(4, &diag);
    WorldDesc desc = scene->desc;
    desc.machine.executor = thread_pool_executor(pool);
    size_t size;
    const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
    World *twin = world_restore(&desc, bytes, size, &diag);
    assert_non_null(twin);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_tick(scene->world, tick ? &(Turn){0} : &turn);
        world_tick(twin, tick ? &(Turn){0} : &turn);
        assert_true(world_checksum(twin) == world_checksum(scene->world));
    }
    assert_true(twin->route_finders[1].jump.work > 0 && twin->route_finders[1].outline.stamp > 0);
    assert_true(twin->fields[0].settled_count > 0 && twin->fields[1].settled_count > 0);
    world_destroy(twin);
    thread_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCENE_TEST(a_rush_of_orders_ends_alike_on_four_threads_with_cold_caches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
