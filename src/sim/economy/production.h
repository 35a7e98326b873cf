/* Queues of units and upgrades, and where new units go. */
#pragma once

#include "sim/commands.h"

CommandHandler production_command, cancel_command, repeat_command, rally_command;

void production_step(World *world);
/* Empties a queue, with a refund. */
void production_abandon(World *world, int32_t row);
/* Adds the supply and research that a restored queue has claimed to its player's counts. */
void production_count(World *world, int32_t row);
