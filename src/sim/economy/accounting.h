/* Keeps each player's PlayerEconomy true, and the numbers that its upgrades give its units. */
#pragma once

#include "sim/state.h"

/* Adds a unit to its player's counts, or with a `sign` of -1 takes it off. */
void player_count_unit(World *world, int32_t row, int sign);

void player_pay(World *world, int player, const Price *price);
/* Rounds down. */
void player_refund(World *world, int player, const Price *price, Fixed share);
void player_receive(World *world, int player, int32_t resource, int32_t amount);

/* Works out a player's boosts and the kernels' table of types, from its upgrades. */
void player_apply_upgrades(World *world, int player);

/* Tells the owner of `row` that `product` is finished there. */
void player_announce_finished(World *world, int32_t row, Product product);
