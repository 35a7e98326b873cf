/* The SIMD operations that lanes.h needs, in AVX-512. */
#pragma once

#include <immintrin.h>

KERNEL Int lanes_pick(Mask mask, Int yes, Int no) {
    return (mask & yes) | (~mask & no);
}

KERNEL Int lanes_least(Int a, Int b) {
    return (Int)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

KERNEL Int lanes_greatest(Int a, Int b) {
    return (Int)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

KERNEL Int magnitude(Int a) {
    return (Int)_mm512_abs_epi32((__m512i)a);
}

/* Packs a mask into a bit for each lane. */
KERNEL unsigned lanes_bits(Mask mask) {
    return _mm512_movepi32_mask((__m512i)mask);
}

KERNEL unsigned lanes_less_bits(Int a, Int b) {
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

/* The numbers of the set bits, in the first lanes. */
#define LANES_OF_BITS(bits) \
    ((void)units, (Int)_mm512_mask_compress_epi32((__m512i)LANE_INDEX, (__mmask16)(bits), (__m512i)LANE_INDEX))

/* The squared distance between packed positions under 32 tiles apart. */
KERNEL Int lanes_packed_position_square(Int a, Int b) {
    __m512i apart = _mm512_sub_epi16((__m512i)a, (__m512i)b);
    return (Int)_mm512_madd_epi16(apart, apart);
}

KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return (Int)((Unsigned)a * (Unsigned)b + (Unsigned)c * (Unsigned)d);
}

/* Squares values from 0 to 32,767. */
KERNEL Int lanes_square(Int a) {
    return (Int)_mm512_madd_epi16((__m512i)a, (__m512i)a);
}

KERNEL Int product(Int a, Int b) {
    return (Int)((Unsigned)a * (Unsigned)b);
}
