#include "render/units/instancing.h"

#include "asset/atlas.h"

#include <assert.h>
#include <string.h>

static_assert(BUCKET_COUNT * RULES_MAX_TYPES * SECTION_COUNT <= UINT16_MAX, "a key fits Batches.keys");

static int32_t key_of(const Batches *batches, DrawBucket bucket, int32_t model_index, Section section) {
    return ((int32_t)bucket * batches->model_count + model_index) * SECTION_COUNT + (int32_t)section;
}

static int32_t key_count(const Batches *batches) {
    return BUCKET_COUNT * batches->model_count * SECTION_COUNT;
}

void batches_init(Batches *batches, Arena *arena, int32_t capacity, int32_t model_count) {
    batches->model_count = model_count;
    batches->runs = ARENA_RAW_ARRAY(arena, Range, key_count(batches));
    batches->added = ARENA_RAW_ARRAY(arena, ModelInstance, capacity);
    batches->sorted = ARENA_RAW_ARRAY(arena, ModelInstance, capacity);
    batches->keys = ARENA_RAW_ARRAY(arena, uint16_t, capacity);
    batches->capacity = capacity;
    batches_clear(batches);
}

void batches_clear(Batches *batches) {
    batches->count = 0;
    memset(batches->runs, 0, (size_t)key_count(batches) * sizeof *batches->runs);
}

void batches_add(Batches *batches, DrawBucket bucket, const UnitVisual *visual, Section section,
                 const ModelInstance *instance) {
    if (batches->count == batches->capacity || !visual->model->sections[bucket_detail(bucket)][section].count) return;
    int32_t key = key_of(batches, bucket, visual->model_index, section);
    batches->keys[batches->count] = (uint16_t)key;
    batches->added[batches->count++] = *instance;
    batches->runs[key].count++;
}

void batches_add_whole(Batches *batches, DrawBucket bucket, const UnitVisual *visual, const ModelInstance *instance) {
    batches_add(batches, bucket, visual, SECTION_BODY, instance);
    batches_add(batches, bucket, visual, SECTION_TURRET, instance);
}

void batches_sort(Batches *batches) {
    int32_t first = 0;
    for (int key = 0; key < key_count(batches); key++) {
        int32_t count = batches->runs[key].count;
        batches->runs[key] = (Range){first, 0};
        first += count;
    }
    for (int32_t i = 0; i < batches->count; i++) {
        Range *run = &batches->runs[batches->keys[i]];
        batches->sorted[run->first + run->count++] = batches->added[i];
    }
}

Range batches_run(const Batches *batches, DrawBucket bucket, int32_t model_index, Section section) {
    return batches->runs[key_of(batches, bucket, model_index, section)];
}

/* As in shaders/pose.glsl. A pose takes three texels. */
enum { POSES_PER_ROW = 512 };
static_assert((int)ATLAS_MAX_SIDE <= (int)GPU_MAX_TEXTURE_SIDE, "an atlas fits a texture");

/* The players' colours are picked for dots on a map, and are too strong for a whole roof, so some white is mixed in. */
#define TEAM_SHARE 0.87F

/* As in shaders/textured.glsl and shaders/skinned.vert. A pipeline reads one or the other of the first two. */
typedef struct RichVertex {
    MeshVertex rest, bound;
    vec2s place;
    float wraps, two_sided; /* the first is negative, from -1 down, if the texture has a team layer */
    float patch[4];
    uint8_t joints[VERTEX_JOINTS], weights[VERTEX_JOINTS];
} RichVertex;

extern const Shader MODEL_VERT, MODEL_FRAG, POSED_VERT, SHADOW_VERT, SHADOW_FRAG;
extern const Shader TEXTURED_VERT, TEXTURED_FRAG, SKINNED_VERT;

// clang-format off
#define SIMPLE_LAYOUT {MESH_ATTRIBUTES, INSTANCE_ATTRIBUTES}, sizeof(MeshVertex), sizeof(ModelInstance)
#define RICH_LAYOUT(part, ...) \
    {{GPU_FLOAT4, offsetof(RichVertex, part.at), false}, \
     {GPU_SNORM8X4, offsetof(RichVertex, part.normal), false}, \
     {GPU_UNORM8X4, offsetof(RichVertex, part.paint), false}, \
     INSTANCE_ATTRIBUTES, __VA_ARGS__}, sizeof(RichVertex), sizeof(ModelInstance)
#define PATCH_ATTRIBUTES \
    {GPU_FLOAT4, offsetof(RichVertex, place), false}, {GPU_FLOAT4, offsetof(RichVertex, patch), false}
#define SKIN_ATTRIBUTES \
    {GPU_UNORM8X4, offsetof(RichVertex, joints), false}, {GPU_UNORM8X4, offsetof(RichVertex, weights), false}
// clang-format on

/* BUCKET_COARSE uses the pipeline of BUCKET_POSED. */
static const GpuPipelineDesc PIPELINES[SHADING_COUNT][BUCKET_COUNT] = {
    [SHADING_SIMPLE] = {[BUCKET_SHADOW] = {SHADOW_VERT, SHADOW_FRAG, SIMPLE_LAYOUT, .depth = GPU_DEPTH_TEST},
                        [BUCKET_POSED] = {POSED_VERT, MODEL_FRAG, SIMPLE_LAYOUT, .blend = false},
                        [BUCKET_STILL] = {MODEL_VERT, MODEL_FRAG, SIMPLE_LAYOUT, .blend = false},
                        [BUCKET_GHOST] = {MODEL_VERT, MODEL_FRAG, SIMPLE_LAYOUT, .blend = true},
                        [BUCKET_CLOAKED] = {POSED_VERT, MODEL_FRAG, SIMPLE_LAYOUT, .blend = true}},
    [SHADING_RICH] = {
        [BUCKET_SHADOW] = {SHADOW_VERT, SHADOW_FRAG, RICH_LAYOUT(rest, {0}), .depth = GPU_DEPTH_TEST},
        [BUCKET_POSED] = {SKINNED_VERT, TEXTURED_FRAG, RICH_LAYOUT(bound, PATCH_ATTRIBUTES, SKIN_ATTRIBUTES),
                          .two_sided = true},
        [BUCKET_STILL] = {TEXTURED_VERT, TEXTURED_FRAG, RICH_LAYOUT(rest, PATCH_ATTRIBUTES), .two_sided = true},
        [BUCKET_GHOST] = {TEXTURED_VERT, TEXTURED_FRAG, RICH_LAYOUT(rest, PATCH_ATTRIBUTES), .blend = true,
                          .two_sided = true},
        [BUCKET_CLOAKED] = {SKINNED_VERT, TEXTURED_FRAG, RICH_LAYOUT(bound, PATCH_ATTRIBUTES, SKIN_ATTRIBUTES),
                            .blend = true, .two_sided = true}}};

static MeshVertex packed(const ModelVertex *vertex, vec3s at, vec3s normal) {
    return (MeshVertex){.at = at,
                        .weight = vertex->joints[0],
                        .normal = {snorm8(normal.x), snorm8(normal.y), snorm8(normal.z)},
                        .glow = snorm8(vertex->glow),
                        .paint = {unorm8(vertex->colour.x), unorm8(vertex->colour.y), unorm8(vertex->colour.z),
                                  vertex->team ? unorm8(TEAM_SHARE) : 0}};
}

static RichVertex packed_richly(const Model *model, const AtlasBox *boxes, const ModelVertex *vertex) {
    const ModelPatch *patch = &model->patches[vertex->patch];
    const AtlasBox *box = &boxes[vertex->patch];
    int wraps = (int)(patch->wraps[0] + WRAP_COUNT * patch->wraps[1]);
    RichVertex rich = {packed(vertex, vertex->at, vertex->normal),
                       packed(vertex, vertex->bound_at, vertex->bound_normal),
                       vertex->place,
                       (float)(patch->texture && patch->texture->team.texels ? -1 - wraps : wraps),
                       vertex->two_sided,
                       .patch = {(float)box->x, (float)box->y, (float)box->width, (float)box->height}};
    memcpy(rich.joints, vertex->joints, sizeof rich.joints);
    memcpy(rich.weights, vertex->weights, sizeof rich.weights);
    return rich;
}

static GpuMesh upload_mesh(GpuModels *models, Gpu *gpu, const AtlasPlan *plan, ModelShading shading) {
    const Visuals *visuals = models->visuals;
    size_t vertex_count = 0;
    int32_t index_count = 0;
    for (int32_t i = 0; i < visuals->model_count; i++) {
        if (models->list[i].shading != shading) continue;
        models->list[i].first_index = index_count;
        vertex_count += (size_t)visuals->models[i]->vertex_count;
        index_count += visuals->models[i]->index_count;
    }
    SCOPED Arena scratch = {0};
    size_t stride = PIPELINES[shading][BUCKET_STILL].vertex_stride;
    void *vertices = arena_alloc_raw(&scratch, vertex_count, stride);
    uint32_t *indices = ARENA_RAW_ARRAY(&scratch, uint32_t, index_count);
    uint32_t next = 0;
    for (int32_t i = 0; i < visuals->model_count; i++) {
        const Model *model = visuals->models[i];
        if (models->list[i].shading != shading) continue;
        AtlasBox boxes[1 + MODEL_MAX_TEXTURES] = {0};
        for (int32_t patch = 1; patch <= model->patch_count; patch++)
            boxes[patch] = atlas_find(&plan->atlases[plan->of_model[i]], model->patches[patch].texture);
        for (int32_t index = 0; index < model->index_count; index++)
            indices[models->list[i].first_index + index] = next + model->indices[index];
        for (const ModelVertex *vertex = model->vertices; vertex < model->vertices + model->vertex_count; vertex++)
            if (shading == SHADING_RICH)
                ((RichVertex *)vertices)[next++] = packed_richly(model, boxes, vertex);
            else
                ((MeshVertex *)vertices)[next++] = packed(vertex, vertex->at, vertex->normal);
    }
    return (GpuMesh){
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, vertex_count * stride, vertices}),
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_INDICES, (size_t)index_count * sizeof *indices, indices})};
}

static void upload_atlas(GpuModels *models, Gpu *gpu, const AtlasPlan *plan, int32_t index) {
    SCOPED Arena scratch = {0};
    Image image = atlas_paint(&scratch, &plan->atlases[index]);
    GpuTexture atlas =
        gpu_texture_create(gpu, &(GpuTextureDesc){image.width, image.height, 4, image.texels, GPU_PICTURE});
    bool is_first = true;
    for (int32_t i = 0; i < models->visuals->model_count; i++) {
        if (plan->of_model[i] != index) continue;
        models->list[i].atlas = atlas;
        models->list[i].owns_atlas = is_first;
        is_first = false;
    }
}

static GpuModel upload_poses(Gpu *gpu, const Model *model) {
    GpuModel held = {.shading =
                         model->patch_count || model->skinned || model->two_sided ? SHADING_RICH : SHADING_SIMPLE};
    SCOPED Arena scratch = {0};
    int32_t count = model->frame_count * model->joint_count;
    int32_t rows = (count + POSES_PER_ROW - 1) / POSES_PER_ROW;
    JointPose *poses = ARENA_ARRAY(&scratch, JointPose, rows * POSES_PER_ROW);
    memcpy(poses, model->poses, (size_t)count * sizeof *poses);
    held.poses = gpu_texture_create(gpu, &(GpuTextureDesc){3 * POSES_PER_ROW, rows, 4, poses, GPU_FLOATS});
    return held;
}

GpuModels gpu_models_create(Gpu *gpu, const Visuals *visuals) {
    GpuModels models = {.visuals = visuals};
    SCOPED Arena scratch = {0};
    AtlasPlan plan = atlas_plan(&scratch, visuals->models, visuals->model_count);
    for (int32_t i = 0; i < visuals->model_count; i++) models.list[i] = upload_poses(gpu, visuals->models[i]);
    for (int32_t i = 0; i < plan.count; i++) upload_atlas(&models, gpu, &plan, i);
    for (ModelShading shading = 0; shading < SHADING_COUNT; shading++)
        models.meshes[shading] = upload_mesh(&models, gpu, &plan, shading);
    return models;
}

void gpu_models_destroy(const GpuModels *models, Gpu *gpu) {
    for (ModelShading shading = 0; shading < SHADING_COUNT; shading++) gpu_mesh_destroy(gpu, models->meshes[shading]);
    for (int32_t i = 0; i < models->visuals->model_count; i++) {
        gpu_texture_destroy(gpu, models->list[i].poses);
        if (models->list[i].owns_atlas) gpu_texture_destroy(gpu, models->list[i].atlas);
    }
}

void gpu_models_draw(const GpuModels *models, const Pass *pass, const Batches *batches, GpuSlice sorted,
                     DrawBucket bucket) {
    Pass own = *pass;
    for (int32_t model = 0; model < models->visuals->model_count; model++) {
        const GpuModel *held = &models->list[model];
        own.shared.textures[TEXTURE_POSES] = held->poses;
        own.shared.textures[TEXTURE_OWN] = held->atlas;
        for (Section section = 0; section < SECTION_COUNT; section++) {
            Range run = batches_run(batches, bucket, model, section);
            Range indices = models->visuals->models[model]->sections[bucket_detail(bucket)][section];
            indices.first += held->first_index;
            gpu_mesh_draw_instances(models->meshes[held->shading], &own,
                                    &PIPELINES[held->shading][bucket == BUCKET_COARSE ? BUCKET_POSED : bucket], indices,
                                    instances_in(sorted, run));
        }
    }
}
