/* The SIMD operations that lanes.h needs, in WebAssembly's SIMD. lanes_avx2.h has their contracts. */
#pragma once

#include <wasm_simd128.h>

KERNEL Int lanes_pick(Mask mask, Int yes, Int no) {
    return wasm_v128_bitselect(yes, no, mask);
}

KERNEL Int lanes_least(Int a, Int b) {
    return wasm_i32x4_min(a, b);
}

KERNEL Int lanes_greatest(Int a, Int b) {
    return wasm_i32x4_max(a, b);
}

KERNEL Int magnitude(Int a) {
    return wasm_i32x4_abs(a);
}

KERNEL unsigned lanes_bits(Mask mask) {
    return (unsigned)wasm_i32x4_bitmask(mask);
}

KERNEL Int lanes_packed_position_square(Int a, Int b) {
    Int apart = wasm_i16x8_sub(a, b);
    return wasm_i32x4_dot_i16x8(apart, apart);
}

KERNEL Int product(Int a, Int b) {
    return wasm_i32x4_dot_i16x8(a, b & 0xffff);
}

KERNEL Int product_sum(Int a, Int b, Int c, Int d) {
    return wasm_i32x4_add(product(a, b), product(c, d));
}

KERNEL Int lanes_square(Int a) {
    return wasm_i32x4_dot_i16x8(a, a);
}
