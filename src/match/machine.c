#include "match/machine.h"

#include "os/system.h"

Machine machine_of_one_thread(void) {
    if (system_has_wide_simd() && kernels_wide_simd()) return (Machine){.kernels = kernels_wide_simd()};
    return (Machine){.kernels = system_has_simd() ? kernels_simd() : NULL};
}
