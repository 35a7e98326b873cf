/* Instancing of a game's models: a frame's instances are batched by model, and each batch is one draw call. Simple
 * models share one mesh. The rich ones, with textures, a skin or two sides, share another, and cost more to draw. */
#pragma once

#include "render/mesh.h"
#include "render/units/visuals.h"

/* The ways of drawing a model. A posed, a coarse or a cloaked one is animated, and the last two are see-through. */
typedef enum DrawBucket {
    BUCKET_SHADOW,
    BUCKET_POSED,
    BUCKET_STILL,
    BUCKET_COARSE,
    BUCKET_GHOST,
    BUCKET_CLOAKED,
    BUCKET_COUNT
} DrawBucket;

typedef struct Batches {
    ModelInstance *added, *sorted;
    uint16_t *keys; /* of those added */
    int32_t count, capacity;
    Range *runs; /* in `sorted`, by key */
    int32_t model_count;
} Batches;

void batches_init(Batches *batches, Arena *arena, int32_t capacity, int32_t model_count);
void batches_clear(Batches *batches);
/* What is beyond the capacity is dropped, and so is a section that the model lacks. */
void batches_add(Batches *batches, DrawBucket bucket, const UnitVisual *visual, Section section,
                 const ModelInstance *instance);
/* Adds a model's body and its turret. */
void batches_add_whole(Batches *batches, DrawBucket bucket, const UnitVisual *visual, const ModelInstance *instance);
/* Each run keeps the order in which it was added. */
void batches_sort(Batches *batches);
Range batches_run(const Batches *batches, DrawBucket bucket, int32_t model_index, Section section);

static inline Detail bucket_detail(DrawBucket bucket) {
    return bucket == BUCKET_SHADOW || bucket == BUCKET_COARSE ? DETAIL_COARSE : DETAIL_FULL;
}

typedef enum ModelShading { SHADING_SIMPLE, SHADING_RICH, SHADING_COUNT } ModelShading;

typedef struct GpuModel {
    ModelShading shading;
    int32_t first_index; /* in the mesh of its shading */
    GpuTexture poses, atlas;
    bool owns_atlas; /* later models may share it */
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
