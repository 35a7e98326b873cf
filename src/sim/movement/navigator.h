/* Picks the point that each unit walks straight toward: its goal or target when nothing is in the way, else a corner
 * from its own route or its move group's field. A unit is looked at every STAGGER_TICKS, or sooner when it asks. */
#pragma once

#include "sim/state.h"

/* Runs on the executor's threads, and leaves requests for the searches that it needs. */
void navigator_step(World *world);
