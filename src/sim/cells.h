/* Keeps rows sorted by cell, so that a unit's neighbours are a few runs of adjacent rows. No result depends on the
 * shape of a cell, or on the order of rows within one. */
#pragma once

#include "sim/state.h"

void cells_init(World *world);

/* After the move pass: takes each unit's step, drops the dead and sorts the rest. */
void cells_sort(World *world);
/* The same for units that were put where they are. */
void cells_sort_in_place(World *world);

/* Calls `visit`, in no stated order, for each living unit whose centre is within `reach` along both axes, newborn ones
 * too, and for some further off. */
void cells_visit(World *world, Point middle, Fixed reach, void (*visit)(World *world, int32_t row, void *context),
                 void *context);
