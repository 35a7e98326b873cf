/* Checks each command, and hands it to the part of the sim that carries it out. */
#pragma once

#include "sim/state.h"

/* The living units that a command names, once each and in order of slot. A handler may reorder or filter them. */
typedef struct CommandUnits {
    int32_t *rows;
    int32_t count;
} CommandUnits;

/* The command's player is valid and owns the units. */
typedef Verdict CommandHandler(World *world, const Command *command, CommandUnits named);

void commands_apply(World *world, const Turn *turn);
