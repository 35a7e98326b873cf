/* Picks out the few units whose path the navigator must review in this tick. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_REPATH_H
#define MYRIAD_KERNELS_REPATH_H

#include "sim/kernels/rows.h"

/* A clear line stays clear unless the unit is jostled, and a jam changes slowly, so both are reviewed only this often.
 */
CONSTANT(REVIEW_TICKS, 8 * STAGGER_TICKS);
CONSTANT(JAMMED_STALL, 16);
CONSTANT(VAST_ARMY, 16384);

KERNEL Mask is_under_review(UnitTableRef units, Int id) {
    return equal((id + SETTING(tick)) & (REVIEW_TICKS - 1), 0);
}

/* A unit's review comes just after its turn to look for a target, so that one look serves both. It has nothing to
 * decide while it stands with no target, fires in passing, is jammed, or has a straight line to its goal or target. */
KERNEL Mask needs_navigator(UnitTableRef units, int first) {
    Int behaviour = OWN(behaviour);
    Int steering = field_of(behaviour, BEHAVIOUR_STEERING);
    Mask tracks = ~equal(OWN(target), 0) & has(behaviour, BEHAVIOUR_IDLE | BEHAVIOUR_PURSUES);
    Mask walks = has_footing(OWN(velocity), FOOTING_WALKING) | equal(steering, STEER_GUESS);
    Mask watchful = less(field_of(behaviour, BEHAVIOUR_STALL), JAMMED_STALL) &
                    (less(STEER_TARGET, steering) | has(behaviour, BEHAVIOUR_SCRAPED));
    /* A vast army has too many first paths for one round of reviews, so half wait for the next. They take twice as
     * long to count as jammed, or one that waits at a wall would miss its turn. */
    if (SETTING(row_count) > VAST_ARMY) {
        Mask guesses = equal(steering, STEER_GUESS);
        watchful |= guesses & less(field_of(behaviour, BEHAVIOUR_STALL), 2 * JAMMED_STALL);
        watchful &= ~(guesses & has(OWN(id) + SETTING(tick), STAGGER_TICKS));
    }
    /* A chaser's line is checked with each new target, and if that walks behind a wall, the wall will tell. */
    Mask trusts = equal(steering, STEER_TARGET) & ~has(behaviour, BEHAVIOUR_SCRAPED) &
                  has(OWN(id) + SETTING(tick), 3 * REVIEW_TICKS);
    Mask unsure = watchful | (is_under_review(units, OWN(id)) & ~trusts);
    Mask has_turn = is_due(OWN(id), SETTING(tick)) & (tracks | has(behaviour, BEHAVIOUR_ESCORTS) | (walks & unsure));
    return (has_turn | has(behaviour, BEHAVIOUR_REAIM | BEHAVIOUR_WANTS_ROUTE)) & less(OWN_ROW, SETTING(row_count));
}

#endif
