/* The dialect of dialect.h for a register of units, in the compiler's vector extensions and the few instructions that
 * they cannot ask for. */
#pragma once

#include <stddef.h>

#ifdef __AVX2__
#include <immintrin.h>
enum { LANE_COUNT = 8 };
#define LANE_INDEX ((Int){0, 1, 2, 3, 4, 5, 6, 7})
#else
#include <arm_neon.h>
enum { LANE_COUNT = 4 };
#define LANE_INDEX ((Int){0, 1, 2, 3})
#endif

typedef int32_t Int __attribute__((vector_size(4 * LANE_COUNT)));
typedef int32_t UnalignedInt __attribute__((vector_size(4 * LANE_COUNT), aligned(4), may_alias));
typedef uint32_t Unsigned __attribute__((vector_size(4 * LANE_COUNT)));
typedef Int Mask;

#ifdef __AVX2__

KERNEL Int lanes_pick(Mask mask, Int yes, Int no) {
    return (Int)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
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

#define LANE_PAIR(value, lane) \
    _mm256_blend_epi32(_mm256_set1_epi32(value(lane)), _mm256_set1_epi32(value((lane) + 1)), 0xaa)
/* An Int of value(0), value(1) and so on. */
#define LANES_OF(value)                                                                          \
    ((Int)_mm256_blend_epi32(_mm256_blend_epi32(LANE_PAIR(value, 0), LANE_PAIR(value, 2), 0xcc), \
                             _mm256_blend_epi32(LANE_PAIR(value, 4), LANE_PAIR(value, 6), 0xcc), 0xf0))

/* A bit for each lane. */
KERNEL unsigned lanes_bits(Mask mask) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps((__m256i)mask));
}

/* The squared distance between spots under 32 tiles apart. */
KERNEL Int lanes_spot_square(Int a, Int b) {
    __m256i apart = _mm256_sub_epi16((__m256i)a, (__m256i)b);
    return (Int)_mm256_madd_epi16(apart, apart);
}

/* Factors that do not fit 16 bits give noise. */
KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return (Int)_mm256_madd_epi16(_mm256_blend_epi16((__m256i)a, _mm256_slli_epi32((__m256i)c, 16), 0xaa),
                                  _mm256_blend_epi16((__m256i)b, _mm256_slli_epi32((__m256i)d, 16), 0xaa));
}

/* For values from 0 to 32,767. */
KERNEL Int lanes_square(Int a) {
    return (Int)_mm256_madd_epi16((__m256i)a, (__m256i)a);
}

KERNEL Int product(Int a, Int b) {
    return (Int)_mm256_madd_epi16((__m256i)a, _mm256_blend_epi16((__m256i)b, _mm256_setzero_si256(), 0xaa));
}

#else

KERNEL Int lanes_pick(Mask mask, Int yes, Int no) {
    return (Int)vbslq_s32((uint32x4_t)mask, (int32x4_t)yes, (int32x4_t)no);
}

KERNEL Int lanes_least(Int a, Int b) {
    return (Int)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

KERNEL Int lanes_greatest(Int a, Int b) {
    return (Int)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

KERNEL Int magnitude(Int a) {
    return (Int)vabsq_s32((int32x4_t)a);
}

#define LANES_OF(value) ((Int){value(0), value(1), value(2), value(3)})

KERNEL unsigned lanes_bits(Mask mask) {
    return vaddvq_u32((uint32x4_t)(mask & (Int){1, 2, 4, 8}));
}

KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return (Int)((Unsigned)a * (Unsigned)b + (Unsigned)c * (Unsigned)d);
}

KERNEL Int lanes_spot_square(Int a, Int b) {
    int16x8_t apart = vsubq_s16((int16x8_t)a, (int16x8_t)b);
    return (Int)vpaddq_s32(vmull_s16(vget_low_s16(apart), vget_low_s16(apart)), vmull_high_s16(apart, apart));
}

KERNEL Int lanes_square(Int a) {
    return a * a;
}

KERNEL Int product(Int a, Int b) {
    return a * b;
}

#endif

KERNEL Int lanes_at(const int32_t *array, int first) {
    return *(const UnalignedInt *)(array + first);
}

KERNEL void lanes_put(int32_t *array, int first, Int values) {
    *(UnalignedInt *)(array + first) = values;
}

typedef union Lanes {
    Int whole;
    uint32_t lane[LANE_COUNT];
} Lanes;

/* Lanes are read back from memory faster than the compiler would take them out of a register. */
#define SPILLED(name, values) \
    Lanes name = {values};    \
    __asm__("" : "+m"(name))

/* By plain loads: x86's gather instruction takes three times as long on processors that guard it against leaks. */
KERNEL Int lanes_gather(const int32_t *array, Int index) {
    SPILLED(places, index);
#define GATHERED(number) array[places.lane[number]]
    return LANES_OF(GATHERED);
}

KERNEL Int lanes_strided(const int32_t *first, ptrdiff_t stride) {
#define STRIDED(number) first[(number)*stride]
    return LANES_OF(STRIDED);
}

KERNEL Int lanes_bytes(const uint8_t *const *grids, Int grid, Int index) {
    SPILLED(which, grid);
    SPILLED(places, index);
#define BYTE(number) grids[which.lane[number]][places.lane[number]]
    return LANES_OF(BYTE);
}

KERNEL void lanes_scatter(int32_t *array, Int index, Int values) {
    SPILLED(places, index);
    SPILLED(words, values);
#pragma GCC unroll 8
    for (int lane = 0; lane < LANE_COUNT; lane++) array[places.lane[lane]] = (int32_t)words.lane[lane];
}

KERNEL void lanes_note(uint8_t *notes, Mask mask, Int slot, uint8_t note) {
    for (unsigned bits = lanes_bits(mask); bits; bits &= bits - 1) notes[slot[__builtin_ctz(bits)]] |= note;
}

/* These take an Int or an int alike. */
#define each(value) ((Int){0} + (value))
#define less(a, b) (each(a) < (b))
#define equal(a, b) (each(a) == (b))
#define shifted_up(value, bits) ((Int)((Unsigned)(value) << (bits)))
#define any(mask) (lanes_bits(mask) != 0)
#define pick(mask, yes, no) lanes_pick(mask, each(yes), each(no))
#define least(a, b) lanes_least(each(a), each(b))
#define greatest(a, b) lanes_greatest(each(a), each(b))

#define LOAD(array, index) lanes_gather(frame->array, index)
#define STORE(array, index, value) lanes_scatter(frame->array, index, value)
#define OWN(array) lanes_at(frame->array, first)
#define SET_OWN(array, value) lanes_put(frame->array, first, each(value))
#define OWN_ROW (LANE_INDEX + first)

#define MOVES_AT(size, index) lanes_bytes(frame->moves, size, index)
#define NOTE(mask, slot, note) lanes_note(frame->notes, mask, slot, note)
