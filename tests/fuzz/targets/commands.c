/* Commands into the sim. The first byte picks a moment of the scene. Most values are near those that make sense, and a
 * few are wild. At the end the world must load from its own snapshot, and go on the same under other kernels. */
#include "fuzz/scene.h"
#include "sim/for_scripts.h"

enum { MAX_TICKS = 60, MAX_COMMANDS = 48, MAX_NAMED = 16, WILD = 250, COMMAND_SIZE = 15 };

static int32_t take_number(Bytes *input, int32_t range, int32_t scale) {
    uint8_t byte = input_byte(input);
    return byte >= WILD ? (int32_t)input_word(input) : byte % range * scale;
}

static Point take_point(Bytes *input, const Terrain *terrain) {
    Fixed x = take_number(input, 4 * terrain->width, FIXED_ONE / 4);
    return (Point){x, take_number(input, 4 * terrain->depth, FIXED_ONE / 4)};
}

static UnitId take_unit(Bytes *input, const ViewUnits *units) {
    uint8_t byte = input_byte(input);
    if (byte >= WILD) return (UnitId)input_word(input);
    return byte && units->count ? units->id[byte % units->count] : NO_UNIT;
}

/* A mask over the player's units. The host may name anyone's, or ids that are yet to be born. */
static void take_units(Arena *arena, Bytes *input, const World *world, const ViewUnits *all, Command *command) {
    UnitId *units = ARENA_ARRAY(arena, UnitId, MAX_NAMED + 1);
    uint32_t mask = input_half(input);
    int player = (int)((uint32_t)command->owner % PLAYER_NUMBERS);
    if (command->kind == COMMAND_SPAWN || command->kind == COMMAND_HAND_OVER) {
        for (int32_t passed = 0; command->unit_count <= (int32_t)(mask % 4);)
            units[command->unit_count++] = world_free_id(world, player, &passed);
    } else {
        for (int32_t row = 0; row < all->count; row++) {
            if (all->player[row] != player) continue;
            if (mask & 1) units[command->unit_count++] = all->id[row];
            mask >>= 1;
        }
    }
    UnitId stray = take_unit(input, all);
    if (stray) units[command->unit_count++] = stray;
    command->units = units;
}

static Command take_command(Arena *arena, Bytes *input, const World *world, const View *view) {
    const Terrain *terrain = scene_get()->world.terrain;
    Command command = {.kind = (CommandKind)take_number(input, COMMAND_KINDS, 1)};
    uint8_t flags = input_byte(input);
    command.append = command.relative = flags & 1;
    command.in_line = flags & 2;
    command.match_speed = flags & 4;
    command.owner = take_number(input, 4, 1);
    command.player = command_is_mission_only(command.kind) != (flags >= WILD) ? MISSION_ISSUER : command.owner;
    command.goal = take_point(input, terrain);
    command.line_end = take_point(input, terrain);
    command.target = take_unit(input, &view->units);
    command.product = command.resource = take_number(input, 9, 1);
    if (flags & 8 && command.product == 0) command.product = FIRST_UPGRADE;
    command.ability = command.modifier = take_number(input, 5, 1);
    command.stance = (Stance)command.ability;
    command.count = take_number(input, 40, 1);
    command.queue_index = command.health = command.amount = command.count;
    command.objective_state = command.count;
    command.on = command.count;
    command.footprint = (TileBox){command.goal.x / FIXED_ONE, command.goal.z / FIXED_ONE,
                                  command.line_end.x / FIXED_ONE, command.line_end.z / FIXED_ONE};
    take_units(arena, input, world, &view->units, &command);
    return command;
}

static World *restore(const WorldDesc *desc, Bytes snapshot) {
    Diag diag = {0};
    World *world = world_restore(desc, snapshot.at, snapshot.size, &diag);
    REQUIRE_SOUND(world, &diag);
    return world;
}

static void require_a_twin(Arena *arena, World *world) {
    WorldDesc scalar = scene_get()->world;
    scalar.machine.kernels = NULL;
    Bytes snapshot;
    snapshot.at = world_snapshot(world, arena, &snapshot.size);
    World *twin = restore(&scalar, snapshot);
    for (int tick = 0; tick < 3; tick++) {
        world_tick(world, &(Turn){0});
        world_tick(twin, &(Turn){0});
    }
    REQUIRE(world_checksum(world) == world_checksum(twin));
    world_destroy(twin);
}

static bool take(Arena *arena, Bytes input) {
    const Scene *scene = scene_get();
    const Terrain *terrain = scene->world.terrain;
    World *world = restore(&scene->world, scene->moments[input_byte(&input) % SCENE_MOMENTS].snapshot);
    View view = view_make(arena, world_capacity(world), terrain->width, terrain->depth);
    world_view(world, SPECTATOR, &view);
    Command commands[MAX_COMMANDS];
    int32_t last_tick = world_ticks(world) + MAX_TICKS;
    for (int32_t first = 0, end = 0; input.size && end < MAX_COMMANDS && world_ticks(world) < last_tick;) {
        commands[end++] = take_command(arena, &input, world, &view);
        /* With none, the next command joins the same turn. */
        int ticks = input.size ? input_byte(&input) % 16 : 1;
        for (int tick = 0; tick < ticks; tick++, first = end) world_tick(world, &(Turn){commands + first, end - first});
        world_view(world, SPECTATOR, &view);
    }
    scene_inspect_world(world, terrain, scene->world.rules);
    require_a_twin(arena, world);
    world_destroy(world);
    return true;
}

static void sow(Arena *arena, SeedSink sink) {
    for (int kind = 0; kind < COMMAND_KINDS; kind++) {
        const uint8_t command[COMMAND_SIZE] = {(uint8_t)kind, 0, 1, 12, 42, 24, 50, 5, 3, 0, 1, 255, 255, 0, 9};
        seed_sow_kind(arena, sink, kind, (Bytes){command, sizeof command});
    }
}

const FuzzTarget FUZZ_COMMANDS = {"commands", take, .sow = sow, .record_size = COMMAND_SIZE};
