#include "sim/commands.h"

#include "sim/economy/economy.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/footprints.h"
#include "sim/units.h"
#include "sim/victory.h"
#include "view/verbs.h"

/* The commands with no handler leave the world alone, and only go on the match's MissionLog. */
static CommandHandler *const HANDLERS[COMMAND_KINDS] = {
    [COMMAND_MOVE] = travel_command,
    [COMMAND_ATTACK_MOVE] = travel_command,
    [COMMAND_PATROL] = travel_command,
    [COMMAND_ATTACK] = attack_command,
    [COMMAND_HOLD] = hold_command,
    [COMMAND_STOP] = stop_command,
    [COMMAND_STANCE] = stance_command,
    [COMMAND_GATHER] = gathering_command,
    [COMMAND_BUILD] = construction_command,
    [COMMAND_REPAIR] = repair_command,
    [COMMAND_MAKE] = production_command,
    [COMMAND_CANCEL] = cancel_command,
    [COMMAND_REPEAT] = repeat_command,
    [COMMAND_RALLY] = rally_command,
    [COMMAND_CAST] = casting_command,
    [COMMAND_RESIGN] = resign_command,
    [COMMAND_DEMOLISH] = demolish_command,
    [COMMAND_FORCE_ATTACK] = attack_command,
    [COMMAND_FOLLOW] = escort_command,
    [COMMAND_GUARD] = escort_command,
    [COMMAND_ENTER] = enter_command,
    [COMMAND_UNLOAD] = unload_command,
    [COMMAND_AUTOCAST] = autocast_command,
    [COMMAND_PLACE_FOOTPRINT] = footprint_command,
    [COMMAND_LIFT_FOOTPRINT] = footprint_command,
    [COMMAND_SPAWN] = spawn_command,
    [COMMAND_HAND_OVER] = hand_over_command,
    [COMMAND_REMOVE] = remove_command,
    [COMMAND_SET_HEALTH] = set_health_command,
    [COMMAND_MODIFY] = modify_command,
    [COMMAND_SET_STOCK] = set_stock_command,
    [COMMAND_REVEAL] = reveal_command,
    [COMMAND_JUDGE] = judge_command,
    [COMMAND_WIN] = outcome_command,
    [COMMAND_LOSE] = outcome_command,
    [COMMAND_RUN] = run_command,
    [COMMAND_SET_POOL] = set_pool_command,
    [COMMAND_SET_STACKS] = modify_command,
    [COMMAND_RESEARCH] = research_command,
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
    FOR_REQUESTS (slot, world, REQUEST_MARK, first, end) {
        /* Marks mostly come in runs. */
        for (; slot < end && world->units.requests[slot] & REQUEST_MARK; slot++) {
            world->units.requests[slot] &= (Requests)~REQUEST_MARK;
            named.rows[named.count++] = world->units.row_of[slot];
        }
    }
    return named;
}

static bool is_player(int player) {
    return player >= 0 && player < PLAYER_NUMBERS;
}

static CommandUnits keep_able(const World *world, const Verb *verb, CommandUnits named) {
    bool leaves_cargo_out = world->cargo && !(verb->flags & (VERB_FOR_CARGO | VERB_MISSION_ONLY));
    int32_t count = 0;
    for (int32_t i = 0; i < named.count; i++)
        if (verb_is_for(verb, unit_type(world, named.rows[i])) &&
            !(leaves_cargo_out && unit_is_inside(world, named.rows[i])))
            named.rows[count++] = named.rows[i];
    return (CommandUnits){named.rows, count};
}

static Refusal check_issuer(const World *world, const Command *command) {
    bool of_mission = command_is_mission_only(command->kind);
    if (of_mission && command->player != MISSION_ISSUER) return REFUSAL_NOT_OWNER;
    if ((unsigned)command->kind >= COMMAND_KINDS || !is_player(of_mission ? command->owner : command->player) ||
        command->unit_count < 0 || (command->unit_count && !command->units))
        return REFUSAL_MALFORMED;
    return of_mission || owns_all(world, command) ? REFUSAL_NONE : REFUSAL_NOT_OWNER;
}

/* A verb that need not be aimed at a place checks its own goal. */
static bool is_off_map(const World *world, const Verb *verb, const Command *command) {
    if (verb->aims & AIM_LINE && command->in_line && !world_contains(world, command->line_end)) return true;
    return (verb->aims & ~AIM_LINE) == AIM_PLACE && !world_contains(world, command->goal);
}

static Verdict apply(World *world, const Command *command) {
    Refusal refusal = check_issuer(world, command);
    if (refusal || !HANDLERS[command->kind]) return (Verdict){refusal, 0};
    const Verb *verb = &VERBS[command->kind];
    CommandUnits named = find_named(world, command);
    /* Units may die while a player's command is on its way, which is nobody's error. */
    if (command->unit_count && !named.count && !(verb->flags & VERB_MISSION_ONLY)) return (Verdict){0};
    if (is_off_map(world, verb, command)) return (Verdict){REFUSAL_OFF_MAP, 0};
    return HANDLERS[command->kind](world, command, keep_able(world, verb, named));
}

/* These read no layer but through placement_find, so a run of them needs one update of the layers. */
static bool changes_ground(const Command *command) {
    return command->kind == COMMAND_SPAWN || command->kind == COMMAND_REMOVE ||
           command->kind == COMMAND_PLACE_FOOTPRINT || command->kind == COMMAND_LIFT_FOOTPRINT;
}

void commands_apply(World *world, const Turn *turn) {
    for (int32_t i = 0; i < turn->count; i++) {
        const Command *command = &turn->commands[i];
        ArenaMark mark = arena_mark(&world->scratch);
        footprints_hold(world, changes_ground(command));
        if (!changes_ground(command)) footprints_settle(world);
        Verdict verdict = apply(world, command);
        arena_rewind(&world->scratch, mark);
        if (verdict.refusal)
            world_refuse(world, is_player(command->player) ? command->player : MISSION_ISSUER, verdict);
    }
    footprints_hold(world, false);
    /* The kernels must not meet the rows of the dead. In a game with an economy, its passes sort the jumps. */
    actions_settle(world, world->has_economy);
}
