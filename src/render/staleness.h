/* The tiles that have changed since they were last drawn, as a few boxes, so that strokes at both ends of a map do not
 * make all between them stale. */
#pragma once

#include "map/grid.h"

enum { MOST_STALE_BOXES = 8 };

/* Zeroed, nothing is stale. */
typedef struct Staleness {
    TileBox boxes[MOST_STALE_BOXES];
    int count;
} Staleness;

void staleness_add(Staleness *stale, TileBox box);
/* Whether anything within `margin` tiles of `box` is stale. */
bool staleness_touches(const Staleness *stale, TileBox box, int32_t margin);
