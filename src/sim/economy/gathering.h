/* Workers that carry loads from deposits to depots. */
#pragma once

#include "sim/commands.h"

CommandHandler gathering_command;

/* Sends a worker to the best of the deposits around a point. With no deposit named, any that it can gather will do.
 * False when there is none. */
bool gathering_send(World *world, int32_t row, UnitId deposit, Point around, bool append);

void gathering_count_crews(World *world);
void gathering_step(World *world, int32_t row);
