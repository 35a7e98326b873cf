/* A bitmap with one bit for each tile, as fog of war and pathfinding use. Rows are 64-bit words, with a word of margin
 * at both ends so that a window may hang over the map's edge. */
#pragma once

#include "base/arena.h"
#include "base/fixed.h"

typedef struct BitGrid {
    int32_t width, depth;
    int32_t stride; /* in words */
    uint64_t *words;
} BitGrid;

static inline int32_t bit_grid_word_count(const BitGrid *grid) {
    return grid->stride * grid->depth;
}

static inline BitGrid bit_grid_make(Arena *arena, int32_t width, int32_t depth) {
    BitGrid grid = {.width = width, .depth = depth, .stride = (width + 63) / 64 + 2};
    grid.words = ARENA_ARRAY(arena, uint64_t, bit_grid_word_count(&grid));
    return grid;
}

/* The word that holds tile (x, z) in bit x & 63. */
static inline uint64_t *bit_grid_word(const BitGrid *grid, int32_t x, int32_t z) {
    return &grid->words[z * grid->stride + (x >> 6) + 1];
}

static inline bool bit_grid_get(const BitGrid *grid, int32_t x, int32_t z) {
    return *bit_grid_word(grid, x, z) >> (x & 63) & 1;
}

static inline void bit_grid_put(const BitGrid *grid, int32_t x, int32_t z, bool value) {
    uint64_t *word = bit_grid_word(grid, x, z);
    *word = (*word & ~(1ULL << (x & 63))) | (uint64_t)value << (x & 63);
}

/* The 64 tiles from (x, z) on, for -64 <= x < width. */
static inline uint64_t bit_grid_window(const BitGrid *grid, int32_t x, int32_t z) {
    const uint64_t *word = bit_grid_word(grid, x, z);
    return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
}

static inline void bit_grid_or_window(const BitGrid *grid, int32_t x, int32_t z, uint64_t bits) {
    uint64_t *word = bit_grid_word(grid, x, z);
    word[0] |= bits << (x & 63);
    word[1] |= bits >> 1 >> (63 - (x & 63));
}
