#include "sim/commands.h"

#include "sim/cells.h"
#include "sim/combat/abilities.h"
#include "sim/economy/construction.h"
#include "sim/economy/gathering.h"
#include "sim/economy/production.h"
#include "sim/mission_commands.h"
#include "sim/movement/move_commands.h"
#include "sim/units.h"
#include "sim/victory.h"

static CommandHandler *const HANDLERS[] = {
    [COMMAND_MOVE] = travel_command,   [COMMAND_ATTACK_MOVE] = travel_command, [COMMAND_PATROL] = travel_command,
    [COMMAND_ATTACK] = attack_command, [COMMAND_HOLD] = hold_command,          [COMMAND_STOP] = stop_command,
    [COMMAND_STANCE] = stance_command, [COMMAND_GATHER] = gathering_command,   [COMMAND_BUILD] = construction_command,
    [COMMAND_REPAIR] = repair_command, [COMMAND_MAKE] = production_command,    [COMMAND_CANCEL] = cancel_command,
    [COMMAND_REPEAT] = repeat_command, [COMMAND_RALLY] = rally_command,        [COMMAND_CAST] = casting_command,
    [COMMAND_RESIGN] = resign_command,
};

/* Ownership shows in an id's slot, so the answer reveals nothing about whether an enemy lives. */
static bool owns_all(const World *world, const Command *command) {
    for (int32_t i = 0; i < command->unit_count; i++) {
        int32_t slot = unit_slot(command->units[i]);
        if (slot < world->first_slot[command->player] || slot >= world->first_slot[command->player + 1]) return false;
    }
    return true;
}

static CommandUnits find_named(World *world, const Command *command) {
    int32_t first = world->capacity;
    int32_t end = 0;
    for (int32_t i = 0; i < command->unit_count; i++) {
        if (unit_find(world, command->units[i]) < 0) continue;
        int32_t slot = unit_slot(command->units[i]);
        world->units.requests[slot] |= REQUEST_MARK;
        first = int_min(first, slot);
        end = int_max(end, slot + 1);
    }
    CommandUnits named = {.rows =
                              ARENA_RAW_ARRAY(&world->scratch, int32_t, int_min(command->unit_count, world->capacity))};
    for (int32_t slot = first; (slot = world_next_requested(world, slot, end, REQUEST_MARK)) < end; slot++) {
        world->units.requests[slot] &= (uint8_t)~REQUEST_MARK;
        named.rows[named.count++] = world->units.row_of[slot];
    }
    return named;
}

static bool is_player(int player) {
    return player >= 0 && player < PLAYER_NUMBERS;
}

static Verdict apply(World *world, const Command *command) {
    bool hosts = command_is_mission_only(command->kind);
    if (hosts && command->player != MISSION_ISSUER) return (Verdict){REFUSAL_NOT_OWNER, 0};
    if ((unsigned)command->kind >= COMMAND_KINDS || (!hosts && !is_player(command->player)) ||
        command->unit_count < 0 || (command->unit_count && !command->units))
        return (Verdict){REFUSAL_MALFORMED, 0};
    if (!hosts && !owns_all(world, command)) return (Verdict){REFUSAL_NOT_OWNER, 0};
    ArenaMark mark = arena_mark(&world->scratch);
    CommandUnits named = find_named(world, command);
    /* Units may die while a command is on its way, which is nobody's error. */
    bool moot = command->unit_count && !named.count;
    Verdict verdict = hosts  ? mission_command(world, command, named)
                      : moot ? (Verdict){0}
                             : HANDLERS[command->kind](world, command, named);
    arena_rewind(&world->scratch, mark);
    return verdict;
}

static bool removes_units(const Command *command) {
    return command->player == MISSION_ISSUER && (command->kind == COMMAND_REMOVE || command->kind == COMMAND_HAND_OVER);
}

void commands_apply(World *world, const Turn *turn) {
    for (int32_t i = 0; i < turn->count; i++) {
        const Command *command = &turn->commands[i];
        Verdict verdict = apply(world, command);
        if (verdict.refusal)
            world_refuse(world, is_player(command->player) ? command->player : MISSION_ISSUER, verdict);
        /* The kernels must not meet the rows of the dead. One sort serves a whole run of such commands. */
        if (removes_units(command) && (i + 1 == turn->count || !removes_units(command + 1))) cells_sort_in_place(world);
    }
}
