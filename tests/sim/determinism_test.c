#include "sim/melee.h"

#include "os/system.h"
#include "os/thread_pool.h"
#include "sim/cells.h"
#include "sim/persist/tables.h"
#include "support/allocations.h"
#include "support/texts.h"

#include <stdatomic.h>
#include <string.h>

static World *copy_of(Scene *scene, Machine machine) {
    size_t size;
    Diag diag = {0};
    WorldDesc desc = scene->desc;
    desc.machine = machine;
    const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
    World *copy = world_restore(&desc, bytes, size, &diag);
    if (!copy) fail_msg("%s", diag.text);
    return copy;
}

static void assert_runs_alike(Scene *scene, World *twin, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        melee_tick(scene->world);
        melee_tick(twin);
        if (world_checksum(twin) != world_checksum(scene->world))
            fail_msg("seed %d: differs at tick %d", (int)scene->desc.seed, world_ticks(twin));
    }
    world_destroy(twin);
}

/* A pool whose caller holds its first task until another thread has begun one, however busy the machine is. */
typedef struct WatchedPool {
    Executor pool;
    Task *task;
    void *context;
    atomic_int workers; /* a bit for each that has run a task */
} WatchedPool;

static void run_watched_task(void *context, int index, int worker) {
    WatchedPool *watched = context;
    atomic_fetch_or(&watched->workers, 1 << worker);
    while (atomic_load(&watched->workers) == 1 << worker) continue;
    watched->task(watched->context, index, worker);
}

static void run_watched(void *self, Task *task, void *context, int count) {
    WatchedPool *watched = self;
    watched->task = task;
    watched->context = context;
    executor_run(&watched->pool, run_watched_task, watched, count);
}

static void scalar_on_seven_threads_equals_simd_on_one(void **state) {
    if (!system_has_simd()) skip();
    Diag diag = {0};
    ThreadPool *pool = thread_pool_create(7, &diag);
    for (uint64_t seed = 0; seed < 3; seed++) {
        Scene *scene = melee_open(state, seed);
        assert_string_not_equal(world_kernel_name(scene->world), kernels_scalar()->name);
        int32_t units = scene->view.units.count;
        WatchedPool watched = {.pool = thread_pool_executor(pool)};
        World *twin = copy_of(scene, (Machine){kernels_scalar(), .executor = {&watched, run_watched, 7}});
        atomic_store(&watched.workers, 0);
        assert_runs_alike(scene, twin, 400);
        assert_true(__builtin_popcount((unsigned)atomic_load(&watched.workers)) > 1);
        assert_in_range(scene->world->units.row_count, 1, units - 100);
    }
    thread_pool_destroy(pool);
}

static void wide_simd_equals_simd_in_a_melee_and_its_pile(void **state) {
    if (!system_has_wide_simd() || !kernels_wide_simd()) skip();
    for (uint64_t seed = 3; seed < 6; seed++) {
        Scene *scene = melee_open(state, seed);
        assert_runs_alike(scene, copy_of(scene, (Machine){.kernels = kernels_wide_simd()}), 400);
    }
}

static void a_restored_world_continues_as_an_unbroken_one(void **state) {
    for (uint64_t seed = 10; seed < 14; seed++) {
        Scene *scene = melee_open(state, seed);
        for (int round = 0; round < 6; round++) {
            World *twin = copy_of(scene, scene->desc.machine);
            assert_true(world_checksum(twin) == world_checksum(scene->world));
            assert_runs_alike(scene, twin, round < 5 ? 37 + 11 * (int32_t)seed : 1000);
        }
    }
}

static void no_result_depends_on_the_order_of_rows_or_on_looking(void **state) {
    Scene *scene = melee_open(state, 20);
    World *twin = copy_of(scene, scene->desc.machine);
    NavDebug nav_debug = {ARENA_ARRAY(&scene->arena, NavDebugLine, NAV_DEBUG_MAX_LINES), 0,
                          grid_make(&scene->arena, MELEE_WIDTH, MELEE_DEPTH)};
    int32_t lines = 0;
    for (int tick = 0; tick < 400; tick++) {
        for (int column = 0; column < UNIT_COLUMN_COUNT; column++)
            for (int32_t *low = twin->units.columns[column], *high = low + twin->units.row_count - 1; low < high;) {
                int32_t word = *low;
                *low++ = *high;
                *high-- = word;
            }
        cells_sort_in_place(twin);
        UnitId ids[MELEE_SQUAD];
        Group squad = melee_squad(twin, 1 + tick % 3, tick * 37, ids);
        world_nav_debug(twin, squad.player, squad.ids, squad.count, &nav_debug);
        lines += nav_debug.line_count;
        world_view(twin, 1, &scene->view);
        melee_tick(scene->world);
        melee_tick(twin);
        assert_true(world_checksum(twin) == world_checksum(scene->world));
    }
    assert_true(lines > 0);
    world_destroy(twin);
}

static void flip(const WordColumn *column, int32_t index, uint32_t bits) {
    uint32_t word = word_get(column, index) ^ bits;
    memcpy(column->first + (size_t)index * column->stride, &word, sizeof word);
}

static void a_change_to_any_column_changes_the_checksum(void **state) {
    Scene *scene = melee_open(state, 30);
    for (int tick = 0; tick < 100; tick++) melee_tick(scene->world);
    uint64_t checksum = world_checksum(scene->world);
    WorldTables tables;
    tables_list(scene->world, &tables);
    int columns = 0;
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        if (!table->capacity) continue;
        /* A list that the melee leaves empty is given a record. */
        if (!state_count(table)) {
            *table->counter = 1;
            assert_true(world_checksum(scene->world) != checksum);
            checksum = world_checksum(scene->world);
        }
        FOR_WORD_COLUMNS (column, table) {
            uint32_t bit = 1U << (columns++ * 7 % 32);
            flip(&column, state_count(table) / 2, bit);
            assert_true(world_checksum(scene->world) != checksum);
            flip(&column, state_count(table) / 2, bit);
        }
    }
    assert_true(columns > 100);
    assert_true(world_checksum(scene->world) == checksum);
}

static void assert_not_restored(const WorldDesc *desc, const uint8_t *bytes, size_t size, const char *cause) {
    Diag diag = {0};
    assert_null(world_restore(desc, bytes, size, &diag));
    assert_contains(diag.text, cause);
}

static void a_snapshot_that_does_not_fit_is_refused_with_the_cause(void **state) {
    Scene *scene = melee_open(state, 40);
    size_t size;
    const uint8_t *saved = world_snapshot(scene->world, &scene->arena, &size);
    uint8_t *bytes = memcpy(ARENA_ARRAY(&scene->arena, uint8_t, size + 1), saved, size);
    assert_not_restored(&scene->desc, bytes, 10, "not a Myriad snapshot");
    assert_not_restored(&scene->desc, bytes, size - 1, "cut short");
    assert_not_restored(&scene->desc, bytes, size + 1, "past its end");
    *grid_at(&scene->terrain.material, 3, 3) ^= 1;
    assert_not_restored(&scene->desc, bytes, size, "another map");
    *grid_at(&scene->terrain.material, 3, 3) ^= 1;
    *grid_at(&scene->terrain.blocked, 3, 3) ^= 1;
    assert_not_restored(&scene->desc, bytes, size, "another map");
    bytes[16] = 3;
    assert_not_restored(&scene->desc, bytes, size, "version 3");
    *grid_at(&scene->terrain.blocked, 3, 3) ^= 1;
    scene->world->agents[0].route_left = ROUTE_NODES + 1;
    saved = world_snapshot(scene->world, &scene->arena, &size);
    assert_not_restored(&scene->desc, saved, size, "`agents.route_left` is out of range");
    scene->world->agents[0].route_left = 0;
    scene->world->economies[1].researched[0] |= 1U << scene->world->rules->upgrade_count;
    saved = world_snapshot(scene->world, &scene->arena, &size);
    assert_not_restored(&scene->desc, saved, size, "researched` is out of range");
}

/* A sanitizer is the judge of those that are accepted. */
static void a_damaged_snapshot_is_refused_or_runs_safely(void **state) {
    Scene *scene = melee_open(state, 50);
    for (int tick = 0; tick < 150; tick++) melee_tick(scene->world);
    WorldTables tables;
    tables_list(scene->world, &tables);
    Random random = random_seeded(50);
    int refused = 0;
    for (int trial = 0; trial < 300; trial++) {
        const StateTable *table;
        do table = &tables.all[random_below(&random, TABLE_COUNT)];
        while (!state_count(table));
        WordColumn column = {0};
        for (int word = random_below(&random, (int32_t)table_record_words(table)); word >= 0; word--)
            table_next_word(table, &column);
        int32_t index = random_below(&random, state_count(table));
        uint32_t bits = trial % 2 ? random_next(&random) : 1U << random_below(&random, 32);
        flip(&column, index, bits);
        Arena arena = {0};
        size_t size;
        const uint8_t *bytes = world_snapshot(scene->world, &arena, &size);
        flip(&column, index, bits);
        World *world = world_restore(&scene->desc, bytes, size, &(Diag){0});
        for (int tick = 0; world && tick < 10; tick++) melee_tick(world);
        if (world) world_view(world, 1, &scene->view);
        refused += !world;
        world_destroy(world);
        arena_free(&arena);
    }
    assert_in_range(refused, 50, 250);
}

/* Unless it does, the tests above prove less than they claim. */
static void a_melee_uses_the_whole_economy(void **state) {
    Scene *scene = NULL;
    int32_t events[EVENT_ATTACKED + 1] = {0};
    for (uint64_t seed = 10; seed < 14; seed++) {
        scene = melee_open(state, seed);
        for (int tick = 0; tick < 900; tick++) {
            melee_tick(scene->world);
            for (int32_t i = 0; i < scene->world->event_count; i++) events[scene->world->events[i].kind]++;
        }
    }
    assert_true(events[EVENT_ABILITY] && events[EVENT_FOUNDED] && events[EVENT_FINISHED] && events[EVENT_DEATH]);
    int32_t gathered = 0;
    for (int player = 1; player <= 3; player++) gathered += scene_standing(scene, player)->gathered;
    assert_true(gathered > 0 && scene->world->last_seen_count > 0);
}

static void a_tick_allocates_nothing(void **state) {
    allocations = 0;
    Scene *scene = melee_open(state, 60);
    assert_true(allocations > 0);
    allocations = 0;
    for (int tick = 0; tick < 600; tick++) {
        melee_tick(scene->world);
        world_view(scene->world, 1, &scene->view);
        world_checksum(scene->world);
    }
    assert_int_equal(allocations, 0);

    /* The most scratch that a command can need: one order to every unit of a full world. */
    scene = scene_open(state, 300, 300);
    scene->desc = (WorldDesc){&scene->terrain, &scene->rules, .capacity = {0, 20000}};
    Group army = scene_spawn(scene, 1, "walker", (Spot){1, 1}, 200, 100);
    scene_send(scene, army, COMMAND_PATROL, (Spot){150, 200});
    scene_run(scene, 0);
    allocations = 0;
    scene_tick(scene);
    assert_int_equal(allocations, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(scalar_on_seven_threads_equals_simd_on_one),
        SCENE_TEST(wide_simd_equals_simd_in_a_melee_and_its_pile),
        SCENE_TEST(a_restored_world_continues_as_an_unbroken_one),
        SCENE_TEST(no_result_depends_on_the_order_of_rows_or_on_looking),
        SCENE_TEST(a_change_to_any_column_changes_the_checksum),
        SCENE_TEST(a_snapshot_that_does_not_fit_is_refused_with_the_cause),
        SCENE_TEST(a_damaged_snapshot_is_refused_or_runs_safely),
        SCENE_TEST(a_melee_uses_the_whole_economy),
        SCENE_TEST(a_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
