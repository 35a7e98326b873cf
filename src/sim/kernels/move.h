/* The move pass: a unit's step, from its gait, the units that touch it and the walls. In the shared dialect. */
#ifndef MYRIAD_KERNELS_MOVE_H
#define MYRIAD_KERNELS_MOVE_H

#include "sim/kernels/contact.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/walls.h"

CONSTANT(WAKE_WITHIN, 4 * ONE);
CONSTANT(SHOVE_SPEED, ONE / 10); /* how fast a unit that is not walking can be moved */
CONSTANT(LEAST_PUSH, 4);
CONSTANT(DETOUR_TICKS, 7);
CONSTANT(BARRIER_SLACK, 6); /* rounding in a step along a barrier */
CONSTANT(MAX_STALL, 127);

STRUCT(Stride) {
    Vec step;
    int mind;
};

KERNEL Vec barrier_away(int barrier) {
    return vec(2 * signed_field_of(barrier, BARRIER_AWAY_X), 2 * signed_field_of(barrier, BARRIER_AWAY_Z));
}

/* How far a step would take a unit into a barrier, or deeper into it. */
KERNEL int barrier_breach(int barrier, Vec step) {
    if (barrier == NO_BARRIER) return -ONE;
    return -vec_dot(step, barrier_away(barrier)) - int_max(field_of(barrier, BARRIER_GAP) - BARRIER_GAP_ZERO, 0);
}

KERNEL Vec step_beside(int barrier, bool keeps_right, int speed) {
    return vec_scale(vec_right(barrier_away(barrier)), keeps_right ? -speed : speed);
}

/* A walker goes round a lone barrier by the nearer side. Wedged between two, it picks a side and keeps to it, which
 * takes it along a line of held units, or round a ring of attackers, to the first opening. */
KERNEL Stride round_barriers(Press press, Stride stride, int speed) {
    bool first_bars = barrier_breach(press.barrier, stride.step) > 0;
    if (!first_bars && barrier_breach(press.second_barrier, stride.step) <= 0) return stride;
    int barrier = first_bars ? press.barrier : press.second_barrier;
    int other = first_bars ? press.second_barrier : press.barrier;

    bool detouring = field_of(stride.mind, MIND_DETOUR) > 0;
    bool keeps_right = detouring ? has_flag(stride.mind, MIND_KEEPS_RIGHT)
                                 : vec_dot(stride.step, vec_right(barrier_away(barrier))) <= 0;
    stride.step = step_beside(barrier, keeps_right, speed);
    if (barrier_breach(other, stride.step) > BARRIER_SLACK) {
        stride.step = step_beside(other, keeps_right, speed);
        detouring = true;
    }
    if (detouring) stride.mind = with_field(stride.mind, MIND_DETOUR, DETOUR_TICKS);
    stride.mind = keeps_right ? stride.mind | MIND_KEEPS_RIGHT : stride.mind & ~MIND_KEEPS_RIGHT;
    return stride;
}

KERNEL Vec slide_along(int barrier, Vec step) {
    int breach = barrier_breach(barrier, step);
    return breach > 0 ? vec_add(step, vec_scale(barrier_away(barrier), breach)) : step;
}

KERNEL Vec at_most(FrameRef frame, Vec step, int limit) {
    if (step.x * step.x + step.z * step.z <= (limit + 1) * (limit + 1)) return step;
    return vec_scale(polar(frame, step).unit, limit);
}

KERNEL Stride stride_of(FrameRef frame, Mover mover, Press press) {
    int row = mover.row;
    int speed = field_of(AT(gait, row), GAIT_SPEED);
    int limit = mover.footing == FOOTING_WALKING ? int_max(top_speed(frame, row), SHOVE_SPEED / 2) : SHOVE_SPEED;
    Stride stride = {vec(0, 0), AT(mind, row)};
    if (mover.footing == FOOTING_WALKING) {
        int forward = times(speed + (speed >> 8), ONE - press.brake * 15 / 16);
        int sideways = times(speed, int_clamp(press.veer, -ONE, ONE));
        stride.step = vec_add(vec_scale(mover.heading, forward), vec_scale(vec_right(mover.heading), sideways));
        if (press.barrier != NO_BARRIER) stride = round_barriers(press, stride, int_max(forward, speed >> 2));
    }
    Vec push = vec(int_clamp(press.push.x, -ONE, ONE), int_clamp(press.push.z, -ONE, ONE));
    if (int_abs(push.x) + int_abs(push.z) >= LEAST_PUSH) stride.step = vec_add(stride.step, push);
    if (stride.step.x == 0 && stride.step.z == 0) return stride;

    stride.step = at_most(frame, stride.step, limit);
    if (press.barrier != NO_BARRIER)
        stride.step = slide_along(press.barrier, slide_along(press.second_barrier, stride.step));
    stride.step = step_along_walls(frame, AT(body, row), mover.at, stride.step);
    if (int_max(barrier_breach(press.barrier, stride.step), barrier_breach(press.second_barrier, stride.step)) >
        BARRIER_SLACK) {
        /* Caught between a barrier and a wall or another barrier: try the other side. */
        stride.step = vec(0, 0);
        stride.mind = with_field(stride.mind ^ MIND_KEEPS_RIGHT, MIND_DETOUR, DETOUR_TICKS);
    }
    return stride;
}

KERNEL int with_progress(int mind, int progress, int speed) {
    int stall = field_of(mind, MIND_STALL) + (progress * 4 <= speed ? 1 : progress * 4 >= speed * 3 ? -2 : 0);
    mind = with_field(mind, MIND_DETOUR, int_max(field_of(mind, MIND_DETOUR) - 1, 0));
    return with_field(mind, MIND_STALL, int_clamp(stall, 0, MAX_STALL));
}

/* A unit that stood still last tick looks about only now and then, unless something near it might push it. */
KERNEL bool is_asleep(FrameRef frame, int row, int footing) {
    if (footing == FOOTING_WALKING) return false;
    if (field_of(AT(party, row), PARTY_PACE) == 0) return true;
    if (AT(step, row) != 0 || is_due(AT(id, row), SETTING(tick))) return false;
    return footing == FOOTING_PLANTED ||
           !has_flag(presence_around(frame, position_of(frame, row), WAKE_WITHIN), PRESENCE_STIRRING);
}

KERNEL Vec step_of(FrameRef frame, int row) {
    int gait = AT(gait, row);
    int speed = field_of(gait, GAIT_SPEED);
    int radius = field_of(AT(body, row), BODY_RADIUS);
    bool trades = has_flag(gait, GAIT_TRADES) && field_of(AT(party, row), PARTY_INDEX) != 0 &&
                  ((AT(id, row) + SETTING(tick)) & 1) == 0;
    Mover mover = {row,
                   position_of(frame, row),
                   heading_of(gait),
                   radius,
                   radius + speed,
                   field_of(AT(body, row), BODY_TEAM),
                   field_of(gait, GAIT_FOOTING),
                   trades};
    Press press = {vec(0, 0), 0, 0, NO_BARRIER, NO_BARRIER, 0};
    press = scan_contacts(frame, press, mover, cells_around(frame, mover.at, mover.reach + SETTING(largest_radius)));
    if (press.trade != 0) {
        AT(trade_with, row) = field_of(press.trade, ID_SLOT);
        NOTE(field_of(AT(id, row), ID_SLOT), NOTE_TRADE);
    }
    Stride stride = stride_of(frame, mover, press);
    if (mover.footing == FOOTING_WALKING)
        AT(mind, row) = with_progress(stride.mind, vec_dot(stride.step, mover.heading), speed);
    return stride.step;
}

KERNEL void move_unit(FrameRef frame, int row) {
    Vec step = is_asleep(frame, row, field_of(AT(gait, row), GAIT_FOOTING)) ? vec(0, 0) : step_of(frame, row);
    AT(step, row) = with_field(with_field(0, PAIR_X, step.x), PAIR_Z, step.z);
    AT(next_cell, row) = cell_at(frame, vec_add(position_of(frame, row), step));
}

#endif
