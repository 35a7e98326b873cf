#include "match/machine.h"

#include "os/system.h"

Machine machine_of_one_thread(void) {
    return (Machine){.kernels = system_has_simd() ? kernels_simd() : NULL};
}
