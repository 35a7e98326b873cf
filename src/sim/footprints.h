/* Ground that closes and opens during a match. */
#pragma once

#include "sim/state.h"

/* Units under a new footprint move to the nearest legal place. False, changing nothing, when the ground is already
 * cut into too many pieces to follow another change. */
bool footprints_set(World *world, TileBox tiles, bool placed);
