/* Each way of drawing: a pair of shaders, and how our structs feed them. */
#pragma once

#include "gpu/gpu.h"
#include "render/vector.h"

typedef enum Pipeline {
    PIPELINE_GROUND,
    PIPELINE_CLIFF,
    PIPELINE_WATER,
    PIPELINE_REGIONS,
    PIPELINE_MODEL,
    PIPELINE_POSED,
    PIPELINE_GHOST,
    PIPELINE_SHADOW,
    PIPELINE_DOT,
    PIPELINE_SPRITE,
    PIPELINE_SPRITE_ON_TOP,
    PIPELINE_UI,
    PIPELINE_COUNT,
} Pipeline;

/* As in shaders/frame.glsl. */
enum { TEXTURE_FOG, TEXTURE_GROUND, TEXTURE_REGIONS, TEXTURE_POSES };

/* As in shaders/uniforms.glsl. */
typedef struct FrameUniforms {
    mat4s view_projection;
    vec3s eye;
    float focal;
    vec2s map_size, screen_size;
    float fog_blend, seconds;
} FrameUniforms;

/* What all the draws of a frame share. */
typedef struct Pass {
    Gpu *gpu;
    GpuPipeline pipelines[PIPELINE_COUNT];
    GpuDraw shared; /* the uniforms and the textures */
} Pass;

Pass pass_make(Gpu *gpu);
/* A draw with all but its geometry filled in. */
GpuDraw pass_draw_with(const Pass *pass, Pipeline pipeline);
/* One strip of four vertices for each of `count` instances. */
void pass_draw_quads(const Pass *pass, Pipeline pipeline, GpuSlice instances, int32_t count);
