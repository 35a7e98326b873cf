/* Turns one command to many units into an order for each: move groups, and a slot for every unit. */
#pragma once

#include "sim/commands.h"

/* Gives a move, attack-move, patrol or attack to units that all walk or all fly. An attack's goal is where its target
 * stands. False when some unit's queue was full. */
bool formation_give(World *world, const Command *command, Order order, Fixed speed_limit, CommandUnits named);

size_t formation_scratch_bytes(int32_t count);
