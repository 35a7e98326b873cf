/* SIMD for loops outside the kernels, which are plain C or use the compiler's vector types. On x86 such a function is
 * compiled twice, and its AVX2 version runs wherever the SIMD kernels do. Both give the same results. */
#pragma once

#include "sim/world.h"

#if defined(__x86_64__) || defined(__i386__)
#define SIMD_TARGET __attribute__((target("avx2,bmi,bmi2")))
#else
#define SIMD_TARGET
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations */
/* Follows a void function, and compiles its versions, with all that it calls in its own file. */
#define SIMD_VERSIONS(name, parameters, arguments)                            \
    __attribute__((flatten)) static void name##_plain parameters {            \
        name arguments;                                                       \
    }                                                                         \
    __attribute__((flatten)) SIMD_TARGET static void name##_simd parameters { \
        name arguments;                                                       \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define SIMD_VERSIONS_OF_TASK(name) \
    SIMD_VERSIONS(name, (void *context, int index, int worker), (context, index, worker))

/* The version that suits a Machine. */
#define SIMD_VERSION(machine, name) ((machine)->kernels == kernels_scalar() ? name##_plain : name##_simd)

/* Goes before a loop in which no iteration reads what another writes, so that it can be vectorised. */
#ifdef __clang__
#define INDEPENDENT_ITERATIONS
#else
#define INDEPENDENT_ITERATIONS _Pragma("GCC ivdep") _Pragma("GCC unroll 1")
#endif
