/* Who has lost, and so who has won. */
#pragma once

#include "sim/commands.h"

void victory_start(World *world);
CommandHandler resign_command;
/* After the tick's deaths. */
/* Ends the match: all the other teams lose, or else that of `hero` does. Their units stay. */
void victory_declare(World *world, int hero, bool won);
void victory_step(World *world);
