#include "sim/economy/jobs.h"

#include "base/random.h"
#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/cargo.h"
#include "sim/orders.h"

enum { ARM_LENGTH = FIXED_ONE / 4, MAX_TRIES = 8, SCATTER = 2 * FIXED_ONE, RECOUNT_TICKS = 16 };

Verdict job_give(World *world, int32_t row, UnitOrder order, bool append) {
    return (Verdict){orders_give(world, row, &order, append) ? REFUSAL_NONE : REFUSAL_QUEUE_FULL, 0};
}

void job_drop(World *world, int32_t row, const UnitOrder *order) {
    if (!order_is_plan(order)) return;
    player_refund_product(world, unit_player(world, row), order->subject, FIXED_ONE);
    world->economies[unit_player(world, row)].owned[order->subject]--;
}

void job_begin(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    int32_t order = unit_order_kind(world, row);
    /* Stepping aside restarts an idle unit's order, and does not end its wait. */
    bool awaits_depot = job->awaits_depot && order == ORDER_IDLE;
    bool returns_to_deposit = order == ORDER_BUILD || order == ORDER_REPAIR || awaits_depot;
    *job = (Job){.load = job->load,
                 .resource = job->resource,
                 .awaits_depot = awaits_depot,
                 .home = returns_to_deposit ? job->home : NO_UNIT};
    wheel_wake(&world->job_wheel, unit_slot_at(world, row), world->counters.tick);
}

void job_rest(World *world, int32_t row, int32_t ticks) {
    Job *job = unit_job(world, row);
    int32_t now = world->counters.tick;
    ticks = int_clamp(ticks, 0, wheel_next_turn(unit_slot_at(world, row), now) - now - 1);
    job->wake_tick = now + 1 + ticks;
    job->ticks = int_min(job->ticks + ticks, RULES_MAX_RELOAD_TICKS);
}

void job_set_out_again(World *world, int32_t row) {
    job_set_phase(unit_job(world, row), JOB_SETS_OUT);
    unit_job(world, row)->wake_tick = 0;
    wheel_wake(&world->job_wheel, unit_slot_at(world, row), world->counters.tick);
}

void job_set_phase(Job *job, JobPhase phase) {
    if (job->phase != (int32_t)phase) job->ticks = 0;
    job->phase = (int32_t)phase;
}

void job_give_up(World *world, int32_t row, Verdict verdict) {
    world_refuse(world, unit_player(world, row), verdict);
    orders_finish(world, row);
}

static bool stand_at_work(World *world, int32_t row, Point facing) {
    Job *job = unit_job(world, row);
    job->tries = 0;
    if (job->phase >= JOB_WAITS) return true;
    job_set_phase(job, JOB_WAITS);
    EDIT(world, behaviour, row) &= ~(BEHAVIOUR_REAIM | BEHAVIOUR_WANTS_ROUTE);
    unit_set_goal(world, row, unit_at(world, row));
    unit_steer(world, row, STEER_NONE, unit_at(world, row));
    unit_face(world, row, facing);
    return true;
}

bool job_is_walking(const World *world, int32_t row) {
    return unit_job(world, row)->phase == JOB_WALKS && unit_steering(world, row) != STEER_NONE;
}

/* Starts a walk to `goal`, which is NULL when there is nowhere to stand. */
static void set_out(World *world, int32_t row, const Point *goal) {
    Job *job = unit_job(world, row);
    if (!goal || !unit_type(world, row)->speed || ++job->tries > MAX_TRIES) {
        job_give_up(world, row, (Verdict){REFUSAL_NO_WAY, 0});
        return;
    }
    job_set_phase(job, JOB_WALKS);
    orders_walk_to(world, row, *goal);
}

/* A worker's position plus an offset of its own, so that workers in one stream spread out along a wall. */
static Point scattered(const World *world, int32_t row) {
    uint64_t dice = random_hash(world->seed + (uint32_t)world->units.id[row]);
    return point_add(unit_at(world, row), random_offset(dice, SCATTER));
}

bool job_can_reach(const World *world, int32_t row, TileBox box, Point *place) {
    Approach approach = {unit_type(world, row), unit_at(world, row), unit_region(world, row), 0, unit_team(world, row)};
    return structure_approach(world, box, &approach, place);
}

bool job_reach_box(World *world, int32_t row, TileBox box) {
    const UnitType *type = unit_type(world, row);
    Point at = unit_at(world, row);
    Point wall = box_nearest(box, at);
    Fixed reach = int_max(type->radius, FIXED_ONE / 4) + ARM_LENGTH;
    if (point_within(at, wall, reach) && !point_equal(at, wall) &&
        structure_is_level_with(world, box, type, unit_node(world, row)))
        return stand_at_work(world, row, site_centre(box));
    if (job_is_walking(world, row)) {
        Fixed gap = int_max(int_abs(wall.x - at.x), int_abs(wall.z - at.z)) - reach;
        Fixed speed = field_of(world->units.move_group[row], MOVE_GROUP_SPEED);
        job_rest(world, row, gap * TICKS_PER_SECOND / int_max(speed, 1));
        return false;
    }
    Point goal;
    bool open = structure_approach(
        world, box, &(Approach){type, scattered(world, row), unit_region(world, row), 0, unit_team(world, row)}, &goal);
    set_out(world, row, open ? &goal : NULL);
    return false;
}

bool job_reach_point(World *world, int32_t row, Point point, Fixed within) {
    if (point_within(unit_at(world, row), point, within)) return stand_at_work(world, row, point);
    UnitOrder *order = unit_order(world, row);
    bool moved = !point_within(order_goal(order), point, FIXED_ONE);
    if (moved) {
        order_set_goal(order, point);
        unit_job(world, row)->tries = 0;
    }
    if (moved || !job_is_walking(world, row)) set_out(world, row, &point);
    return false;
}

static void step(World *world, int32_t row, int32_t order) {
    Job *job = unit_job(world, row);
    switch (order) {
    case ORDER_GATHER: gathering_step(world, row); break;
    case ORDER_BUILD: construction_step(world, row); break;
    case ORDER_REPAIR: repair_step(world, row); break;
    case ORDER_CAST: casting_step(world, row); break;
    case ORDER_ENTER: entering_step(world, row); break;
    case ORDER_UNLOAD: unloading_step(world, row); break;
    default:
        job_rest(world, row, WHEEL_TICKS);
        job->ticks = 0;
        if (order == ORDER_IDLE && job->load && job->awaits_depot) gathering_resume(world, row);
    }
}

void jobs_step(World *world) {
    int32_t now = world->counters.tick;
    if (now % RECOUNT_TICKS == 0) gathering_count_crews(world);
    FOR_DUE_SLOTS (slot, world, &world->job_wheel) {
        if (!(world->traits[slot] & (TRAIT_WORKER | TRAIT_AT_JOB))) continue;
        Job *job = &world->jobs[slot];
        int32_t row = world->units.row_of[slot];
        int32_t order = world->present_orders[slot].kind;
        if (world->traits[slot] & TRAIT_BOOSTED && unit_is(world, row, UNIT_STUNNED)) {
            job->ticks = order == ORDER_CAST ? 0 : int_max(job->ticks - int_max(job->wake_tick - now, 0), 0);
            job->wake_tick = 0;
        } else if (job->wake_tick <= now) {
            job->ticks = int_min(job->ticks + 1, RULES_MAX_RELOAD_TICKS);
            step(world, row, order);
        }
        wheel_book(&world->job_wheel, slot, now, job->wake_tick);
    }
}
