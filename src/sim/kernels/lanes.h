/* A register of 32-bit lanes, in the compiler's vector extensions, and the few operations that they lack. A
 * comparison gives -1 in each lane where it holds. */
#pragma once

#include "sim/kernels/dialect.h"

#ifdef __AVX2__
#include <immintrin.h>
enum { LANE_COUNT = 8 };
#define LANE_INDEX ((Lanes){0, 1, 2, 3, 4, 5, 6, 7})
#else
#include <arm_neon.h>
enum { LANE_COUNT = 4 };
#define LANE_INDEX ((Lanes){0, 1, 2, 3})
#endif

typedef int32_t Lanes __attribute__((vector_size(4 * LANE_COUNT), aligned(4), may_alias));

KERNEL Lanes lanes_of(int32_t value) {
    return (Lanes){0} + value;
}

KERNEL Lanes lanes_at(const int32_t *column, int row) {
    return *(const Lanes *)(column + row);
}

KERNEL Lanes lanes_field(Lanes words, int field) {
    return words >> (field >> 5) & ((1 << (field & 31)) - 1);
}

#ifdef __AVX2__

/* a² + b², where both fit 16 bits; other lanes give noise. */
KERNEL Lanes lanes_square_sum(Lanes a, Lanes b) {
    __m256i pairs = _mm256_blend_epi16((__m256i)a, _mm256_slli_epi32((__m256i)b, 16), 0xaa);
    return (Lanes)_mm256_madd_epi16(pairs, pairs);
}

/* For values from 0 to 32,767. */
KERNEL Lanes lanes_square(Lanes a) {
    return (Lanes)_mm256_madd_epi16((__m256i)a, (__m256i)a);
}

KERNEL Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

/* A bit for each lane of a comparison. */
KERNEL unsigned lanes_bits(Lanes mask) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps((__m256i)mask));
}

#else

KERNEL Lanes lanes_square_sum(Lanes a, Lanes b) {
    return (Lanes)vmlaq_u32(vmulq_u32((uint32x4_t)a, (uint32x4_t)a), (uint32x4_t)b, (uint32x4_t)b);
}

KERNEL Lanes lanes_square(Lanes a) {
    return a * a;
}

KERNEL Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

KERNEL unsigned lanes_bits(Lanes mask) {
    return vaddvq_u32((uint32x4_t)(mask & (Lanes){1, 2, 4, 8}));
}

#endif

KERNEL int32_t lanes_least(Lanes lanes) {
    int32_t least = lanes[0];
    for (int lane = 1; lane < LANE_COUNT; lane++) least = int_min(least, lanes[lane]);
    return least;
}
