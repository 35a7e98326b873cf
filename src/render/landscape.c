#include "render/landscape.h"

#include "render/ground_paint.h"

extern const Shader TERRAIN_VERT, GROUND_FRAG, CLIFF_FRAG, WATER_FRAG, REGIONS_FRAG;

#define TERRAIN_PIPELINE(fragment_shader, translucent)                                        \
    {                                                                                         \
        TERRAIN_VERT, fragment_shader, {MESH_ATTRIBUTES}, sizeof(MeshVertex),                 \
            .depth = (translucent) ? GPU_DEPTH_TEST : GPU_DEPTH_WRITE, .blend = (translucent) \
    }

static const GpuPipelineDesc GROUND_PIPELINE = TERRAIN_PIPELINE(GROUND_FRAG, false);
static const GpuPipelineDesc CLIFF_PIPELINE = TERRAIN_PIPELINE(CLIFF_FRAG, false);
static const GpuPipelineDesc WATER_PIPELINE = TERRAIN_PIPELINE(WATER_FRAG, true);
static const GpuPipelineDesc REGIONS_PIPELINE = TERRAIN_PIPELINE(REGIONS_FRAG, true);

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery) {
    Arena scratch = {0};
    TerrainMesh terrain = terrain_mesh_build(arena, &scratch, surface);
    Landscape landscape = {.surface = surface,
                           .chunks = terrain.chunks,
                           .chunk_count = terrain.chunk_count,
                           .chunk_scales = ARENA_ARRAY(arena, float, terrain.chunk_count),
                           .mesh = gpu_mesh_upload(gpu, &terrain.mesh)};
    GroundPaint paint = ground_paint_bake(&scratch, surface, scenery);
    landscape.paint = gpu_texture_create(gpu, &(GpuTextureDesc){paint.width, paint.height, 4, .pixels = paint.texels});
    arena_free(&scratch);
    return landscape;
}

void landscape_destroy(const Landscape *landscape, Gpu *gpu) {
    gpu_mesh_destroy(gpu, landscape->mesh);
    gpu_texture_destroy(gpu, landscape->paint);
}

void landscape_prepare(Landscape *landscape, const Scene *scene) {
    const Eye *eye = scene->eye;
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

static void draw_layer(const Landscape *landscape, const Pass *pass, TerrainLayer layer,
                       const GpuPipelineDesc *pipeline) {
    for (Range run = {0}; next_run(landscape, 0, INFINITY, &run);) {
        const Chunk *chunks = &landscape->chunks[run.first];
        Range range = range_through(chunks[0].layers[layer], chunks[run.count - 1].layers[layer]);
        GpuDraw draw = gpu_mesh_draw(landscape->mesh, pass, pipeline, range);
        gpu_draw(pass->gpu, &draw);
    }
}

void landscape_draw_solid(const Landscape *landscape, const Pass *pass) {
    if (pass->variant == VARIANT_CASTING) return;
    draw_layer(landscape, pass, LAYER_CLIFFS, &CLIFF_PIPELINE);
    draw_layer(landscape, pass, LAYER_GROUND, &GROUND_PIPELINE);
}

void landscape_draw_regions(const Landscape *landscape, const Pass *pass) {
    draw_layer(landscape, pass, LAYER_GROUND, &REGIONS_PIPELINE);
}

void landscape_draw_water(const Landscape *landscape, const Pass *pass) {
    draw_layer(landscape, pass, LAYER_WATER, &WATER_PIPELINE);
}
