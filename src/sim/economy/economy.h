/* The economy: each player's resources and supply (accounting.c), its upgrades (upgrades.c), production queues and
 * rally points (production.c), construction and repair (construction.c), and gathering or harvesting (gathering.c). */
#pragma once

#include "sim/commands.h"

/* Adds a unit to its player's counts, or with a `sign` of -1 takes it off. */
void player_count_unit(World *world, int32_t row, int sign);

void player_pay(World *world, int player, const Price *price);
/* Gives back `share` of a price, rounded down. */
void player_refund(World *world, int player, const Price *price, Fixed share);
void player_receive(World *world, int player, int32_t resource, int32_t amount);

/* Pays a product's price, as the player's upgrades make it, or gives back `share` of that. */
void player_buy(World *world, int player, Product product);
void player_refund_product(World *world, int player, Product product, Fixed share);
/* How fast the unit in `row` works on a product, in percent of the rate that its time in the rules implies. */
int32_t unit_work_percent(const World *world, int32_t row, Product product);

/* These are in upgrades.c. */

/* Gives a player a faction, and a choice for each option, where it has none. */
void player_choose(World *world, int player, int32_t faction, const uint8_t choices[RULES_MAX_OPTIONS]);
/* Recomputes a player's boosts, and the kernels' table of stats by type, from its upgrades. */
void player_apply_upgrades(World *world, int player);
/* Gives a player one of Rules.upgrades, and brings its units up to date. False if it has that one already. */
bool player_gain_upgrade(World *world, int player, int32_t upgrade);
void players_gain_automatic_upgrades(World *world);
/* The kernels' range to a footprint, for a unit whose range from its centre is `range`. */
Fixed type_wall_range(const UnitType *type, Fixed range);

/* Tells the owner of `row` that `product` is finished there. */
void player_announce_finished(World *world, int32_t row, Product product, UnitId maker);

CommandHandler production_command, cancel_command, repeat_command, rally_command;

void production_step(World *world);
/* Empties a queue, with a refund. */
void production_abandon(World *world, int32_t row);
/* Drops, with a refund, what a unit's queue holds that is not among `makes`. */
void production_keep_only(World *world, int32_t row, Products makes);
/* Adds what a unit's queue and its plans have claimed to its player's counts, or with a `sign` of -1 takes it off. If
 * `with_payment`, their price is paid or refunded too. */
void production_count(World *world, int32_t row, int sign, bool with_payment);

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

/* Recounts the workers at each deposit. In between, the counts miss those who die or are called away. */
void gathering_count_crews(World *world);
void gathering_step(World *world, int32_t row);
/* One tick of a worker that is idle for want of a depot. It goes back to work once it can reach one. */
void gathering_resume(World *world, int32_t row);
