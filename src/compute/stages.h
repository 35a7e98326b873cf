/* What the device does in each stage of a tick. */
#pragma once

#include "gpu/computer.h"
#include "sim/accelerator.h"

#include "compute/programs.h"

/* The uniform block of dialect.glsl. */
typedef struct Uniforms {
    ArrayStarts starts;
    KERNEL_SETTINGS(KERNEL_SETTING)
    DEVICE_ARRAYS(KERNEL_SETTING)
} Uniforms;

enum { MOST_STEPS = 48, CHECK_WORDS = CHECK_RANGES + 2 * MOST_STEPS };

typedef struct Steps {
    GpuStep items[MOST_STEPS];
    int count;
    int32_t check[CHECK_WORDS]; /* lists what the steps fetch; the salt is for the caller to set */
} Steps;

/* With what brings the device up to date before it, and the CPU after it. */
Steps stage_steps(const Uniforms *uniforms, const UnitTable *units, TickStage stage);
