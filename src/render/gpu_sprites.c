#include "render/gpu_sprites.h"

extern const Shader DOT_VERT, DOT_FRAG, SPRITE_VERT, SPRITE_FRAG;

#define SPRITE_PIPELINE_WITH(depth_use)                                                                          \
    {                                                                                                            \
        .vertex = SPRITE_VERT, .fragment = SPRITE_FRAG,                                                          \
        .attributes = {{GPU_FLOAT4, offsetof(Sprite, at), true},                                                 \
                       {GPU_FLOAT4, offsetof(Sprite, u), true},                                                  \
                       {GPU_FLOAT3, offsetof(Sprite, v), true},                                                  \
                       {GPU_UNORM8X4, offsetof(Sprite, colour), true}},                                          \
        .instance_stride = sizeof(Sprite), .primitive = GPU_TRIANGLE_STRIP, .depth = (depth_use), .blend = true, \
        .two_sided = true                                                                                        \
    }

static const GpuPipelineDesc SPRITE_PIPELINE = SPRITE_PIPELINE_WITH(GPU_DEPTH_TEST);
static const GpuPipelineDesc TOP_SPRITE_PIPELINE = SPRITE_PIPELINE_WITH(GPU_DEPTH_IGNORE);
static const GpuPipelineDesc DOT_PIPELINE = {.vertex = DOT_VERT,
                                             .fragment = DOT_FRAG,
                                             .attributes = {{GPU_FLOAT4, offsetof(Dot, at), false},
                                                            {GPU_UNORM8X4, offsetof(Dot, colour), false},
                                                            {GPU_UNORM8X4, offsetof(Dot, rim), false},
                                                            {GPU_UNORM8X4, offsetof(Dot, symbol), false}},
                                             .vertex_stride = sizeof(Dot),
                                             .primitive = GPU_POINTS,
                                             .depth = GPU_DEPTH_IGNORE,
                                             .blend = true,
                                             .two_sided = true};

GpuSprites gpu_sprites_create(Gpu *gpu, const Canvas *canvas) {
    size_t appends = SPRITE_LAYER_COUNT + DOT_LAYER_COUNT;
    size_t size = (size_t)canvas->sprites.dot_capacity * sizeof(Dot) +
                  sizeof(Sprite) * SPRITE_LAYER_COUNT * SPRITES_PER_LAYER + appends * GPU_APPEND_ALIGNMENT;
    return (GpuSprites){canvas, gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = size})};
}

void gpu_sprites_destroy(const GpuSprites *effects, Gpu *gpu) {
    gpu_buffer_destroy(gpu, effects->stream);
}

static void draw_sprites(const GpuSprites *effects, const Pass *pass, SpriteLayer layer) {
    const Sprites *sprites = &effects->canvas->sprites;
    int32_t count = sprites->counts[layer];
    pass_draw_quads(
        pass, layer == SPRITES_TOP ? &TOP_SPRITE_PIPELINE : &SPRITE_PIPELINE,
        gpu_buffer_append(pass->gpu, effects->stream, sprites->layers[layer], (size_t)count * sizeof(Sprite)), count);
}

void gpu_sprites_draw_low(const GpuSprites *effects, const Pass *pass) {
    draw_sprites(effects, pass, SPRITES_GROUND);
}

void gpu_sprites_draw_high(const GpuSprites *effects, const Pass *pass) {
    const Sprites *sprites = &effects->canvas->sprites;
    for (DotLayer layer = 0; layer < DOT_LAYER_COUNT; layer++) {
        GpuDraw draw = pass_draw_with(pass, &DOT_PIPELINE);
        draw.count = sprites->dot_counts[layer];
        draw.vertices =
            gpu_buffer_append(pass->gpu, effects->stream, sprites->dots[layer], (size_t)draw.count * sizeof(Dot));
        gpu_draw(pass->gpu, &draw);
    }
    draw_sprites(effects, pass, SPRITES_AIR);
    draw_sprites(effects, pass, SPRITES_TOP);
}
