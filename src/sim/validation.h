/* Checks that state from outside is such as a tick could have left, as far as the sim's memory and arithmetic rely on
 * it. */
#pragma once

#include "sim/state.h"

/* Also rebuilds the index from slots to rows, and the counts of the living. Returns what is wrong, or NULL. */
const char *validation_index_and_check(World *world);
