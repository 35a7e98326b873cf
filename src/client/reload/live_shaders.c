#include "client/reload/live_shaders.h"

#include "os/clock.h"
#include "os/file.h"
#include "os/path.h"
#include "os/system.h"
#include "os/thread.h"
#include "os/watch.h"
#include "render/pass.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 4 << 20, MAX_INCLUDES = 64 };

typedef struct Source {
    const char *name;
    const char *good, *fresh; /* its text and that of all that it includes: as the device has it, and as it is now */
} Source;

struct LiveShaders {
    Arena arena; /* keeps every version that the device was given */
    LiveShadersDesc desc;
    Watch *watch;
    BackgroundTask task;
    bool compiling;
    atomic_bool stopping;

    /* The task owns these and the arena while it compiles. */
    Source *sources;
    int32_t source_count;
    GpuShader *made;
    int made_count;
    Diag errors;
};

static unsigned sort_file(const char *inner) {
    return path_has_extension(inner, ".vert .frag .glsl");
}

/* What is missing counts as empty, and is left for the compiler to explain. */
static const char *read_with_includes(Arena *arena, const char *folder, const char *name) {
    static const char INCLUDE[] = "#include \"";
    SCOPED Arena scratch = {0};
    const char *text = arena_format(&scratch, "%s%s\"", INCLUDE, name);
    size_t read = 0;
    for (int files = 0; files < MAX_INCLUDES && strstr(text + read, INCLUDE); files++) {
        read = (size_t)(strstr(text + read, INCLUDE) - text) + strlen(INCLUDE);
        const char *path = arena_format(&scratch, "%s/%.*s", folder, (int)strcspn(text + read, "\"\n"), text + read);
        FileContents contents;
        if (file_read(&scratch, path, LARGEST_FILE, &contents, &(Diag){0}))
            text = arena_format(&scratch, "%s\n%s", text, contents.bytes);
    }
    text = arena_format(arena, "%s", text);
    return text;
}

LiveShaders *live_shaders_create(const LiveShadersDesc *desc) {
    LiveShaders *live = ARENA_NEW_OWNER(LiveShaders);
    live->desc = *desc;
    live->watch = watch_create();
    watch_add_folder(live->watch, desc->folder, sort_file);
    FolderList list = {0};
    folder_list(&live->arena, desc->folder, &list, &(Diag){0});
    live->sources = ARENA_ARRAY(&live->arena, Source, list.count + 1);
    for (int32_t i = 0; i < list.count; i++)
        if (path_has_extension(list.names[i], ".vert .frag"))
            live->sources[live->source_count++] =
                (Source){list.names[i], .good = read_with_includes(&live->arena, desc->folder, list.names[i])};
    return live;
}

void live_shaders_destroy(LiveShaders *live) {
    if (!live) return;
    live->stopping = true;
    background_task_wait(&live->task);
    watch_destroy(live->watch);
    arena_free(&live->arena);
}

/* From glslang's "ERROR: FILE:LINE: MESSAGE", which gives no column. */
static void explain(LiveShaders *live, const char *path, char *log) {
    static const char MARK[] = "ERROR: ";
    int before = live->errors.count;
    for (char *line = strstr(log, MARK); line; line = strstr(line, MARK)) {
        char *file = line + strlen(MARK);
        line += strcspn(line, "\n");
        if (*line) *line++ = '\0';
        char *colon = strchr(file, ':');
        char *message = NULL;
        long number = colon ? strtol(colon + 1, &message, 10) : 0;
        if (number < 1 || *message != ':' || strstr(message, "compilation terminated")) continue;
        *colon = '\0';
        Where where = {arena_format(&live->arena, "shaders/%s", path_name(file)), (int)number, 1};
        if (strncmp(file, live->desc.folder, strlen(live->desc.folder)) != 0) where = (Where){.file = path};
        diag_error(&live->errors, where, "%s", message + 1 + strspn(message + 1, " "));
    }
    if (live->errors.count == before)
        diag_error(&live->errors, (Where){.file = path}, "it does not compile; the build will say why");
}

static const GpuBinding *parse_bindings(Arena *arena, char *text) {
    GpuBinding *bindings = ARENA_ARRAY(arena, GpuBinding, GPU_MAX_TEXTURES + 1);
    for (int count = 0; count < GPU_MAX_TEXTURES && strchr(text, '\n'); count++) {
        bindings[count].binding = (int)strtol(text, &text, 10);
        bindings[count].name = text + 1;
        text = strchr(text, '\n');
        *text++ = '\0';
    }
    return bindings;
}

static bool read_output(LiveShaders *live, const char *output, int variant, const char *kind, FileContents *contents) {
    Arena *arena = &live->arena;
    return file_read(arena, arena_format(arena, "%s.%d.%s", output, variant, kind), LARGEST_FILE, contents,
                     &live->errors);
}

static void read_variants(LiveShaders *live, const char *output, const char *name) {
    FileContents spirv;
    FileContents glsl;
    FileContents bindings;
    for (int variant = 0;
         variant < VARIANT_COUNT && read_output(live, output, variant, "spv", &spirv) &&
         read_output(live, output, variant, "glsl", &glsl) && read_output(live, output, variant, "bindings", &bindings);
         variant++)
        live->made[live->made_count++] = (GpuShader){(const void *)spirv.bytes,
                                                     spirv.size,
                                                     glsl.bytes,
                                                     parse_bindings(&live->arena, bindings.bytes),
                                                     name,
                                                     variant};
}

static void remove_folder(const char *folder) {
    SCOPED Arena scratch = {0};
    FolderList list = {0};
    folder_list(&scratch, folder, &list, &(Diag){0});
    for (int32_t i = 0; i < list.count; i++) (void)remove(path_join(&scratch, folder, list.names[i]));
    folder_remove(folder);
}

static void compile(LiveShaders *live, const char *name) {
    Arena *arena = &live->arena;
    const LiveShadersDesc *desc = &live->desc;
    const char *folder = arena_format(arena, "%s/live-%" PRId64, desc->scratch, clock_now_ns());
    const char *output = path_join(arena, folder, "out");
    const char *const arguments[] = {desc->cmake,
                                     "-DLIVE=ON",
                                     arena_format(arena, "-DSHADER=%s/%s", desc->folder, name),
                                     arena_format(arena, "-DOUTPUT=%s", output),
                                     arena_format(arena, "-DGLSLANG=%s", desc->glslang),
                                     arena_format(arena, "-DSPIRV_CROSS=%s", desc->spirv_cross),
                                     "-P",
                                     desc->script,
                                     NULL};
    bool compiled = false;
    FileContents log;
    if (folder_make_for(output, &live->errors) && process_run(arguments, &compiled, &live->errors)) {
        if (compiled)
            read_variants(live, output, name);
        else if (file_read(arena, arena_format(arena, "%s.log", output), LARGEST_FILE, &log, &live->errors))
            explain(live, arena_format(arena, "shaders/%s", name), log.bytes);
    }
    remove_folder(folder);
}

/* Stops at the first error, since other shaders that include the same file would only repeat it. */
static void compile_changed(void *self) {
    LiveShaders *live = self;
    live->errors = (Diag){0};
    live->made = ARENA_ARRAY(&live->arena, GpuShader, live->source_count * VARIANT_COUNT + 1);
    live->made_count = 0;
    for (Source *source = live->sources; source < live->sources + live->source_count; source++) {
        if (live->errors.count || live->stopping) break;
        source->fresh = read_with_includes(&live->arena, live->desc.folder, source->name);
        if (strcmp(source->fresh, source->good) != 0) compile(live, source->name);
    }
}

ShaderReloadResult live_shaders_poll(LiveShaders *live, Gpu *gpu, double seconds, Diag *errors) {
    if (!live->compiling) {
        if (!watch_poll(live->watch, seconds)) return SHADERS_SAME;
        live->compiling = true;
        background_task_start(&live->task, compile_changed, live);
        return SHADERS_COMPILING;
    }
    if (background_task_is_busy(&live->task)) return SHADERS_SAME;
    background_task_wait(&live->task);
    live->compiling = false;
    diag_append(errors, &live->errors);
    if (live->errors.count || !gpu_replace_shaders(gpu, live->made, live->made_count, errors)) return SHADERS_REFUSED;
    for (Source *source = live->sources; source < live->sources + live->source_count; source++)
        source->good = source->fresh;
    return SHADERS_REPLACED;
}
