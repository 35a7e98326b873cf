/* After the sort: a unit takes its step. In the shared dialect. */
#ifndef MYRIAD_KERNELS_SETTLE_H
#define MYRIAD_KERNELS_SETTLE_H

#include "sim/kernels/rows.h"

/* Leaves what it adds to its block's presence in `neighbour_info`, which has served its turn. */
KERNEL void integrate_units(UnitTableRef units, int first) {
    SET_OWN(x, OWN(x) + (signed_field_of(OWN(step), PAIR_X) & -SETTING(takes_steps)));
    SET_OWN(z, OWN(z) + (signed_field_of(OWN(step), PAIR_Z) & -SETTING(takes_steps)));
    SET_OWN(neighbour_info, (~equal(OWN(step) | field_of(OWN(velocity), VELOCITY_SPEED), 0) & PRESENCE_STIRRING) |
                                (~has(OWN(seen), SEEN_INERT) & 1) << field_of(OWN(body), BODY_TEAM));
}

#endif
