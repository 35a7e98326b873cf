/* The kernels for AVX2, NEON or WebAssembly's SIMD. */
#include "sim/world.h"

#if defined(__AVX2__) || defined(__aarch64__) || defined(__wasm_simd128__)

#include "sim/kernels/passes_in_lanes.h"

const Kernels *kernels_simd(void) {
    return &KERNELS;
}

#else

const Kernels *kernels_simd(void) {
    return NULL;
}

#endif
