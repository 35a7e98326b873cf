/* Whether the sim runs on a GPU. */
#pragma once

#include "cli/wiring.h"

/* For a machine that has its CPU kernels and its threads. With `--kernel gpu` a missing device is an error. With `auto`
 * a vast army gets the GPU if that wins a short race. */
bool gpu_kernels_start(Wiring *wiring, Diag *diag);
void gpu_kernels_end(Wiring *wiring);
