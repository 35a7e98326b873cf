/* Compute shaders on a Vulkan device that draws nothing. Any thread may use it, under its lock. */
#pragma once

#include "base/diag.h"

#include <stddef.h>
#include <stdint.h>

typedef struct GpuComputer GpuComputer;
typedef struct GpuWorkspace GpuWorkspace;

enum { GPU_GROUP_SIZE = 128 };

typedef struct GpuComputerDesc {
    /* One shader, whose constant 0 is the number of the program, and whose constant 1 is the size of a group. */
    const uint32_t *spirv;
    size_t spirv_size;
    int program_count;
    bool hardware_only, validate;
} GpuComputerDesc;

/* A workspace's buffers, by their bindings. The CPU can reach the first two, and the first is a uniform block. */
typedef enum GpuStore { GPU_SETTINGS, GPU_SHARED, GPU_MAIN, GPU_SPARE, GPU_STORE_COUNT } GpuStore;

typedef enum GpuStepKind { GPU_RUN, GPU_COPY, GPU_CLEAR } GpuStepKind;

/* A dispatch, a copy or a clear. Each step sees all that the one before it wrote. */
typedef struct GpuStep {
    GpuStepKind kind;
    int program;
    GpuStore from, to;
    int32_t first; /* the first word, in both stores */
    int32_t count; /* of words; or of invocations, which is rounded up to whole groups */
} GpuStep;

/* On the best adapter that starts. NULL when there is none. */
GpuComputer *gpu_computer_create(const GpuComputerDesc *desc, Diag *diag);
/* Destroy its workspaces first. False when validation found an error. */
bool gpu_computer_destroy(GpuComputer *computer, Diag *diag);

GpuWorkspace *gpu_workspace_create(GpuComputer *computer, const int32_t words[GPU_STORE_COUNT], Diag *diag);
void gpu_workspace_destroy(GpuWorkspace *workspace);
/* The mapped words of GPU_SETTINGS or GPU_SHARED, which start as zero. */
int32_t *gpu_workspace_words(const GpuWorkspace *workspace, GpuStore store);
/* Returns when the device has finished the steps. */
bool gpu_workspace_run(GpuWorkspace *workspace, const GpuStep *steps, int count, Diag *diag);
