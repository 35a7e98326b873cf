/* `myriad model`: what the engine makes of a model's file, in figures or as a picture. */
#include "cli/drawing.h"
#include "cli/subcommands.h"
#include "os/clock.h"
#include "os/file.h"
#include "render/showcase.h"
#include "ui/utf8.h"

#include <stdio.h>

typedef struct ModelOptions {
    const char *output;
    bool json, voxels;
    int clip, quality;
    int32_t percent, degrees;
    Size size;
    Graphics graphics;
} ModelOptions;

typedef struct ModelReport {
    const Model *model;
    Voxels voxels;
    double voxelize_ms;
} ModelReport;

/* Prints a JSON string. A name may hold any bytes, and those that are not UTF-8 are replaced. */
static void print_quoted(const char *name) {
    putchar('"');
    while (*name) {
        const char *start = name;
        uint32_t letter = utf8_next(&name);
        if (letter < ' ' || letter == '"' || letter == '\\' || letter == UTF8_REPLACEMENT)
            printf("\\u%04x", letter);
        else
            printf("%.*s", (int)(name - start), start);
    }
    putchar('"');
}

static void print_json(const ModelReport *report) {
    const Model *model = report->model;
    printf("{\"triangles\": %d, \"animations\": %d, \"voxels\": %d, \"voxelize_ms\": %.2f, \"textures\": %d, "
           "\"joints\": %d, \"clips\": {",
           model->index_count / 3, model->animation_count, report->voxels.count, report->voxelize_ms,
           model->atlas.texture_count, model->joint_count - 1);
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        printf("%s\"%s\": ", kind ? ", " : "", CLIP_EVENTS[kind]);
        if (model->clips[kind].name)
            print_quoted(model->clips[kind].name);
        else
            printf("null");
    }
    printf("}}\n");
}

static void print_text(const ModelReport *report) {
    const Model *model = report->model;
    printf("triangles   %d\ntextures    %d\njoints      %d\nanimations  %d\n", model->index_count / 3,
           model->atlas.texture_count, model->joint_count - 1, model->animation_count);
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        if (!model->clips[kind].name) continue;
        printf("  %-9s ", CLIP_EVENTS[kind]);
        print_quoted(model->clips[kind].name);
        printf(", %.2f s\n", (double)model->clips[kind].seconds);
    }
    printf("voxels      %d, in %.1f ms\n", report->voxels.count, report->voxelize_ms);
}

static bool draw(Arena *arena, const ModelReport *report, const ModelOptions *options, Diag *diag) {
    Range frames = report->model->clips[options->clip].frames;
    ShowcaseDesc showcase = {drawing_open(options->graphics, diag),
                             report->model,
                             options->voxels ? &report->voxels : NULL,
                             frames.first + frames.count * options->percent / 100 % frames.count,
                             glm_rad((float)options->degrees),
                             options->size.width,
                             options->size.height,
                             (Quality)options->quality};
    if (!showcase.gpu) return false;
    const uint8_t *rgba = showcase_draw(arena, &showcase);
    return gpu_destroy(showcase.gpu, diag) && rgba && drawing_write_png(options->output, options->size, rgba, diag);
}

/* A bad texture fails the command, but the figures and the picture still come, to show where. */
static bool inspect(Arena *arena, const char *path, const ModelOptions *options, Diag *diag) {
    ModelReport report = {.model = model_import(arena, path, NULL, diag)};
    if (!report.model || !outputs_check(diag)) return false;
    if (options->clip != CLIP_IDLE && !report.model->clips[options->clip].name)
        return diag_error(diag, (Where){.file = path}, "the model has no animation that serves as `%s`",
                          CLIP_EVENTS[options->clip]);
    int64_t start_ns = clock_now_ns();
    report.voxels = voxels_make(arena, report.model, VOXELS_OF_A_BUILDING);
    report.voxelize_ms = (double)(clock_now_ns() - start_ns) / NS_PER_MS;
    (options->json ? print_json : print_text)(&report);
    return (!options->output || draw(arena, &report, options, diag)) && !diag->count;
}

bool model_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    ModelOptions options = {.quality = QUALITY_HIGH, .degrees = -30, .size = {720, 720}};
    Flag output = flag_output("PNG", "draw it too", &options.output);
    output.required = false;
    const Flag flags[] = {
        flag_json(&options.json),
        output,
        flag_needing("output", flag_choice("clip", "idle|walk|attack|work|death|cast|hit|birth",
                                           "the animation to draw (default: idle)", &options.clip)),
        flag_needing("output", flag_count("at", "PERCENT", "how far into it (default: 0)", 0, 100, &options.percent)),
        flag_needing("output", flag_switch("voxels", "draw its voxels instead", &options.voxels)),
        flag_needing("output",
                     flag_count("turn", "DEGREES", "at 0 it faces you (default: -30)", -360, 360, &options.degrees)),
        flag_needing("output", flag_size("in pixels (default: 720x720)", MAX_PICTURE_SIDE, &options.size)),
        flag_needing("output", flag_quality(&options.quality)),
        flag_gpu(&options.graphics),
        flag_adapter(&options.graphics),
        flag_validate(&options.graphics),
    };
    const Usage usage = {"FILE", "Imports a model and reports on it. Only -o needs a graphics driver.", flags,
                         COUNT_OF(flags)};
    const char *path = options_parse(argc, argv, &usage);

    return outputs_claim_one(options.output, diag) && inspect(&cli->arena, path, &options, diag);
}
