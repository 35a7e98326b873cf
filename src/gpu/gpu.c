#include "gpu/backend.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Gpu *gpu_allocate(const GpuBackend *backend, size_t size, Diag *diag) {
    Gpu *gpu = calloc(1, size);
    if (gpu)
        gpu->backend = backend;
    else
        diag_error(diag, NOWHERE, "out of memory");
    return gpu;
}

const char *gpu_name(const Gpu *gpu) {
    return gpu->name;
}

GpuCounts gpu_counts(const Gpu *gpu) {
    return gpu->counts;
}

bool gpu_is_software(const Gpu *gpu) {
    return gpu->software;
}

bool gpu_has_failed(const Gpu *gpu) {
    return gpu->failures.count > 0;
}

bool gpu_destroy(Gpu *gpu, Diag *diag) {
    gpu->backend->destroy(gpu);
    if (gpu->validation_messages)
        diag_error(&gpu->failures, NOWHERE, "graphics validation gave %d messages", gpu->validation_messages);
    bool ok = !gpu_has_failed(gpu);
    diag_append(diag, &gpu->failures);
    free(gpu);
    return ok;
}

/* A free handle of a table, or 0 once the device has failed. */
static int take_handle(Gpu *gpu, bool *taken, int capacity, const char *what) {
    int id = 1;
    while (id < capacity && taken[id]) id++;
    if (id == capacity) diag_error(&gpu->failures, NOWHERE, "the graphics device has no room for more %s", what);
    if (gpu_has_failed(gpu)) return 0;
    taken[id] = true;
    return id;
}

GpuBuffer gpu_buffer_create(Gpu *gpu, const GpuBufferDesc *desc) {
    if (!desc->size) return (GpuBuffer){0};
    GpuBuffer buffer = {take_handle(gpu, gpu->buffer_taken, GPU_MAX_BUFFER_IDS, "buffers")};
    if (!buffer.id) return buffer;
    gpu->streams[buffer.id] = (GpuStream){.size = desc->data ? 0 : desc->size};
    gpu->backend->buffer_create(gpu, buffer, desc);
    return buffer;
}

GpuTexture gpu_texture_create(Gpu *gpu, const GpuTextureDesc *desc) {
    assert(desc->width > 0 && desc->height > 0);
    assert(gpu_texture_is_hdr(desc) || (desc->width <= GPU_MAX_TEXTURE_SIDE && desc->height <= GPU_MAX_TEXTURE_SIDE));
    assert(desc->kind == GPU_SHADOW_MAP || desc->channels == 4 ||
           (desc->kind == GPU_BYTES && (desc->channels == 1 || desc->channels == 2)));
    assert(desc->kind < GPU_CANVAS || !desc->pixels);
    GpuTexture texture = {take_handle(gpu, gpu->texture_taken, GPU_MAX_TEXTURE_IDS, "textures")};
    if (!texture.id) return texture;
    gpu->texture_descs[texture.id] = *desc;
    gpu->texture_descs[texture.id].pixels = NULL;
    gpu->backend->texture_create(gpu, texture, desc);
    return texture;
}

/* The index of a shader's replacement, or the count if it has none. */
static int find_replacement(const GpuReplacements *replacements, const GpuShader *shader) {
    int index = 0;
    while (index < replacements->count && (replacements->shaders[index]->variant != shader->variant ||
                                           strcmp(replacements->shaders[index]->name, shader->name) != 0))
        index++;
    return index;
}

/* True if either shader had to change. */
static bool follow_replacements(const GpuReplacements *replacements, GpuPipelineDesc *desc) {
    const GpuShader **stages[] = {&desc->vertex, &desc->fragment};
    bool changed = false;
    for (int stage = 0; stage < 2; stage++) {
        int index = find_replacement(replacements, *stages[stage]);
        if (index == replacements->count || *stages[stage] == replacements->shaders[index]) continue;
        *stages[stage] = replacements->shaders[index];
        changed = true;
    }
    return changed;
}

static void remake_pipeline(Gpu *gpu, int id, const GpuPipelineDesc *desc) {
    gpu->backend->pipeline_destroy(gpu, (GpuPipeline){id});
    gpu->backend->pipeline_create(gpu, (GpuPipeline){id}, desc);
}

bool gpu_replace_shaders(Gpu *gpu, const GpuShader *shaders, int count, Diag *diag) {
    gpu_wait(gpu);
    if (gpu_has_failed(gpu)) return false;
    GpuReplacements wanted = gpu->replacements;
    for (int i = 0; i < count; i++) {
        int index = find_replacement(&wanted, &shaders[i]);
        if (index == GPU_MAX_REPLACED_SHADERS) return diag_error(diag, NOWHERE, "too many shaders have been replaced");
        wanted.shaders[index] = &shaders[i];
        wanted.count += index == wanted.count;
    }
    bool remade[GPU_MAX_PIPELINE_IDS] = {false};
    for (int id = 1; id < GPU_MAX_PIPELINE_IDS && !gpu_has_failed(gpu); id++) {
        GpuPipelineDesc desc = gpu->pipeline_descs[id];
        remade[id] = gpu->pipeline_taken[id] && follow_replacements(&wanted, &desc);
        if (remade[id]) remake_pipeline(gpu, id, &desc);
    }
    bool refused = gpu_has_failed(gpu);
    diag_append(diag, &gpu->failures);
    gpu->failures = (Diag){0};
    if (!refused) gpu->replacements = wanted;
    for (int id = 1; id < GPU_MAX_PIPELINE_IDS; id++) {
        if (remade[id] && refused) remake_pipeline(gpu, id, &gpu->pipeline_descs[id]);
        if (remade[id] && !refused) follow_replacements(&wanted, &gpu->pipeline_descs[id]);
    }
    return !refused;
}

GpuPipeline gpu_pipeline_create(Gpu *gpu, const GpuPipelineDesc *desc) {
    assert(desc->vertex && desc->fragment);
    GpuPipeline pipeline = {take_handle(gpu, gpu->pipeline_taken, GPU_MAX_PIPELINE_IDS, "pipelines")};
    if (!pipeline.id) return pipeline;
    gpu->pipeline_descs[pipeline.id] = *desc;
    follow_replacements(&gpu->replacements, &gpu->pipeline_descs[pipeline.id]);
    gpu->backend->pipeline_create(gpu, pipeline, &gpu->pipeline_descs[pipeline.id]);
    return pipeline;
}

void gpu_buffer_destroy(Gpu *gpu, GpuBuffer buffer) {
    if (!buffer.id || gpu_has_failed(gpu)) return;
    gpu->backend->buffer_destroy(gpu, buffer);
    gpu->buffer_taken[buffer.id] = false;
}

void gpu_texture_destroy(Gpu *gpu, GpuTexture texture) {
    if (!texture.id || gpu_has_failed(gpu)) return;
    gpu->backend->texture_destroy(gpu, texture);
    gpu->texture_taken[texture.id] = false;
}

bool gpu_frame_begin(Gpu *gpu, int width, int height) {
    if (gpu_has_failed(gpu) || width <= 0 || height <= 0) return false;
    for (int id = 1; id < GPU_MAX_BUFFER_IDS; id++) gpu->streams[id].used = 0;
    gpu->counts = (GpuCounts){0};
    return gpu->backend->frame_begin(gpu, width, height);
}

void gpu_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels) {
    if (!gpu_has_failed(gpu)) gpu->backend->texture_update(gpu, texture, pixels);
}

GpuSlice gpu_buffer_append(Gpu *gpu, GpuBuffer stream, const void *data, size_t size) {
    if (gpu_has_failed(gpu) || !size) return (GpuSlice){0};
    GpuStream *state = &gpu->streams[stream.id];
    GpuSlice slice = {stream, state->used + -state->used % GPU_APPEND_ALIGNMENT, size};
    if (slice.offset + size > state->size) {
        diag_error(&gpu->failures, NOWHERE, "a graphics stream of %zu bytes overflowed", state->size);
        return (GpuSlice){0};
    }
    state->used = slice.offset + size;
    gpu->backend->buffer_write(gpu, slice, data);
    return slice;
}

void gpu_pass_begin(Gpu *gpu, const float clear_rgb[3]) {
    gpu->pass_target = (GpuTexture){0};
    if (!gpu_has_failed(gpu)) gpu->backend->pass_begin(gpu, (float[]){clear_rgb[0], clear_rgb[1], clear_rgb[2], 1});
}

void gpu_pass_begin_on(Gpu *gpu, GpuTexture target, const float clear_rgba[4]) {
    if (gpu_has_failed(gpu)) return;
    assert(gpu->texture_descs[target.id].kind >= GPU_CANVAS);
    gpu->pass_target = target;
    gpu->backend->pass_begin(gpu, clear_rgba);
}

GpuTarget gpu_pass_kind(const Gpu *gpu) {
    static const GpuTarget TARGETS[] = {[GPU_CANVAS] = GPU_TO_CANVAS,
                                        [GPU_HDR] = GPU_TO_HDR,
                                        [GPU_HDR_MULTISAMPLED] = GPU_TO_HDR_MULTISAMPLED,
                                        [GPU_SHADOW_MAP] = GPU_TO_SHADOW_MAP};
    return gpu->pass_target.id ? TARGETS[gpu->texture_descs[gpu->pass_target.id].kind] : GPU_TO_SCREEN;
}

void gpu_draw(Gpu *gpu, const GpuDraw *draw) {
    if (gpu_has_failed(gpu) || !draw->count) return;
    assert(draw->pipeline.id && draw->uniforms.size && (draw->vertices.buffer.id || draw->instances.buffer.id));
    const GpuPipelineDesc *desc = &gpu->pipeline_descs[draw->pipeline.id];
    assert(desc->target == gpu_pass_kind(gpu));
    int64_t each = desc->primitive == GPU_TRIANGLES ? draw->count / 3
                   : desc->primitive == GPU_POINTS  ? draw->count
                                                    : draw->count - 2;
    gpu->counts.draws++;
    gpu->counts.triangles += each * (draw->instances.buffer.id ? draw->instance_count : 1);
    gpu->backend->draw(gpu, draw);
}

void gpu_pass_end(Gpu *gpu) {
    if (!gpu_has_failed(gpu)) gpu->backend->pass_end(gpu);
}

void gpu_frame_end(Gpu *gpu) {
    if (!gpu_has_failed(gpu)) gpu->backend->frame_end(gpu);
}

void gpu_wait(Gpu *gpu) {
    if (!gpu_has_failed(gpu)) gpu->backend->wait(gpu);
}

bool gpu_read_pixels(Gpu *gpu, uint8_t *rgba) {
    if (!gpu_has_failed(gpu)) gpu->backend->read_pixels(gpu, rgba);
    return !gpu_has_failed(gpu);
}
