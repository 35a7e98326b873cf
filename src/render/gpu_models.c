#include "render/gpu_models.h"

#include <assert.h>
#include <string.h>

/* As in shaders/posed.vert. A pose takes three texels. */
enum { POSES_PER_ROW = 512 };
static_assert(RULES_MAX_TYPES * MODEL_MAX_POSES <= POSES_PER_ROW * GPU_MAX_TEXTURE_SIDE, "every pose has room");

extern const Shader MODEL_VERT, MODEL_FRAG, POSED_VERT, SHADOW_VERT, SHADOW_FRAG;

#define MODEL_PIPELINE(vertex_shader, fragment_shader, depth_use, blends)                           \
    {                                                                                               \
        vertex_shader, fragment_shader, {MESH_ATTRIBUTES, INSTANCE_ATTRIBUTES}, sizeof(MeshVertex), \
            sizeof(ModelInstance), .depth = (depth_use), .blend = (blends)                          \
    }

static const GpuPipelineDesc PIPELINES[COAT_COUNT] = {
    [COAT_SHADOW] = MODEL_PIPELINE(SHADOW_VERT, SHADOW_FRAG, GPU_DEPTH_TEST, false),
    [COAT_POSED] = MODEL_PIPELINE(POSED_VERT, MODEL_FRAG, GPU_DEPTH_WRITE, false),
    [COAT_STILL] = MODEL_PIPELINE(MODEL_VERT, MODEL_FRAG, GPU_DEPTH_WRITE, false),
    [COAT_COARSE] = MODEL_PIPELINE(MODEL_VERT, MODEL_FRAG, GPU_DEPTH_WRITE, false),
    [COAT_GHOST] = MODEL_PIPELINE(MODEL_VERT, MODEL_FRAG, GPU_DEPTH_WRITE, true),
};

static MeshVertex packed(const ModelVertex *vertex) {
    return (MeshVertex){.at = vertex->at,
                        .weight = vertex->joint,
                        .normal = {snorm8(vertex->normal.x), snorm8(vertex->normal.y), snorm8(vertex->normal.z)},
                        .glow = snorm8(vertex->glow),
                        .paint = {unorm8(vertex->colour.x), unorm8(vertex->colour.y), unorm8(vertex->colour.z),
                                  vertex->team ? UINT8_MAX : 0}};
}

GpuModels gpu_models_create(Gpu *gpu, const Looks *looks) {
    Arena scratch = {0};
    GpuModels models = {.looks = looks};
    Mesh mesh = {0};
    for (int32_t i = 0; i < looks->model_count; i++) {
        mesh.vertex_count += looks->models[i]->vertex_count;
        mesh.index_count += looks->models[i]->index_count;
    }
    mesh_allocate(&mesh, &scratch);
    int32_t rows = int_max((looks->first_poses[looks->model_count] + POSES_PER_ROW - 1) / POSES_PER_ROW, 1);
    JointPose *poses = ARENA_ARRAY(&scratch, JointPose, rows * POSES_PER_ROW);

    for (int32_t i = 0; i < looks->model_count; i++) {
        const Model *model = looks->models[i];
        models.first_indices[i] = mesh.index_count;
        for (int32_t index = 0; index < model->index_count; index++)
            mesh.indices[mesh.index_count++] = (uint32_t)mesh.vertex_count + model->indices[index];
        for (int32_t vertex = 0; vertex < model->vertex_count; vertex++)
            mesh.vertices[mesh.vertex_count++] = packed(&model->vertices[vertex]);
        memcpy(&poses[looks->first_poses[i]], model->poses,
               (size_t)model->frame_count * (size_t)model->joint_count * sizeof *poses);
    }
    models.mesh = gpu_mesh_upload(gpu, &mesh);
    models.poses = gpu_texture_create(gpu, &(GpuTextureDesc){3 * POSES_PER_ROW, rows, 4, poses, GPU_FLOATS});
    arena_free(&scratch);
    return models;
}

void gpu_models_destroy(const GpuModels *models, Gpu *gpu) {
    gpu_mesh_destroy(gpu, models->mesh);
    gpu_texture_destroy(gpu, models->poses);
}

void gpu_models_draw(const GpuModels *models, const Pass *pass, const Batches *batches, GpuSlice sorted, Coat coat) {
    for (int32_t model = 0; model < models->looks->model_count; model++)
        for (Section section = 0; section < SECTION_COUNT; section++) {
            Range run = batches_run(batches, coat, model, section);
            Range indices = models->looks->models[model]->sections[coat_detail(coat)][section];
            indices.first += models->first_indices[model];
            GpuSlice instances = {sorted.buffer, sorted.offset + (size_t)run.first * sizeof(ModelInstance),
                                  (size_t)run.count * sizeof(ModelInstance)};
            gpu_mesh_draw_instances(models->mesh, pass, &PIPELINES[coat], indices, instances);
        }
}
