/* The steer pass: a unit stands and fires, or sets its heading and speed toward its steering point. In the C and GLSL
 * subset of dialect.h. */
#ifndef MYRIAD_KERNELS_STEER_H
#define MYRIAD_KERNELS_STEER_H

#include "sim/kernels/wake.h"

CONSTANT(ARRIVED_WITHIN, ONE / 64);
CONSTANT(SWERVE_RATE, ONE / 32);
CONSTANT(WIDEST_SWERVE, ONE); /* as a tangent */
CONSTANT(SETTLE_TICKS, 10);   /* blocked this long at the goal counts as arrived */

/* The longer a unit has been blocked, the further from its goal it will settle. */
KERNEL Int arrival_distance(Int behaviour) {
    Int stall = field_of(behaviour, BEHAVIOUR_STALL);
    Int blocked = (stall - SETTLE_TICKS) * (ONE / 32) + greatest(stall - QUEUED_STALL, 0) * (ONE / 8);
    return greatest(pick(has(behaviour, BEHAVIOUR_HURRIES), ONE / 2, ARRIVED_WITHIN), blocked);
}

/* The longer a unit is stuck in a jam at a corner, the further it turns to the open side. The whole jam then wheels
 * round the corner, instead of draining past it in single file. */
KERNEL Vec swerved(Polar ahead, Int behaviour) {
    Int turn = least(least(field_of(behaviour, BEHAVIOUR_STALL) * SWERVE_RATE, WIDEST_SWERVE), ahead.size >> 1);
    /* 1 / √(1 + turn²), to within a part in 200. */
    Int square = times(turn, turn);
    Int cosine = ONE - times(square, 470 - times(square, each(170)));
    Int sine = negated_if(less(signed_field_of(behaviour, BEHAVIOUR_SWERVE), 0), times(turn, cosine));
    return vec(vec_dot(ahead.unit, vec(cosine, -sine)), vec_dot(ahead.unit, vec(sine, cosine)));
}

/* A unit that is being steered. */
STRUCT(Steerer) {
    Int row, id, body, behaviour, velocity, move_group;
    Vec at, way;
    Mask has_target;
    Int target_row;
    Vec toward; /* from the unit to the point that it faces */
    Mask walks, fights, wary;
};

/* The pass, for each unit that needs_steering, is: steerer_of, with_target_tracked, the polar_of_any of `toward`, and
 * steer_along. scans.h and passes_in_lanes.h put those together. */
KERNEL Steerer steerer_of(UnitTableRef units, Int row) {
    Int target = LOAD(target, row);
    Steerer steerer;
    steerer.row = row;
    steerer.id = LOAD(id, row);
    steerer.body = LOAD(body, row);
    steerer.behaviour = LOAD(behaviour, row);
    steerer.velocity = LOAD(velocity, row);
    steerer.move_group = LOAD(move_group, row);
    steerer.at = position_of(units, row);
    steerer.way = steer_point_of(units, row);
    steerer.has_target = ~equal(target, 0);
    steerer.target_row = each(-1);
    if (any(steerer.has_target)) steerer.target_row = row_of_unit(units, target);
    steerer.toward = vec_sub(steerer.way, steerer.at);
    steerer.walks = has(steerer.behaviour, as_field(-1, BEHAVIOUR_STEERING));
    steerer.fights = steerer.wary = each(0);
    return steerer;
}

/* For units of which some have a target: those in range stand and fire, and the others follow. */
KERNEL Steerer with_target_tracked(UnitTableRef units, Steerer steerer) {
    Int row = steerer.row;
    TargetInfo target =
        target_info_of(units, steerer.target_row, row, steerer.at, steerer.body, extra_range_of(units, row));
    Mask was_fighting = has_footing(steerer.velocity, FOOTING_PLANTED);
    Mask besieges = ~target.moves & is_due(steerer.id, SETTING(tick));
    steerer.fights = target.in_range & ~has(steerer.move_group, TARGET_CUT_OFF);
    steerer.wary = target.known & less(-1, target.priority);
    steerer.behaviour |=
        steerer.has_target & ~steerer.fights & (was_fighting | ~target.known | besieges) & BEHAVIOUR_REAIM;
    steerer.behaviour &= ~(steerer.fights & as_field(-1, BEHAVIOUR_STALL));
    /* Between one target and the next, a unit stays where it stands. */
    steerer.walks &= ~(steerer.fights | (steerer.has_target & ~target.known & was_fighting));
    Mask follows = target.known & target.moves & equal(field_of(steerer.behaviour, BEHAVIOUR_STEERING), STEER_TARGET);
    Vec way = vec_pick(follows, target.at, steerer.way);
    STORE(steer_x, row, way.x);
    STORE(steer_z, row, way.z);
    steerer.toward = vec_sub(vec_pick(steerer.fights, target.at, way), steerer.at);
    return steerer;
}

/* A unit gets up to speed in three ticks, and slows down for its goal. */
KERNEL Int walking_speed(Int top, Int velocity, Int distance, Mask eases) {
    Int speed = least(least(top, field_of(velocity, VELOCITY_SPEED) + (top * 11 >> 5) + 1), distance);
    return pick(eases, least(speed, (distance >> 2) + ARRIVED_WITHIN / 2), speed);
}

KERNEL void steer_along(UnitTableRef units, Steerer steerer, Polar ahead) {
    Int behaviour = steerer.behaviour;
    Int steering = field_of(behaviour, BEHAVIOUR_STEERING);
    Mask walks = steerer.walks;
    Mask last_leg = walks & equal(steering, STEER_GOAL);
    /* The last hair's breadth says nothing about which way it faces. */
    Mask turns = (walks | steerer.fights) & less(ARRIVED_WITHIN, ahead.size) & ~has_footprint(steerer.body);
    Mask swerves = walks & has(behaviour, as_field(-1, BEHAVIOUR_SWERVE)) & ~equal(steering, STEER_TARGET);
    if (often(swerves)) ahead.unit = vec_pick(swerves, swerved(ahead, behaviour), ahead.unit);
    Int heading = pick(turns, heading_toward(ahead.unit),
                       steerer.velocity & (as_field(-1, VELOCITY_HEADING_X) | as_field(-1, VELOCITY_HEADING_Z)));
    Int top = top_speed(units, steerer.move_group, steerer.body, steerer.at);
    Int speed =
        walking_speed(top, steerer.velocity, ahead.size, last_leg & ~has(behaviour, BEHAVIOUR_HURRIES)) & walks & turns;
    Mask planted = steerer.fights | has(behaviour, BEHAVIOUR_HOLDS);
    Int footing = pick(walks, FOOTING_WALKING, planted & FOOTING_PLANTED);
    Mask steady = ~walks | (equal(speed, top) & less(ONE / 2 + (speed << 3), ahead.size));
    STORE(velocity, steerer.row,
          heading | as_field(speed, VELOCITY_SPEED) | as_field(footing, VELOCITY_FOOTING) |
              (steerer.wary & VELOCITY_WARY) | (steady & VELOCITY_IS_STEADY));
    Mask cornered = walks & less(STEER_TARGET, steering) & less(ahead.size, CORNER_WITHIN);
    STORE(behaviour, steerer.row, behaviour | (cornered & BEHAVIOUR_REAIM));

    Mask reviews = steerer.has_target & has(steerer.move_group, TARGET_CHOSEN) &
                   ~has(steerer.id + SETTING(tick), 2 * STAGGER_TICKS - 1);
    Mask fires = steerer.fights & ~less(SETTING(tick), LOAD(ready_tick, steerer.row));
    Mask arrives = last_leg & ~less(arrival_distance(behaviour), ahead.size);
    REQUEST(field_of(steerer.id, ID_SLOT),
            (reviews & REQUEST_RETARGET) | (fires & REQUEST_FIRE) | (arrives & REQUEST_ARRIVED));
}

/* Once the units are steered, packs what their neighbours will ask of them. */
KERNEL void neighbour_info_publish(UnitTableRef units, int first) {
    Int body = OWN(body);
    Int velocity = OWN(velocity);
    Mask last_leg = equal(field_of(OWN(behaviour), BEHAVIOUR_STEERING), STEER_GOAL);
    Mask trades = equal(OWN(target), 0) &
                  pick(has_footing(velocity, FOOTING_WALKING), last_leg, has(OWN(behaviour), BEHAVIOUR_IDLE));
    SET_OWN(packed_position, packed_position_of(vec(OWN(x), OWN(z)), body, OWN(behaviour)));
    SET_OWN(neighbour_info,
            as_field(radius_of(body), NEIGHBOUR_RADIUS) | as_field(field_of(body, BODY_TEAM), NEIGHBOUR_TEAM) |
                as_field(field_of(velocity, VELOCITY_FOOTING), NEIGHBOUR_FOOTING) | (trades & NEIGHBOUR_TRADES) |
                as_field(field_of(velocity, VELOCITY_HEADING_X) >> 3, NEIGHBOUR_HEADING_X) |
                shifted_up(field_of(velocity, VELOCITY_HEADING_Z) >> 3, NEIGHBOUR_HEADING_Z >> 5));
}

#endif
