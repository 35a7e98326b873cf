/* Win and loss conditions: elimination, resigning, a resource goal, a time limit, or a mission's verdict. */
#pragma once

#include "sim/commands.h"

void victory_start(World *world);
CommandHandler resign_command;
/* Ends the match for a mission: either all other teams lose, or the team of `hero` does. Their units stay. */
void victory_declare(World *world, int hero, bool won);
/* Checks the conditions, after the tick's deaths. */
void victory_step(World *world);
