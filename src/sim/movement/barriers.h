/* Barriers: the buildings that may bar a way. One that stands free is always quicker to walk round than to break, and
 * in most matches all do, which spares the units their searches for a breach. */
#pragma once

#include "sim/units.h"

/* Whether a unit's team knows another team's building that is a barrier on the unit's layer. The answer is kept in the
 * team's PlayerState, and holds as of `barrier_tick` there. A new survey is charged to `budget`. */
bool barriers_are_known(World *world, int32_t row, int32_t *budget);
