/* Formation moves: formation.c lays them out, and pending_formations.c spreads the large ones over ticks. */
#pragma once

#include "sim/commands.h"

/* Gives a move, attack-move, patrol or attack. An attack's goal is where its target stands. Flyers form up by
 * themselves, over the rest, and units that cannot move are left out. False when some unit's queue was full. */
bool formation_form_up(World *world, const Command *command, Order order, CommandUnits named, bool at_once);
/* Starts a large move with no formation slots yet, if its player has ordered many units in this tick. False when the
 * formation is to be laid out now. */
bool formation_postpone(World *world, const Command *command, Order order, Fixed speed_limit, CommandUnits named);
/* Lays out the postponed formations whose turn it is. */
void formations_step(World *world);
