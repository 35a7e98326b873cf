/* Blocks and unblocks ground, and moves units out from under a new footprint. Nav.footprints changes at once. The
 * layers follow when the changes are settled, so that many changes near each other cost one update. */
#pragma once

#include "sim/state.h"

void footprints_init(World *world);

/* Blocks `tiles`, for a `building` that is about to stand there, or with NULL as ground that all teams know. Units
 * there jump to the nearest free place; given `beside`, to one that can be reached from there. Settles, unless held. */
void footprints_place(World *world, TileBox tiles, const UnitDesc *building, const Point *beside);
/* Opens `tiles`. Until that is settled, units still find them blocked. */
void footprints_remove(World *world, TileBox tiles);
/* The same, except under buildings. */
void footprints_lift(World *world, TileBox tiles);

/* While held, footprints_place does not settle, and its caller must before anything reads the layers. */
void footprints_hold(World *world, bool held);
/* Brings the layers up to date. Every tick ends with them so. */
void footprints_settle(World *world);
