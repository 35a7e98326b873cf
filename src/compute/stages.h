/* The GPU's work in each stage of a tick, as a list of uploads, dispatches and downloads. */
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

enum { MAX_STEPS = 32, CHECK_WORDS = CHECK_RANGES + 2 * MAX_STEPS };

typedef struct Steps {
    GpuStep items[MAX_STEPS];
    int count;
    int32_t check[CHECK_WORDS]; /* lists what the steps fetch; the salt is for the caller to set */
} Steps;

/* A stage's steps, with the uploads before it and the downloads after it. */
Steps stage_steps(const Uniforms *uniforms, const UnitTable *units, TickStage stage);
