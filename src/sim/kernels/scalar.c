/* The reference build of the kernels. */
#include "sim/kernels/passes.h"
#include "sim/kernels/scans.h"
#include "sim/world.h"

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = {"scalar", target_pass, steer_pass, move_pass};
    return &KERNELS;
}

const char *kernels_name(const Kernels *kernels) {
    return kernels->name;
}
