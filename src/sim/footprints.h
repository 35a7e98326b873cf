/* Ground that closes and opens during a match. Both return false, changing nothing, when the ground is already cut into
 * too many pieces to follow another change. */
#pragma once

#include "sim/state.h"

/* Units under it move to the nearest legal place, which `beside` reaches if it is given and open to them. */
bool footprints_place(World *world, TileBox tiles, const Point *beside);
bool footprints_lift(World *world, TileBox tiles);
