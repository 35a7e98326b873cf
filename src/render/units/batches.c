#include "render/units/batches.h"

#include <string.h>

static int32_t key_of(DrawBucket bucket, int32_t model_index, Section section) {
    return ((int32_t)bucket * RULES_MAX_TYPES + model_index) * SECTION_COUNT + (int32_t)section;
}

void batches_init(Batches *batches, Arena *arena, int32_t capacity) {
    batches->added = ARENA_RAW_ARRAY(arena, ModelInstance, capacity);
    batches->sorted = ARENA_RAW_ARRAY(arena, ModelInstance, capacity);
    batches->keys = ARENA_RAW_ARRAY(arena, uint16_t, capacity);
    batches->capacity = capacity;
    batches_clear(batches);
}

void batches_clear(Batches *batches) {
    batches->count = 0;
    memset(batches->runs, 0, sizeof batches->runs);
}

void batches_add(Batches *batches, DrawBucket bucket, const UnitVisual *visual, Section section,
                 const ModelInstance *instance) {
    if (batches->count == batches->capacity || !visual->model->sections[bucket_detail(bucket)][section].count) return;
    int32_t key = key_of(bucket, visual->model_index, section);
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
    for (int key = 0; key < COUNT_OF(batches->runs); key++) {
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
    return batches->runs[key_of(bucket, model_index, section)];
}
