/* `myriad model`: what the engine makes of a model's file, or of a game's model, in figures or as a picture. */
#include "asset/model_load.h"
#include "cli/drawing.h"
#include "cli/subcommands.h"
#include "os/clock.h"
#include "os/file.h"
#include "render/showcase.h"
#include "ui/utf8.h"

#include <stdio.h>
#include <string.h>

typedef struct ModelFlags {
    const char *output, *clip;
    bool json, voxels, names;
    int quality;
    int32_t percent, degrees, player;
    Size size;
    Graphics graphics;
} ModelFlags;

typedef struct ModelReport {
    const Model *model;
    Voxels voxels;
    double voxelize_ms;
    const Clip *clip;                  /* to draw */
    ByteWriter names[NAME_KIND_COUNT]; /* each ends with a zero */
} ModelReport;

static const char *const NAME_KINDS[NAME_KIND_COUNT] = {"parts", "nodes", "materials", "animations"};

static void note_name(void *self, NameKind kind, const char *name) {
    ModelReport *report = self;
    bytes_put(&report->names[kind], name, strlen(name) + 1);
}

static const char *event_of(const Model *model, int32_t clip) {
    return clip < CLIP_COUNT ? CLIP_EVENTS[clip] : model->clips[clip].event;
}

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

static void print_names(const ByteWriter *names) {
    Bytes rest = {names->bytes, names->size};
    for (const char *name; bytes_take_text(&rest, SIZE_MAX, &name);) {
        print_quoted(name);
        printf("%s", rest.size ? ", " : "");
    }
}

static void print_json(const ModelReport *report, bool with_names) {
    const Model *model = report->model;
    printf("{\"triangles\": %d, \"animations\": %d, \"voxels\": %d, \"voxelize_ms\": %.2f, \"textures\": %d, "
           "\"joints\": %d, \"clips\": {",
           model->index_count / 3, model->animation_count, report->voxels.count, report->voxelize_ms,
           model->patch_count, model->joint_count - 1);
    for (int32_t kind = 0; kind < model_clip_count(model); kind++) {
        printf("%s", kind ? ", " : "");
        print_quoted(event_of(model, kind));
        printf(": ");
        if (model->clips[kind].name)
            print_quoted(model->clips[kind].name);
        else
            printf("null");
    }
    for (NameKind kind = 0; with_names && kind < NAME_KIND_COUNT; kind++) {
        printf("%s\"%s\": [", kind ? ", " : "}, \"names\": {", NAME_KINDS[kind]);
        print_names(&report->names[kind]);
        printf("]");
    }
    printf("}}\n");
}

static void print_text(const ModelReport *report, bool with_names) {
    const Model *model = report->model;
    printf("triangles   %d\ntextures    %d\njoints      %d\nanimations  %d\n", model->index_count / 3,
           model->patch_count, model->joint_count - 1, model->animation_count);
    for (int32_t kind = 0; kind < model_clip_count(model); kind++) {
        if (!model->clips[kind].name) continue;
        printf("  %-9s ", event_of(model, kind));
        print_quoted(model->clips[kind].name);
        printf(", %.2f s\n", (double)model->clips[kind].seconds);
    }
    printf("voxels      %d, in %.1f ms\n", report->voxels.count, report->voxelize_ms);
    for (NameKind kind = 0; with_names && kind < NAME_KIND_COUNT; kind++) {
        printf("\n%s: %s", NAME_KINDS[kind], report->names[kind].size ? "" : "none");
        print_names(&report->names[kind]);
        printf("\n");
    }
}

static bool draw(Arena *arena, const ModelReport *report, const ModelFlags *options, Diag *diag) {
    Range frames = report->clip->frames;
    int32_t frame = frames.count * options->percent / 100;
    ShowcaseDesc showcase = {drawing_open(options->graphics, diag),
                             report->model,
                             options->voxels ? &report->voxels : NULL,
                             frames.first + (report->clip == &report->model->clips[CLIP_DEATH]
                                                 ? int_min(frame, frames.count - 1)
                                                 : frame % frames.count),
                             glm_rad((float)options->degrees),
                             options->size.width,
                             options->size.height,
                             (Quality)options->quality,
                             options->player};
    if (!showcase.gpu) return false;
    const uint8_t *rgba = showcase_draw(arena, &showcase);
    return gpu_destroy(showcase.gpu, diag) && rgba && drawing_write_png(options->output, options->size, rgba, diag);
}

/* A file is shown as it is. With --game, or if it is no file and has no extension, it is a name in the game. */
static const Model *load(CliContext *cli, const char *name, const ModelNameListener *names, Diag *diag) {
    if (!cli->game && (file_exists(name) || strpbrk(name, "./\\")))
        return model_import_with(&cli->arena, &(ModelImport){name, .names = names}, diag);
    if (!cli_load_rules(cli, diag)) return NULL;
    int32_t type = rules_find_type(&cli->rules, name);
    PlacedName model = {name, NOWHERE};
    if (type >= 0 && !model_book_find(cli->rules.models, name))
        model = (PlacedName){cli->rules.types[type].model.path, cli->rules.types[type].model.where};
    if (!model.text[0]) return model_placeholder(&cli->arena, false);
    ModelSource source = {&cli->folder, cli->rules.models, &(TextureStore){.home = &cli->arena}, names};
    return model_load(&cli->arena, &source, model, diag);
}

/* Every model can stand idle, if only at rest. */
static const Clip *find_clip(const Model *model, const char *event) {
    for (int32_t i = 0; i < model_clip_count(model); i++)
        if (span_is(span_of(event), event_of(model, i)) && (i == CLIP_IDLE || model->clips[i].name))
            return &model->clips[i];
    return NULL;
}

/* A bad texture fails the command, but the figures and the picture still come, to show where. */
static bool inspect(CliContext *cli, const char *path, const ModelFlags *options, Diag *diag) {
    Arena *arena = &cli->arena;
    ModelReport report = {0};
    for (NameKind kind = 0; kind < NAME_KIND_COUNT; kind++) report.names[kind].arena = arena;
    report.model = load(cli, path, &(ModelNameListener){&report, note_name}, diag);
    if (!report.model || !outputs_check(diag)) return false;
    report.clip = find_clip(report.model, options->clip);
    if (!report.clip)
        return diag_error(diag, (Where){.file = path}, "the model has no animation that serves as `%s`", options->clip);
    int64_t start_ns = clock_now_ns();
    report.voxels = voxels_make(arena, report.model, VOXELS_OF_A_BUILDING);
    report.voxelize_ms = (double)(clock_now_ns() - start_ns) / NS_PER_MS;
    (options->json ? print_json : print_text)(&report, options->names);
    return (!options->output || draw(arena, &report, options, diag)) && !diag->count;
}

bool model_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    ModelFlags options = {.clip = "idle", .quality = QUALITY_HIGH, .degrees = -30, .player = 1, .size = {720, 720}};
    Flag output = flag_output("PNG", "draw it too", &options.output);
    output.required = false;
    const Flag flags[] = {
        flag_json(&options.json),
        flag_game(cli),
        flag_switch("names", "list its parts, nodes, materials and animations", &options.names),
        output,
        flag_needing("output", flag_text("clip", "EVENT", "idle, walk, death, an ability and so on (default: idle)",
                                         &options.clip)),
        flag_needing("output", flag_count("at", "PERCENT", "how far into it (default: 0)", 0, 100, &options.percent)),
        flag_needing("output",
                     flag_count("player", "N", "whose colour it has (default: 1)", 1, MAX_PLAYERS, &options.player)),
        flag_needing("output", flag_switch("voxels", "draw its voxels instead", &options.voxels)),
        flag_needing("output",
                     flag_count("turn", "DEGREES", "at 0 it faces you (default: -30)", -360, 360, &options.degrees)),
        flag_needing("output", flag_size("in pixels (default: 720x720)", MAX_PICTURE_SIDE, &options.size)),
        flag_needing("output", flag_quality(&options.quality)),
        flag_gpu(&options.graphics),
        flag_adapter(&options.graphics),
        flag_validate(&options.graphics),
    };
    const Usage usage = {
        "FILE",
        "Reports on a model's file, or on a game's unit or [model] by its name. Only -o needs a graphics driver.",
        flags, COUNT_OF(flags)};
    const char *path = options_parse(argc, argv, &usage);

    return outputs_claim_one(options.output, diag) && inspect(cli, path, &options, diag);
}
