#include "base/fixed.h"

/* Two Newton steps from a chord that lies within 7% of the root, then an exact correction. */
static uint32_t sqrt32(uint32_t value) {
    if (value < 2) return value;
    int half_bits = (31 - __builtin_clz(value)) / 2;
    uint32_t root = ((value >> half_bits) + (2U << half_bits)) / 3;
    root = (root + value / root) / 2;
    root = (root + value / root) / 2;
    return root - ((uint64_t)root * root > value);
}

int32_t int_sqrt(int64_t value) {
    if (value <= UINT32_MAX) return (int32_t)sqrt32((uint32_t)value);
    int shift = (64 - __builtin_clzll((uint64_t)value) - 31) / 2;
    int64_t root = (int64_t)sqrt32((uint32_t)(value >> 2 * shift)) << shift;
    root = (root + value / root) / 2;
    while (root * root > value) root--;
    return (int32_t)root;
}

Point point_unit(Point a) {
    /* Brought into 15 bits, so that the root and the divisions stay in 32. */
    int32_t longest = int_max(int_abs(a.x), int_abs(a.z));
    if (!longest) return a;
    int64_t scale = (int64_t)1 << __builtin_clz((uint32_t)longest);
    a = (Point){(Fixed)(a.x * scale / (1 << 17)), (Fixed)(a.z * scale / (1 << 17))};
    int32_t length = (int32_t)sqrt32((uint32_t)point_dot(a, a));
    return (Point){a.x * FIXED_ONE / length, a.z * FIXED_ONE / length};
}

Point segment_nearest(Point from, Point to, Point point) {
    Point along = point_sub(to, from);
    int64_t length = point_dot(along, along);
    int64_t share = point_dot(point_sub(point, from), along);
    if (share <= 0) return from;
    return share >= length ? to : point_add(from, point_scale(along, (Fixed)(share * FIXED_ONE / length)));
}
