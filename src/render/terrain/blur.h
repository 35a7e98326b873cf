/* Softens a grid of bytes, a row at a time. */
#pragma once

#include "map/grid.h"

/* How many tiles each way a tile is spread over. */
enum { BLUR_REACH = 2 };

/* Fills `row`, which is as wide as the grid. The grid's edge tiles go on for ever. */
void blur_row(const Grid *sharp, int32_t z, uint8_t *row);
