/* What this machine has, and what this process has used of it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether the SIMD kernels can run: AVX2, BMI1 and BMI2 on x86, and always on ARM64. */
bool system_has_simd(void);
/* The cores that this process may run on; at least 1. */
int system_core_count(void);
/* The most memory that has been resident at once. */
int64_t system_peak_bytes(void);
