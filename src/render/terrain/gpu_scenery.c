#include "render/terrain/gpu_scenery.h"

/* More than stand on a screen of 8,192 pixels within the distance for meshes. */
enum { MAX_NEAR = 1 << 16 };

/* The pixels to a tile from which each detail is drawn, on a screen of up to 1,080 rows. A software rasteriser is
 * quicker at a few plain triangles than at a big billboard. */
static const float LEAST_SCALES[QUALITY_COUNT][DETAIL_COUNT] = {{22, 7}, {14, 14}, {12, 12}};
/* From further out, on the low tier, the ground's paint stands in for all the scenery. */
static const float LEAST_LOW_SCALE = 4;

/* The triangles of a game's own models that a frame may draw. Beyond them, billboards come nearer. */
static const float TRIANGLE_BUDGETS[QUALITY_COUNT] = {150e3F, 1.5e6F, 4e6F};

/* Grass and flowers are drawn out to this share of the distance for meshes. */
static const float UNDERGROWTH_SHARE = 0.6F;

static Billboard billboard_of(const ModelInstance *instance, const SheetPlan *plan, int32_t prop) {
    const SheetRow *sphere = &plan->rows[prop];
    return (Billboard){vector_raised(instance->at, sphere->lift * instance->upright),
                       sphere->radius * (instance->radius + instance->upright) / 2,
                       instance->colour,
                       snorm8(sinf(instance->heading)),
                       snorm8(cosf(instance->heading)),
                       (int8_t)(prop % (1 << sheet_block_bits(plan))),
                       .is_scenery = INT8_MAX,
                       .block = (uint8_t)(prop >> sheet_block_bits(plan))};
}

static void upload_billboards(GpuScenery *scenery, Gpu *gpu, const SheetPlan *plan) {
    const Scenery *placed = &scenery->placed;
    int32_t count = 0;
    for (int32_t prop = 0; prop < placed->prop_count; prop++) count += placed->props[prop].count;
    SCOPED Arena scratch = {0};
    Billboard *all = ARENA_RAW_ARRAY(&scratch, Billboard, count);
    Billboard *next = all;
    for (int32_t chunk = 0; chunk < placed->chunk_count; chunk++) {
        for (const Props *props = placed->props; props < placed->props + placed->prop_count; props++)
            for (int32_t i = 0; i < props->by_chunk[chunk].count && !props->look.is_undergrowth; i++)
                *next++ = billboard_of(&props->instances[props->by_chunk[chunk].first + i], plan,
                                       (int32_t)(props - placed->props));
        scenery->first_billboards[chunk + 1] = (int32_t)(next - all);
    }
    scenery->billboards =
        gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, (size_t)(next - all) * sizeof *all, all});
}

GpuScenery gpu_scenery_create(Arena *arena, Gpu *gpu, const SceneryDesc *desc, const SheetPlan *plan) {
    GpuScenery scenery = {*desc, .near = ARENA_RAW_ARRAY(arena, ModelInstance, MAX_NEAR)};
    scenery.placed = scenery_place(&scenery.arena, desc, NULL, NULL);
    scenery.first_billboards = ARENA_ARRAY(arena, int32_t, scenery.placed.chunk_count + 1);
    scenery.near_chunks = ARENA_ARRAY(arena, int32_t, scenery.placed.chunk_count);
    int32_t batched = scenery.placed.prop_count > PROP_COUNT ? 2 * MAX_NEAR : 0;
    batches_init(&scenery.batches, arena, batched, plan->model_count);
    size_t size = (size_t)(MAX_NEAR + batched) * sizeof(ModelInstance) + GPU_APPEND_ALIGNMENT;
    scenery.stream = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = size});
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
    scenery->placed = scenery_place(&arena, &scenery->desc, &scenery->placed, dirty);
    arena_free(&scenery->arena);
    scenery->arena = arena;
    gpu_buffer_destroy(gpu, scenery->billboards);
    upload_billboards(scenery, gpu, plan);
}

/* Lists the chunks in sight that may have meshes. The billboards are one span, from the first chunk in sight that may
 * have some to the last: the GPU drops what lies between for less than more draws would cost. */
static int32_t sort_chunks(GpuScenery *scenery, const Eye *eye) {
    /* For what leans over a chunk's edge, or casts a shadow over it. */
    int32_t overhang = int_max(scenery->placed.reach, 4);
    int32_t near_count = 0;
    Range far = {0};
    for (int32_t i = 0; i < scenery->placed.chunk_count; i++) {
        TileBox tiles = scenery->placed.chunks[i];
        vec3s low = vector((float)(tiles.x0 - overhang), -1, (float)(tiles.z0 - overhang));
        vec3s high = vector((float)(tiles.x1 + overhang), scenery->desc.surface->highest + (float)overhang,
                            (float)(tiles.z1 + overhang));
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
    bool is_plant = props->look.is_undergrowth && !props->look.visual;
    float least_radius = scene->quality == QUALITY_LOW && is_plant ? SCENERY_WILD_RADIUS : 0;
    float height = props->look.height;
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

/* `full_distance` is how far the full detail reaches. */
static void collect_meshes(GpuScenery *scenery, const Scene *scene, float full_distance) {
    /* So that rounding leaves no prop to neither the meshes nor the billboards. */
    const float overlap = 0.05F;
    int32_t chunk_count = sort_chunks(scenery, scene->eye);
    scenery->near_count = 0;
    for (int32_t prop = 0; prop < scenery->placed.prop_count; prop++) {
        const Props *props = &scenery->placed.props[prop];
        float from = 0;
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            int32_t first = scenery->near_count;
            float to = glm_min(detail == DETAIL_FULL ? full_distance : FLT_MAX, scenery->mesh_distance) + overlap;
            if (props->look.is_undergrowth) to *= UNDERGROWTH_SHARE;
            if (to > from && props->count) collect_near(scenery, scene, props, chunk_count, (vec2s){{from, to}});
            scenery->near_runs[prop][detail] = (Range){first, scenery->near_count - first};
            from = to;
        }
    }
}

/* How far from the eye the game's models that were collected stay within a budget of triangles. */
static float affordable_distance(const GpuScenery *scenery, const Eye *eye, float budget) {
    enum { RINGS = 128 };
    float triangles[RINGS + 1] = {0};
    for (int32_t prop = PROP_COUNT; prop < scenery->placed.prop_count; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Range run = scenery->near_runs[prop][detail];
            for (int32_t i = run.first; i < run.first + run.count; i++) {
                float share = glms_vec3_distance(scenery->near[i].at, eye->position) / scenery->mesh_distance;
                triangles[int_min((int32_t)(share * RINGS), RINGS)] +=
                    (float)scenery->placed.props[prop].look.visual->triangles[detail];
            }
        }
    for (int ring = 0; ring < RINGS; ring++) {
        budget -= triangles[ring];
        if (budget < 0) return scenery->mesh_distance * (float)ring / RINGS;
    }
    return scenery->mesh_distance;
}

static const DrawBucket BUCKETS[DETAIL_COUNT] = {[DETAIL_FULL] = BUCKET_STILL, [DETAIL_COARSE] = BUCKET_COARSE};

static void batch_models(GpuScenery *scenery) {
    batches_clear(&scenery->batches);
    for (int32_t prop = PROP_COUNT; prop < scenery->placed.prop_count; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Range run = scenery->near_runs[prop][detail];
            for (int32_t i = run.first; i < run.first + run.count; i++)
                batches_add_whole(&scenery->batches, BUCKETS[detail], scenery->placed.props[prop].look.visual,
                                  &scenery->near[i]);
        }
    batches_sort(&scenery->batches);
}

void gpu_scenery_prepare(GpuScenery *scenery, const Scene *scene) {
    const Eye *eye = scene->eye;
    const float *least_scales = LEAST_SCALES[scene->quality];
    float focal = eye->focal * glm_min(1080 / eye->height, 1);
    scenery->mesh_distance = focal / least_scales[DETAIL_COARSE];
    float full_distance = focal / least_scales[DETAIL_FULL];
    float budget = TRIANGLE_BUDGETS[scene->quality];
    collect_meshes(scenery, scene, full_distance);
    if (affordable_distance(scenery, eye, budget) < scenery->mesh_distance) {
        /* Half of the budget is left for the coarse level. */
        full_distance = glm_min(full_distance, affordable_distance(scenery, eye, budget / 2));
        collect_meshes(scenery, scene, full_distance);
        scenery->mesh_distance = affordable_distance(scenery, eye, budget);
        collect_meshes(scenery, scene, full_distance);
    }
    if (scenery->batches.capacity) batch_models(scenery);
    if (scene->quality == QUALITY_LOW && eye->focus_scale < LEAST_LOW_SCALE) scenery->far_slice.size = 0;
}

void gpu_scenery_upload(GpuScenery *scenery, Gpu *gpu) {
    Range last_built_in = scenery->near_runs[PROP_COUNT - 1][DETAIL_COUNT - 1];
    scenery->near_slice =
        gpu_buffer_append(gpu, scenery->stream, scenery->near,
                          (size_t)(last_built_in.first + last_built_in.count) * sizeof(ModelInstance));
    if (scenery->batches.capacity)
        scenery->batches_slice = gpu_buffer_append(gpu, scenery->stream, scenery->batches.sorted,
                                                   (size_t)scenery->batches.count * sizeof(ModelInstance));
}

void gpu_scenery_draw(const GpuScenery *scenery, const GpuModels *models, const Pass *pass) {
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            gpu_props_draw(&scenery->props, pass, prop, detail,
                           instances_in(scenery->near_slice, scenery->near_runs[prop][detail]));
    for (Detail detail = 0; detail < DETAIL_COUNT && scenery->batches.count; detail++)
        gpu_models_draw(models, pass, &scenery->batches, scenery->batches_slice, BUCKETS[detail]);
}
