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
