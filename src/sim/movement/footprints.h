/* Ground that closes and opens during a match. */
#pragma once

#include "sim/state.h"

/* Units under it move to the nearest legal place, which `beside` reaches if it is given and open to them. */
void footprints_place(World *world, TileBox tiles, const Point *beside);
void footprints_lift(World *world, TileBox tiles);
