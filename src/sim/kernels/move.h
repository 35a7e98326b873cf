/* The move pass: works out a unit's step from its velocity, the units that touch it and the walls. In the C and GLSL
 * subset of dialect.h. */
#ifndef MYRIAD_KERNELS_MOVE_H
#define MYRIAD_KERNELS_MOVE_H

#include "sim/kernels/separation.h"
#include "sim/kernels/walls.h"

CONSTANT(WAKE_WITHIN, 4 * ONE);
CONSTANT(SHOVE_SPEED, ONE / 10); /* how fast a unit that is not walking can be moved */
CONSTANT(LEAST_PUSH, 4);
CONSTANT(BARRIER_SLACK, 6); /* rounding in a step along a barrier */
CONSTANT(DESPERATE_STALL, 96);
CONSTANT(TRADE_TICKS, 3);
CONSTANT(HEMMED_STALL, 6);

CONSTANT(WAIT_TICKS, 4);
CONSTANT(SLEEP_TICKS, 32);
CONSTANT(RESTING_STALL, 20);
CONSTANT(BOUT_TICKS, 8);

STRUCT(Stride) {
    Vec step;
    Int behaviour;
};

STRUCT(Barrier) {
    Vec away;
    Int gap;
};

/* NO_BARRIER comes out further off than any step reaches. */
KERNEL Barrier barrier_of(Int word) {
    Barrier barrier = {vec(2 * signed_field_of(word, BARRIER_AWAY_X), 2 * signed_field_of(word, BARRIER_AWAY_Z)),
                       greatest(field_of(word, BARRIER_GAP) - BARRIER_GAP_ZERO, 0)};
    return barrier;
}

/* How far a step would take a unit into a barrier, or deeper into it. */
KERNEL Int breach(Barrier barrier, Vec step) {
    return -vec_dot(step, barrier.away) - barrier.gap;
}

KERNEL Vec slide_along(Barrier barrier, Vec step) {
    return vec_add(step, vec_scale(barrier.away, greatest(breach(barrier, step), 0)));
}

/* A walker goes round a lone barrier by the nearer side. Wedged between two, it picks a side and keeps to it, which
 * takes it along a line of held units, or round a ring of attackers, to the first opening. */
KERNEL Stride round_barriers(Separation separation, Stride stride, Int speed) {
    Mask first_bars = less(0, breach(barrier_of(separation.barrier), stride.step));
    Mask barred = first_bars | less(0, breach(barrier_of(separation.second_barrier), stride.step));
    Barrier barrier = barrier_of(pick(first_bars, separation.barrier, separation.second_barrier));
    Barrier other = barrier_of(pick(first_bars, separation.second_barrier, separation.barrier));

    Mask detours = has(stride.behaviour, as_field(-1, BEHAVIOUR_DETOUR));
    /* Two that meet head on may find the same side nearer, and dance for good. So in the end each keeps right. */
    Mask dances = less(QUEUED_STALL, field_of(stride.behaviour, BEHAVIOUR_STALL)) &
                  ~equal(field_of(stride.behaviour, BEHAVIOUR_STEERING), STEER_TARGET);
    Mask right_is_nearer = less(vec_dot(stride.step, vec_right(barrier.away)), 1);
    Mask keeps_right = pick(detours, has(stride.behaviour, BEHAVIOUR_KEEPS_RIGHT), right_is_nearer | dances);
    Vec step = vec_scale(vec_right(barrier.away), negated_if(keeps_right, speed));
    Mask wedged = less(BARRIER_SLACK, breach(other, step));
    step = vec_pick(wedged, vec_scale(vec_right(other.away), negated_if(keeps_right, speed)), step);

    Int behaviour = (stride.behaviour & ~BEHAVIOUR_KEEPS_RIGHT) | (keeps_right & BEHAVIOUR_KEEPS_RIGHT) |
                    ((detours | wedged) & as_field(DETOUR_TICKS, BEHAVIOUR_DETOUR));
    Stride result = {vec_pick(barred, step, stride.step), pick(barred, behaviour, stride.behaviour)};
    return result;
}

KERNEL Vec at_most(UnitTableRef units, Vec step, Int limit) {
    Mask over = less((limit + 1) * (limit + 1), vec_square(step));
    if (!any(over)) return step;
    return vec_pick(over, vec_scale(polar(units, step).unit, limit), step);
}

/* The step that a unit would take if barriers and walls let it. */
KERNEL Stride stride_wanted(UnitTableRef units, Mover mover, Separation separation, Int behaviour, Int speed, Int top) {
    /* A heading is a part in 256 short of one. A unit that is hemmed in creeps on, but stops turning aside. */
    Int forward = times(speed + (speed >> 8), ONE - separation.brake + (separation.brake >> 5));
    Int sideways =
        times(times(speed, clamped(separation.veer, -ONE, ONE)), ONE - separation.brake + (separation.brake >> 3));
    Stride stride = {vec_add(vec_scale(mover.heading, forward), vec_scale(vec_right(mover.heading), sideways)),
                     behaviour};
    if (any(less(separation.barrier, NO_BARRIER)))
        stride = round_barriers(separation, stride, greatest(forward, speed >> 2));

    Vec push = vec(clamped(separation.push.x, -ONE, ONE), clamped(separation.push.z, -ONE, ONE));
    Mask pushed = less(LEAST_PUSH - 1, magnitude(push.x) + magnitude(push.z));
    stride.step = vec_add(stride.step, vec(push.x & pushed, push.z & pushed));
    stride.step = at_most(units, stride.step, pick(mover.walks, greatest(top, SHOVE_SPEED / 2), SHOVE_SPEED));
    return stride;
}

KERNEL Stride stride_allowed(UnitTableRef units, Mover mover, Separation separation, Stride stride, Int body) {
    Barrier first = barrier_of(separation.barrier);
    Barrier second = barrier_of(separation.second_barrier);
    Mask moves = ~equal(stride.step.x | stride.step.z, 0);
    Vec slid = slide_along(first, slide_along(second, stride.step));
    Vec step = step_along_walls(units, body, mover.at, slid);
    Mask scraped = moves & ~(equal(step.x, slid.x) & equal(step.z, slid.z));
    /* A unit caught between a barrier and a wall or another barrier tries the other side. */
    Mask caught = moves & less(BARRIER_SLACK, greatest(breach(first, step), breach(second, step)));
    /* What a wall leaves of a push may be only rounding, which would keep a unit at rest trembling. */
    Mask steps = moves & ~caught & (mover.walks | less(1, magnitude(step.x) | magnitude(step.z)));
    Stride result = {vec(step.x & steps, step.z & steps), (stride.behaviour ^ (caught & BEHAVIOUR_KEEPS_RIGHT)) |
                                                              (caught & as_field(DETOUR_TICKS, BEHAVIOUR_DETOUR)) |
                                                              (scraped & BEHAVIOUR_SCRAPED)};
    result.behaviour &= ~(scraped & as_field(-1, BEHAVIOUR_SWERVE));
    return result;
}

/* Friends that wait on each other in a ring, or wedge each other in a doorway, would stay so for good. So one that
 * queues now and then waits less, and one that is stuck at the front takes turns at forcing its way. */
KERNEL Separation with_impatience(UnitTableRef units, Separation separation, Int row, Int behaviour) {
    Int stall = field_of(behaviour, BEHAVIOUR_STALL);
    Int slot = field_of(LOAD(id, row), ID_SLOT);
    Mask impatient = less(QUEUED_STALL - 1, stall) & equal(((slot >> 2) + (SETTING(tick) >> 3)) & 7, 0);
    Mask its_turn = has(((slot & 1023) * 419 + 77) * (((SETTING(tick) >> 5) & 1023) * 2 + 1), 64);
    Mask forces = less(QUEUED_STALL + 8, stall) & equal(separation.barrier, NO_BARRIER) & its_turn;
    separation.brake >>= (impatient & 1) + (forces & 2);
    separation.push = vec(separation.push.x >> (forces & 4), separation.push.z >> (forces & 4));
    return separation;
}

KERNEL Mask is_hemmed_in(Int behaviour) {
    return less(HEMMED_STALL - 1, field_of(behaviour, BEHAVIOUR_STALL));
}

/* A walker that has been getting nowhere stands still rather than shuffling, and tries again every WAIT_TICKS. */
KERNEL Stride with_progress(Stride stride, Mover mover, Separation separation, Int speed) {
    Int progress = vec_dot(stride.step, mover.heading);
    Mask crowded = less(ONE / 2, separation.brake) | less(separation.barrier, NO_BARRIER);
    Mask waits = crowded & is_hemmed_in(stride.behaviour) &
                 less(magnitude(stride.step.x) + magnitude(stride.step.z), speed >> 2);
    Int stall = field_of(stride.behaviour, BEHAVIOUR_STALL) +
                pick(less(speed, progress * 4), less(speed * 3, progress * 4) & -2, pick(waits, WAIT_TICKS, 1));
    Int limit = pick(separation.queues, greatest(field_of(stride.behaviour, BEHAVIOUR_STALL), QUEUED_STALL), MAX_STALL);
    Int behaviour =
        with_field(stride.behaviour, BEHAVIOUR_DETOUR, greatest(field_of(stride.behaviour, BEHAVIOUR_DETOUR) - 1, 0));
    Stride result = {vec(stride.step.x & ~waits, stride.step.z & ~waits),
                     with_field(behaviour, BEHAVIOUR_STALL, clamped(stall, 0, limit))};
    return result;
}

KERNEL Mask stirs_near(UnitTableRef units, Vec at) {
    Int west = greatest(at.x - WAKE_WITHIN, 0) >> BLOCK_SHIFT;
    Int east = least(at.x + WAKE_WITHIN, SETTING(last_x)) >> BLOCK_SHIFT;
    Int north = (greatest(at.z - WAKE_WITHIN, 0) >> BLOCK_SHIFT) * SETTING(blocks_across);
    Int south = (least(at.z + WAKE_WITHIN, SETTING(last_z)) >> BLOCK_SHIFT) * SETTING(blocks_across);
    return has(LOAD(presence, north + west) | LOAD(presence, north + east) | LOAD(presence, south + west) |
                   LOAD(presence, south + east),
               PRESENCE_STIRRING);
}

/* Leaves the units where they stand, and tells which need move_units. A unit that stood still last tick sleeps: it
 * looks about only now and then, unless something near it might push it. */
KERNEL Mask stand_or_wake(UnitTableRef units, int first) {
    Int velocity = OWN(velocity);
    Vec at = vec(OWN(x), OWN(z));
    Mask waits = is_hemmed_in(OWN(behaviour)) & has(OWN(id) + SETTING(tick), WAIT_TICKS - 1);
    Mask stirs = equal((OWN(id) + SETTING(tick)) & (SLEEP_TICKS - 1), 0);
    Mask awake = (has_footing(velocity, FOOTING_WALKING) & ~waits) | ~equal(OWN(step), 0) | stirs;
    /* A unit that cannot get at its target for the fighters in front tries in bouts, and stands between them. */
    Mask near_target = equal(field_of(OWN(behaviour), BEHAVIOUR_STEERING), STEER_TARGET) &
                       less(magnitude(OWN(steer_x) - at.x) | magnitude(OWN(steer_z) - at.z), 16 * ONE);
    Mask rests = near_target & less(RESTING_STALL, field_of(OWN(behaviour), BEHAVIOUR_STALL)) &
                 has(field_of(OWN(id), ID_SLOT) * 5 + SETTING(tick), 3 * BOUT_TICKS);
    awake &= ~rests;
    Mask asleep = ~awake & has_footing(velocity, FOOTING_IDLE);
    if (any(asleep)) awake |= asleep & stirs_near(units, at);
    SET_OWN(step, 0);
    SET_OWN(next_cell, cell_at(units, at));
    return awake & has(OWN(move_group), as_field(-1, MOVE_GROUP_SPEED)) & less(OWN_ROW, SETTING(row_count));
}

KERNEL void move_units(UnitTableRef units, Int row) {
    Int body = LOAD(body, row);
    Int behaviour = LOAD(behaviour, row);
    Int velocity = LOAD(velocity, row);
    Int move_group = LOAD(move_group, row);
    Int speed = field_of(velocity, VELOCITY_SPEED);
    Mover mover;
    mover.row = row;
    mover.move_group = field_of(move_group, MOVE_GROUP_INDEX);
    mover.at = position_of(units, row);
    mover.packed_position = packed_position_of(mover.at, body, behaviour);
    mover.solid = ~gathers(behaviour);
    mover.heading = heading_of(velocity);
    mover.radius = radius_of(body);
    mover.reach = mover.radius + speed;
    mover.stiffness = type_word(units, body, TYPE_STIFFNESS);
    mover.team = field_of(body, BODY_TEAM);
    mover.walks = has_footing(velocity, FOOTING_WALKING);
    mover.planted = has_footing(velocity, FOOTING_PLANTED);
    /* Enemies that meet in a lane, and whose orders forbid a fight, would block each other for good. */
    mover.squeezes = less(DESPERATE_STALL, field_of(behaviour, BEHAVIOUR_STALL)) & ~has(behaviour, BEHAVIOUR_SEEKS) &
                     ~equal(field_of(behaviour, BEHAVIOUR_STEERING), STEER_TARGET);
    mover.trades = each(0);
    if (SETTING(tick) % TRADE_TICKS == 0)
        mover.trades = has(LOAD(neighbour_info, row), NEIGHBOUR_TRADES) & ~equal(mover.move_group, 0);

    Separation separation = {vec(each(0), each(0)), each(0),          each(0), each(0),
                             each(NO_BARRIER),      each(NO_BARRIER), each(0)};
    if (any(mover.solid)) separation = scan_contacts(units, separation, mover);
    if (any(less(0, separation.trade))) {
        STORE(trade_with, row, field_of(separation.trade, ID_SLOT));
        REQUEST(less(0, separation.trade), field_of(LOAD(id, row), ID_SLOT), REQUEST_TRADE);
    }

    if (any(less(QUEUED_STALL - 1, field_of(behaviour, BEHAVIOUR_STALL))))
        separation = with_impatience(units, separation, row, behaviour);
    Stride stride =
        stride_wanted(units, mover, separation, behaviour, speed, top_speed(units, move_group, body, mover.at));
    stride = stride_allowed(units, mover, separation, stride, body);
    stride = with_progress(stride, mover, separation, speed);
    STORE(behaviour, row, pick(mover.walks, stride.behaviour, behaviour));
    STORE(step, row, as_field(stride.step.x, PAIR_X) | as_field(stride.step.z, PAIR_Z));
    STORE(next_cell, row, cell_at(units, vec_add(mover.at, stride.step)));
}

#endif
