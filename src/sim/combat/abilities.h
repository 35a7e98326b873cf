/* What units do besides shooting: by command, by themselves, or as they die. */
#pragma once

#include "sim/commands.h"

CommandHandler casting_command;

void casting_step(World *world, int32_t row);
void abilities_step(World *world);
/* Whether anything happened. */
bool abilities_on_death(World *world, int32_t row);
