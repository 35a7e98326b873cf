/* One small graphics device, limited to what OpenGL ES 3.0 can do, so that any backend can stand behind it.
 *
 * Clip space has y up and z from 0 to 1, and front faces wind counter-clockwise. Resources last until they are
 * destroyed, or their device is. After a failure every call does nothing, and gpu_destroy says what went wrong. */
#pragma once

#include "base/diag.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Gpu Gpu;

/* Handles. Zero is none. */
typedef struct GpuBuffer {
    int id;
} GpuBuffer;

typedef struct GpuTexture {
    int id;
} GpuTexture;

typedef struct GpuPipeline {
    int id;
} GpuPipeline;

enum { GPU_MAX_ATTRIBUTES = 12, GPU_MAX_TEXTURES = 11, GPU_MAX_TEXTURE_SIDE = 2048, GPU_NAME_SIZE = 128 };
/* Each gpu_buffer_append starts at a multiple of this. */
enum { GPU_APPEND_ALIGNMENT = 256 };

typedef enum GpuBufferUsage { GPU_VERTICES, GPU_INDICES, GPU_UNIFORMS } GpuBufferUsage;

typedef struct GpuBufferDesc {
    GpuBufferUsage usage; /* indices are 32 bits wide */
    size_t size;
    const void *data; /* NULL makes a stream: empty at each frame's start, and filled by gpu_buffer_append */
} GpuBufferDesc;

typedef struct GpuSlice {
    GpuBuffer buffer;
    size_t offset, size;
} GpuSlice;

/* All are sampled linearly and clamped at the edges, unless they say otherwise. */
typedef enum GpuTextureKind {
    GPU_BYTES,   /* 1, 2 or 4 channels */
    GPU_FLOATS,  /* 4 channels, which only texelFetch may read */
    GPU_PICTURE, /* 4 channels of a byte, with mipmaps; it repeats */
    GPU_CANVAS,  /* 4 channels of a byte, with mipmaps, which a pass draws */
    /* 4 channels of a half float, or of a byte where the device cannot draw to those. It may be as large as the screen,
     * and a pass draws it the same way up, so that gl_FragCoord finds the same place in both. */
    GPU_HDR,
    GPU_HDR_MULTISAMPLED, /* the same, but a pass draws it with four samples to a pixel */
    GPU_SHADOW_MAP,       /* depth, which a pass draws and only a sampler2DShadow may read */
} GpuTextureKind;

typedef struct GpuTextureDesc {
    int width, height;
    int channels;
    const void *pixels; /* NULL makes one that gpu_texture_update or a pass fills before its first use */
    GpuTextureKind kind;
} GpuTextureDesc;

/* GLSL ES 3.00 cannot state bindings, so they are set by name. */
typedef struct GpuBinding {
    const char *name;
    int binding;
} GpuBinding;

typedef struct GpuShader {
    const uint32_t *spirv;
    size_t spirv_size;          /* in bytes */
    const char *glsl;           /* the shader, translated to GLSL ES 3.00 */
    const GpuBinding *bindings; /* up to one with no name */
    const char *name;           /* of its file, which with its variant tells it from all others */
    int variant;
} GpuShader;

typedef enum GpuFormat { GPU_NO_FORMAT, GPU_FLOAT2, GPU_FLOAT3, GPU_FLOAT4, GPU_UNORM8X4, GPU_SNORM8X4 } GpuFormat;

typedef struct GpuAttribute {
    GpuFormat format;
    size_t offset;
    bool per_instance;
} GpuAttribute;

typedef enum GpuDepth { GPU_DEPTH_WRITE, GPU_DEPTH_TEST, GPU_DEPTH_IGNORE } GpuDepth;
typedef enum GpuPrimitive { GPU_TRIANGLES, GPU_TRIANGLE_STRIP, GPU_POINTS } GpuPrimitive;

typedef enum GpuTarget {
    GPU_TO_SCREEN,
    GPU_TO_CANVAS,
    GPU_TO_HDR,
    GPU_TO_HDR_MULTISAMPLED,
    GPU_TO_SHADOW_MAP,
    GPU_TARGET_COUNT
} GpuTarget;

/* Shaders find the uniform block at binding 0, and the textures from binding 1 on. */
typedef struct GpuPipelineDesc {
    const GpuShader *vertex, *fragment;
    GpuAttribute attributes[GPU_MAX_ATTRIBUTES]; /* by location */
    size_t vertex_stride, instance_stride;
    GpuPrimitive primitive;
    GpuDepth depth;
    bool blend; /* with premultiplied alpha, so that an alpha of zero adds light */
    bool two_sided;
    GpuTarget target; /* in a shadow map, depth is pushed back by a texel and a half of its slope */
} GpuPipelineDesc;

typedef struct GpuDraw {
    GpuPipeline pipeline;
    GpuSlice vertices, instances, uniforms;
    GpuBuffer indices;
    GpuTexture textures[GPU_MAX_TEXTURES];
    int32_t first, count;   /* of indices if there are any, else of vertices */
    int32_t instance_count; /* ignored without `instances` */
} GpuDraw;

typedef struct GpuCounts {
    int32_t draws;
    int64_t triangles; /* a point counts as one */
} GpuCounts;

/* The backend and the adapter, for people to read. */
const char *gpu_name(const Gpu *gpu);
/* Whether a software rasteriser does the drawing, which makes detail costly. */
bool gpu_is_software(const Gpu *gpu);
bool gpu_has_failed(const Gpu *gpu);
/* False if the device ever failed or validation had anything to say; the reasons are added to `diag`. */
bool gpu_destroy(Gpu *gpu, Diag *diag);

GpuBuffer gpu_buffer_create(Gpu *gpu, const GpuBufferDesc *desc);
GpuTexture gpu_texture_create(Gpu *gpu, const GpuTextureDesc *desc);
GpuPipeline gpu_pipeline_create(Gpu *gpu, const GpuPipelineDesc *desc);
/* Between frames. They wait for the last one, and take a zero handle too. */
void gpu_buffer_destroy(Gpu *gpu, GpuBuffer buffer);
void gpu_texture_destroy(Gpu *gpu, GpuTexture texture);

/* Between frames. Each takes the place of the shader of its name and variant, in all pipelines now and later, and must
 * last as long as the device draws. If the driver refuses any, nothing changes and the device has not failed. */
bool gpu_replace_shaders(Gpu *gpu, const GpuShader *shaders, int count, Diag *diag);

/* A frame is: begin, texture updates, any passes on textures, one pass on the screen, end. False when there is nothing
 * to draw to just now, as while a window is minimised; then skip the rest. */
bool gpu_frame_begin(Gpu *gpu, int width, int height);
/* Replaces the whole texture, at most once in a frame. */
void gpu_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels);
/* The stream must have room. */
GpuSlice gpu_buffer_append(Gpu *gpu, GpuBuffer stream, const void *data, size_t size);
void gpu_pass_begin(Gpu *gpu, const float clear_rgb[3]);
/* On a texture. Clip space's x and y map to the coordinates of a canvas or a shadow map as 0.5 + 0.5 × each. */
void gpu_pass_begin_on(Gpu *gpu, GpuTexture target, const float clear_rgba[4]);
/* What the present pass draws to, and so what its pipelines must be made for. */
GpuTarget gpu_pass_kind(const Gpu *gpu);
void gpu_draw(Gpu *gpu, const GpuDraw *draw);
void gpu_pass_end(Gpu *gpu);
void gpu_frame_end(Gpu *gpu);

/* Returns once the last frame is drawn. */
void gpu_wait(Gpu *gpu);
/* The draw calls and triangles of the last frame. */
GpuCounts gpu_counts(const Gpu *gpu);

/* The last frame of a device with no window, as RGBA rows from the top. */
bool gpu_read_pixels(Gpu *gpu, uint8_t *rgba);
