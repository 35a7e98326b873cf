/* The SIMD side of dialect.h, in which an Int is a register with a lane for each of several units. It uses the
 * compiler's vector extensions, and for what they cannot express, one lanes_*.h for each instruction set. */
#pragma once

#include <stddef.h>

#if defined(__AVX512F__)
enum { LANE_COUNT = 16 };
#define LANE_INDEX ((Int){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
#elif defined(__AVX2__)
enum { LANE_COUNT = 8 };
#define LANE_INDEX ((Int){0, 1, 2, 3, 4, 5, 6, 7})
#else
enum { LANE_COUNT = 4 };
#define LANE_INDEX ((Int){0, 1, 2, 3})
#endif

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

typedef union Lanes {
    Int whole;
    uint32_t lane[LANE_COUNT];
} Lanes;

#ifdef __wasm__
#define SPILLED(name, values) Lanes name = {values}
#else
/* Lanes are read back from memory faster than the compiler would take them out of a register. */
#define SPILLED(name, values) \
    Lanes name = {values};    \
    __asm__("" : "+m"(name))
#endif

/* By plain loads: x86's gather instruction takes three times as long on processors that guard it against leaks. */
KERNEL Int lanes_gather(const int32_t *array, Int index) {
    SPILLED(places, index);
#define GATHERED(number) array[places.lane[number]]
    return LANES_OF(GATHERED);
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
#pragma GCC unroll 16
    for (int lane = 0; lane < LANE_COUNT; lane++) array[places.lane[lane]] = (int32_t)words.lane[lane];
}

KERNEL void lanes_request(Requests *requests, Mask mask, Int slot, Requests request) {
    for (unsigned bits = lanes_bits(mask); bits; bits &= bits - 1) requests[slot[__builtin_ctz(bits)]] |= request;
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
#define REQUEST(mask, slot, request) lanes_request(units->requests, mask, slot, request)
