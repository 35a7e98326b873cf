#include "render/landscape.h"

#include "render/ground_paint.h"

#include <string.h>

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface) {
    Arena scratch = {0};
    TerrainMesh terrain = terrain_mesh_build(arena, &scratch, surface);
    Landscape landscape = {.surface = surface,
                           .chunks = terrain.chunks,
                           .chunk_count = terrain.chunk_count,
                           .chunk_scales = ARENA_ARRAY(arena, float, terrain.chunk_count),
                           .mesh = gpu_mesh_upload(gpu, &terrain.mesh),
                           .scenery = scenery_place(arena, &scratch, surface, &terrain)};
    GroundPaint paint = ground_paint_bake(&scratch, surface, &landscape.scenery);
    landscape.paint = gpu_texture_create(gpu, &(GpuTextureDesc){paint.width, paint.height, 4, .pixels = paint.texels});
    for (int i = 0; i < PROP_COUNT; i++) {
        Props *props = &landscape.scenery.props[i];
        size_t size = (size_t)props->count * sizeof *props->instances;
        landscape.props[i] = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, size, props->instances});
        props->instances = NULL;
    }
    PropSet set = prop_set_build(&scratch);
    landscape.prop_mesh = gpu_mesh_upload(gpu, &set.mesh);
    memcpy(landscape.prop_ranges, set.ranges, sizeof set.ranges);
    arena_free(&scratch);
    return landscape;
}

void landscape_destroy(const Landscape *landscape, Gpu *gpu) {
    gpu_mesh_destroy(gpu, landscape->mesh);
    gpu_mesh_destroy(gpu, landscape->prop_mesh);
    gpu_texture_destroy(gpu, landscape->paint);
    for (int i = 0; i < PROP_COUNT; i++) gpu_buffer_destroy(gpu, landscape->props[i]);
}

void landscape_cull(Landscape *landscape, const Eye *eye) {
    /* For scenery that leans over a chunk's edge, or stands on its highest ground. */
    enum { OVERHANG = 2 };
    for (int32_t i = 0; i < landscape->chunk_count; i++) {
        TileBox tiles = landscape->chunks[i].tiles;
        vec3s low = vector((float)(tiles.x0 - OVERHANG), MAP_BASE, (float)(tiles.z0 - OVERHANG));
        vec3s high =
            vector((float)(tiles.x1 + OVERHANG), landscape->surface->highest + OVERHANG, (float)(tiles.z1 + OVERHANG));
        vec3s nearest = glms_vec3_minv(glms_vec3_maxv(eye->position, low), high);
        float distance = glm_max(glms_vec3_distance(nearest, eye->position), 1);
        landscape->chunk_scales[i] = eye_sees_box(eye, low, high) ? eye->focal / distance : 0;
    }
}

/* Moves `run` on to the next run of chunks whose scale is above `least` and at most `most`. */
static bool next_run(const Landscape *landscape, float least, float most, Range *run) {
    *run = (Range){run->first + run->count, 0};
    for (int32_t i = run->first; i < landscape->chunk_count; i++) {
        if (landscape->chunk_scales[i] > least && landscape->chunk_scales[i] <= most)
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

void landscape_draw(const Landscape *landscape, const Pass *pass, TerrainLayer layer, Pipeline pipeline) {
    for (Range run = {0}; next_run(landscape, 0, INFINITY, &run);) {
        const Chunk *chunks = &landscape->chunks[run.first];
        Range range = range_through(chunks[0].layers[layer], chunks[run.count - 1].layers[layer]);
        GpuDraw draw = gpu_mesh_draw(landscape->mesh, pass, pipeline, range);
        gpu_draw(pass->gpu, &draw);
    }
}

void landscape_draw_scenery(const Landscape *landscape, const Pass *pass) {
    /* Pixels to a tile, around each detail. */
    static const float SCALES[DETAIL_COUNT + 1] = {INFINITY, 18, 0};
    /* From further out the ground's paint stands in for the scenery: for all of it at once, or a seam would show. */
    const float least_scale = 4;
    if (!next_run(landscape, least_scale, INFINITY, &(Range){0})) return;
    for (int i = 0; i < PROP_COUNT; i++) {
        const Props *props = &landscape->scenery.props[i];
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            for (Range run = {0}; next_run(landscape, SCALES[detail + 1], SCALES[detail], &run);) {
                Range range = range_through(props->by_chunk[run.first], props->by_chunk[run.first + run.count - 1]);
                GpuSlice instances = {landscape->props[i], (size_t)range.first * sizeof(ModelInstance),
                                      (size_t)range.count * sizeof(ModelInstance)};
                gpu_mesh_draw_instances(landscape->prop_mesh, pass, PIPELINE_MODEL, landscape->prop_ranges[i][detail],
                                        instances);
            }
    }
}
