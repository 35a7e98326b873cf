/* The steer pass: a unit stands and fires, or sets its heading and speed toward its way. In the shared dialect. */
#ifndef MYRIAD_KERNELS_STEER_H
#define MYRIAD_KERNELS_STEER_H

#include "sim/kernels/target.h"

CONSTANT(ARRIVED_WITHIN, ONE / 64);
CONSTANT(CORNER_WITHIN, ONE / 4);
CONSTANT(SETTLE_TICKS, 10); /* blocked this long at the goal counts as arrived */

KERNEL int gait_at_rest(int gait, int footing) {
    return with_field(with_field(gait & ~GAIT_TRADES, GAIT_SPEED, 0), GAIT_FOOTING, footing);
}

/* The remainder is spread over each second, so that the speed in the rules is met exactly. */
KERNEL int top_speed(FrameRef frame, int row) {
    return (field_of(AT(party, row), PARTY_PACE) + SETTING(tick) % 30 * 13 % 30) / 30;
}

/* The longer a unit has been blocked, the further from its goal it will settle. */
KERNEL int arrival_distance(int mind) {
    int blocked = field_of(mind, MIND_STALL) - SETTLE_TICKS;
    int least = has_flag(mind, MIND_HURRIES) ? ONE / 2 : ARRIVED_WITHIN;
    return blocked > 0 ? int_max(least, blocked * ONE / 16 + blocked * blocked * ONE / 1024) : least;
}

KERNEL void walk(FrameRef frame, int row) {
    int mind = AT(mind, row);
    int leg = field_of(mind, MIND_LEG);
    Polar way = polar_of_any(frame, vec_sub(way_of(frame, row), position_of(frame, row)));
    int top = top_speed(frame, row);
    int speed = int_min(int_min(top, field_of(AT(gait, row), GAIT_SPEED) + top / 3 + 1), way.size);
    if (leg == LEG_LAST) {
        if (way.size <= arrival_distance(mind)) NOTE(field_of(AT(id, row), ID_SLOT), NOTE_ARRIVED);
        if (!has_flag(mind, MIND_HURRIES)) speed = int_min(speed, way.size / 4 + ARRIVED_WITHIN / 2);
    } else if (leg != LEG_CHASE && way.size <= CORNER_WITHIN) {
        AT(mind, row) = mind | MIND_REAIM;
    }
    /* The last hair's breadth says nothing about which way it faces. */
    if (way.size <= ARRIVED_WITHIN)
        AT(gait, row) = gait_at_rest(AT(gait, row), FOOTING_WALKING);
    else
        AT(gait, row) = gait_toward(way.unit, speed, FOOTING_WALKING) | (leg == LEG_LAST ? GAIT_TRADES : 0);
}

KERNEL void stand_and_fire(FrameRef frame, int row, int target) {
    bool fires = SETTING(tick) >= AT(ready_tick, row);
    if (fires) NOTE(field_of(AT(id, row), ID_SLOT), NOTE_FIRE);
    if (fires || field_of(AT(gait, row), GAIT_FOOTING) != FOOTING_PLANTED) {
        Polar aim = polar_of_any(frame, vec_sub(position_of(frame, target), position_of(frame, row)));
        AT(gait, row) = gait_toward(aim.unit, 0, FOOTING_PLANTED);
        AT(mind, row) = with_field(AT(mind, row), MIND_STALL, 0);
    }
}

KERNEL void steer_unit(FrameRef frame, int row) {
    int mind = AT(mind, row);
    int leg = field_of(mind, MIND_LEG);
    if (AT(target, row) != 0) {
        int target = row_of_target(frame, row);
        if (target >= 0 && is_in_range(frame, row, target)) {
            stand_and_fire(frame, row, target);
            return;
        }
        bool was_firing = field_of(AT(gait, row), GAIT_FOOTING) == FOOTING_PLANTED;
        if (target < 0 || was_firing) AT(mind, row) = mind | MIND_REAIM;
        if (target >= 0 && leg == LEG_CHASE) {
            AT(way_x, row) = AT(x, target);
            AT(way_z, row) = AT(z, target);
        }
        if (target < 0 && was_firing) leg = LEG_NONE;
    }
    if (leg != LEG_NONE) {
        walk(frame, row);
    } else if (has_flag(mind, MIND_HOLDS)) {
        AT(gait, row) = gait_at_rest(AT(gait, row), FOOTING_PLANTED);
    } else {
        bool on_slot = AT(target, row) == 0 && field_of(mind, MIND_ORDER) == 0;
        AT(gait, row) = gait_at_rest(AT(gait, row), FOOTING_IDLE) | (on_slot ? GAIT_TRADES : 0);
    }
}

#endif
