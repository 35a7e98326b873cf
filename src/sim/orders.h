/* Each unit's present order and the queue behind it. */
#pragma once

#include "sim/state.h"

enum { MAX_QUEUED_ORDERS = 64 };

/* What each kind of order makes a unit do. */
typedef enum OrderFlag {
    ORDER_TRAVELS = 1, /* walks to the order's goal, with its move group */
    ORDER_FIGHTS = 2,  /* picks its own targets, if its stance allows */
    ORDER_PURSUES = 4, /* attacks the order's target */
    ORDER_RESTS = 8,   /* never ends, so an order that is appended starts at once */
    ORDER_IS_JOB = 16, /* jobs_step carries it out, and chooses where to walk */
} OrderFlag;

/* Whether the kind has any of the OrderFlags. */
bool order_has(int32_t kind, unsigned flags);

/* Starts `order` at once in place of all others, or appends it. False, changing nothing, when it does not fit. */
bool orders_give(World *world, int32_t row, const UnitOrder *order, bool append);
/* Adds a point to the round that ends its queue, before the way home. */
bool orders_extend_patrol(World *world, int32_t row, const UnitOrder *order);
void orders_stop(World *world, int32_t row);
/* Goes on to its next order, or comes to rest. */
void orders_finish(World *world, int32_t row);
void orders_set_stance(World *world, int32_t row, Stance stance);

/* Makes a unit forget its path and begin its present order again, from where it stands. */
void orders_restart(World *world, int32_t row);
/* Sends a unit toward a new goal under the same order. */
void orders_walk_to(World *world, int32_t row, Point goal);
/* The same for an idle one, which stays idle. */
void orders_run_errand(World *world, int32_t row, Point goal);

/* Where a unit will be once its orders are done. */
Point orders_last_place(const World *world, int32_t row);
/* Whether its last order is a patrol, so that one more point lengthens the same round. */
bool orders_end_in_patrol(const World *world, int32_t row);

/* Sets the flags that tell the kernels how a unit behaves, from its order, stance and errand. */
void orders_set_behaviour(World *world, int32_t row);

/* Moves the units that have arrived on to their next order, and makes the trades of slots that were asked for. */
void orders_advance(World *world);
