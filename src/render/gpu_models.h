/* A game's models on the GPU. The simple ones share a mesh, and so do the rich: those with textures, a skin or two
 * sides, which cost more to draw. */
#pragma once

#include "render/batches.h"
#include "render/gpu_mesh.h"

typedef enum Finery { FINERY_SIMPLE, FINERY_RICH, FINERY_COUNT } Finery;

typedef struct GpuModel {
    Finery finery;
    int32_t first_index; /* in the mesh of its finery */
    GpuTexture poses, atlas;
} GpuModel;

typedef struct GpuModels {
    const Looks *looks;
    GpuMesh meshes[FINERY_COUNT];
    GpuModel list[RULES_MAX_TYPES]; /* as Looks.models */
} GpuModels;

GpuModels gpu_models_create(Gpu *gpu, const Looks *looks);
void gpu_models_destroy(const GpuModels *models, Gpu *gpu);
/* `sorted` holds the batches' sorted instances. */
void gpu_models_draw(const GpuModels *models, const Pass *pass, const Batches *batches, GpuSlice sorted, Coat coat);
