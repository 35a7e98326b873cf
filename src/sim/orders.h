/* Unit orders: each unit's present order, and the queue of shift-clicked orders behind it. */
#pragma once

#include "sim/state.h"
#include "view/verbs.h"

enum { MAX_QUEUED_ORDERS = 64 };

/* Starts `order` at once in place of all others, or appends it. False, changing nothing, when it does not fit. */
bool orders_give(World *world, int32_t row, const UnitOrder *order, bool append);

/* One order for many units, each with a goal and a word of MOVEMENT_FIELDS of its own. It is no job. */
typedef struct OrderBatch {
    UnitOrder order;
    int32_t count;
    const int32_t *rows;
    const Point *goals;
    const int32_t *move_groups;
} OrderBatch;

/* Starts each unit's order at once, on the executor's threads. */
void orders_give_each(World *world, const OrderBatch *batch);
/* Adds a point to the patrol that ends a unit's queue, before its return to the start. */
bool orders_extend_patrol(World *world, int32_t row, const UnitOrder *order);
/* Puts `order` in the place of the present one, and keeps the queue. */
void orders_replace(World *world, int32_t row, const UnitOrder *order);
/* Drops the attacks among the orders of a unit that has lost its weapons. */
void orders_drop_attacks(World *world, int32_t row);
void orders_stop(World *world, int32_t row);
/* Moves a unit on to its next order, or makes it idle. */
void orders_finish(World *world, int32_t row);
void orders_set_stance(World *world, int32_t row, Stance stance);

/* Makes a unit forget its path and begin its present order again, from where it stands. */
void orders_restart(World *world, int32_t row);
/* Sends a unit toward a new goal under the same order. */
void orders_walk_to(World *world, int32_t row, Point goal);
/* Sends an idle unit to a point. It stays idle, and so goes on fighting and giving way. */
void orders_walk_idle(World *world, int32_t row, Point goal);

/* Stops an escort that can get no nearer to its ward, until the ward moves. */
void orders_fall_short(World *world, int32_t row);
/* The row of the unit that an escort keeps near, or -1 if that is dead or out of sight. */
int32_t orders_ward(const World *world, int32_t row);

/* The last order in a unit's queue, or else its present one. */
UnitOrder *orders_last(const World *world, int32_t row);
/* Where a unit will be once its orders are done. */
Point orders_last_place(const World *world, int32_t row);
/* Whether a unit's last order is a patrol, which one more point would extend. */
bool orders_end_in_patrol(const World *world, int32_t row);

/* Sets the flags that tell the kernels how a unit behaves, from its order and stance. */
void orders_set_behaviour(World *world, int32_t row);

/* Moves units that have arrived on to their next order, and makes the requested trades of formation slots. */
void orders_advance(World *world);
