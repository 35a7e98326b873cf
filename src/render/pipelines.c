#include "render/pipelines.h"

#include "render/instance.h"
#include "render/mesh.h"
#include "render/sprites.h"
#include "ui/draw_list.h"

/* Made by the build, from shaders/. */
extern const GpuShader TERRAIN_VERT, GROUND_FRAG, CLIFF_FRAG, WATER_FRAG, REGIONS_FRAG, MODEL_VERT, MODEL_FRAG,
    POSED_VERT, SHADOW_VERT, SHADOW_FRAG, DOT_VERT, DOT_FRAG, SPRITE_VERT, SPRITE_FRAG, UI_VERT, UI_FRAG;

#define MESH_ATTRIBUTES                                                                                   \
    {GPU_FLOAT4, offsetof(MeshVertex, at), false}, {GPU_SNORM8X4, offsetof(MeshVertex, normal), false}, { \
        GPU_UNORM8X4, offsetof(MeshVertex, paint), false                                                  \
    }

static GpuPipelineDesc terrain_pipeline(const GpuShader *fragment, bool translucent) {
    return (GpuPipelineDesc){.vertex = &TERRAIN_VERT,
                             .fragment = fragment,
                             .attributes = {MESH_ATTRIBUTES},
                             .vertex_stride = sizeof(MeshVertex),
                             .depth = translucent ? GPU_DEPTH_TEST : GPU_DEPTH_WRITE,
                             .blend = translucent};
}

static GpuPipelineDesc sprite_pipeline(GpuDepth depth) {
    return (GpuPipelineDesc){.vertex = &SPRITE_VERT,
                             .fragment = &SPRITE_FRAG,
                             .attributes = {{GPU_FLOAT4, offsetof(Sprite, at), true},
                                            {GPU_FLOAT4, offsetof(Sprite, u), true},
                                            {GPU_FLOAT3, offsetof(Sprite, v), true},
                                            {GPU_UNORM8X4, offsetof(Sprite, colour), true}},
                             .instance_stride = sizeof(Sprite),
                             .primitive = GPU_TRIANGLE_STRIP,
                             .depth = depth,
                             .blend = true,
                             .two_sided = true};
}

static GpuPipelineDesc model_pipeline(const GpuShader *vertex, const GpuShader *fragment, GpuDepth depth, bool blend) {
    return (GpuPipelineDesc){.vertex = vertex,
                             .fragment = fragment,
                             .attributes = {MESH_ATTRIBUTES,
                                            {GPU_FLOAT4, offsetof(ModelInstance, at), true},
                                            {GPU_FLOAT4, offsetof(ModelInstance, radius), true},
                                            {GPU_UNORM8X4, offsetof(ModelInstance, colour), true},
                                            {GPU_UNORM8X4, offsetof(ModelInstance, tint), true},
                                            {GPU_SNORM8X4, offsetof(ModelInstance, slope_x), true}},
                             .vertex_stride = sizeof(MeshVertex),
                             .instance_stride = sizeof(ModelInstance),
                             .depth = depth,
                             .blend = blend};
}

static GpuPipelineDesc dot_pipeline(void) {
    return (GpuPipelineDesc){.vertex = &DOT_VERT,
                             .fragment = &DOT_FRAG,
                             .attributes = {{GPU_FLOAT4, offsetof(Dot, at), false},
                                            {GPU_UNORM8X4, offsetof(Dot, colour), false},
                                            {GPU_UNORM8X4, offsetof(Dot, rim), false},
                                            {GPU_UNORM8X4, offsetof(Dot, symbol), false}},
                             .vertex_stride = sizeof(Dot),
                             .primitive = GPU_POINTS,
                             .depth = GPU_DEPTH_IGNORE,
                             .blend = true,
                             .two_sided = true};
}

static GpuPipelineDesc ui_pipeline(void) {
    return (GpuPipelineDesc){.vertex = &UI_VERT,
                             .fragment = &UI_FRAG,
                             .attributes = {{GPU_FLOAT4, offsetof(UiQuad, rect), true},
                                            {GPU_FLOAT4, offsetof(UiQuad, source), true},
                                            {GPU_FLOAT4, offsetof(UiQuad, clip), true},
                                            {GPU_FLOAT4, offsetof(UiQuad, corner), true},
                                            {GPU_UNORM8X4, offsetof(UiQuad, colour), true},
                                            {GPU_UNORM8X4, offsetof(UiQuad, bottom_colour), true},
                                            {GPU_UNORM8X4, offsetof(UiQuad, image), true}},
                             .instance_stride = sizeof(UiQuad),
                             .primitive = GPU_TRIANGLE_STRIP,
                             .depth = GPU_DEPTH_IGNORE,
                             .blend = true,
                             .two_sided = true};
}

Pass pass_make(Gpu *gpu) {
    const GpuPipelineDesc descs[PIPELINE_COUNT] = {
        [PIPELINE_GROUND] = terrain_pipeline(&GROUND_FRAG, false),
        [PIPELINE_CLIFF] = terrain_pipeline(&CLIFF_FRAG, false),
        [PIPELINE_WATER] = terrain_pipeline(&WATER_FRAG, true),
        [PIPELINE_REGIONS] = terrain_pipeline(&REGIONS_FRAG, true),
        [PIPELINE_MODEL] = model_pipeline(&MODEL_VERT, &MODEL_FRAG, GPU_DEPTH_WRITE, false),
        [PIPELINE_POSED] = model_pipeline(&POSED_VERT, &MODEL_FRAG, GPU_DEPTH_WRITE, false),
        [PIPELINE_GHOST] = model_pipeline(&MODEL_VERT, &MODEL_FRAG, GPU_DEPTH_WRITE, true),
        [PIPELINE_SHADOW] = model_pipeline(&SHADOW_VERT, &SHADOW_FRAG, GPU_DEPTH_TEST, false),
        [PIPELINE_DOT] = dot_pipeline(),
        [PIPELINE_SPRITE] = sprite_pipeline(GPU_DEPTH_TEST),
        [PIPELINE_SPRITE_ON_TOP] = sprite_pipeline(GPU_DEPTH_IGNORE),
        [PIPELINE_UI] = ui_pipeline(),
    };
    Pass pass = {.gpu = gpu};
    for (int i = 0; i < PIPELINE_COUNT; i++) pass.pipelines[i] = gpu_pipeline_create(gpu, &descs[i]);
    return pass;
}

GpuDraw pass_draw_with(const Pass *pass, Pipeline pipeline) {
    GpuDraw draw = pass->shared;
    draw.pipeline = pass->pipelines[pipeline];
    return draw;
}

void pass_draw_quads(const Pass *pass, Pipeline pipeline, GpuSlice instances, int32_t count) {
    if (!count) return;
    GpuDraw draw = pass_draw_with(pass, pipeline);
    draw.instances = instances;
    draw.instance_count = count;
    draw.count = 4;
    gpu_draw(pass->gpu, &draw);
}
