#include "render/pipelines.h"

#include "render/models.h"
#include "render/sprites.h"
#include "ui/draw_list.h"

/* Made by the build, from shaders/. */
extern const GpuShader TERRAIN_VERT, GROUND_FRAG, CLIFF_FRAG, WATER_FRAG, REGIONS_FRAG, MODEL_VERT, MODEL_FRAG,
    DOT_VERT, DOT_FRAG, SPRITE_VERT, SPRITE_FRAG, UI_VERT, UI_FRAG;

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

Pass pass_make(Gpu *gpu) {
    const GpuPipelineDesc descs[PIPELINE_COUNT] = {
        [PIPELINE_GROUND] = terrain_pipeline(&GROUND_FRAG, false),
        [PIPELINE_CLIFF] = terrain_pipeline(&CLIFF_FRAG, false),
        [PIPELINE_WATER] = terrain_pipeline(&WATER_FRAG, true),
        [PIPELINE_REGIONS] = terrain_pipeline(&REGIONS_FRAG, true),
        [PIPELINE_MODEL] = {.vertex = &MODEL_VERT,
                            .fragment = &MODEL_FRAG,
                            .attributes = {MESH_ATTRIBUTES,
                                           {GPU_FLOAT4, offsetof(ModelInstance, at), true},
                                           {GPU_FLOAT2, offsetof(ModelInstance, radius), true},
                                           {GPU_UNORM8X4, offsetof(ModelInstance, colour), true},
                                           {GPU_SNORM8X4, offsetof(ModelInstance, stride), true}},
                            .vertex_stride = sizeof(MeshVertex),
                            .instance_stride = sizeof(ModelInstance)},
        [PIPELINE_DOT] = {.vertex = &DOT_VERT,
                          .fragment = &DOT_FRAG,
                          .attributes = {{GPU_FLOAT4, offsetof(Dot, at), false},
                                         {GPU_UNORM8X4, offsetof(Dot, colour), false}},
                          .vertex_stride = sizeof(Dot),
                          .primitive = GPU_POINTS,
                          .two_sided = true},
        [PIPELINE_SPRITE] = sprite_pipeline(GPU_DEPTH_TEST),
        [PIPELINE_SPRITE_ON_TOP] = sprite_pipeline(GPU_DEPTH_IGNORE),
        [PIPELINE_UI] = {.vertex = &UI_VERT,
                         .fragment = &UI_FRAG,
                         .attributes = {{GPU_FLOAT4, offsetof(UiQuad, rect), true},
                                        {GPU_FLOAT4, offsetof(UiQuad, source), true},
                                        {GPU_FLOAT2, offsetof(UiQuad, corner), true},
                                        {GPU_UNORM8X4, offsetof(UiQuad, colour), true}},
                         .instance_stride = sizeof(UiQuad),
                         .primitive = GPU_TRIANGLE_STRIP,
                         .depth = GPU_DEPTH_IGNORE,
                         .blend = true,
                         .two_sided = true},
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
