/* Jobs: the orders that send one unit to work at a place, which are gathering, building, repair, casting, entering and
 * unloading. This is what they share: the phases, and the walk to the work. */
#pragma once

#include "sim/commands.h"
#include "sim/units.h"

static inline Job *unit_job(const World *world, int32_t row) {
    return &world->jobs[unit_slot_at(world, row)];
}

/* A building that is paid for, but not yet founded. */
static inline bool order_is_plan(const UnitOrder *order) {
    return order->kind == ORDER_BUILD && !order->target;
}

/* Gives a unit a job. It is refused only when the unit's queue is full. */
Verdict job_give(World *world, int32_t row, UnitOrder order, bool append);
/* Resets a worker's job for its present order, which is new or has a new target. */
void job_begin(World *world, int32_t row);
/* Refunds an order that is dropped, if it is a planned building. */
void job_drop(World *world, int32_t row, const UnitOrder *order);

/* Whether a worker has a way to a place beside `box`. The nearest such place goes in `place`, unless that is NULL. */
bool job_can_reach(const World *world, int32_t row, TileBox box, Point *place);
bool job_is_walking(const World *world, int32_t row);

/* These walk a worker toward its work, and are true once it stands there. A worker with no route gives its order up. */
bool job_reach_box(World *world, int32_t row, TileBox box);
bool job_reach_point(World *world, int32_t row, Point point, Fixed within);

/* Lets a worker go on as it is for up to `ticks` more, unseen by jobs_step, and counts them in Job.ticks at once. It is
 * seen at least in its wheel_next_turn, and as soon as it gets a new order. */
void job_rest(World *world, int32_t row, int32_t ticks);

/* Ends a worker's phase and its rest, from outside its own step. */
void job_set_out_again(World *world, int32_t row);
void job_set_phase(Job *job, JobPhase phase);
/* Ends a unit's order, and tells its player why. */
void job_give_up(World *world, int32_t row, Verdict verdict);

void jobs_step(World *world);
