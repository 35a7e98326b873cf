/* Pools: a unit's counters, such as shields, energy and ammunition. Values are Fixed, so that a slow rate adds up. */
#pragma once

#include "sim/mechanics/stats.h"

/* A unit's word for a pool is one more than its value, and 0 while the unit lacks that pool. */
static inline int32_t *pool_word(const World *world, int32_t row, int pool) {
    return &world->pools[(ptrdiff_t)unit_slot_at(world, row) * world->rules->pool_count + pool];
}

static inline Fixed pool_value(const World *world, int32_t row, int pool) {
    return int_max(*pool_word(world, row, pool) - 1, 0);
}

/* 0 for a pool that the unit lacks. A modifier can give it one, and an upgrade cannot. */
Fixed pool_max(const World *world, int32_t row, int pool);
/* Keeps the value between 0 and its maximum. False if nothing changed. */
bool pool_set(World *world, int32_t row, int pool, int64_t value);
/* Starts the pools that a unit has gained, empties those that it has lost, and caps the rest. False if it has none. */
bool pools_fit(World *world, int32_t row);

/* Takes what a unit's pools absorb of some damage, and returns what is left for its health. */
int32_t pools_absorb(World *world, int32_t row, int32_t damage);
/* A unit's gains and losses over `ticks`, which divides a second. */
void pools_step(World *world, int32_t row, int32_t ticks);

/* Whether a unit and its player can pay for a use of an ability or a weapon, and paying for one. */
Verdict unit_can_pay(const World *world, int32_t row, const Price *price, const void *part);
void unit_pay(World *world, int32_t row, const Price *price, const void *part);
