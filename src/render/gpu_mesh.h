/* Meshes that a GPU holds. */
#pragma once

#include "render/models.h"
#include "render/pipelines.h"

typedef struct GpuMesh {
    GpuBuffer vertices, indices;
} GpuMesh;

typedef struct GpuModels {
    GpuMesh mesh;
    Range ranges[MODEL_COUNT][DETAIL_COUNT];
} GpuModels;

GpuMesh gpu_mesh_upload(Gpu *gpu, const Mesh *mesh);
/* A draw of some of its indices. */
GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, Pipeline pipeline, Range range);

GpuModels gpu_models_create(Gpu *gpu);
/* `instances` is a run of ModelInstance. */
void gpu_models_draw(const GpuModels *models, const Pass *pass, Model model, Detail detail, GpuSlice instances);
