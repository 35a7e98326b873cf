#include "os/system.h"

bool system_has_simd(void) {
#if defined(__x86_64__) || defined(__i386__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    return true;
#else
    return false;
#endif
}

/* No kernel uses VBMI2. It tells the processors that do not lower their clocks much for wide registers. */
bool system_has_wide_simd(void) {
#if defined(__x86_64__)
    return system_has_simd() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}
