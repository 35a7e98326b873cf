#include "cli/gpu_kernels.h"

#include "compute/compute.h"
#include "match/bench_scene.h"
#include "os/clock.h"

/* Below this a CPU's tick is too short to be worth the race. The first ticks give orders and compile shaders. */
enum { FEWEST_TO_RACE = 100000, WARMING_TICKS = 4, RACING_TICKS = 8 };

static int32_t units_in(const Level *level) {
    int64_t units = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) units += (int64_t)level->spawns[i].columns * level->spawns[i].rows;
    return units < MAX_UNITS ? (int32_t)units : MAX_UNITS;
}

static int64_t lap_ns(MatchDesc desc, const Accelerator *accelerator) {
    desc.machine.accelerator = accelerator;
    Match *match = match_create(&desc, &(Diag){0});
    if (!match) return INT64_MAX;
    for (int tick = 0; tick < WARMING_TICKS; tick++) match_step(match);
    int64_t began_ns = clock_now_ns();
    for (int tick = 0; tick < RACING_TICKS; tick++) match_step(match);
    int64_t lap = clock_now_ns() - began_ns;
    match_destroy(match);
    return lap;
}

static bool gpu_wins_race(const Wiring *wiring, int32_t units) {
    Arena arena = {0};
    Rules rules;
    Level level;
    MatchDesc desc = {&level, &rules, .machine = wiring->machine};
    bool wins = bench_scene_make(&arena, &(BenchSceneDesc){.units = units}, &rules, &level, &(Diag){0}) &&
                lap_ns(desc, compute_accelerator(wiring->compute)) < lap_ns(desc, NULL);
    arena_free(&arena);
    return wins;
}

bool gpu_kernels_start(Wiring *wiring, Diag *diag) {
    bool demanded = wiring->kernel == KERNEL_GPU;
    int32_t units = units_in(wiring->saved ? &wiring->saved->scenario.level : &wiring->level);
    if (!demanded && (wiring->kernel != KERNEL_AUTO || units < FEWEST_TO_RACE)) return true;
    wiring->compute =
        compute_create(&(ComputeDesc){.log = stderr, .hardware_only = !demanded}, demanded ? diag : &(Diag){0});
    if (!wiring->compute)
        return !demanded || diag_error(diag, NOWHERE, "--kernel gpu cannot run here; use --kernel auto");
    if (demanded || gpu_wins_race(wiring, units))
        wiring->machine.accelerator = compute_accelerator(wiring->compute);
    else
        gpu_kernels_end(wiring);
    return true;
}

void gpu_kernels_end(Wiring *wiring) {
    compute_destroy(wiring->compute, &(Diag){0});
    wiring->compute = NULL;
}
