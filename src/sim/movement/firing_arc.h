/* Spreads ranged units into an arc round their target. Those in front stop as soon as they are in range, so one that
 * finds a friend standing where it would fire from walks along the back of the line to the first gap. */
#pragma once

#include "sim/units.h"

/* Steers a unit that has a clear way to `place`, which is where it would chase `target` to. False if it should simply
 * chase. Writes only the unit's own state, so it may run on any thread. */
bool firing_arc_steer(World *world, int32_t row, int32_t target, Point place);
