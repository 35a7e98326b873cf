/* A game's models on the GPU. The simple ones share a mesh, and so do the rich: those with textures, a skin or two
 * sides, which cost more to draw. */
#pragma once

#include "render/gpu_mesh.h"
#include "render/units/batches.h"

typedef enum ModelShading { SHADING_SIMPLE, SHADING_RICH, SHADING_COUNT } ModelShading;

typedef struct GpuModel {
    ModelShading shading;
    int32_t first_index; /* in the mesh of its finery */
    GpuTexture poses, atlas;
} GpuModel;

typedef struct GpuModels {
    const Visuals *visuals;
    GpuMesh meshes[SHADING_COUNT];
    GpuModel list[RULES_MAX_TYPES]; /* as Visuals.models */
} GpuModels;

GpuModels gpu_models_create(Gpu *gpu, const Visuals *visuals);
void gpu_models_destroy(const GpuModels *models, Gpu *gpu);
/* `sorted` holds the batches' sorted instances. */
void gpu_models_draw(const GpuModels *models, const Pass *pass, const Batches *batches, GpuSlice sorted,
                     DrawBucket bucket);
