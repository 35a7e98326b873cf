/* Keeps the rows of the unit table sorted by cell. Few units change cell in a tick, so only those are sorted, and then
 * merged with the others, which move in runs. Each stripe of the map is merged in place, on any thread. */
#pragma once

#include "sim/state.h"

void sort_init(World *world);
/* Moves each unit by its step, if the unit table `takes_steps`, drops the rows of the dead and sorts the rest. */
void sort_rows(World *world);
