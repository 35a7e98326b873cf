/* Offloads stages of the tick to the world's accelerator, if it has one. See accelerator.h. */
#pragma once

#include "sim/state.h"

/* Gives the unit table its arrays, once it has the settings that their lengths follow from. */
void offload_make_unit_table(World *world);
void offload_end(World *world);

/* False when the caller must run the stage itself. */
bool offload_run(World *world, TickStage stage);
