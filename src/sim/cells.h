/* Keeps rows sorted by cell, so that a unit's neighbours are a few runs of adjacent rows. No result depends on the
 * shape of a cell, or on the order of rows within one. */
#pragma once

#include "sim/state.h"

void cells_init(World *world);

/* After the move pass: takes each unit's step, drops the dead and sorts the rest. */
void cells_sort(World *world);
/* The same for units that were put where they are. */
void cells_sort_in_place(World *world);
