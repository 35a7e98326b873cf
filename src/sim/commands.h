/* Applies a turn's commands: makes the checks that the table of verbs calls for, and passes each command to its
 * handler. */
#pragma once

#include "sim/state.h"

/* The living units that a command names and that can obey it, once each and in order of slot. A handler may reorder or
 * filter them. */
typedef struct CommandUnits {
    int32_t *rows;
    int32_t count;
} CommandUnits;

/* The command's player is valid and owns the units, unless it is the mission. A goal that the verb needs is on the
 * map. */
typedef Verdict CommandHandler(World *world, const Command *command, CommandUnits named);

/* In movement/move_commands.c. */
CommandHandler travel_command, attack_command, escort_command, hold_command, stop_command, stance_command;
/* In mission_commands.c. */
CommandHandler footprint_command, spawn_command, hand_over_command, remove_command, set_health_command, modify_command,
    set_stock_command, reveal_command, judge_command, outcome_command, run_command, set_pool_command, research_command;

void commands_apply(World *world, const Turn *turn);
