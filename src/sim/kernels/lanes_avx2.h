/* The SIMD operations that lanes.h needs, in AVX2, with their contracts. */
#pragma once

#include <immintrin.h>

/* Not by _mm256_blendv_epi8, which gcc 12 has been seen to miscompile. */
KERNEL Int lanes_pick(Mask mask, Int yes, Int no) {
    return (mask & yes) | (~mask & no);
}

KERNEL Int lanes_least(Int a, Int b) {
    return (Int)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

KERNEL Int lanes_greatest(Int a, Int b) {
    return (Int)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

KERNEL Int magnitude(Int a) {
    return (Int)_mm256_abs_epi32((__m256i)a);
}

/* Packs a mask into a bit for each lane. */
KERNEL unsigned lanes_bits(Mask mask) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps((__m256i)mask));
}

/* The squared distance between packed positions under 32 tiles apart. */
KERNEL Int lanes_packed_position_square(Int a, Int b) {
    __m256i apart = _mm256_sub_epi16((__m256i)a, (__m256i)b);
    return (Int)_mm256_madd_epi16(apart, apart);
}

/* Factors that do not fit 16 bits give noise. */
KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return (Int)_mm256_madd_epi16(_mm256_blend_epi16((__m256i)a, _mm256_slli_epi32((__m256i)c, 16), 0xaa),
                                  _mm256_blend_epi16((__m256i)b, _mm256_slli_epi32((__m256i)d, 16), 0xaa));
}

/* Squares values from 0 to 32,767. */
KERNEL Int lanes_square(Int a) {
    return (Int)_mm256_madd_epi16((__m256i)a, (__m256i)a);
}

KERNEL Int product(Int a, Int b) {
    return (Int)_mm256_madd_epi16((__m256i)a, _mm256_blend_epi16((__m256i)b, _mm256_setzero_si256(), 0xaa));
}
