/* The SIMD operations that lanes.h needs, in NEON. lanes_avx2.h has their contracts. */
#pragma once

#include <arm_neon.h>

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

KERNEL unsigned lanes_bits(Mask mask) {
    return vaddvq_u32((uint32x4_t)(mask & (Int){1, 2, 4, 8}));
}

KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return (Int)((Unsigned)a * (Unsigned)b + (Unsigned)c * (Unsigned)d);
}

KERNEL Int lanes_packed_position_square(Int a, Int b) {
    int16x8_t apart = vsubq_s16((int16x8_t)a, (int16x8_t)b);
    return (Int)vpaddq_s32(vmull_s16(vget_low_s16(apart), vget_low_s16(apart)), vmull_high_s16(apart, apart));
}

KERNEL Int lanes_square(Int a) {
    return a * a;
}

KERNEL Int product(Int a, Int b) {
    return a * b;
}
