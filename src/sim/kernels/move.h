/* The move pass: works out a unit's step from its velocity, the units that touch it and the walls. In the C and GLSL
 * subset of dialect.h. */
#ifndef MYRIAD_KERNELS_MOVE_H
#define MYRIAD_KERNELS_MOVE_H

#include "sim/kernels/separation.h"
#include "sim/kernels/wake.h"

CONSTANT(SHOVE_SPEED, ONE / 10); /* how fast a unit that is not walking can be moved */
CONSTANT(LEAST_PUSH, 4);
CONSTANT(BARRIER_SLACK, 6); /* rounding in a step along a barrier */
CONSTANT(DESPERATE_STALL, 96);
CONSTANT(TRADE_TICKS, 3);
CONSTANT(SCATTER_SHIFT, 7); /* a unit in a pile tries another way every 2^this ticks */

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
KERNEL Stride stride_wanted(UnitTableRef units, Mover mover, Separation separation) {
    Int speed = mover.speed;
    /* A heading is a part in 256 short of one. A unit that is hemmed in creeps on, but stops turning aside. */
    Int forward = times(speed + (speed >> 8), ONE - separation.brake + (separation.brake >> 5));
    Int sideways =
        times(times(speed, clamped(separation.veer, -ONE, ONE)), ONE - separation.brake + (separation.brake >> 3));
    Stride stride = {vec_add(vec_scale(mover.heading, forward), vec_scale(vec_right(mover.heading), sideways)),
                     mover.behaviour};
    if (any(less(separation.barrier, NO_BARRIER)))
        stride = round_barriers(separation, stride, greatest(forward, speed >> 2));

    Vec push = vec(clamped(separation.push.x, -ONE, ONE), clamped(separation.push.z, -ONE, ONE));
    Mask pushed = less(LEAST_PUSH - 1, magnitude(push.x) + magnitude(push.z));
    stride.step = vec_add(stride.step, vec(push.x & pushed, push.z & pushed));
    /* A walker in a crowd goes only half of the way from its last step to this one, which damps the jostling. One
     * on a detour would lose its way round. */
    Vec last = mover.last_step;
    Mask jostled = (pushed | less(0, separation.brake) | less(separation.barrier, NO_BARRIER)) &
                   ~has(stride.behaviour, as_field(-1, BEHAVIOUR_DETOUR));
    stride.step = vec_pick(mover.walks & jostled & ~equal(last.x | last.z, 0),
                           vec(halved(stride.step.x + last.x), halved(stride.step.z + last.z)), stride.step);
    stride.step =
        at_most(units, stride.step, pick(mover.walks, greatest(mover.top_speed, SHOVE_SPEED / 2), SHOVE_SPEED));
    return stride;
}

KERNEL Stride stride_allowed(UnitTableRef units, Mover mover, Separation separation, Stride stride) {
    Barrier first = barrier_of(separation.barrier);
    Barrier second = barrier_of(separation.second_barrier);
    Mask moves = ~equal(stride.step.x | stride.step.z, 0);
    Vec slid = slide_along(first, slide_along(second, stride.step));
    Vec step = step_along_walls(units, mover.body, mover.moves, mover.at, slid);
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
KERNEL Separation with_impatience(UnitTableRef units, Mover mover, Separation separation) {
    Int stall = field_of(mover.behaviour, BEHAVIOUR_STALL);
    Int slot = field_of(mover.id, ID_SLOT);
    Mask impatient = less(QUEUED_STALL - 1, stall) & equal(((slot >> 2) + (SETTING(tick) >> 3)) & 7, 0);
    Mask its_turn = has(((slot & 1023) * 419 + 77) * (((SETTING(tick) >> 5) & 1023) * 2 + 1), 64);
    Mask forces = less(QUEUED_STALL + 8, stall) & equal(separation.barrier, NO_BARRIER) & its_turn;
    separation.brake >>= (impatient & 1) + (forces & 2);
    separation.push = vec(separation.push.x >> (forces & 4), separation.push.z >> (forces & 4));
    return separation;
}

/* Each unit of a pile makes off in a direction of its own. */
KERNEL Separation out_of_pile(UnitTableRef units, Mover mover, Separation separation, Mask piled) {
    Int slot = field_of(mover.id, ID_SLOT);
    Int dice = (((slot ^ (slot >> 9)) + ((slot + SETTING(tick)) >> SCATTER_SHIFT & 255) * 61) & 0x7fff) * 25173;
    dice = ((dice ^ (dice >> 15)) & 0x7fff) * 13849;
    Vec away = vec((dice >> 4 & 511) - 256, (dice >> 13 & 511) - 256);
    Separation result = {vec_pick(piled, away, separation.push),
                         separation.brake & ~piled,
                         separation.veer & ~piled,
                         separation.queues & ~piled,
                         pick(piled, NO_BARRIER, separation.barrier),
                         pick(piled, NO_BARRIER, separation.second_barrier),
                         separation.trade & ~piled,
                         pick(piled, PILED, separation.stacked)};
    return result;
}

/* Whether a walker is to coast in the next tick, which must not take it into a barrier. */
KERNEL Mask is_steady(Mover mover, Separation separation, Vec step) {
    Vec twice = vec_add(step, step);
    Int deepest =
        greatest(breach(barrier_of(separation.barrier), twice), breach(barrier_of(separation.second_barrier), twice));
    return mover.may_coast & less(deepest, 2 * BARRIER_SLACK);
}

/* A walker that has been getting nowhere stands still rather than shuffling, and tries again every WAIT_TICKS. A steady
 * step counts for two ticks. */
KERNEL Stride with_progress(Stride stride, Mover mover, Separation separation, Mask steady) {
    Int progress = vec_dot(stride.step, mover.heading);
    Mask crowded = less(ONE / 2, separation.brake) | less(separation.barrier, NO_BARRIER);
    Mask waits = crowded & is_hemmed_in(stride.behaviour) &
                 less(magnitude(stride.step.x) + magnitude(stride.step.z), mover.speed >> 2);
    Int ticks = 1 - steady;
    Int stall = field_of(stride.behaviour, BEHAVIOUR_STALL);
    Int limit = pick(separation.queues, greatest(stall, QUEUED_STALL), MAX_STALL);
    stall += pick(less(mover.speed, progress * 4), less(mover.speed * 3, progress * 4) & -(ticks + ticks),
                  pick(waits, WAIT_TICKS, ticks));
    Int behaviour = with_field(stride.behaviour, BEHAVIOUR_DETOUR,
                               greatest(field_of(stride.behaviour, BEHAVIOUR_DETOUR) - ticks, 0));
    Stride result = {vec(stride.step.x & ~waits, stride.step.z & ~waits),
                     with_field(behaviour, BEHAVIOUR_STALL, clamped(stall, 0, limit))};
    return result;
}

/* The pass, for each unit that is_awake, is: mover_of, separation_by for each contact, separation_heeded,
 * stride_wanted and stride_take. scans.h and move_in_lanes.h put those together. */
KERNEL Mover mover_of(UnitTableRef units, Int row) {
    Int velocity = LOAD(velocity, row);
    Int move_group = LOAD(move_group, row);
    Mover mover;
    mover.row = row;
    mover.id = LOAD(id, row);
    mover.body = LOAD(body, row);
    mover.behaviour = LOAD(behaviour, row);
    mover.move_group = field_of(move_group, MOVE_GROUP_INDEX);
    mover.at = position_of(units, row);
    mover.packed_position = packed_position_of(mover.at, mover.body, mover.behaviour);
    mover.heading = heading_of(velocity);
    mover.speed = field_of(velocity, VELOCITY_SPEED);
    mover.top_speed = top_speed(units, move_group, mover.body, mover.at);
    mover.moves = moves_under(units, mover.body, mover.at);
    Vec last = step_of(LOAD(step, row));
    /* A loaded step may be anything. */
    mover.last_step = vec(clamped(last.x, -ONE / 2, ONE / 2), clamped(last.z, -ONE / 2, ONE / 2));
    mover.radius = radius_of(mover.body);
    mover.stiffness = type_word(units, mover.body, TYPE_STIFFNESS);
    mover.team = field_of(mover.body, BODY_TEAM);
    mover.walks = has_footing(velocity, FOOTING_WALKING);
    mover.planted = has_footing(velocity, FOOTING_PLANTED);
    /* Half of the walkers may coast in each tick, which spreads the work. One that is fast for its size may not, since
     * it could be through a barrier before it looked again. */
    mover.may_coast = mover.walks & has(velocity, VELOCITY_IS_STEADY) & ~has(mover.id + SETTING(tick), 1) &
                      less(2 * mover.speed, mover.radius) & equal(mover.moves, MOVE_ANY);
    /* Enemies that meet in a lane, and whose orders forbid a fight, would block each other for good. */
    mover.squeezes = less(DESPERATE_STALL, field_of(mover.behaviour, BEHAVIOUR_STALL)) &
                     ~has(mover.behaviour, BEHAVIOUR_SEEKS) &
                     ~equal(field_of(mover.behaviour, BEHAVIOUR_STEERING), STEER_TARGET);
    mover.trades = each(0);
    if (SETTING(tick) % TRADE_TICKS == 0)
        mover.trades = has(LOAD(neighbour_info, row), NEIGHBOUR_TRADES) & ~equal(mover.move_group, 0);
    return mover;
}

/* What a unit makes of all its contacts. Asks for the trade that it found. */
KERNEL Separation separation_heeded(UnitTableRef units, Mover mover, Separation separation) {
    Mask piled = less(PILED - 1, separation.stacked);
    if (any(piled)) separation = out_of_pile(units, mover, separation, piled);
    if (any(less(0, separation.trade))) {
        STORE(trade_with, mover.row, field_of(separation.trade, ID_SLOT));
        REQUEST(field_of(mover.id, ID_SLOT), less(0, separation.trade) & REQUEST_TRADE);
    }
    return with_impatience(units, mover, separation);
}

KERNEL void stride_take(UnitTableRef units, Mover mover, Separation separation, Stride wanted) {
    Stride stride = stride_allowed(units, mover, separation, wanted);
    Mask steady = is_steady(mover, separation, stride.step);
    stride = with_progress(stride, mover, separation, steady);
    Int step = as_field(stride.step.x, STEP_X) | as_field(stride.step.z, STEP_Z);
    Int flags = (steady & ~equal(step, 0) & STEP_IS_STEADY) | (equal(separation.stacked, PILED) & STEP_LEAVES_PILE);
    STORE(behaviour, mover.row, pick(mover.walks, stride.behaviour, mover.behaviour));
    STORE(step, mover.row, step | flags);
}

#endif
