/* A render pass: the uniforms, textures and shader variant that its draws share. Each part of the renderer describes
 * its pipelines, and the pass makes and caches the variant that it needs. */
#pragma once

#include "gpu/gpu.h"
#include "render/vector.h"

/* The build compiles each shader once for each of these, with DETAILED or CASTING defined for the last two. */
typedef enum Variant { VARIANT_PLAIN, VARIANT_DETAILED, VARIANT_CASTING, VARIANT_COUNT } Variant;
/* shaders/model.vert is `extern const Shader MODEL_VERT`. */
typedef GpuShader Shader[VARIANT_COUNT];

/* As in shaders/frame.glsl. A draw may bind six of its own from TEXTURE_OWN, which is binding 6, on. */
enum { TEXTURE_FOG, TEXTURE_GROUND, TEXTURE_SURFACE, TEXTURE_POSES, TEXTURE_SHADOWS, TEXTURE_OWN };

/* As in shaders/uniforms.glsl. */
typedef struct FrameUniforms {
    mat4s view_projection;
    mat4s shadow_projection;
    vec3s eye;
    float focal;
    vec3s sun;
    float shadow_texel;
    vec3s sunlight;
    float fog_blend;
    vec3s skylight;
    float seconds;
    vec2s map_size, screen_size;
    float water_clarity, wave_height, glint, caustics;
    vec4s ripple_box;
    vec4s shallow_water, deep_water, sea, stairs;
    float mesh_distance;
} FrameUniforms;

enum { MAX_PIPELINE_DESCS = 64 };

typedef struct Pipelines {
    const GpuPipelineDesc *descs[MAX_PIPELINE_DESCS];
    GpuPipeline made[MAX_PIPELINE_DESCS][VARIANT_COUNT][GPU_TARGET_COUNT];
} Pipelines;

typedef struct Pass {
    Gpu *gpu;
    Pipelines *pipelines;
    Variant variant;
    GpuDraw shared; /* the uniforms and the textures */
} Pass;

/* A draw with all but its geometry filled in. `desc` is known by its address, so it must be static. Its pipeline is
 * made at the first call, so call it even in a frame with nothing to draw, and a battle will not wait for it. */
GpuDraw pass_draw_with(const Pass *pass, const GpuPipelineDesc *desc);
/* One strip of four vertices for each of `count` instances. */
void pass_draw_quads(const Pass *pass, const GpuPipelineDesc *desc, GpuSlice instances, int32_t count);
