/* Flat-shaded meshes: building one polygon by polygon, uploading it, and drawing it with instancing. */
#pragma once

#include "asset/model.h"
#include "render/pass.h"
#include "render/vector.h"
#include "ui/colour.h"

typedef struct MeshVertex {
    vec3s at;
    float weight; /* on a cliff, the way down from its top; on a model, its joint */
    int8_t normal[3];
    int8_t glow;  /* the share of its colour that needs no light */
    Colour paint; /* alpha is the share of it that takes the team's colour */
} MeshVertex;

/* A mesh is built twice: zeroed, it only counts, and after mesh_allocate it stores. */
typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    int32_t vertex_count, index_count;
} Mesh;

void mesh_allocate(Mesh *mesh, Arena *arena);
/* A flat, convex polygon, counter-clockwise as seen from its front. Its normal is worked out here. */
void mesh_add_polygon(Mesh *mesh, const MeshVertex *corners, int count);
/* Adds whole polygons of another mesh, by their indices. */
void mesh_add_copy(Mesh *mesh, const Mesh *from, Range range);

/* From -1 to 1, as a GPU reads a signed byte. */
static inline int8_t snorm8(float value) {
    return (int8_t)(glm_clamp(value, -1, 1) * INT8_MAX);
}

/* From 0 to 1, as a GPU reads an unsigned byte. */
static inline uint8_t unorm8(float value) {
    return (uint8_t)(glm_clamp_zo(value) * UINT8_MAX + 0.5F);
}

/* In a model's own units. */
#define MODEL_TALLEST 16.0F

/* One placing of a mesh, as shaders/instance.glsl reads it. All but `at` and the two scales may be zero. */
typedef struct ModelInstance {
    vec3s at;
    float heading; /* radians from +z toward +x */
    float radius, upright;
    float pose;    /* the place of its frame's first joint among its model's poses */
    float unbuilt; /* the share of `height` that is missing from its top */
    Colour colour; /* the team's; alpha is how far it is see-through */
    Colour tint;   /* alpha is how far it covers the model's own colours */
    int8_t slope_x, slope_z;
    int8_t height; /* its model's, as a share of MODEL_TALLEST */
    int8_t pitch;  /* how far its front is tipped up, as a share of half a turn */
} ModelInstance;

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

/* Describes a draw of a range of the mesh's indices. */
GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range);
/* `instances` is a run of ModelInstance. */
void gpu_mesh_draw_instances(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range,
                             GpuSlice instances);

static inline GpuSlice instances_in(GpuSlice all, Range run) {
    return (GpuSlice){all.buffer, all.offset + (size_t)run.first * sizeof(ModelInstance),
                      (size_t)run.count * sizeof(ModelInstance)};
}
