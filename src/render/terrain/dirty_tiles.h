/* Dirty rectangles: the tiles that were edited since they were last drawn. There are several boxes, so that strokes at
 * both ends of a map do not dirty all between them. */
#pragma once

#include "map/grid.h"

enum { MAX_DIRTY_BOXES = 8 };

/* Zeroed, nothing is dirty. */
typedef struct DirtyTiles {
    TileBox boxes[MAX_DIRTY_BOXES];
    int count;
} DirtyTiles;

void dirty_tiles_add(DirtyTiles *dirty, TileBox box);
/* Whether any tile within `margin` of `box` is dirty. */
bool dirty_tiles_touches(const DirtyTiles *dirty, TileBox box, int32_t margin);
