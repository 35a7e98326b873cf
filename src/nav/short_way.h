/* The way between two nodes of one patch, or of two adjacent ones, without leaving their sectors. */
#pragma once

#include "nav/layer.h"

typedef struct ShortWay {
    Point points[2 * SECTOR_SIDE * SECTOR_SIDE]; /* the centre of each node after the first */
    int32_t count;
} ShortWay;

void short_way_find(const NavLayer *layer, Tile from, Tile to, ShortWay *way);
