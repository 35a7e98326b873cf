/* Plays rules that are made at random, under random commands. MYRIAD_SEEDS=FIRST-END plays other seeds. */
#include "support/random_rules.h"

#include "os/system.h"
#include "os/thread_pool.h"
#include "sim/cells.h"
#include "sim/mechanics/cargo.h"
#include "sim/persist/tables.h"
#include "support/allocations.h"
#include "support/random_terrain.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 56, TICKS = 240, RESTORE_TICKS = 17, SQUAD = 12, PLAYERS = 3 };

typedef struct Trial {
    Arena arena;
    Rules rules;
    Terrain terrain;
    WorldDesc desc;
    int32_t events[EVENT_ATTACKED + 1];
    int played;
} Trial;

static bool parse_at_random(Arena *arena, uint64_t seed, Rules *rules) {
    const char *text = rules_text_at_random(arena, seed);
    Diag diag = {0};
    if (rules_parse(arena, &(TextFile){"random", text, strlen(text)}, 1, rules, &diag)) return true;
    if (!strstr(diag.text, "can never hold")) fail_msg("seed %d: %s", (int)seed, diag.text);
    return false;
}

/* One seed in four has enough units for the threads to share. */
static World *open_world(Trial *trial, uint64_t seed) {
    Random random = random_seeded(seed);
    int32_t count = seed % 4 ? 150 : 1300;
    trial->terrain = terrain_at_random(&trial->arena, &random, SIDE, SIDE, 4);
    const Kernels *kernels = system_has_wide_simd() && seed % 2 ? kernels_wide_simd()
                             : system_has_simd()                ? kernels_simd()
                                                                : NULL;
    trial->desc = (WorldDesc){&trial->terrain,
                              &trial->rules,
                              seed,
                              .capacity = {count / 2, count / 2, count / 2, count / 2},
                              .teams = {[3] = 1},
                              .factions = {[2] = 1},
                              .choices = {seed % 2},
                              .machine = {kernels}};
    World *world = world_create(&trial->desc);
    for (int32_t i = 0; i < count; i++) {
        int32_t type = i < 24 ? RANDOM_MOVERS + i / 6 : i % 20 ? random_below(&random, RANDOM_MOVERS) : RANDOM_TYPES;
        Point at = {random_below(&random, SIDE * FIXED_ONE), random_below(&random, SIDE * FIXED_ONE)};
        world_spawn(world, &(UnitDesc){type, random_below(&random, PLAYERS + 1), at, i % 2});
    }
    world_start(world);
    return world;
}

/* By slot, so that the order of rows has no say. -1 if none is left. */
static int32_t row_from(const World *world, int32_t slot) {
    for (int32_t i = 0; i < world->capacity; i++)
        if (world->units.row_of[(slot + i) % world->capacity] >= 0)
            return world->units.row_of[(slot + i) % world->capacity];
    return -1;
}

static Command command_at_random(const World *world, Random *random, UnitId ids[SQUAD]) {
    static const CommandKind KINDS[] = {
        COMMAND_MOVE,     COMMAND_ATTACK_MOVE, COMMAND_ATTACK, COMMAND_PATROL,     COMMAND_HOLD,     COMMAND_STANCE,
        COMMAND_GATHER,   COMMAND_BUILD,       COMMAND_REPAIR, COMMAND_MAKE,       COMMAND_CANCEL,   COMMAND_REPEAT,
        COMMAND_CAST,     COMMAND_CAST,        COMMAND_CAST,   COMMAND_ENTER,      COMMAND_ENTER,    COMMAND_UNLOAD,
        COMMAND_AUTOCAST, COMMAND_GUARD,       COMMAND_RUN,    COMMAND_SET_STACKS, COMMAND_SET_POOL, COMMAND_RESEARCH,
        COMMAND_STOP,     COMMAND_FORCE_ATTACK};
    const Rules *rules = world->rules;
    Command command = {KINDS[random_below(random, COUNT_OF(KINDS))], .units = ids};
    int32_t leader = row_from(world, random_below(random, world->capacity));
    if (leader < 0) return command;
    const UnitType *type = unit_type(world, leader);
    int32_t slot = unit_slot_at(world, leader);
    command.owner = unit_player(world, leader);
    command.player = command_is_mission_only(command.kind) ? MISSION_ISSUER : command.owner;
    for (int32_t next = slot,
                 end = int_min(slot + 1 + random_below(random, SQUAD), world->first_slot[command.owner + 1]);
         next < end; next++)
        if (world->units.row_of[next] >= 0) ids[command.unit_count++] = world->units.id[world->units.row_of[next]];
    bool on_friend = command.kind == COMMAND_ENTER || !random_below(random, 3);
    command.target = world->units.id[row_from(world, on_friend ? slot + SQUAD : random_below(random, world->capacity))];
    command.goal.x = int_clamp(world->units.x[leader] + random_below(random, 16 * FIXED_ONE) - 8 * FIXED_ONE, 0,
                               world->units.last_x);
    command.goal.z = int_clamp(world->units.z[leader] + random_below(random, 16 * FIXED_ONE) - 8 * FIXED_ONE, 0,
                               world->units.last_z);
    command.append = !random_below(random, 3);
    command.on = command.at_goal = command.relative = random_below(random, 2);
    command.stance = (Stance)random_below(random, STANCE_COUNT);
    Products products = type->makes.count ? type->makes : type->builds;
    command.product = products.count ? products.items[random_below(random, products.count)]
                                     : FIRST_UPGRADE + random_below(random, 40);
    command.ability = (int32_t)(type->abilities[random_below(random, type->ability_count)] - rules->abilities);
    command.modifier = random_below(random, rules->modifier_count);
    command.pool = random_below(random, rules->pool_count);
    command.amount = random_below(random, 40 * FIXED_ONE);
    command.count = random_below(random, 3);
    return command;
}

/* Its commands are a pure function of the world. */
static void tick_at_random(World *world) {
    enum { COMMANDS = 3 };
    Random random = random_seeded(world->seed << 32 | (uint64_t)world_ticks(world));
    UnitId ids[COMMANDS + 1][SQUAD];
    Command commands[COMMANDS + 1] = {{COMMAND_JUDGE, MISSION_ISSUER, .on = true}};
    for (int i = 1; i <= COMMANDS; i++) commands[i] = command_at_random(world, &random, ids[i]);
    world_tick(world, &(Turn){commands, COMMANDS + 1});
}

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

/* Units' rows are matched by slot. */
static void print_first_differences(const World *world, const World *twin) {
    WorldTables own;
    WorldTables other;
    tables_list(world, &own);
    tables_list(twin, &other);
    for (int table = 0; table < TABLE_COUNT; table++) {
        WordColumn theirs = {0};
        FOR_WORD_COLUMNS (column, &own.all[table]) {
            table_next_word(&other.all[table], &theirs);
            for (int32_t i = 0; i < int_min(state_count(&own.all[table]), state_count(&other.all[table])); i++) {
                int32_t j = table == TABLE_UNITS ? int_max(twin->units.row_of[unit_slot_at(world, i)], 0) : i;
                if (word_get(&column, i) == word_get(&theirs, j)) continue;
                print_error("%s[%d].%s: %x, not %x\n", own.all[table].name,
                            table == TABLE_UNITS ? unit_slot_at(world, i) : i, column.field->name, word_get(&theirs, j),
                            word_get(&column, i));
                break;
            }
        }
    }
}

static void assert_same(const World *world, const World *twin) {
    if (world_checksum(twin) != world_checksum(world)) {
        print_first_differences(world, twin);
        fail_msg("seed %d: differs at tick %d", (int)world->seed, world_ticks(world));
    }
    for (int player = 0; player <= PLAYERS; player++)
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
    if (!parse_at_random(&trial->arena, world->seed + 1000000, &other)) return;
    WorldDesc desc = trial->desc;
    desc.rules = &other;
    Diag diag = {0};
    World *changed = restore(world, &desc, &diag);
    if (!changed && !strstr(diag.text, "cannot go on under these rules"))
        fail_msg("seed %d: %s", (int)desc.seed, diag.text);
    if (!changed) return;
    for (int tick = 0; tick < RESTORE_TICKS; tick++) tick_at_random(changed);
    world_destroy(copy_of(changed, desc, desc.machine));
    world_destroy(changed);
}

static void play(Trial *trial, uint64_t seed, Machine other_machine) {
    if (!parse_at_random(&trial->arena, seed, &trial->rules)) return;
    trial->played++;
    World *world = open_world(trial, seed);
    world->reports_hits = true;
    View view = view_make(&trial->arena, world->capacity, SIDE, SIDE);
    World *twin = NULL;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % RESTORE_TICKS == 0) {
            world_destroy(twin);
            twin = copy_of(world, trial->desc, other_machine);
            reverse_rows(twin);
            assert_same(world, twin);
        }
        int before = allocations;
        tick_at_random(world);
        assert_int_equal(allocations, before);
        tick_at_random(twin);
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
