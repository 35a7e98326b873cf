/* Fixed-point math: integer helpers, distances and 2D vectors. Ten fraction bits keep squared distances under 32 tiles
 * within 32 bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_SHIFT = 10, FIXED_ONE = 1 << FIXED_SHIFT, FIXED_HALF = FIXED_ONE / 2 };
enum { TICKS_PER_SECOND = 30 };

/* A place or a direction on the ground, in tiles. */
typedef struct Point {
    Fixed x, z;
} Point;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define SWAP(Type, a, b)     \
    do {                     \
        Type kept = *(a);    \
        *(a) = *(Type *)(b); \
        *(Type *)(b) = kept; \
    } while (0)

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

/* Rounds down. `value` is under 2^62. */
int32_t int_sqrt(int64_t value);

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.z + b.z};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.z - b.z};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.z == b.z;
}

static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.z * b.z;
}

/* Positive when `b` points to the right of `a`, seen from above with +z down the page. */
static inline int64_t point_cross(Point a, Point b) {
    return (int64_t)a.x * b.z - (int64_t)a.z * b.x;
}

/* A quarter turn to the right. */
static inline Point point_right(Point a) {
    return (Point){-a.z, a.x};
}

/* Rounds toward zero. */
static inline Point point_scale(Point a, Fixed factor) {
    return (Point){(Fixed)((int64_t)a.x * factor / FIXED_ONE), (Fixed)((int64_t)a.z * factor / FIXED_ONE)};
}

static inline int64_t point_distance_squared(Point a, Point b) {
    return point_dot(point_sub(a, b), point_sub(a, b));
}

static inline bool point_within(Point a, Point b, Fixed distance) {
    return point_distance_squared(a, b) <= (int64_t)distance * distance;
}

/* Rounds down. */
static inline Fixed point_distance(Point a, Point b) {
    return int_sqrt(point_distance_squared(a, b));
}

/* Normalizes `a` to length one, rounding toward zero. The zero vector stays zero. */
Point point_unit(Point a);
/* The point between `from` and `to` that is nearest to `point`. */
Point segment_nearest(Point from, Point to, Point point);
