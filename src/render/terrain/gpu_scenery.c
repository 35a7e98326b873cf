#include "render/terrain/gpu_scenery.h"

/* More than stand on a screen of 8,192 pixels within the distance for meshes. */
enum { MAX_NEAR = 1 << 16 };

/* The pixels to a tile from which each detail is drawn, on a screen of up to 1,080 rows. A software rasteriser is
 * quicker at a few plain triangles than at a big billboard. */
static const float LEAST_SCALES[QUALITY_COUNT][DETAIL_COUNT] = {{22, 7}, {14, 14}, {12, 12}};
/* From further out, on the low tier, the ground's paint stands in for all the scenery. */
static const float LEAST_LOW_SCALE = 4;

/* Grass and flowers are drawn out to this share of the distance for meshes. */
static const float UNDERGROWTH_SHARE = 0.6F;

static Billboard billboard_of(const ModelInstance *instance, const SheetPlan *plan, Prop prop) {
    const SheetRow *sphere = &plan->rows[prop];
    return (Billboard){vector_raised(instance->at, sphere->lift * instance->upright),
                       sphere->radius * (instance->radius + instance->upright) / 2,
                       instance->colour,
                       snorm8(sinf(instance->heading)),
                       snorm8(cosf(instance->heading)),
                       (int8_t)prop,
                       .is_scenery = INT8_MAX};
}

static void upload_billboards(GpuScenery *scenery, Gpu *gpu, const SheetPlan *plan) {
    const Scenery *placed = &scenery->placed;
    int32_t count = 0;
    for (Prop prop = 0; prop < PROP_COUNT; prop++) count += placed->props[prop].count;
    SCOPED Arena scratch = {0};
    Billboard *all = ARENA_RAW_ARRAY(&scratch, Billboard, count);
    Billboard *next = all;
    for (int32_t chunk = 0; chunk < placed->chunk_count; chunk++) {
        for (const Props *props = placed->props; props < placed->props + PROP_COUNT; props++)
            for (int32_t i = 0; i < props->by_chunk[chunk].count && !prop_is_undergrowth(props->kind); i++)
                *next++ = billboard_of(&props->instances[props->by_chunk[chunk].first + i], plan, props->kind);
        scenery->first_billboards[chunk + 1] = (int32_t)(next - all);
    }
    scenery->billboards =
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, (size_t)(next - all) * sizeof *all, all});
}

GpuScenery gpu_scenery_create(Arena *arena, Gpu *gpu, const Surface *surface, const LevelScenery *level_scenery,
                              const SheetPlan *plan) {
    GpuScenery scenery = {surface, level_scenery, .near = ARENA_RAW_ARRAY(arena, ModelInstance, MAX_NEAR)};
    scenery.placed = scenery_place(&scenery.arena, surface, level_scenery, NULL, NULL);
    scenery.first_billboards = ARENA_ARRAY(arena, int32_t, scenery.placed.chunk_count + 1);
    scenery.near_chunks = ARENA_ARRAY(arena, int32_t, scenery.placed.chunk_count);
    scenery.stream = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = MAX_NEAR * sizeof(ModelInstance)});
    upload_billboards(&scenery, gpu, plan);
    scenery.props = gpu_props_create(gpu);
    return scenery;
}

void gpu_scenery_destroy(GpuScenery *scenery, Gpu *gpu) {
    gpu_mesh_destroy(gpu, scenery->props.mesh);
    gpu_buffer_destroy(gpu, scenery->billboards);
    gpu_buffer_destroy(gpu, scenery->stream);
    arena_free(&scenery->arena);
}

void gpu_scenery_reshape(GpuScenery *scenery, Gpu *gpu, const SheetPlan *plan, const DirtyTiles *dirty) {
    Arena arena = {0};
    scenery->placed = scenery_place(&arena, scenery->surface, scenery->level_scenery, &scenery->placed, dirty);
    arena_free(&scenery->arena);
    scenery->arena = arena;
    gpu_buffer_destroy(gpu, scenery->billboards);
    upload_billboards(scenery, gpu, plan);
}

/* Lists the chunks in sight that may have meshes. The billboards are one span, from the first chunk in sight that may
 * have some to the last: the GPU drops what lies between for less than more draws would cost. */
static int32_t sort_chunks(GpuScenery *scenery, const Eye *eye) {
    /* For what leans over a chunk's edge, or casts a shadow over it. */
    enum { OVERHANG = 4 };
    int32_t near_count = 0;
    Range far = {0};
    for (int32_t i = 0; i < scenery->placed.chunk_count; i++) {
        TileBox tiles = scenery->placed.chunks[i];
        vec3s low = vector((float)(tiles.x0 - OVERHANG), -1, (float)(tiles.z0 - OVERHANG));
        vec3s high =
            vector((float)(tiles.x1 + OVERHANG), scenery->surface->highest + OVERHANG, (float)(tiles.z1 + OVERHANG));
        if (!eye_sees_box(eye, low, high)) continue;
        vec3s to_low = glms_vec3_sub(low, eye->position);
        vec3s to_high = glms_vec3_sub(eye->position, high);
        if (glms_vec3_norm(glms_vec3_maxv(glms_vec3_maxv(to_low, to_high), glms_vec3_zero())) < scenery->mesh_distance)
            scenery->near_chunks[near_count++] = i;
        if (glms_vec3_norm(glms_vec3_minv(to_low, to_high)) < scenery->mesh_distance) continue;
        if (!far.count) far.first = scenery->first_billboards[i];
        far.count = scenery->first_billboards[i + 1] - far.first;
    }
    scenery->far_slice =
        (GpuSlice){scenery->billboards, (size_t)far.first * sizeof(Billboard), (size_t)far.count * sizeof(Billboard)};
    return near_count;
}

/* Collects the props whose distance from the eye lies in `between`. */
static void collect_near(GpuScenery *scenery, const Scene *scene, const Props *props, int32_t chunk_count,
                         vec2s between) {
    const Eye *eye = scene->eye;
    float least_radius = scene->quality == QUALITY_LOW && prop_is_undergrowth(props->kind) ? SCENERY_WILD_RADIUS : 0;
    float height = prop_height(props->kind);
    for (int32_t i = 0; i < chunk_count; i++) {
        Range run = props->by_chunk[scenery->near_chunks[i]];
        for (const ModelInstance *prop = props->instances + run.first; prop < props->instances + run.first + run.count;
             prop++) {
            if (prop->radius < least_radius) continue;
            vec3s middle = vector_raised(prop->at, height / 2 * prop->upright);
            float distance = glms_vec3_distance(middle, eye->position);
            if (distance > between.x && distance <= between.y && scenery->near_count < MAX_NEAR &&
                eye_sees(eye, eye_project(eye, middle), prop->radius + height * prop->upright))
                scenery->near[scenery->near_count++] = *prop;
        }
    }
}

void gpu_scenery_prepare(GpuScenery *scenery, const Scene *scene) {
    /* So that rounding leaves no prop to neither the meshes nor the billboards. */
    const float overlap = 0.05F;
    const Eye *eye = scene->eye;
    const float *least_scales = LEAST_SCALES[scene->quality];
    float focal = eye->focal * glm_min(1080 / eye->height, 1);
    bool low = scene->quality == QUALITY_LOW;
    scenery->mesh_distance = focal / least_scales[DETAIL_COARSE];
    int32_t chunk_count = sort_chunks(scenery, eye);
    if (low && eye->focus_scale < LEAST_LOW_SCALE) scenery->far_slice.size = 0;
    scenery->near_count = 0;
    for (Prop prop = 0; prop < PROP_COUNT; prop++) {
        float from = 0;
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            int32_t first = scenery->near_count;
            float to = focal / least_scales[detail] + overlap;
            if (prop_is_undergrowth(prop)) to *= UNDERGROWTH_SHARE;
            if (to > from) collect_near(scenery, scene, &scenery->placed.props[prop], chunk_count, (vec2s){{from, to}});
            scenery->near_runs[prop][detail] = (Range){first, scenery->near_count - first};
            from = to;
        }
    }
}

void gpu_scenery_upload(GpuScenery *scenery, Gpu *gpu) {
    scenery->near_slice =
        gpu_buffer_append(gpu, scenery->stream, scenery->near, (size_t)scenery->near_count * sizeof(ModelInstance));
}

void gpu_scenery_draw(const GpuScenery *scenery, const Pass *pass) {
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            gpu_props_draw(&scenery->props, pass, prop, detail,
                           instances_in(scenery->near_slice, scenery->near_runs[prop][detail]));
}
