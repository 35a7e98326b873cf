/* Reads a sector of a layer as 64-bit masks, in which bit 8 z + x is a node, so that a flood takes a step everywhere at
 * once. */
#pragma once

#include "nav/patches.h"

#include <string.h>

static const uint64_t FIRST_COLUMN = 0x0101010101010101ULL;
static const uint64_t LAST_COLUMN = 0x8080808080808080ULL;
static const uint64_t LAST_ROW = 0xff00000000000000ULL;

/* One sector, a bit for each node. */
typedef struct SectorMasks {
    uint64_t open;
    uint64_t leaves[4]; /* by Side */
    uint64_t by_corner; /* lacks a diagonal between two straight moves */
} SectorMasks;

/* The lowest bit of each byte, as one byte. */
static inline uint64_t low_bits(uint64_t bytes) {
    return (bytes & FIRST_COLUMN) * 0x0102040810204080ULL >> 56;
}

static inline uint64_t row_of(const Grid *grid, Tile first, int z) {
    uint64_t bytes;
    memcpy(&bytes, grid_at(grid, first.x, first.z + z), sizeof bytes);
    return bytes;
}

static inline SectorMasks sector_masks_read(const NavLayer *layer, Tile sector) {
    SectorMasks masks = {0};
    for (int z = 0; z < SECTOR_SIDE; z++) {
        uint64_t moves = row_of(&layer->moves, sector_node(sector, 0), z);
        masks.open |= low_bits(row_of(&layer->edges, sector_node(sector, 0), z)) << z * SECTOR_SIDE;
        uint64_t corners = 0;
#pragma GCC unroll 4
        for (int side = 0; side < 4; side++) {
            masks.leaves[side] |= low_bits(moves >> 2 * side) << z * SECTOR_SIDE;
            corners |= moves >> 2 * side & ~moves >> (2 * side + 1) & moves >> (2 * side + 2) % DIRECTIONS;
        }
        masks.by_corner |= low_bits(corners) << z * SECTOR_SIDE;
    }
    return masks;
}
