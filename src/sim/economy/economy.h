/* The economy: each player's resources and supply (accounting.c), production queues and rally points (production.c),
 * construction and repair (construction.c), and gathering or harvesting (gathering.c). */
#pragma once

#include "sim/commands.h"

/* Adds a unit to its player's counts, or with a `sign` of -1 takes it off. */
void player_count_unit(World *world, int32_t row, int sign);

void player_pay(World *world, int player, const Price *price);
/* Gives back `share` of a price, rounded down. */
void player_refund(World *world, int player, const Price *price, Fixed share);
void player_receive(World *world, int player, int32_t resource, int32_t amount);

/* Recomputes a player's boosts, and the kernels' table of stats by type, from its upgrades. */
void player_apply_upgrades(World *world, int player);

/* Tells the owner of `row` that `product` is finished there. */
void player_announce_finished(World *world, int32_t row, Product product);

CommandHandler production_command, cancel_command, repeat_command, rally_command;

void production_step(World *world);
/* Empties a queue, with a refund. */
void production_abandon(World *world, int32_t row);
/* Adds the supply and research that a restored queue has claimed to its player's counts. */
void production_count(World *world, int32_t row);

CommandHandler construction_command, repair_command, demolish_command;

/* Takes an unfinished building down, and refunds the undamaged share of its price. */
void construction_cancel(World *world, int32_t row);

/* One tick of a builder's order, and of a repairer's. */
void construction_step(World *world, int32_t row);
void repair_step(World *world, int32_t row);

CommandHandler gathering_command;

/* Sends a worker to the best of the deposits that it can reach around a point. With no deposit named, any that it can
 * gather will do. False when there is none. */
bool gathering_send(World *world, int32_t row, UnitId deposit, Point around, bool append);

/* Recounts the workers at each deposit, before the tick's gathering_step calls. */
void gathering_count_crews(World *world);
void gathering_step(World *world, int32_t row);
/* One tick of a worker that is idle for want of a depot. It goes back to work once it can reach one. */
void gathering_resume(World *world, int32_t row);
