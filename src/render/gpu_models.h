/* A game's models on the GPU: one mesh for all of them, and one texture for all their poses. */
#pragma once

#include "render/batches.h"
#include "render/gpu_mesh.h"

typedef struct GpuModels {
    const Looks *looks;
    GpuMesh mesh;
    GpuTexture poses;
    int32_t first_indices[RULES_MAX_TYPES]; /* by model */
} GpuModels;

GpuModels gpu_models_create(Gpu *gpu, const Looks *looks);
void gpu_models_destroy(const GpuModels *models, Gpu *gpu);
/* `sorted` holds the batches' sorted instances. */
void gpu_models_draw(const GpuModels *models, const Pass *pass, const Batches *batches, GpuSlice sorted, Coat coat);
