/* Turns one command to many units into an order for each: parties, and a slot for every unit. */
#pragma once

#include "sim/state.h"

/* Gives a move, attack-move, patrol or attack to `rows`, which it reorders. An attack's goal is where its target
 * stands. False when some unit's queue was full. */
bool formation_give(World *world, const Command *command, Order order, int32_t *rows, int32_t count);

size_t formation_scratch_bytes(int32_t count);
