/* Meshes that a GPU holds. */
#pragma once

#include "render/instance.h"
#include "render/mesh.h"
#include "render/pass.h"

/* As in shaders/instance.glsl. */
// clang-format off
#define MESH_ATTRIBUTES \
    {GPU_FLOAT4, offsetof(MeshVertex, at), false}, \
    {GPU_SNORM8X4, offsetof(MeshVertex, normal), false}, \
    {GPU_UNORM8X4, offsetof(MeshVertex, paint), false}
#define INSTANCE_ATTRIBUTES \
    {GPU_FLOAT4, offsetof(ModelInstance, at), true}, \
    {GPU_FLOAT4, offsetof(ModelInstance, radius), true}, \
    {GPU_UNORM8X4, offsetof(ModelInstance, colour), true}, \
    {GPU_UNORM8X4, offsetof(ModelInstance, tint), true}, \
    {GPU_SNORM8X4, offsetof(ModelInstance, slope_x), true}
// clang-format on

typedef struct GpuMesh {
    GpuBuffer vertices, indices;
} GpuMesh;

GpuMesh gpu_mesh_upload(Gpu *gpu, const Mesh *mesh);
void gpu_mesh_destroy(Gpu *gpu, GpuMesh mesh);

/* A draw of some of its indices. */
GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range);
/* `instances` is a run of ModelInstance. */
void gpu_mesh_draw_instances(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range,
                             GpuSlice instances);
