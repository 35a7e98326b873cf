/* The tiles that have changed since they were last drawn, as a few boxes, so that strokes at both ends of a map do not
 * make all between them stale. */
#pragma once

#include "map/grid.h"

enum { MOST_STALE_BOXES = 8 };

/* Zeroed, nothing is stale. */
typedef struct DirtyTiles {
    TileBox boxes[MOST_STALE_BOXES];
    int count;
} DirtyTiles;

void dirty_tiles_add(DirtyTiles *stale, TileBox box);
/* Whether anything within `margin` tiles of `box` is stale. */
bool dirty_tiles_touches(const DirtyTiles *stale, TileBox box, int32_t margin);
