/* Putting buildings up, and repairing what is damaged. */
#pragma once

#include "sim/commands.h"

CommandHandler construction_command, repair_command;

/* Takes an unfinished building down. */
void construction_cancel(World *world, int32_t row);

void construction_step(World *world, int32_t row);
void repair_step(World *world, int32_t row);
