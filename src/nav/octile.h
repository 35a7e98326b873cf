/* Lengths of routes in 8 directions. 99/70 is √2 to five digits. */
#pragma once

#include "map/grid.h"

enum { STRAIGHT_COST = 70, DIAGONAL_COST = 99 };

static inline uint32_t octile_step_cost(int direction) {
    return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

static inline uint32_t octile_distance(Tile a, Tile b) {
    int32_t across = int_abs(a.x - b.x);
    int32_t down = int_abs(a.z - b.z);
    return (uint32_t)(STRAIGHT_COST * int_max(across, down) + (DIAGONAL_COST - STRAIGHT_COST) * int_min(across, down));
}
