/* In place of gpu_kernels.c, in a build without Vulkan. */
#include "cli/gpu_kernels.h"

bool gpu_kernels_start(Wiring *wiring, Diag *diag) {
    return wiring->kernel != KERNEL_GPU ||
           diag_error(diag, NOWHERE, "this build has no GPU kernels; use --kernel auto");
}

void gpu_kernels_end(Wiring *wiring) {
    (void)wiring;
}
