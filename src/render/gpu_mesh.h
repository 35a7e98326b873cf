/* Meshes that a GPU holds. */
#pragma once

#include "render/mesh.h"
#include "render/pipelines.h"

typedef struct GpuMesh {
    GpuBuffer vertices, indices;
} GpuMesh;

GpuMesh gpu_mesh_upload(Gpu *gpu, const Mesh *mesh);
void gpu_mesh_destroy(Gpu *gpu, GpuMesh mesh);

/* A draw of some of its indices. */
GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, Pipeline pipeline, Range range);
/* `instances` is a run of ModelInstance. */
void gpu_mesh_draw_instances(GpuMesh mesh, const Pass *pass, Pipeline pipeline, Range range, GpuSlice instances);
