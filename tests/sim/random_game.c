#include "sim/random_game.h"

#include "os/system.h"
#include "sim/persist/state_dump.h"
#include "sim/units.h"
#include "support/random_rules.h"
#include "support/random_terrain.h"
#include "test.h"

#include <string.h>

enum { SQUAD = 12 };

bool random_game_rules(Arena *arena, uint64_t seed, Rules *rules) {
    const char *text = rules_text_at_random(arena, seed);
    Diag diag = {0};
    if (rules_parse(arena, &(TextFile){"random", text, strlen(text)}, 1, rules, &diag)) return true;
    if (!strstr(diag.text, "can never hold")) fail_msg("seed %d: %s", (int)seed, diag.text);
    return false;
}

World *random_game_open(RandomGame *game, Arena *arena, uint64_t seed) {
    if (!random_game_rules(arena, seed, &game->rules)) return NULL;
    Random random = random_seeded(seed);
    int32_t count = seed % 4 ? 150 : 1300;
    game->terrain = terrain_at_random(arena, &random, RANDOM_SIDE, RANDOM_SIDE, 4);
    const Kernels *kernels = system_has_wide_simd() && seed % 2 ? kernels_wide_simd()
                             : system_has_simd()                ? kernels_simd()
                                                                : NULL;
    game->desc = (WorldDesc){&game->terrain,
                             &game->rules,
                             seed,
                             .capacity = {count / 2, count / 2, count / 2, count / 2},
                             .teams = {[3] = 1},
                             .factions = {[2] = 1},
                             .choices = {seed % 2},
                             .machine = {.kernels = kernels}};
    World *world = world_create(&game->desc);
    for (int32_t i = 0; i < count; i++) {
        int32_t type = i < 24 ? RANDOM_MOVERS + i / 6 : i % 20 ? random_below(&random, RANDOM_MOVERS) : RANDOM_TYPES;
        Point at = {random_below(&random, RANDOM_SIDE * FIXED_ONE), random_below(&random, RANDOM_SIDE * FIXED_ONE)};
        world_spawn(world, &(UnitDesc){type, random_below(&random, RANDOM_PLAYERS + 1), at, i % 2});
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

void random_game_tick(World *world) {
    enum { COMMANDS = 3 };
    Random random = random_seeded(world->seed << 32 | (uint64_t)world_ticks(world));
    UnitId ids[COMMANDS + 1][SQUAD];
    Command commands[COMMANDS + 1] = {{COMMAND_JUDGE, MISSION_ISSUER, .on = true}};
    for (int i = 1; i <= COMMANDS; i++) commands[i] = command_at_random(world, &random, ids[i]);
    world_tick(world, &(Turn){commands, COMMANDS + 1});
}

const char *worlds_compare(const World *world, const World *twin) {
    static Arena arena;
    ByteWriter ours = {.arena = &arena};
    ByteWriter theirs = {.arena = &arena};
    state_dump_take(twin, true, &ours);
    state_dump_take(world, true, &theirs);
    return state_dump_compare(twin, (Bytes){ours.bytes, ours.size}, (Bytes){theirs.bytes, theirs.size}, 8, &arena);
}
