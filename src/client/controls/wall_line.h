/* Lays buildings along a drag so that they make a wall: each shares an edge with the last, and the line joins the
 * pieces of the same type that it starts on, crosses or ends on. */
#pragma once

#include "map/terrain.h"
#include "view/view.h"

enum { MAX_ROW = 64 };

typedef struct WallLine {
    const Terrain *terrain;
    const Rules *rules;
    const View *view;
    const BitGrid *taken;
    int32_t type;
    bool turned;
    TileBox sites[MAX_ROW]; /* at least one; some may be blocked */
    int count;
} WallLine;

/* Fills `sites`, given the rest. If `from` is `to`, there is one site, and it joins nothing. */
void wall_line_lay(WallLine *line, Point from, Point to);
