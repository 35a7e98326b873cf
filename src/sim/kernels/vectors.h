/* 2D vector arithmetic in fixed point, with a vector for each SIMD lane. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_VECTORS_H
#define MYRIAD_KERNELS_VECTORS_H

#include "sim/kernels/layout.h"

#define clamped(value, low, high) least(greatest(value, low), high)

STRUCT(Vec) {
    Int x, z;
};

KERNEL Vec vec(Int x, Int z) {
    Vec result = {x, z};
    return result;
}

KERNEL Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.z + b.z);
}

KERNEL Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.z - b.z);
}

KERNEL Vec vec_pick(Mask mask, Vec yes, Vec no) {
    return vec(pick(mask, yes.x, no.x), pick(mask, yes.z, no.z));
}

/* Products of Fixed values, each under 32, round to nearest. */
KERNEL Int times(Int a, Int b) {
    return (product(a, b) + ONE / 2) >> 10;
}

KERNEL Vec vec_scale(Vec a, Int factor) {
    return vec(times(a.x, factor), times(a.z, factor));
}

KERNEL Int vec_dot(Vec a, Vec b) {
    return (product_sum(a.x, b.x, a.z, b.z) + ONE / 2) >> 10;
}

KERNEL Int vec_square(Vec a) {
    return product_sum(a.x, a.x, a.z, a.z);
}

KERNEL Vec vec_right(Vec a) {
    return vec(-a.z, a.x);
}

KERNEL Int negated_if(Mask mask, Int value) {
    return (value ^ mask) - mask;
}

/* Rounds toward zero, so that no direction is favoured. */
KERNEL Int halved(Int value) {
    return (value - less(value, 0)) >> 1;
}

STRUCT(Polar) {
    Vec unit;
    Int size;
};

/* Direction and length to a part in a thousand, for a vector under 5.6 tiles long, with no division: entry i of the
 * table is 2^21 / √i. The zero vector has the zero direction. */
KERNEL Polar polar(UnitTableRef units, Vec a) {
    Int square = vec_square(a);
    Int halvings = less((INVERSE_ROOT_COUNT << 6) - 1, square) & 4;
    halvings += less((INVERSE_ROOT_COUNT << 2) - 1, square >> (2 * halvings)) & 2;
    halvings += less(INVERSE_ROOT_COUNT - 1, square >> (2 * halvings)) & 1;
    Int inverse = LOAD(inverse_roots, square >> (2 * halvings));
    Int shift = halvings + 10;
    Vec unit = vec(((a.x * inverse >> shift) + 1) >> 1, ((a.z * inverse >> shift) + 1) >> 1);
    Polar result = {unit, vec_dot(a, unit)};
    return result;
}

KERNEL Polar polar_of_any(UnitTableRef units, Vec a) {
    Int longest = magnitude(a.x) | magnitude(a.z);
    Int excess = less(1 << 17, longest) & 7;
    excess += less(1 << 14, longest >> excess) & 3;
    excess += less(1 << 11, longest >> excess) & 3;
    Polar result = polar(units, vec(a.x >> excess, a.z >> excess));
    result.size <<= excess;
    return result;
}

#endif
