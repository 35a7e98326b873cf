/* GPU compute: runs the sim's kernels as a compute shader, behind the Accelerator interface. Any number of worlds can
 * share one. */
#pragma once

#include "base/diag.h"
#include "sim/world.h"

#include <stdio.h>

typedef struct Compute Compute;

typedef struct ComputeDesc {
    FILE *log;          /* is told why a world has had to go on without the device */
    bool hardware_only; /* refuses a device that is the CPU itself, as lavapipe is */
    bool validate;
} ComputeDesc;

/* NULL when there is no suitable device. */
Compute *compute_create(const ComputeDesc *desc, Diag *diag);
/* Call it after destroying its worlds. Takes NULL. False when validation found an error. */
bool compute_destroy(Compute *compute, Diag *diag);

const Accelerator *compute_accelerator(const Compute *compute);

/* What all its worlds have cost so far: how often they waited for the device, and what they fetched from it. */
typedef struct ComputeTraffic {
    int64_t waits, bytes_read_back;
} ComputeTraffic;

/* Takes NULL. */
ComputeTraffic compute_traffic(const Compute *compute);
