#include "render/gpu_scenery.h"

#include <string.h>

extern const Shader MODEL_VERT, MODEL_FRAG;

static const GpuPipelineDesc PROP_PIPELINE = {MODEL_VERT,
                                              MODEL_FRAG,
                                              {MESH_ATTRIBUTES, INSTANCE_ATTRIBUTES},
                                              sizeof(MeshVertex),
                                              .instance_stride = sizeof(ModelInstance)};

GpuScenery gpu_scenery_create(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *placed) {
    GpuScenery scenery = {surface, *placed, .chunk_scales = ARENA_ARRAY(arena, float, placed->chunk_count)};
    for (int i = 0; i < PROP_COUNT; i++) {
        const Props *props = &placed->props[i];
        size_t size = (size_t)props->count * sizeof *props->instances;
        scenery.instances[i] = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, size, props->instances});
    }
    Arena scratch = {0};
    PropSet set = prop_set_build(&scratch);
    scenery.mesh = gpu_mesh_upload(gpu, &set.mesh);
    memcpy(scenery.ranges, set.ranges, sizeof set.ranges);
    arena_free(&scratch);
    return scenery;
}

void gpu_scenery_destroy(const GpuScenery *scenery, Gpu *gpu) {
    gpu_mesh_destroy(gpu, scenery->mesh);
    for (int i = 0; i < PROP_COUNT; i++) gpu_buffer_destroy(gpu, scenery->instances[i]);
}

void gpu_scenery_cull(GpuScenery *scenery, const Eye *eye) {
    /* For scenery that leans over a chunk's edge, or stands on its highest ground. */
    enum { OVERHANG = 2 };
    for (int32_t i = 0; i < scenery->placed.chunk_count; i++) {
        TileBox tiles = scenery->placed.chunks[i];
        vec3s low = vector((float)(tiles.x0 - OVERHANG), MAP_BASE, (float)(tiles.z0 - OVERHANG));
        vec3s high =
            vector((float)(tiles.x1 + OVERHANG), scenery->surface->highest + OVERHANG, (float)(tiles.z1 + OVERHANG));
        vec3s nearest = glms_vec3_minv(glms_vec3_maxv(eye->position, low), high);
        float distance = glm_max(glms_vec3_distance(nearest, eye->position), 1);
        scenery->chunk_scales[i] = eye_sees_box(eye, low, high) ? eye->focal / distance : 0;
    }
}

/* Moves `run` on to the next run of chunks whose scale is above `least` and at most `most`. */
static bool next_run(const GpuScenery *scenery, float least, float most, Range *run) {
    *run = (Range){run->first + run->count, 0};
    for (int32_t i = run->first; i < scenery->placed.chunk_count; i++) {
        if (scenery->chunk_scales[i] > least && scenery->chunk_scales[i] <= most)
            run->count++;
        else if (run->count)
            break;
        else
            run->first++;
    }
    return run->count > 0;
}

static Range range_through(Range first, Range last) {
    return (Range){first.first, last.first + last.count - first.first};
}

void gpu_scenery_draw(const GpuScenery *scenery, const Pass *pass) {
    /* Pixels to a tile, around each detail. */
    static const float SCALES[DETAIL_COUNT + 1] = {INFINITY, 18, 0};
    /* From further out the ground's paint stands in for the scenery: for all of it at once, or a seam would show. */
    const float least_scale = 4;
    if (!next_run(scenery, least_scale, INFINITY, &(Range){0})) return;
    for (int i = 0; i < PROP_COUNT; i++) {
        const Props *props = &scenery->placed.props[i];
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            for (Range run = {0}; next_run(scenery, SCALES[detail + 1], SCALES[detail], &run);) {
                Range range = range_through(props->by_chunk[run.first], props->by_chunk[run.first + run.count - 1]);
                GpuSlice instances = {scenery->instances[i], (size_t)range.first * sizeof(ModelInstance),
                                      (size_t)range.count * sizeof(ModelInstance)};
                gpu_mesh_draw_instances(scenery->mesh, pass, &PROP_PIPELINE, scenery->ranges[i][detail], instances);
            }
    }
}
