/* The interface that a graphics backend (Vulkan or OpenGL ES) implements. gpu.c hands out the handles and checks every
 * call first, so a backend sees only valid ones, and none after a failure but `destroy`. */
#pragma once

#include "gpu/gpu.h"

/* Tables are indexed by handle, so their first row stands for none. */
enum { GPU_MAX_BUFFER_IDS = 128, GPU_MAX_TEXTURE_IDS = 4608, GPU_MAX_PIPELINE_IDS = 256 };
enum { GPU_SAMPLES = 4, GPU_MAX_REPLACED_SHADERS = 256 };
#define GPU_SHADOW_SLOPE_BIAS 1.5F
#define GPU_SHADOW_BIAS 2.0F

typedef struct GpuBackend {
    /* Releases all but the Gpu's own memory, which is one block from calloc. */
    void (*destroy)(Gpu *gpu);
    void (*buffer_create)(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc);
    void (*buffer_write)(Gpu *gpu, GpuSlice slice, const void *data);
    void (*buffer_destroy)(Gpu *gpu, GpuBuffer buffer);
    void (*texture_create)(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc);
    void (*texture_update)(Gpu *gpu, GpuTexture texture, const void *pixels);
    void (*texture_destroy)(Gpu *gpu, GpuTexture texture);
    void (*pipeline_create)(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc);
    /* Called after `wait`, even for a pipeline that could not be made. */
    void (*pipeline_destroy)(Gpu *gpu, GpuPipeline pipeline);
    bool (*frame_begin)(Gpu *gpu, int width, int height);
    /* On Gpu.pass_target. */
    void (*pass_begin)(Gpu *gpu, const float clear_rgba[4]);
    void (*draw)(Gpu *gpu, const GpuDraw *draw);
    void (*pass_end)(Gpu *gpu);
    void (*frame_end)(Gpu *gpu);
    void (*wait)(Gpu *gpu);
    void (*read_pixels)(Gpu *gpu, uint8_t *rgba);
} GpuBackend;

typedef struct GpuStream {
    size_t size, used;
} GpuStream;

typedef struct GpuReplacements {
    const GpuShader *shaders[GPU_MAX_REPLACED_SHADERS];
    int count;
} GpuReplacements;

/* The first member of a backend's own state. */
struct Gpu {
    const GpuBackend *backend;
    char name[GPU_NAME_SIZE];
    bool software;
    Diag failures;
    int validation_messages;
    bool buffer_taken[GPU_MAX_BUFFER_IDS], texture_taken[GPU_MAX_TEXTURE_IDS], pipeline_taken[GPU_MAX_PIPELINE_IDS];
    GpuStream streams[GPU_MAX_BUFFER_IDS];
    GpuTextureDesc texture_descs[GPU_MAX_TEXTURE_IDS]; /* without their pixels */
    GpuPipelineDesc pipeline_descs[GPU_MAX_PIPELINE_IDS];
    GpuReplacements replacements;
    GpuTexture pass_target; /* none for the screen */
    GpuCounts counts;
};

/* Zeroed, `size` bytes long, and NULL when there is no memory. */
Gpu *gpu_allocate(const GpuBackend *backend, size_t size, Diag *diag);

static inline int gpu_texture_levels(const GpuTextureDesc *desc) {
    bool has_mipmaps = desc->kind == GPU_PICTURE || desc->kind == GPU_CANVAS;
    return has_mipmaps ? 32 - __builtin_clz((unsigned)(desc->width | desc->height)) : 1;
}

static inline bool gpu_texture_is_hdr(const GpuTextureDesc *desc) {
    return desc->kind == GPU_HDR || desc->kind == GPU_HDR_MULTISAMPLED;
}
