/* The spatial grid, which is the broad phase of collision, targeting and splash. Rows of the unit table are kept sorted
 * by grid cell, so a unit's neighbours are a few runs of adjacent rows. A band is one line of cells across the map. No
 * result depends on the shape of a cell, or on the order of rows within one. */
#pragma once

#include "sim/state.h"

void cells_init(World *world);

/* After the move pass: applies each unit's step, drops the rows of the dead and sorts the rest. */
void cells_sort(World *world);
/* Sorts without applying steps, after units were placed or teleported. */
void cells_sort_in_place(World *world);

/* Calls `visit`, in no stated order, for each living unit whose centre is within `reach` along both axes, and for some
 * further off. Units spawned since the last sort are included. */
void cells_visit(World *world, Point middle, Fixed reach, void (*visit)(World *world, int32_t row, void *context),
                 void *context);
