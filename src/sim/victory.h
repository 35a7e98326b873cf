/* Who has lost, and so who has won. */
#pragma once

#include "sim/commands.h"

void victory_start(World *world);
CommandHandler resign_command;
/* After the tick's deaths. */
void victory_step(World *world);
