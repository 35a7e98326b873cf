/* What a backend implements. gpu.c hands out the handles and checks every call first, so a backend sees only valid
 * ones, and none after a failure but `destroy`. */
#pragma once

#include "gpu/gpu.h"

/* Tables are indexed by handle, so their first row stands for none. */
enum { GPU_BUFFER_SLOTS = 64, GPU_TEXTURE_SLOTS = 32, GPU_PIPELINE_SLOTS = 32 };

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
    bool (*frame_begin)(Gpu *gpu, int width, int height);
    void (*pass_begin)(Gpu *gpu, const float clear_rgb[3]);
    void (*draw)(Gpu *gpu, const GpuDraw *draw);
    void (*pass_end)(Gpu *gpu);
    void (*frame_end)(Gpu *gpu);
    void (*read_pixels)(Gpu *gpu, uint8_t *rgba);
} GpuBackend;

typedef struct GpuStream {
    size_t size, used;
} GpuStream;

/* The first member of a backend's own state. */
struct Gpu {
    const GpuBackend *backend;
    bool software;
    Diag failures;
    int validation_messages;
    bool buffer_taken[GPU_BUFFER_SLOTS], texture_taken[GPU_TEXTURE_SLOTS], pipeline_taken[GPU_PIPELINE_SLOTS];
    GpuStream streams[GPU_BUFFER_SLOTS];
};
