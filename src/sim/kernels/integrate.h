/* The integrate pass, which follows the sort: each unit adds its step to its position. In the C and GLSL subset of
 * dialect.h. */
#ifndef MYRIAD_KERNELS_INTEGRATE_H
#define MYRIAD_KERNELS_INTEGRATE_H

#include "sim/kernels/rows.h"

/* Also leaves the unit's PRESENCE_ bits in `neighbour_info`, which is free until the next steer pass. */
KERNEL void integrate_units(UnitTableRef units, int first) {
    SET_OWN(x, OWN(x) + (signed_field_of(OWN(step), STEP_X) & -SETTING(takes_steps)));
    SET_OWN(z, OWN(z) + (signed_field_of(OWN(step), STEP_Z) & -SETTING(takes_steps)));
    SET_OWN(neighbour_info, (~equal(OWN(step) | field_of(OWN(velocity), VELOCITY_SPEED), 0) & PRESENCE_STIRRING) |
                                (~has(OWN(seen), SEEN_INERT) & 1) << field_of(OWN(body), BODY_TEAM));
}

#endif
