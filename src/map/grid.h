/* Tile coordinates, boxes of tiles, and Grid: a 2D array with one byte for each tile. */
#pragma once

#include "base/arena.h"
#include "base/fixed.h"

#include <string.h>

typedef struct Tile {
    int32_t x, z;
} Tile;

/* The tiles with x0 <= x < x1 and z0 <= z < z1. */
typedef struct TileBox {
    int32_t x0, z0, x1, z1;
} TileBox;

typedef struct Grid {
    int32_t width, depth, stride;
    uint8_t *bytes;
} Grid;

static inline Tile tile_at(Point point) {
    return (Tile){point.x >> FIXED_SHIFT, point.z >> FIXED_SHIFT};
}

static inline Point tile_centre(Tile tile) {
    return (Point){tile.x * FIXED_ONE + FIXED_HALF, tile.z * FIXED_ONE + FIXED_HALF};
}

static inline Grid grid_make(Arena *arena, int32_t width, int32_t depth) {
    return (Grid){width, depth, width, ARENA_ARRAY(arena, uint8_t, width * depth)};
}

static inline bool grid_contains(const Grid *grid, int32_t x, int32_t z) {
    return (uint32_t)x < (uint32_t)grid->width && (uint32_t)z < (uint32_t)grid->depth;
}

static inline int32_t grid_index(const Grid *grid, int32_t x, int32_t z) {
    return z * grid->stride + x;
}

static inline uint8_t *grid_at(const Grid *grid, int32_t x, int32_t z) {
    return &grid->bytes[grid_index(grid, x, z)];
}

/* `box` widened by `margin` on every side, then cut to the grid. */
static inline TileBox grid_clip(const Grid *grid, TileBox box, int32_t margin) {
    return (TileBox){int_max(box.x0 - margin, 0), int_max(box.z0 - margin, 0), int_min(box.x1 + margin, grid->width),
                     int_min(box.z1 + margin, grid->depth)};
}

/* Fills whatever part of `box` is on the grid. */
static inline void grid_fill(const Grid *grid, TileBox box, uint8_t value) {
    box = grid_clip(grid, box, 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) *grid_at(grid, x, z) = value;
}

/* The two grids must have the same size. */
static inline void grid_copy(const Grid *to, const Grid *from) {
    for (int32_t z = 0; z < from->depth; z++) memcpy(grid_at(to, 0, z), grid_at(from, 0, z), (size_t)from->width);
}

static inline bool boxes_overlap(TileBox a, TileBox b) {
    return a.x0 < b.x1 && b.x0 < a.x1 && a.z0 < b.z1 && b.z0 < a.z1;
}

static inline bool box_contains(TileBox box, Tile tile) {
    return tile.x >= box.x0 && tile.x < box.x1 && tile.z >= box.z0 && tile.z < box.z1;
}
