/* `myriad bench`: times whole ticks of a battle. */
#include "cli/subcommands.h"
#include "match/bench_scene.h"
#include "os/clock.h"
#include "os/system.h"

#ifdef MYRIAD_GRAPHICS
#include "cli/commands/bench_render.h"
#include "compute/compute.h"
#endif

#include <inttypes.h>
#include <stdio.h>

enum { MAX_PASSES = 24, SAMPLE_TICKS = 15 };

typedef struct BenchOptions {
    int32_t units, ticks, side;
    int scene; /* BenchScene */
    const char *level;
    bool json, render;
} BenchOptions;

typedef struct Stopwatch {
    int64_t last_ns;
    const char *names[MAX_PASSES];
    int64_t pass_ns[MAX_PASSES], serial_ns[MAX_PASSES];
    int count;
    Executor executor;      /* the one that is timed */
    int64_t loop_ns, loops; /* its parallel loops in the present pass */
    int64_t barriers;
} Stopwatch;

typedef struct BenchResult {
    double ms_per_tick, ms_worst, mean_alive, fighting_share;
    double wait_mean_s, wait_worst_s; /* from the orders until a unit has its path */
    double gpu_waits, gpu_read_mb;    /* in a tick */
    uint64_t checksum;
} BenchResult;

static void pass_ended(void *self, const char *name) {
    Stopwatch *watch = self;
    int pass = 0;
    while (pass < watch->count && watch->names[pass] != name) pass++;
    if (pass == watch->count) watch->names[watch->count++] = name;
    int64_t now = clock_now_ns();
    watch->pass_ns[pass] += now - watch->last_ns;
    watch->serial_ns[pass] += now - watch->last_ns - watch->loop_ns;
    watch->barriers += watch->loops;
    watch->last_ns = now;
    watch->loop_ns = watch->loops = 0;
}

static void time_loop(void *self, Task *task, void *context, int count) {
    Stopwatch *watch = self;
    int64_t began = clock_now_ns();
    executor_run(&watch->executor, task, context, count);
    watch->loop_ns += clock_now_ns() - began;
    watch->loops++;
}

static double serial_share(const Stopwatch *watch) {
    int64_t serial_ns = 0;
    int64_t all_ns = 0;
    for (int pass = 0; pass < watch->count; pass++) {
        serial_ns += watch->serial_ns[pass];
        all_ns += watch->pass_ns[pass];
    }
    return all_ns ? (double)serial_ns / (double)all_ns : 0;
}

static double share_with_target(const Match *match, View *view) {
    match_view(match, SPECTATOR, view);
    int32_t fighting = 0;
    for (int32_t i = 0; i < view->units.count; i++) fighting += view->units.target[i] != NO_UNIT;
    return view->units.count ? (double)fighting / view->units.count : 0;
}

/* The units that have had no path since the scene's orders, which are all given in the first tick. */
typedef struct Waiting {
    UnitId *ids;
    int32_t count, total;
} Waiting;

static Waiting all_units(CliContext *cli, View *view) {
    match_view(cli->match, SPECTATOR, view);
    Waiting waiting = {ARENA_ARRAY(&cli->arena, UnitId, view->units.count), view->units.count, view->units.count};
    for (int32_t i = 0; i < waiting.count; i++) waiting.ids[i] = view->units.id[i];
    return waiting;
}

static void count_waits(const Match *match, Waiting *waiting, BenchResult *result) {
    int32_t kept = 0;
    for (int32_t i = 0; i < waiting->count; i++)
        if (match_awaits_path(match, waiting->ids[i])) waiting->ids[kept++] = waiting->ids[i];
    waiting->count = kept;
    if (!kept) return;
    result->wait_mean_s += (double)kept / waiting->total / TICKS_PER_SECOND;
    result->wait_worst_s += 1.0 / TICKS_PER_SECOND;
}

/* Adds the GPU's traffic so far, times `factor`. */
static void add_traffic(const CliContext *cli, double factor, BenchResult *result) {
#ifdef MYRIAD_GRAPHICS
    ComputeTraffic traffic = compute_traffic(cli->compute);
    result->gpu_waits += factor * (double)traffic.waits;
    result->gpu_read_mb += factor * (double)traffic.bytes_read_back / (1 << 20);
#else
    (void)cli, (void)factor, (void)result;
#endif
}

static BenchResult time_ticks(CliContext *cli, int32_t ticks, Stopwatch *watch) {
    Match *match = cli->match;
    View view = match_make_view(match, &cli->arena);
    Progress progress = {.what = "tick", .total = ticks};
    BenchResult result = {0};
    int32_t samples = 0;
    Waiting waiting = all_units(cli, &view);
    add_traffic(cli, -1.0 / ticks, &result);
    for (int32_t tick = 0; tick < ticks; tick++) {
        watch->loop_ns = watch->loops = 0;
        int64_t began = watch->last_ns = clock_now_ns();
        match_step(match);
        match_view(match, 1, &view);
        pass_ended(watch, "view");
        if ((tick + 1) % TICKS_PER_SECOND == 0 || tick + 1 == ticks) result.checksum = match_checksum(match);
        pass_ended(watch, "checksum");

        double ms = (double)(watch->last_ns - began) / NS_PER_MS;
        result.ms_per_tick += ms / ticks;
        result.ms_worst = ms > result.ms_worst ? ms : result.ms_worst;
        result.mean_alive += (double)match_alive(match) / ticks;
        count_waits(match, &waiting, &result);
        if (tick % SAMPLE_TICKS == 0) {
            result.fighting_share += share_with_target(match, &view);
            samples++;
        }
        progress_update(&progress, tick);
    }
    progress_end(&progress);
    add_traffic(cli, 1.0 / ticks, &result);
    result.fighting_share /= samples;
    return result;
}

static void report_passes(const BenchOptions *options, const Stopwatch *watch) {
    double ms_for_ns = 1.0 / NS_PER_MS / options->ticks;
    if (!options->json) {
        printf("passes, in ms   all     serial\n");
        for (int pass = 0; pass < watch->count; pass++)
            printf("  %-13s %-7.4f %.4f\n", watch->names[pass], (double)watch->pass_ns[pass] * ms_for_ns,
                   (double)watch->serial_ns[pass] * ms_for_ns);
        return;
    }
    for (int serial = 0; serial < 2; serial++) {
        printf("\"%s\": {", serial ? "serial" : "passes");
        for (int pass = 0; pass < watch->count; pass++)
            printf("%s\"%s\": %.4f", pass ? ", " : "", watch->names[pass],
                   (double)(serial ? watch->serial_ns : watch->pass_ns)[pass] * ms_for_ns);
        printf(serial ? "}}\n" : "}, ");
    }
}

static void report(const CliContext *cli, const BenchOptions *options, const BenchResult *result,
                   const Stopwatch *watch) {
    const struct {
        const char *name;
        int decimals;
        double value;
    } numbers[] = {
        {"units", 0, options->units},
        {"ticks", 0, options->ticks},
        {"mean_alive", 1, result->mean_alive},
        {"fighting_share", 3, result->fighting_share},
        {"deaths", 0, match_economy(cli->match, 1)->lost + match_economy(cli->match, 2)->lost},
        {"ms_per_tick", 4, result->ms_per_tick},
        {"ms_worst", 4, result->ms_worst},
        {"ns_per_unit", 1, result->mean_alive > 0 ? result->ms_per_tick * NS_PER_MS / result->mean_alive : 0},
        {"wait_mean_s", 3, result->wait_mean_s},
        {"wait_worst_s", 3, result->wait_worst_s},
        {"threads", 0, cli->threads},
        {"serial_share", 4, serial_share(watch)},
        {"barriers", 1, (double)watch->barriers / options->ticks},
        {"gpu_waits", 1, result->gpu_waits},
        {"gpu_read_mb", 1, result->gpu_read_mb},
        {"peak_mb", 1, (double)system_peak_bytes() / (1 << 20)},
    };
    bool json = options->json;
    if (json) printf("{");
    for (int i = 0; i < COUNT_OF(numbers); i++)
        printf(json ? "\"%s\": %.*f, " : "%-15s %.*f\n", numbers[i].name, numbers[i].decimals, numbers[i].value);
    printf(json ? "\"kernel\": \"%s\", \"checksum\": \"%016" PRIx64 "\", "
                : "kernel          %s\nchecksum        %016" PRIx64 "\n",
           match_kernel_name(cli->match), result->checksum);
    report_passes(options, watch);
}

static bool set_scene(CliContext *cli, const BenchOptions *options, Diag *diag) {
    if (options->level && !cli_load_level(cli, options->level, diag)) return false;
    Terrain terrain = cli->level.terrain;
    BenchSceneDesc desc = {
        .units = options->units,
        .scene = (BenchScene)options->scene,
        .terrain = options->level ? &terrain : NULL,
        .side = options->side,
        .wooded = options->render,
        .seed = cli->seed,
    };
    return bench_scene_make(&cli->arena, &desc, &cli->rules, &cli->level, diag);
}

bool bench_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    BenchOptions options = {.units = 65536, .ticks = 600};
#ifdef MYRIAD_GRAPHICS
    RenderBench render = {.size = {1920, 1080}, .quality = QUALITY_HIGH, .frames = 20};
#endif
    const Flag flags[] = {
        flag_count("units", "N", "units in all (default: 65536)", 2, MAX_UNITS, &options.units),
        flag_count("ticks", "N", "ticks to time (default: 600)", 1, 1000000, &options.ticks),
        flag_choice("scene", "battle|march|crossing|scatter|mechanics|war",
                    "fight; hold fire; one order for all; a goal for each squad; fight with shields and two weapons; "
                    "or fight amid working bases (default: battle)",
                    &options.scene),
        flag_text("level", "FILE", "use this level's terrain", &options.level),
        flag_count("side", "N", "make the ground this many tiles a side (default: to fit)", 64, MAX_MAP_SIDE,
                   &options.side),
        flag_json(&options.json),
        flag_seed(cli),
        flag_threads(cli),
        flag_kernel(cli),
#ifdef MYRIAD_GRAPHICS
        flag_switch("render", "time frames instead, with a forest round the field; the flags below are for that",
                    &options.render),
        flag_needing("render", flag_count("frames", "N", "frames to time from each distance (default: 20)", 1, 100000,
                                          &render.frames)),
        flag_needing("render", flag_size("of a frame (default: 1920x1080)", MAX_PICTURE_SIDE, &render.size)),
        flag_needing("render", flag_quality(&render.quality)),
        flag_gpu(&render.graphics),
        flag_adapter(&render.graphics),
        flag_validate(&render.graphics),
#endif
    };
    options_parse(
        argc, argv,
        &(Usage){NULL, "Times whole ticks of two armies that attack through each other.", flags, COUNT_OF(flags)});

    if (options.side && (options.level || options.render))
        options_refuse(argv[0], "--side goes with neither --level nor --render");

    Stopwatch watch = {0};
    bool ready = set_scene(cli, &options, diag) && cli_start_machine(cli, diag);
    cli->machine.hook = (PassHook){&watch, pass_ended};
    watch.executor = cli->machine.executor;
    cli->machine.executor = (Executor){&watch, time_loop, watch.executor.workers};
    ready = ready && cli_start_match(cli, diag);
#ifdef MYRIAD_GRAPHICS
    if (ready && options.render) ready = bench_render(cli, &render, options.json, diag);
#endif
    if (ready && !options.render) {
        BenchResult result = time_ticks(cli, options.ticks, &watch);
        report(cli, &options, &result, &watch);
    }
    return ready;
}
