/* Hash noise and value noise: repeatable variation, for looks only. */
#pragma once

#include <math.h>
#include <stdint.h>

/* From 0 up to 1, unrelated from one place or `salt` to the next. */
static inline float noise_white(int32_t x, int32_t z, uint32_t salt) {
    uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)z * 0x85ebca77U + salt * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 13) * 0x297a2d39U;
    return (float)(hash >> 8) / (1 << 24);
}

/* From 0 up to 1, in hills about one unit wide. */
static inline float noise_smooth(float x, float z, uint32_t salt) {
    /* Turned, so that its lattice never lines up with the tiles, and moved, so that truncation rounds down. */
    float u = 0.8F * x + 0.6F * z + 4096;
    float v = 0.8F * z - 0.6F * x + 4096;
    int32_t column = (int32_t)u;
    int32_t row = (int32_t)v;
    u -= (float)column;
    v -= (float)row;
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    float north = noise_white(column, row, salt) * (1 - u) + noise_white(column + 1, row, salt) * u;
    float south = noise_white(column, row + 1, salt) * (1 - u) + noise_white(column + 1, row + 1, salt) * u;
    return north * (1 - v) + south * v;
}
