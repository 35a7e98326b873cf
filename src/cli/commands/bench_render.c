#include "cli/commands/bench_render.h"

#include "cli/options.h"
#include "client/controls/camera.h"
#include "client/event_log.h"
#include "os/clock.h"
#include "project/game.h"
#include "render/renderer.h"

/* After these ticks and frames the armies have met, and the drivers have compiled their shaders. */
enum { OPENING_TICKS = 5 * TICKS_PER_SECOND, WARM_FRAMES = 2 };

static const struct {
    const char *name;
    float tiles_down_the_screen; /* 0 for the whole map */
    bool low; /* the camera is tilted as far as it goes, to see the most units that are not yet icons */
} VIEWS[] = {{"whole", 0, false}, {"field", 110, false}, {"close", 30, false}, {"horde", 158, true}};

typedef struct RenderedBattle {
    Match *match;
    Gpu *gpu;
    Renderer *renderer;
    Surface surface;
    View view;
    EventLog log;
    Quality quality;
} RenderedBattle;

/* Means over a view's frames. */
typedef struct FrameCost {
    double cpu_ms, gpu_ms, draws, triangles, units;
} FrameCost;

/* One tick and one frame. A frame is drawn only once the last is done, so that the two costs do not overlap. */
static FrameCost time_frame(RenderedBattle *battle, const Eye *eye) {
    match_step(battle->match);
    match_view(battle->match, SPECTATOR, &battle->view);
    event_log_clear(&battle->log);
    event_log_add(&battle->log, &battle->view);
    Scene scene = {.eye = eye,
                   .view = &battle->view,
                   .lighting = &LIGHTING_DEFAULT,
                   .quality = battle->quality,
                   .interpolation = 0.5F,
                   .events = battle->log.events,
                   .event_count = battle->log.count};
    scene.clock_seconds = scene_seconds(&scene);

    int64_t began = clock_now_ns();
    int64_t used = clock_thread_ns();
    renderer_draw(battle->renderer, &scene);
    used = clock_thread_ns() - used;
    gpu_wait(battle->gpu);
    GpuCounts counts = gpu_counts(battle->gpu);
    return (FrameCost){(double)used / NS_PER_MS, (double)(clock_now_ns() - began - used) / NS_PER_MS, counts.draws,
                       (double)counts.triangles, renderer_counts(battle->renderer).units};
}

static FrameCost time_view(RenderedBattle *battle, const RenderBench *bench, float tiles_down, bool low) {
    Camera camera = camera_make(&battle->surface, bench->size.width, bench->size.height);
    if (low) camera_orbit(&camera, GLM_PI_2f, -GLM_PI_2f);
    if (tiles_down > 0)
        camera_look_at(&camera, (float)battle->surface.terrain->width / 2, (float)battle->surface.terrain->depth / 2,
                       tiles_down / 2 / EYE_HALF_FIELD);
    Eye eye = camera_eye(&camera);
    Progress progress = {.what = "frame", .total = bench->frames};
    FrameCost mean = {0};
    for (int frame = 0; frame < WARM_FRAMES; frame++) time_frame(battle, &eye);
    for (int32_t frame = 0; frame < bench->frames; frame++) {
        FrameCost cost = time_frame(battle, &eye);
        mean.cpu_ms += cost.cpu_ms / bench->frames;
        mean.gpu_ms += cost.gpu_ms / bench->frames;
        mean.draws += cost.draws / bench->frames;
        mean.triangles += cost.triangles / bench->frames;
        mean.units += cost.units / bench->frames;
        progress_update(&progress, frame);
    }
    progress_end(&progress);
    return mean;
}

static void report(const RenderedBattle *battle, const FrameCost *costs, bool json) {
    int32_t trees = renderer_counts(battle->renderer).trees;
    if (json) {
        printf("{\"software\": %s, \"trees\": %d, \"views\": {", gpu_is_software(battle->gpu) ? "true" : "false",
               trees);
    } else {
        printf("%s, %d trees\nview     units   cpu_ms   gpu_ms  draws  triangles\n", gpu_name(battle->gpu), trees);
    }
    for (int i = 0; i < COUNT_OF(VIEWS); i++)
        printf(json ? "%s\"%s\": {\"units\": %.0f, \"cpu_ms\": %.3f, \"gpu_ms\": %.3f, \"draws\": %.0f, \"triangles\": "
                      "%.0f}"
                    : "%s%-5s %8.0f %8.2f %8.2f %6.0f %10.0f\n",
               json && i ? ", " : "", VIEWS[i].name, costs[i].units, costs[i].cpu_ms, costs[i].gpu_ms, costs[i].draws,
               costs[i].triangles);
    if (json) printf("}}\n");
}

bool bench_render(CliContext *cli, const RenderBench *bench, bool json, Diag *diag) {
    Arena *arena = &cli->arena;
    GameFolder game;
    bool found = game_open(arena, NULL, &game, diag);
    RenderedBattle battle = {cli->match, found ? drawing_open(bench->graphics, diag) : NULL,
                             .quality = (Quality)bench->quality};
    if (!battle.gpu) return false;
    Visuals *visuals = visuals_load(&cli->rules, &game, diag);
    battle.surface = surface_make(arena, &cli->level.terrain);
    battle.view = match_make_view(battle.match, arena);
    battle.log = event_log_make(arena, &battle.view);
    battle.renderer = renderer_create(arena, &(RendererDesc){painter_create(arena, battle.gpu), &battle.surface,
                                                             visuals, .capacity = battle.view.capacity});
    for (int tick = 0; tick < OPENING_TICKS; tick++) match_step(battle.match);

    FrameCost costs[COUNT_OF(VIEWS)];
    for (int i = 0; i < COUNT_OF(VIEWS); i++)
        costs[i] = time_view(&battle, bench, VIEWS[i].tiles_down_the_screen, VIEWS[i].low);
    if (!gpu_has_failed(battle.gpu) && !diag->count) report(&battle, costs, json);
    renderer_destroy(battle.renderer);
    visuals_free(visuals);
    return gpu_destroy(battle.gpu, diag) && !diag->count;
}
