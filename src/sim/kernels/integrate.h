/* The integrate pass, with which the sort starts: each unit adds its step to its position. In the C and GLSL subset of
 * dialect.h. */
#ifndef MYRIAD_KERNELS_INTEGRATE_H
#define MYRIAD_KERNELS_INTEGRATE_H

#include "sim/kernels/rows.h"

KERNEL Vec stepped_position(UnitTableRef units, int first) {
    return vec_add(vec(OWN(x), OWN(z)), step_of(OWN(step) & -SETTING(takes_steps)));
}

/* Tells which units are not among the rows of their cell. */
KERNEL Mask integrate_units(UnitTableRef units, int first) {
    Vec at = stepped_position(units, first);
    Mask stirs =
        ~equal((OWN(step) & ~STEP_IS_DUE) | field_of(OWN(velocity), VELOCITY_SPEED), 0) & ~gathers(OWN(behaviour));
    Int motion =
        pick(has_footing(OWN(velocity), FOOTING_WALKING), PRESENCE_STIRRING, PRESENCE_STIRRING | PRESENCE_SHOVED);
    SET_OWN(x, at.x);
    SET_OWN(z, at.z);
    SET_OWN(presence_bits, (stirs & motion) | (~has(OWN(seen), SEEN_INERT) & 1) << field_of(OWN(body), BODY_TEAM));
    return ~(equal(cell_at(units, at), OWN(cell)) & less(OWN_ROW, SETTING(sorted_count))) &
           less(OWN_ROW, SETTING(row_count));
}

#endif
