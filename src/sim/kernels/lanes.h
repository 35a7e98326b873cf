/* The SIMD side of dialect.h, in which an Int is a register with a lane for each of several units. It uses the
 * compiler's vector extensions, and for what they cannot express, one lanes_*.h for each instruction set. */
#pragma once

#include <stddef.h>

/* LANES_OF is an Int of value(0), value(1) and so on. */
#define FOUR_LANES(value, first) value(first), value((first) + 1), value((first) + 2), value((first) + 3)
#if defined(__AVX512F__)
enum { LANE_COUNT = 16 };
#define LANES_OF(value) ((Int){FOUR_LANES(value, 0), FOUR_LANES(value, 4), FOUR_LANES(value, 8), FOUR_LANES(value, 12)})
#elif defined(__AVX2__)
enum { LANE_COUNT = 8 };
#define LANES_OF(value) ((Int){FOUR_LANES(value, 0), FOUR_LANES(value, 4)})
#else
enum { LANE_COUNT = 4 };
#define LANES_OF(value) ((Int){FOUR_LANES(value, 0)})
#endif
#define LANE_NUMBER(number) (number)
#define LANE_INDEX LANES_OF(LANE_NUMBER)

typedef int32_t Int __attribute__((vector_size(4 * LANE_COUNT)));
typedef int32_t UnalignedInt __attribute__((vector_size(4 * LANE_COUNT), aligned(4), may_alias));
typedef uint32_t Unsigned __attribute__((vector_size(4 * LANE_COUNT)));
typedef Int Mask;

#if defined(__AVX512F__)
#include "sim/kernels/lanes_avx512.h"
#elif defined(__AVX2__)
#include "sim/kernels/lanes_avx2.h"
#elif defined(__aarch64__)
#include "sim/kernels/lanes_neon.h"
#else
#include "sim/kernels/lanes_wasm.h"
#endif

KERNEL Int lanes_at(const int32_t *array, int first) {
    return *(const UnalignedInt *)(array + first);
}

#ifndef __AVX512F__
#define lanes_less_bits(a, b) lanes_bits((a) < (b))

/* The numbers of the set bits, in the first lanes. */
#define LANES_OF_BITS(bits) lanes_at(units->bit_places, (int)(bits)*8)
#endif

KERNEL int lanes_minimum(Int values) {
#ifdef __AVX512F__
    return _mm512_reduce_min_epi32((__m512i)values);
#else
    int minimum = values[0];
    for (int lane = 1; lane < LANE_COUNT; lane++) minimum = int_min(minimum, values[lane]);
    return minimum;
#endif
}

KERNEL void lanes_put(int32_t *array, int first, Int values) {
    *(UnalignedInt *)(array + first) = values;
}

/* Lanes leave a register two at a time. One at a time, or through memory, a gather takes twice as long. */
KERNEL uint32_t lane_of(Int values, int number) {
    typedef uint64_t Pairs __attribute__((vector_size(4 * LANE_COUNT)));
    uint64_t pair = ((Pairs)values)[number / 2];
#ifndef __wasm__
    __asm__("" : "+r"(pair));
#endif
    return (uint32_t)(pair >> 32 * (number % 2));
}

/* By plain loads: x86's gather instruction takes three times as long on processors that guard it against leaks. */
KERNEL Int lanes_gather(const int32_t *array, Int index) {
#define GATHERED(number) array[lane_of(index, number)]
    return LANES_OF(GATHERED);
}

KERNEL Int lanes_bytes(const uint8_t *const *grids, Int grid, Int index) {
#define BYTE(number) grids[lane_of(grid, number)][lane_of(index, number)]
    return LANES_OF(BYTE);
}

KERNEL void lanes_scatter(int32_t *array, Int index, Int values) {
#pragma GCC unroll 16
    for (int lane = 0; lane < LANE_COUNT; lane++) array[lane_of(index, lane)] = (int32_t)lane_of(values, lane);
}

KERNEL void lanes_request(Requests *requests, Int slot, Int wanted) {
    for (unsigned bits = lanes_bits(wanted != 0); bits; bits &= bits - 1)
        requests[slot[__builtin_ctz(bits)]] |= (Requests)wanted[__builtin_ctz(bits)];
}

/* These take an Int or an int alike. */
#define each(value) ((Int){0} + (value))
#define less(a, b) (each(a) < (b))
#define equal(a, b) (each(a) == (b))
#define shifted_up(value, bits) ((Int)((Unsigned)(value) << (bits)))
#define any(mask) (lanes_bits(mask) != 0)
#define often(mask) true
#define pick(mask, yes, no) lanes_pick(mask, each(yes), each(no))
#define least(a, b) lanes_least(each(a), each(b))
#define greatest(a, b) lanes_greatest(each(a), each(b))

#define LOAD(array, index) lanes_gather(units->array, index)
#define STORE(array, index, value) lanes_scatter(WRITABLE(array), index, value)
#define OWN(array) lanes_at(units->array, first)
#define SET_OWN(array, value) lanes_put(WRITABLE(array), first, each(value))
#define OWN_ROW (LANE_INDEX + first)

#define MOVES_AT(size, index) lanes_bytes(units->moves, size, index)
#define REQUEST(slot, bits) lanes_request(units->requests, slot, bits)
