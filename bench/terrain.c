/* Compares four ways to draw just the terrain that is in sight, on OpenGL ES: bench_terrain [WIDTH HEIGHT].
 * All four draw the ground of one generated map, 1,024 tiles square, along one camera path. They take turns at every
 * frame, so that whatever else the machine does falls on them alike. */
#include "gpu/gles/gles.h"
#include "map/generator/generate.h"
#include "render/mesh.h"
#include "render/painter.h"
#include "render/terrain/terrain_mesh.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

extern const Shader TERRAIN_VERT, CLIFF_FRAG;

enum { MAP_SIDE = 1024, CHUNKS_ACROSS = MAP_SIDE / CHUNK_SIDE, CHUNK_COUNT = CHUNKS_ACROSS * CHUNKS_ACROSS };
enum { FRAMES = 120, ROUNDS = 5 };
/* The camera rests for the last few frames of every so many. */
enum { STRETCH_FRAMES = 12, RESTING_FRAMES = 4 };
/* A run of fewer indices than this is copied rather than given a draw of its own. */
enum { BIG_SPAN = 3 * 1024 };

/* The solid layers. */
enum { LAYERS_DRAWN = LAYER_WATER };

/* The engine's plainest shading of terrain. */
static const GpuPipelineDesc PIPELINE = {
    TERRAIN_VERT, CLIFF_FRAG, {MESH_ATTRIBUTES}, .vertex_stride = sizeof(MeshVertex)};

/* The mesh with its chunks in one order. */
typedef struct Layout {
    TerrainMesh terrain;
    GpuMesh mesh;
} Layout;

/* What a way draws of a layer: ranges of its layout's indices, and one range of its own stream. */
typedef struct Plan {
    Range spans[CHUNK_COUNT];
    int32_t span_count;
    Range rebuilt;
} Plan;

typedef struct Way Way;
typedef void Planner(Way *way, const Eye *eye);

struct Way {
    const char *name;
    Planner *plan;
    const Layout *layout;
    Plan plans[LAYERS_DRAWN];
    GpuBuffer stream;
    uint32_t *indices; /* for the stream */
    int32_t index_count;
    double submit_ms[ROUNDS], total_ms[ROUNDS];
    int64_t draws, triangles, most_draws, bytes;
};

/* Skirts are drawn only from near by, as on the low tier at 1280x720. */
static int layers_seen(const Eye *eye) {
    return eye->focal / eye->focus_scale < 125 ? LAYERS_DRAWN : LAYER_SKIRTS;
}

/* Runs of adjacent chunks that are in sight. */
static void plan_runs(Way *way, const Eye *eye) {
    for (const Chunk *chunk = way->layout->terrain.chunks; chunk < way->layout->terrain.chunks + CHUNK_COUNT; chunk++) {
        if (!eye_sees_box(eye, chunk->low, chunk->high)) continue;
        for (int layer = 0; layer < layers_seen(eye); layer++) {
            Plan *plan = &way->plans[layer];
            Range range = chunk->layers[layer];
            Range *last = &plan->spans[int_max(plan->span_count - 1, 0)];
            if (plan->span_count && last->first + last->count == range.first)
                last->count += range.count;
            else if (range.count)
                plan->spans[plan->span_count++] = range;
        }
    }
}

static void plan_merged(Way *way, const Eye *eye) {
    TerrainSpans seen = terrain_spans_seen(&way->layout->terrain, eye);
    for (int layer = 0; layer < layers_seen(eye); layer++) {
        const Spans *spans = &seen.layers[layer];
        way->plans[layer].span_count = spans->count;
        memcpy(way->plans[layer].spans, spans->ranges, sizeof spans->ranges);
    }
}

static void rebuild_runs_under(Way *way, int32_t least) {
    for (Plan *plan = way->plans; plan < way->plans + LAYERS_DRAWN; plan++) {
        int32_t first = way->index_count;
        int32_t kept = 0;
        for (const Range *span = plan->spans; span < plan->spans + plan->span_count; span++) {
            if (span->count >= least) {
                plan->spans[kept++] = *span;
                continue;
            }
            memcpy(&way->indices[way->index_count], &way->layout->terrain.mesh.indices[span->first],
                   (size_t)span->count * sizeof *way->indices);
            way->index_count += span->count;
        }
        plan->span_count = kept;
        plan->rebuilt = (Range){first, way->index_count - first};
    }
}

static void plan_rebuilt(Way *way, const Eye *eye) {
    plan_runs(way, eye);
    rebuild_runs_under(way, INT32_MAX);
}

static void plan_mixed(Way *way, const Eye *eye) {
    plan_runs(way, eye);
    rebuild_runs_under(way, BIG_SPAN);
}

static void plan_anew(Way *way, const Eye *eye) {
    way->index_count = 0;
    for (int layer = 0; layer < LAYERS_DRAWN; layer++) way->plans[layer].span_count = 0;
    way->plan(way, eye);
}

static Layout in_rows(Arena *arena, Gpu *gpu, const TerrainMesh *from) {
    Layout layout = {.terrain = *from};
    TerrainMesh *terrain = &layout.terrain;
    terrain->chunks = ARENA_ARRAY(arena, Chunk, CHUNK_COUNT);
    for (const Chunk *chunk = from->chunks; chunk < from->chunks + CHUNK_COUNT; chunk++)
        terrain->chunks[chunk->tiles.z0 / CHUNK_SIDE * CHUNKS_ACROSS + chunk->tiles.x0 / CHUNK_SIDE] = *chunk;
    /* The vertices move too, since a driver may shade all that lie between a draw's least index and its greatest. */
    Mesh *mesh = &terrain->mesh;
    mesh_allocate(mesh, arena);
    for (int layer = 0; layer < LAYERS_DRAWN; layer++)
        for (Chunk *chunk = terrain->chunks; chunk < terrain->chunks + CHUNK_COUNT; chunk++) {
            Range *range = &chunk->layers[layer];
            const uint32_t *indices = &from->mesh.indices[range->first];
            range->first = mesh->index_count;
            if (!range->count) continue;
            uint32_t vertex_count = indices[range->count - 1] + 1 - indices[0];
            memcpy(&mesh->vertices[mesh->vertex_count], &from->mesh.vertices[indices[0]],
                   vertex_count * sizeof(MeshVertex));
            for (int32_t i = 0; i < range->count; i++)
                mesh->indices[mesh->index_count++] = indices[i] - indices[0] + (uint32_t)mesh->vertex_count;
            mesh->vertex_count += (int32_t)vertex_count;
        }
    layout.mesh = gpu_mesh_upload(gpu, mesh);
    return layout;
}

static bool moves(int frame) {
    return frame % STRETCH_FRAMES < STRETCH_FRAMES - RESTING_FRAMES;
}

/* A tour that turns once round. It is mostly as near as a player is, and draws back to the whole map once. */
static Eye eye_at(int frame, int width, int height) {
    while (!moves(frame)) frame--;
    float turn = 2 * GLM_PIf * (float)frame / FRAMES;
    float out = powf(sinf(turn / 2), 16);
    float distance = 30 * powf(60, out);
    vec3s focus = vector(MAP_SIDE * (0.5F + 0.4F * (1 - out) * sinf(2 * turn)), 0,
                         MAP_SIDE * (0.5F + 0.4F * (1 - out) * cosf(3 * turn)));
    vec3s back = vector_turned(vector(0, sinf(0.92F), cosf(0.92F)), turn);
    return eye_look(vector_step(focus, back, distance), focus, width, height);
}

static double cpu_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void draw_range(const Pass *pass, GpuMesh mesh, Range range) {
    GpuDraw draw = gpu_mesh_draw(mesh, pass, &PIPELINE, range);
    gpu_draw(pass->gpu, &draw);
}

static void draw_frame(Way *way, Painter *painter, GpuTexture fog, const Eye *eye, bool moved) {
    Gpu *gpu = painter_gpu(painter);
    FrameUniforms uniforms = {eye->view_projection, .focal = eye->focal, .skylight = GLMS_VEC3_ONE_INIT,
                              .map_size = {{MAP_SIDE, MAP_SIDE}}, .screen_size = {{eye->width, eye->height}}};
    if (!painter_begin_frame(painter, &uniforms, NULL)) return;
    /* On this backend a stream keeps its bytes until it is next written. */
    if (moved) {
        plan_anew(way, eye);
        way->bytes +=
            (int64_t)gpu_buffer_append(gpu, way->stream, way->indices, (size_t)way->index_count * sizeof *way->indices)
                .size;
    }
    Pass pass = painter_begin_pass(painter);
    pass.shared.textures[TEXTURE_FOG] = fog;
    for (const Plan *plan = way->plans; plan < way->plans + LAYERS_DRAWN; plan++) {
        for (int32_t i = 0; i < plan->span_count; i++) draw_range(&pass, way->layout->mesh, plan->spans[i]);
        draw_range(&pass, (GpuMesh){way->layout->mesh.vertices, way->stream}, plan->rebuilt);
    }
    painter_end_frame(painter, NULL);
}

static void time_frame(Way *way, Painter *painter, GpuTexture fog, const Eye *eye, int round, bool moved) {
    Gpu *gpu = painter_gpu(painter);
    double thread_began = cpu_ms(CLOCK_THREAD_CPUTIME_ID);
    double process_began = cpu_ms(CLOCK_PROCESS_CPUTIME_ID);
    draw_frame(way, painter, fog, eye, moved);
    way->submit_ms[round] += (cpu_ms(CLOCK_THREAD_CPUTIME_ID) - thread_began) / FRAMES;
    gpu_wait(gpu);
    way->total_ms[round] += (cpu_ms(CLOCK_PROCESS_CPUTIME_ID) - process_began) / FRAMES;
    GpuCounts counts = gpu_counts(gpu);
    way->draws += counts.draws;
    way->triangles += counts.triangles;
    if (counts.draws > way->most_draws) way->most_draws = counts.draws;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(Way *way) {
    const double frames = ROUNDS * FRAMES;
    qsort(way->submit_ms, ROUNDS, sizeof(double), compare_times);
    qsort(way->total_ms, ROUNDS, sizeof(double), compare_times);
    printf("%-22s %6.2f (%5.2f to %5.2f) %10.2f %7.1f %5d %10.0f %10.0f\n", way->name, way->total_ms[ROUNDS / 2],
           way->total_ms[0], way->total_ms[ROUNDS - 1], way->submit_ms[ROUNDS / 2], (double)way->draws / frames,
           (int)way->most_draws, (double)way->triangles / frames, (double)way->bytes / frames / 1024);
}

static void compare_ways(Arena *arena, Gpu *gpu, const Terrain *terrain, int width, int height) {
    enum { WAY_COUNT = 4 };
    Surface surface = surface_make(arena, terrain);
    Layout zs = {.terrain = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface))};
    zs.mesh = gpu_mesh_upload(gpu, &zs.terrain.mesh);
    Layout rows = in_rows(arena, gpu, &zs.terrain);
    Way *ways = ARENA_ARRAY(arena, Way, WAY_COUNT);
    ways[0] = (Way){"row-order spans", plan_runs, .layout = &rows};
    ways[1] = (Way){"Z-order, gaps merged", plan_merged, .layout = &zs};
    ways[2] = (Way){"rebuilt buffer", plan_rebuilt, .layout = &zs};
    ways[3] = (Way){"big spans and rebuilt", plan_mixed, .layout = &zs};
    for (Way *way = ways; way < ways + WAY_COUNT; way++) {
        way->indices = ARENA_ARRAY(arena, uint32_t, zs.terrain.mesh.index_count);
        /* No bigger than the path needs, since the driver makes it anew for each rebuilding. */
        int32_t most = 1;
        for (int frame = 0; frame < FRAMES; frame++) {
            Eye eye = eye_at(frame, width, height);
            plan_anew(way, &eye);
            most = int_max(most, way->index_count);
        }
        way->stream =
            gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_INDICES, .size = (size_t)most * sizeof *way->indices});
    }
    Painter *painter = painter_create(arena, gpu);
    GpuTexture fog = gpu_texture_create(gpu, &(GpuTextureDesc){1, 1, 2, .pixels = (uint8_t[]){255, 255}});

    /* The driver compiles its shaders at the first draw. */
    Eye first = eye_at(0, width, height);
    draw_frame(&ways[0], painter, fog, &first, true);
    gpu_wait(gpu);
    for (int round = 0; round < ROUNDS; round++)
        for (int frame = 0; frame < FRAMES; frame++) {
            Eye eye = eye_at(frame, width, height);
            for (int turn = 0; turn < WAY_COUNT; turn++)
                time_frame(&ways[(frame + round + turn) % WAY_COUNT], painter, fog, &eye, round, moves(frame));
        }
    printf("%s, %dx%d. Means for a frame; times are CPU ms, the median of %d rounds.\n", gpu_name(gpu), width, height,
           ROUNDS);
    printf("%-22s %23s %10s %7s %5s %10s %10s\n", "way", "all threads", "our thread", "draws", "most", "triangles",
           "KB sent");
    for (Way *way = ways; way < ways + WAY_COUNT; way++) report(way);
}

int main(int argc, char **argv) {
    long width = argc == 3 ? strtol(argv[1], NULL, 10) : 1280;
    long height = argc == 3 ? strtol(argv[2], NULL, 10) : 720;
    if ((argc != 1 && argc != 3) || width < 1 || width > 8192 || height < 1 || height > 8192) {
        (void)fputs("usage: bench_terrain [WIDTH HEIGHT], each from 1 to 8192\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Diag diag = {0};
    Level level;
    GpuGlesContext context;
    Gpu *gpu = NULL;
    if (generate_level(&arena, &(MapRecipe){1, MAP_SIDE, MAP_SIDE, 8, LAND_HIGHLAND}, &(MapGame){0}, &level, &diag) &&
        gles_open_offscreen(&context, false, &diag))
        gpu = gpu_gles_create(&context, false, &diag);
    if (gpu) compare_ways(&arena, gpu, &level.terrain, (int)width, (int)height);
    bool done = gpu && gpu_destroy(gpu, &diag);
    (void)fputs(diag.text, stderr);
    arena_free(&arena);
    return !done;
}
