/* The steer pass: a unit stands and fires, or sets its heading and speed toward its steering point. In the C and GLSL
 * subset of dialect.h. */
#ifndef MYRIAD_KERNELS_STEER_H
#define MYRIAD_KERNELS_STEER_H

#include "sim/kernels/rows.h"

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

/* A unit gets up to speed in three ticks, and slows down for its goal. */
KERNEL Int walking_speed(UnitTableRef units, int first, Int distance, Mask eases) {
    Int top = top_speed(units, OWN(move_group), OWN(body), vec(OWN(x), OWN(z)));
    Int speed = least(least(top, field_of(OWN(velocity), VELOCITY_SPEED) + (top * 11 >> 5) + 1), distance);
    return pick(eases, least(speed, (distance >> 2) + ARRIVED_WITHIN / 2), speed);
}

/* The longer a unit is stuck in a jam at a corner, the further it turns to the open side. The whole jam then wheels
 * round the corner, instead of draining past it in single file. */
KERNEL Vec swerved(UnitTableRef units, Polar ahead, Int behaviour) {
    Int turn = least(least(field_of(behaviour, BEHAVIOUR_STALL) * SWERVE_RATE, WIDEST_SWERVE), ahead.size >> 1);
    return polar(units, vec_add(ahead.unit,
                                vec_scale(vec_right(ahead.unit), turn * signed_field_of(behaviour, BEHAVIOUR_SWERVE))))
        .unit;
}

KERNEL Int neighbour_info_of(Int body, Int heading, Int footing) {
    return as_field(radius_of(body), NEIGHBOUR_RADIUS) | as_field(field_of(body, BODY_TEAM), NEIGHBOUR_TEAM) |
           as_field(footing, NEIGHBOUR_FOOTING) |
           as_field(field_of(heading, VELOCITY_HEADING_X) >> 3, NEIGHBOUR_HEADING_X) |
           shifted_up(field_of(heading, VELOCITY_HEADING_Z) >> 3, NEIGHBOUR_HEADING_Z >> 5);
}

KERNEL void steer_units(UnitTableRef units, int first) {
    Int behaviour = OWN(behaviour);
    Int velocity = OWN(velocity);
    Int steering = field_of(behaviour, BEHAVIOUR_STEERING);
    Int slot = field_of(OWN(id), ID_SLOT);
    Vec at = vec(OWN(x), OWN(z));
    Vec way = vec(OWN(steer_x), OWN(steer_z));
    Mask real = less(OWN_ROW, SETTING(row_count));
    Mask has_target = ~equal(OWN(target), 0);
    Mask fights = each(0);
    Int wary = each(0);
    Mask walks = ~equal(steering, STEER_NONE);

    if (any(has_target)) {
        TargetInfo target_info =
            target_info_of(units, OWN(target), OWN_ROW, at, OWN(body), extra_range_of(units, OWN_ROW));
        Mask was_fighting = has_footing(velocity, FOOTING_PLANTED);
        fights = target_info.in_range;
        wary = target_info.known & less(-1, target_info.priority) & VELOCITY_WARY;
        if (any(has(OWN(move_group), TARGET_CHOSEN | TARGET_CUT_OFF))) {
            fights &= ~has(OWN(move_group), TARGET_CUT_OFF);
            Mask reviews = equal((OWN(id) + SETTING(tick)) & (2 * STAGGER_TICKS - 1), 0);
            REQUEST(real & has_target & reviews & has(OWN(move_group), TARGET_CHOSEN), slot, REQUEST_RETARGET);
        }
        REQUEST(real & fights & ~less(SETTING(tick), OWN(ready_tick)), slot, REQUEST_FIRE);
        Mask besieges = ~target_info.moves & is_due(OWN(id), SETTING(tick));
        behaviour |= has_target & ~fights & (was_fighting | ~target_info.known | besieges) & BEHAVIOUR_REAIM;
        behaviour &= ~(fights & as_field(-1, BEHAVIOUR_STALL));
        /* Between one target and the next, a unit stays where it stands. */
        walks &= ~(fights | (has_target & ~target_info.known & was_fighting));
        way = vec_pick(target_info.known & target_info.moves & equal(steering, STEER_TARGET), target_info.at, way);
        SET_OWN(steer_x, way.x);
        SET_OWN(steer_z, way.z);
        way = vec_pick(fights, target_info.at, way);
    }

    Int heading = velocity & (as_field(-1, VELOCITY_HEADING_X) | as_field(-1, VELOCITY_HEADING_Z));
    Int speed = each(0);
    Mask last_leg = walks & equal(steering, STEER_GOAL);
    if (any(walks | fights)) {
        Polar ahead = polar_of_any(units, vec_sub(way, at));
        /* The last hair's breadth says nothing about which way it faces. */
        Mask turns = (walks | fights) & less(ARRIVED_WITHIN, ahead.size) & ~has_footprint(OWN(body));
        Mask swerves = walks & has(behaviour, as_field(-1, BEHAVIOUR_SWERVE)) & ~equal(steering, STEER_TARGET);
        if (any(swerves)) ahead.unit = vec_pick(swerves, swerved(units, ahead, behaviour), ahead.unit);
        heading = pick(turns, heading_toward(ahead.unit), heading);
        speed = walking_speed(units, first, ahead.size, last_leg & ~has(behaviour, BEHAVIOUR_HURRIES)) & walks & turns;
        REQUEST(real & last_leg & ~less(arrival_distance(behaviour), ahead.size), slot, REQUEST_ARRIVED);
        behaviour |= walks & less(STEER_TARGET, steering) & less(ahead.size, CORNER_WITHIN) & BEHAVIOUR_REAIM;
    }

    Mask planted = fights | has(behaviour, BEHAVIOUR_HOLDS);
    Int footing = pick(walks, FOOTING_WALKING, pick(planted, FOOTING_PLANTED, FOOTING_IDLE));
    Mask trades = ~has_target & (last_leg | (~walks & has(behaviour, BEHAVIOUR_IDLE)));
    SET_OWN(velocity, heading | as_field(speed, VELOCITY_SPEED) | as_field(footing, VELOCITY_FOOTING) | wary);
    SET_OWN(behaviour, behaviour);
    SET_OWN(packed_position, packed_position_of(at, OWN(body), behaviour));
    SET_OWN(neighbour_info, neighbour_info_of(OWN(body), heading, footing) | (trades & NEIGHBOUR_TRADES));
}

#endif
