#include "render/gpu_mesh.h"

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
