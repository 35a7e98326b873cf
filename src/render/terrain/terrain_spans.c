#include "render/terrain/terrain_spans.h"

/* A gap of up to this many indices is always drawn. */
enum { SMALL_GAP = 3 * 64 };

static int32_t gap_after(const Range *range) {
    return range[1].first - range[0].first - range[0].count;
}

/* `range` comes after all that they hold. */
static void spans_add(Spans *spans, Range range, int most) {
    if (!range.count) return;
    Range *ranges = spans->ranges;
    ranges[spans->count++] = range;
    if (spans->count == 1) return;
    int least = spans->count - 2;
    if (gap_after(&ranges[least]) > SMALL_GAP) {
        if (spans->count <= most) return;
        for (int i = 0; i < spans->count - 2; i++)
            if (gap_after(&ranges[i]) < gap_after(&ranges[least])) least = i;
    }
    ranges[least].count += gap_after(&ranges[least]) + ranges[least + 1].count;
    spans->count--;
    for (int i = least + 1; i < spans->count; i++) ranges[i] = ranges[i + 1];
}

static void add_chunk(TerrainSpans *spans, const Chunk *chunk, int most) {
    for (TerrainLayer layer = 0; layer < LAYER_COUNT; layer++)
        spans_add(&spans->layers[layer], chunk->layers[layer], most);
}

TerrainSpans terrain_spans_seen(const TerrainMesh *terrain, const Eye *eye) {
    TerrainSpans spans = {0};
    for (const Chunk *chunk = terrain->chunks; chunk < terrain->chunks + terrain->chunk_count; chunk++)
        if (eye_sees_box(eye, chunk->low, chunk->high)) add_chunk(&spans, chunk, MOST_SPANS);
    return spans;
}

TerrainSpans terrain_spans_casting(const TerrainMesh *terrain, const Eye *eye, vec3s sun) {
    TerrainSpans spans = {0};
    for (const Chunk *chunk = terrain->chunks; chunk < terrain->chunks + terrain->chunk_count; chunk++) {
        float longest = (MAP_BASE - chunk->high.y) / sun.y;
        vec3s low = glms_vec3_minv(chunk->low, vector_step(chunk->low, sun, longest));
        vec3s high = glms_vec3_maxv(chunk->high, vector_step(chunk->high, sun, longest));
        if (eye_sees_box(eye, low, high)) add_chunk(&spans, chunk, MOST_CASTING_SPANS);
    }
    return spans;
}
