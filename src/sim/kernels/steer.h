/* The steer pass: a unit stands and fires, or sets its heading and speed toward its way. In the shared dialect. */
#ifndef MYRIAD_KERNELS_STEER_H
#define MYRIAD_KERNELS_STEER_H

#include "sim/kernels/rows.h"

CONSTANT(ARRIVED_WITHIN, ONE / 64);
CONSTANT(SWERVE_RATE, ONE / 32);
CONSTANT(WIDEST_SWERVE, ONE); /* as a tangent */
CONSTANT(SETTLE_TICKS, 10);   /* blocked this long at the goal counts as arrived */

/* The longer a unit has been blocked, the further from its goal it will settle. */
KERNEL Int arrival_distance(Int mind) {
    Int stall = field_of(mind, MIND_STALL);
    Int blocked = (stall - SETTLE_TICKS) * (ONE / 32) + greatest(stall - QUEUED_STALL, 0) * (ONE / 8);
    return greatest(pick(has(mind, MIND_HURRIES), ONE / 2, ARRIVED_WITHIN), blocked);
}

/* It gets up to speed in three ticks, and slows down for its goal. */
KERNEL Int walking_speed(FrameRef frame, int first, Int distance, Mask eases) {
    Int top = top_speed(frame, OWN(party));
    Int speed = least(least(top, field_of(OWN(gait), GAIT_SPEED) + (top * 11 >> 5) + 1), distance);
    return pick(eases, least(speed, (distance >> 2) + ARRIVED_WITHIN / 2), speed);
}

/* The longer a unit is stuck in a jam at a corner, the further it turns to the open side. The whole jam then wheels
 * round the corner, instead of draining past it in single file. */
KERNEL Vec swerved(FrameRef frame, Polar ahead, Int mind) {
    Int turn = least(least(field_of(mind, MIND_STALL) * SWERVE_RATE, WIDEST_SWERVE), ahead.size >> 1);
    return polar(frame,
                 vec_add(ahead.unit, vec_scale(vec_right(ahead.unit), turn * signed_field_of(mind, MIND_SWERVE))))
        .unit;
}

KERNEL Int look_of(Int body, Int heading, Int footing) {
    return as_field(field_of(body, BODY_RADIUS), LOOK_RADIUS) | as_field(field_of(body, BODY_TEAM), LOOK_TEAM) |
           as_field(footing, LOOK_FOOTING) | as_field(field_of(heading, GAIT_HEADING_X) >> 3, LOOK_HEADING_X) |
           shifted_up(field_of(heading, GAIT_HEADING_Z) >> 3, LOOK_HEADING_Z >> 5);
}

KERNEL void steer_units(FrameRef frame, int first) {
    Int mind = OWN(mind);
    Int gait = OWN(gait);
    Int leg = field_of(mind, MIND_LEG);
    Int slot = field_of(OWN(id), ID_SLOT);
    Vec at = vec(OWN(x), OWN(z));
    Vec way = vec(OWN(way_x), OWN(way_z));
    Mask real = less(OWN_ROW, SETTING(row_count));
    Mask has_target = ~equal(OWN(target), 0);
    Mask fights = each(0);
    Int wary = each(0);
    Mask walks = ~equal(leg, LEG_NONE);

    if (any(has_target)) {
        Mark mark = mark_of(frame, OWN(target), at, OWN(body));
        Mask was_fighting = has_footing(gait, FOOTING_PLANTED);
        fights = mark.in_range;
        wary = mark.passive;
        NOTE(real & fights & ~less(SETTING(tick), OWN(ready_tick)), slot, NOTE_FIRE);
        Mask besieges = ~mark.moves & is_due(OWN(id), SETTING(tick));
        mind |= has_target & ~fights & (was_fighting | ~mark.known | besieges) & MIND_REAIM;
        mind &= ~(fights & as_field(-1, MIND_STALL));
        /* Between one target and the next, it stays where it stands. */
        walks &= ~(fights | (has_target & ~mark.known & was_fighting));
        way = vec_pick(mark.known & mark.moves & equal(leg, LEG_CHASE), mark.at, way);
        SET_OWN(way_x, way.x);
        SET_OWN(way_z, way.z);
        way = vec_pick(fights, mark.at, way);
    }

    Int heading = gait & (as_field(-1, GAIT_HEADING_X) | as_field(-1, GAIT_HEADING_Z));
    Int speed = each(0);
    Mask last_leg = walks & equal(leg, LEG_LAST);
    if (any(walks | fights)) {
        Polar ahead = polar_of_any(frame, vec_sub(way, at));
        /* The last hair's breadth says nothing about which way it faces. */
        Mask turns = (walks | fights) & less(ARRIVED_WITHIN, ahead.size);
        Mask swerves = walks & has(mind, as_field(-1, MIND_SWERVE)) & ~equal(leg, LEG_CHASE);
        if (any(swerves)) ahead.unit = vec_pick(swerves, swerved(frame, ahead, mind), ahead.unit);
        heading = pick(turns, heading_toward(ahead.unit), heading);
        speed = walking_speed(frame, first, ahead.size, last_leg & ~has(mind, MIND_HURRIES)) & walks & turns;
        NOTE(real & last_leg & ~less(arrival_distance(mind), ahead.size), slot, NOTE_ARRIVED);
        mind |= walks & less(LEG_CHASE, leg) & less(ahead.size, CORNER_WITHIN) & MIND_REAIM;
    }

    Mask planted = fights | has(mind, MIND_HOLDS);
    Int footing = pick(walks, FOOTING_WALKING, pick(planted, FOOTING_PLANTED, FOOTING_IDLE));
    Mask trades = ~has_target & (last_leg | (~walks & equal(field_of(mind, MIND_ORDER), MIND_IDLES)));
    SET_OWN(gait, heading | as_field(speed, GAIT_SPEED) | as_field(footing, GAIT_FOOTING) | wary);
    SET_OWN(mind, mind);
    SET_OWN(spot, spot_of(at, OWN(body), mind));
    SET_OWN(look, look_of(OWN(body), heading, footing) | (trades & LOOK_TRADES));
}

#endif
