#include "render/mesh.h"

#include <string.h>

void mesh_allocate(Mesh *mesh, Arena *arena) {
    *mesh = (Mesh){.vertices = ARENA_RAW_ARRAY(arena, MeshVertex, mesh->vertex_count),
                   .indices = ARENA_RAW_ARRAY(arena, uint32_t, mesh->index_count)};
}

static void store_polygon(const Mesh *mesh, const MeshVertex *corners, int count) {
    vec3s normal = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(corners[1].at, corners[0].at), glms_vec3_sub(corners[2].at, corners[0].at)));
    for (int i = 0; i < count; i++) {
        MeshVertex *vertex = &mesh->vertices[mesh->vertex_count + i];
        *vertex = corners[i];
        for (int axis = 0; axis < 3; axis++) vertex->normal[axis] = snorm8(normal.raw[axis]);
    }
    uint32_t *index = &mesh->indices[mesh->index_count];
    for (int i = 2; i < count; i++) {
        *index++ = (uint32_t)mesh->vertex_count;
        *index++ = (uint32_t)(mesh->vertex_count + i - 1);
        *index++ = (uint32_t)(mesh->vertex_count + i);
    }
}

void mesh_add_polygon(Mesh *mesh, const MeshVertex *corners, int count) {
    if (mesh->vertices) store_polygon(mesh, corners, count);
    mesh->vertex_count += count;
    mesh->index_count += 3 * (count - 2);
}

void mesh_add_copy(Mesh *mesh, const Mesh *from, Range range) {
    if (!range.count) return;
    /* A polygon's indices begin with its first vertex and end with its last. */
    const uint32_t *indices = &from->indices[range.first];
    uint32_t vertex_count = indices[range.count - 1] + 1 - indices[0];
    if (mesh->vertices) {
        memcpy(&mesh->vertices[mesh->vertex_count], &from->vertices[indices[0]], vertex_count * sizeof(MeshVertex));
        for (int32_t i = 0; i < range.count; i++)
            mesh->indices[mesh->index_count + i] = indices[i] - indices[0] + (uint32_t)mesh->vertex_count;
    }
    mesh->vertex_count += (int32_t)vertex_count;
    mesh->index_count += range.count;
}

GpuMesh gpu_mesh_upload(Gpu *gpu, const Mesh *mesh) {
    GpuBufferDesc vertices = {GPU_VERTICES, (size_t)mesh->vertex_count * sizeof *mesh->vertices, mesh->vertices};
    GpuBufferDesc indices = {GPU_INDICES, (size_t)mesh->index_count * sizeof *mesh->indices, mesh->indices};
    return (GpuMesh){gpu_buffer_create(gpu, &vertices), gpu_buffer_create(gpu, &indices)};
}

void gpu_mesh_destroy(Gpu *gpu, GpuMesh mesh) {
    gpu_buffer_destroy(gpu, mesh.vertices);
    gpu_buffer_destroy(gpu, mesh.indices);
}

GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range) {
    GpuDraw draw = pass_draw_with(pass, pipeline);
    draw.vertices.buffer = mesh.vertices;
    draw.indices = mesh.indices;
    draw.first = range.first;
    draw.count = range.count;
    return draw;
}

void gpu_mesh_draw_instances(GpuMesh mesh, const Pass *pass, const GpuPipelineDesc *pipeline, Range range,
                             GpuSlice instances) {
    if (!instances.size) return;
    GpuDraw draw = gpu_mesh_draw(mesh, pass, pipeline, range);
    draw.instances = instances;
    draw.instance_count = (int32_t)(instances.size / sizeof(ModelInstance));
    gpu_draw(pass->gpu, &draw);
}
