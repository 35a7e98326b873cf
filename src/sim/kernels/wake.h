/* Finds the few units that must be steered in this tick, and those whose step must be worked out. The others sleep,
 * wait in a jam, or coast: they repeat their last step. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_WAKE_H
#define MYRIAD_KERNELS_WAKE_H

#include "sim/kernels/walls.h"

CONSTANT(WAKE_WITHIN, 4 * ONE);
CONSTANT(SLEEP_TICKS, 32);
CONSTANT(HEMMED_STALL, 6);
CONSTANT(WAIT_TICKS, 4);
CONSTANT(RESTING_STALL, 20);
CONSTANT(BOUT_TICKS, 8);
CONSTANT(TRACK_TICKS, 4); /* how often a unit that stands looks at its target, unless it is ready to fire */

KERNEL Mask is_hemmed_in(Int behaviour) {
    return less(HEMMED_STALL - 1, field_of(behaviour, BEHAVIOUR_STALL));
}

KERNEL Int presence_near(UnitTableRef units, Vec at) {
    Int west = greatest(at.x - WAKE_WITHIN, 0) >> BLOCK_SHIFT;
    Int east = least(at.x + WAKE_WITHIN, SETTING(last_x)) >> BLOCK_SHIFT;
    Int north = (greatest(at.z - WAKE_WITHIN, 0) >> BLOCK_SHIFT) * SETTING(blocks_across);
    Int south = (least(at.z + WAKE_WITHIN, SETTING(last_z)) >> BLOCK_SHIFT) * SETTING(blocks_across);
    return LOAD(presence, north + west) | LOAD(presence, north + east) | LOAD(presence, south + west) |
           LOAD(presence, south + east);
}

/* A unit that cannot get at its target for the fighters in front tries in bouts, and stands between them. */
KERNEL Mask rests_behind_fighters(UnitTableRef units, int first) {
    Int steering = field_of(OWN(behaviour), BEHAVIOUR_STEERING);
    Mask near = less(magnitude(OWN(steer_x) - OWN(x)) | magnitude(OWN(steer_z) - OWN(z)), 16 * ONE);
    Mask chases = equal(steering, STEER_TARGET) | (equal(steering, STEER_ROUTE) & ~equal(OWN(target), 0));
    return chases & near & less(RESTING_STALL, field_of(OWN(behaviour), BEHAVIOUR_STALL)) &
           has(field_of(OWN(id), ID_SLOT) * 5 + SETTING(tick), 3 * BOUT_TICKS);
}

KERNEL Mask would_coast(UnitTableRef units, int first) {
    return equal(OWN(step) & (STEP_IS_STEADY | STEP_IS_DUE), STEP_IS_STEADY) & has(OWN(velocity), VELOCITY_IS_STEADY) &
           has(OWN(move_group), as_field(-1, MOVE_GROUP_SPEED));
}

/* Whether a unit that walks, or was pushed in the last tick, takes a new step in this one. */
KERNEL Mask strides(UnitTableRef units, int first) {
    Mask waits = is_hemmed_in(OWN(behaviour)) & has(OWN(id) + SETTING(tick), WAIT_TICKS - 1);
    return ((has_footing(OWN(velocity), FOOTING_WALKING) & ~waits) | has(OWN(step), ~STEP_IS_DUE)) &
           ~rests_behind_fighters(units, first) & ~would_coast(units, first);
}

/* A unit keeps its velocity unless it is about to use it, has a target to track, or has been told to do otherwise. */
KERNEL Mask needs_steering(UnitTableRef units, int first) {
    Int behaviour = OWN(behaviour);
    Int footing = field_of(OWN(velocity), VELOCITY_FOOTING);
    Mask walks = equal(footing, FOOTING_WALKING);
    Mask tracks = ~has(OWN(id) + SETTING(tick), TRACK_TICKS - 1) | ~(walks | less(SETTING(tick), OWN(ready_tick)));
    Int bidden = pick(has(behaviour, as_field(-1, BEHAVIOUR_STEERING)), FOOTING_WALKING,
                      has(behaviour, BEHAVIOUR_HOLDS) & FOOTING_PLANTED);
    Mask is_stale = pick(equal(OWN(target), 0), ~equal(footing, bidden), tracks);
    /* A walker's heading changes slowly while its steering point is far off, unless that is a target. */
    Mask has_turn = ~has(OWN(id) + SETTING(tick), pick(equal(OWN(target), 0), TRACK_TICKS - 1, 1));
    Mask drifts = ~has(OWN(velocity), VELOCITY_IS_STEADY) | has(OWN(step), STEP_IS_DUE) | (walks & has_turn);
    return (is_stale | (drifts & (~walks | strides(units, first)))) & less(OWN_ROW, SETTING(row_count));
}

/* Gives their step to the units that stand or coast, and leaves those that wake their last one. A unit that stood still
 * last tick sleeps: it looks about only now and then, unless something near it might push it. Tells which coast. */
KERNEL Mask stand_or_wake(UnitTableRef units, int first) {
    Mask real = less(OWN_ROW, SETTING(row_count));
    Mask can_move = has(OWN(move_group), as_field(-1, MOVE_GROUP_SPEED)) & real;
    Mask coasts = would_coast(units, first) & has_footing(OWN(velocity), FOOTING_WALKING) & real;
    Mask awake = strides(units, first) | ~has(OWN(id) + SETTING(tick), SLEEP_TICKS - 1);
    Mask asleep = can_move & ~awake & has_footing(OWN(velocity), FOOTING_IDLE);
    /* A walker leans on it for a while, but a crowd settles by short shoves, which it must not miss. */
    Int rousing = pick(has(OWN(id) + SETTING(tick), WAIT_TICKS - 1), PRESENCE_SHOVED, PRESENCE_STIRRING);
    if (any(asleep)) awake |= asleep & has(presence_near(units, vec(OWN(x), OWN(z))), rousing);
    awake &= can_move & ~coasts;
    SET_OWN(step,
            (OWN(step) & (as_field(-1, STEP_X) | as_field(-1, STEP_Z)) & (awake | coasts)) | (awake & STEP_IS_DUE));
    return coasts;
}

/* Wakes a coasting unit that has come near a wall, or that a wall has been built near. A loaded step may be anything.
 */
KERNEL void coast_check(UnitTableRef units, Int row) {
    Vec step = step_of(LOAD(step, row));
    Mask wakes = less(moves_under(units, LOAD(body, row), position_of(units, row)), MOVE_ANY) |
                 less(ONE / 2 - 1, magnitude(step.x) | magnitude(step.z));
    if (any(wakes)) STORE(step, row, LOAD(step, row) | (wakes & STEP_IS_DUE));
}

KERNEL Mask is_awake(UnitTableRef units, int first) {
    return has(OWN(step), STEP_IS_DUE);
}

#endif
