/* A frame's instances of models, gathered in any order and then sorted into one run for each draw. */
#pragma once

#include "render/instance.h"
#include "render/units/visuals.h"

/* The ways of drawing a model. Only a posed one is animated. */
typedef enum DrawBucket {
    BUCKET_SHADOW,
    BUCKET_POSED,
    BUCKET_STILL,
    BUCKET_COARSE,
    BUCKET_GHOST,
    BUCKET_COUNT
} DrawBucket;

typedef struct Batches {
    ModelInstance *added, *sorted;
    uint16_t *keys; /* of those added */
    int32_t count, capacity;
    Range runs[BUCKET_COUNT * RULES_MAX_TYPES * SECTION_COUNT]; /* in `sorted`, by key */
} Batches;

void batches_init(Batches *batches, Arena *arena, int32_t capacity);
void batches_clear(Batches *batches);
/* What is beyond the capacity is dropped, and so is a section that the model lacks. */
void batches_add(Batches *batches, DrawBucket bucket, const UnitVisual *visual, Section section,
                 const ModelInstance *instance);
/* Its body and its turret. */
void batches_add_whole(Batches *batches, DrawBucket bucket, const UnitVisual *visual, const ModelInstance *instance);
/* Each run keeps the order in which it was added. */
void batches_sort(Batches *batches);
Range batches_run(const Batches *batches, DrawBucket bucket, int32_t model_index, Section section);

static inline Detail bucket_detail(DrawBucket bucket) {
    return bucket == BUCKET_SHADOW || bucket == BUCKET_COARSE ? DETAIL_COARSE : DETAIL_FULL;
}
