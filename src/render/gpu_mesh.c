#include "render/gpu_mesh.h"

#include <string.h>

GpuMesh gpu_mesh_upload(Gpu *gpu, const Mesh *mesh) {
    GpuBufferDesc vertices = {GPU_VERTICES, (size_t)mesh->vertex_count * sizeof *mesh->vertices, mesh->vertices};
    GpuBufferDesc indices = {GPU_INDICES, (size_t)mesh->index_count * sizeof *mesh->indices, mesh->indices};
    return (GpuMesh){gpu_buffer_create(gpu, &vertices), gpu_buffer_create(gpu, &indices)};
}

GpuDraw gpu_mesh_draw(GpuMesh mesh, const Pass *pass, Pipeline pipeline, Range range) {
    GpuDraw draw = pass_draw_with(pass, pipeline);
    draw.vertices.buffer = mesh.vertices;
    draw.indices = mesh.indices;
    draw.first = range.first;
    draw.count = range.count;
    return draw;
}

GpuModels gpu_models_create(Gpu *gpu) {
    Arena scratch = {0};
    ModelSet set = model_set_build(&scratch);
    GpuModels models = {.mesh = gpu_mesh_upload(gpu, &set.mesh)};
    memcpy(models.ranges, set.ranges, sizeof set.ranges);
    arena_free(&scratch);
    return models;
}

void gpu_models_draw(const GpuModels *models, const Pass *pass, Model model, Detail detail, GpuSlice instances) {
    if (!instances.size) return;
    GpuDraw draw = gpu_mesh_draw(models->mesh, pass, PIPELINE_MODEL, models->ranges[model][detail]);
    draw.instances = instances;
    draw.instance_count = (int32_t)(instances.size / sizeof(ModelInstance));
    gpu_draw(pass->gpu, &draw);
}
