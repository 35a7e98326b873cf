/* Plays rules that are made at random, under random commands. MYRIAD_SEEDS=FIRST-END plays other seeds. */
#include "sim/random_game.h"

#include "os/thread_pool.h"
#include "sim/cells.h"
#include "sim/mechanics/cargo.h"
#include "support/allocations.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 240, RESTORE_TICKS = 17 };

typedef struct Trial {
    Arena arena;
    RandomGame game;
    int32_t events[EVENT_ATTACKED + 1];
    int played;
} Trial;

static World *restore(const World *world, const WorldDesc *desc, Diag *diag) {
    Arena arena = {0};
    size_t size;
    const uint8_t *bytes = world_snapshot(world, &arena, &size);
    World *copy = world_restore(desc, bytes, size, diag);
    arena_free(&arena);
    return copy;
}

static World *copy_of(const World *world, WorldDesc desc, Machine machine) {
    Diag diag = {0};
    desc.machine = machine;
    World *copy = restore(world, &desc, &diag);
    if (!copy) fail_msg("seed %d, tick %d: %s", (int)desc.seed, world_ticks(world), diag.text);
    return copy;
}

static void reverse_rows(World *world) {
    for (int column = 0; column < UNIT_COLUMN_COUNT; column++)
        for (int32_t low = 0, high = world->units.row_count - 1; low < high; low++, high--) {
            int32_t word = world->units.columns[column][low];
            world->units.columns[column][low] = world->units.columns[column][high];
            world->units.columns[column][high] = word;
        }
    cells_sort_in_place(world);
}

static void assert_same(const World *world, const World *twin) {
    if (world_checksum(twin) != world_checksum(world))
        fail_msg("seed %d, tick %d:\n%s", (int)world->seed, world_ticks(world), worlds_compare(world, twin));
    for (int player = 0; player <= RANDOM_PLAYERS; player++)
        if (memcmp(&world->economies[player], &twin->economies[player], sizeof(PlayerEconomy)) != 0)
            fail_msg("seed %d: player %d's counts differ at tick %d", (int)world->seed, player, world_ticks(world));
}

static void assert_rows_are_in_their_cells(const World *world) {
    const UnitTable *units = &world->units;
    for (int32_t row = 0; row < units->row_count; row++) {
        int32_t cell = cell_at(units, position_of(units, row));
        assert_in_range(row, units->cell_start[cell], units->cell_start[cell + 1] - 1);
    }
}

static void assert_passengers_are_hidden(const World *world, View *view) {
    world_view(world, 2, view);
    for (int32_t i = 0; i < view->units.count; i++)
        assert_true(view->units.player[i] == 2 || !unit_is_inside(world, unit_find(world, view->units.id[i])));
}

/* A change of rules may be refused, but only for want of ground. */
static void go_on_under_other_rules(Trial *trial, const World *world) {
    Rules other;
    if (!random_game_rules(&trial->arena, world->seed + 1000000, &other)) return;
    WorldDesc desc = trial->game.desc;
    desc.rules = &other;
    Diag diag = {0};
    World *changed = restore(world, &desc, &diag);
    if (!changed && !strstr(diag.text, "cannot go on under these rules"))
        fail_msg("seed %d: %s", (int)desc.seed, diag.text);
    if (!changed) return;
    for (int tick = 0; tick < RESTORE_TICKS; tick++) random_game_tick(changed);
    world_destroy(copy_of(changed, desc, desc.machine));
    world_destroy(changed);
}

static void play(Trial *trial, uint64_t seed, Machine other_machine) {
    World *world = random_game_open(&trial->game, &trial->arena, seed);
    if (!world) return;
    trial->played++;
    world->reports_hits = true;
    View view = view_make(&trial->arena, world->capacity, RANDOM_SIDE, RANDOM_SIDE);
    World *twin = NULL;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % RESTORE_TICKS == 0) {
            world_destroy(twin);
            twin = copy_of(world, trial->game.desc, other_machine);
            reverse_rows(twin);
            assert_same(world, twin);
        }
        int before = allocations;
        random_game_tick(world);
        assert_int_equal(allocations, before);
        random_game_tick(twin);
        assert_same(world, twin);
        assert_rows_are_in_their_cells(world);
        assert_passengers_are_hidden(world, &view);
        for (int32_t i = 0; i < world->event_count; i++) trial->events[world->events[i].kind]++;
    }
    go_on_under_other_rules(trial, world);
    world_destroy(twin);
    world_destroy(world);
}

static void random_rules_play_alike_on_any_kernel_and_thread_and_from_any_snapshot(void **state) {
    (void)state;
    char *range = getenv("MYRIAD_SEEDS");
    long first = range ? strtol(range, &range, 10) : 0;
    long end = range ? -strtol(range, NULL, 10) : 24;
    ThreadPool *pool = thread_pool_create(3, &(Diag){0});
    Trial trial = {0};
    for (long seed = first; seed < end; seed++) {
        play(&trial, (uint64_t)seed, (Machine){kernels_scalar(), .executor = thread_pool_executor(pool)});
        arena_free(&trial.arena);
        trial.arena = (Arena){0};
    }
    thread_pool_destroy(pool);
    assert_true(2L * trial.played >= end - first);
    for (int kind = 0; kind <= EVENT_ATTACKED && !range; kind++)
        if (!trial.events[kind] && kind != EVENT_DEFEAT) fail_msg("no seed has an event of kind %d", kind);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_play_alike_on_any_kernel_and_thread_and_from_any_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
