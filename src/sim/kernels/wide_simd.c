/* The kernels for AVX-512. */
#include "sim/world.h"

#if defined(__AVX512F__)

#include "sim/kernels/passes_in_lanes.h"

const Kernels *kernels_wide_simd(void) {
    return &KERNELS;
}

#else

const Kernels *kernels_wide_simd(void) {
    return NULL;
}

#endif
