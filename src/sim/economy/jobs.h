/* Orders that send one unit to do something at a place: gathering, building, repair and casts. */
#pragma once

#include "sim/commands.h"
#include "sim/units.h"

static inline Job *unit_job(const World *world, int32_t row) {
    return &world->jobs[unit_slot_at(world, row)];
}

static inline Point job_place(const Job *job) {
    return (Point){job->at_x, job->at_z};
}

/* A worker's present order, and the head of the list of those that wait. */
static inline UnitOrder unit_work_orders(const World *world, int32_t row) {
    const Job *job = unit_job(world, row);
    return (UnitOrder){
        job->order, job->at_x, job->at_z, job->target, .subject = job->subject, .next = unit_agent(world, row)->queue};
}

static inline const UnitOrder *order_after(const World *world, const UnitOrder *order) {
    return order->next ? &world->orders[order->next] : NULL;
}

/* A building that is paid for, but not yet founded. */
static inline bool order_is_plan(const UnitOrder *order) {
    return order->order == ORDER_BUILD && !order->target;
}

/* Refused only when its queue is full. */
Verdict job_give(World *world, int32_t row, UnitOrder order, bool append);
/* As any order of a worker's starts, which drops its present job. */
void job_begin(World *world, int32_t row, const UnitOrder *order);
/* As a waiting order is dropped. */
void job_drop(World *world, int32_t row, const UnitOrder *order);

/* These walk a worker toward its work, and are true once it stands there. One that finds no way gives its order up. */
bool job_reach_box(World *world, int32_t row, TileBox box);
bool job_reach_point(World *world, int32_t row, Point point, Fixed within);

void job_set_phase(Job *job, JobPhase phase);
/* Goes on to its next order, and tells its player why. */
void job_give_up(World *world, int32_t row, Verdict verdict);

void jobs_step(World *world);
