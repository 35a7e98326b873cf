#include "render/sprites.h"

Sprites sprites_make(Arena *arena, int32_t dot_capacity) {
    Sprites sprites = {.dot_capacity = dot_capacity};
    for (int layer = 0; layer < DOT_LAYER_COUNT; layer++)
        sprites.dots[layer] = ARENA_RAW_ARRAY(arena, Dot, dot_capacity);
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++)
        sprites.layers[layer] = ARENA_RAW_ARRAY(arena, Sprite, SPRITES_PER_LAYER);
    return sprites;
}

void sprites_clear(Sprites *sprites) {
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++) sprites->counts[layer] = 0;
    for (int layer = 0; layer < DOT_LAYER_COUNT; layer++) sprites->dot_counts[layer] = 0;
    sprites->dot_count = 0;
}

void sprites_add(Sprites *sprites, SpriteLayer layer, Sprite sprite) {
    if (sprites->counts[layer] < SPRITES_PER_LAYER) sprites->layers[layer][sprites->counts[layer]++] = sprite;
}

void sprites_add_dot(Sprites *sprites, DotLayer layer, Dot dot) {
    if (sprites->dot_count == sprites->dot_capacity) return;
    sprites->dots[layer][sprites->dot_counts[layer]++] = dot;
    sprites->dot_count++;
}

Sprite sprite_decal(SpriteShape shape, vec3s at, vec2s slope, float radius, Colour colour) {
    return (Sprite){.at = at,
                    .shape = (float)shape,
                    .u = vector(radius, slope.x * radius, 0),
                    .v = vector(0, slope.y * radius, radius),
                    .colour = colour};
}

Sprite sprite_frame(vec3s at, vec2s halves, float thickness, Colour colour) {
    Sprite frame = sprite_decal(SPRITE_FRAME, at, glms_vec2_zero(), halves.x, colour);
    frame.v.z = halves.y;
    frame.amount = thickness / halves.x;
    return frame;
}

Sprite sprite_billboard(SpriteShape shape, const Eye *eye, vec3s at, float radius, Colour colour) {
    return (Sprite){.at = at,
                    .shape = (float)shape,
                    .u = glms_vec3_scale(eye->right, radius),
                    .v = glms_vec3_scale(eye->up, radius),
                    .colour = colour};
}

Sprite sprite_streak(SpriteShape shape, const Eye *eye, vec3s from, vec3s to, float width, Colour colour) {
    vec3s half = glms_vec3_scale(glms_vec3_sub(to, from), 0.5F);
    vec3s across = glms_vec3_normalize(glms_vec3_cross(half, glms_vec3_sub(from, eye->position)));
    return (Sprite){.at = glms_vec3_add(from, half),
                    .shape = (float)shape,
                    .u = half,
                    .v = glms_vec3_scale(across, width / 2),
                    .colour = colour};
}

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

GpuSprites gpu_sprites_create(Gpu *gpu, const Sprites *sprites) {
    size_t appends = SPRITE_LAYER_COUNT + DOT_LAYER_COUNT;
    size_t size = (size_t)sprites->dot_capacity * sizeof(Dot) +
                  sizeof(Sprite) * SPRITE_LAYER_COUNT * SPRITES_PER_LAYER + appends * GPU_APPEND_ALIGNMENT;
    return (GpuSprites){sprites, gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = size})};
}

void gpu_sprites_destroy(const GpuSprites *gpu_sprites, Gpu *gpu) {
    gpu_buffer_destroy(gpu, gpu_sprites->stream);
}

static void draw_sprites(const GpuSprites *gpu_sprites, const Pass *pass, SpriteLayer layer) {
    const Sprites *sprites = gpu_sprites->sprites;
    int32_t count = sprites->counts[layer];
    pass_draw_quads(
        pass, layer == SPRITES_TOP ? &TOP_SPRITE_PIPELINE : &SPRITE_PIPELINE,
        gpu_buffer_append(pass->gpu, gpu_sprites->stream, sprites->layers[layer], (size_t)count * sizeof(Sprite)),
        count);
}

void gpu_sprites_draw_low(const GpuSprites *gpu_sprites, const Pass *pass) {
    draw_sprites(gpu_sprites, pass, SPRITES_GROUND);
}

void gpu_sprites_draw_high(const GpuSprites *gpu_sprites, const Pass *pass) {
    const Sprites *sprites = gpu_sprites->sprites;
    for (DotLayer layer = 0; layer < DOT_LAYER_COUNT; layer++) {
        GpuDraw draw = pass_draw_with(pass, &DOT_PIPELINE);
        draw.count = sprites->dot_counts[layer];
        draw.vertices =
            gpu_buffer_append(pass->gpu, gpu_sprites->stream, sprites->dots[layer], (size_t)draw.count * sizeof(Dot));
        gpu_draw(pass->gpu, &draw);
    }
    draw_sprites(gpu_sprites, pass, SPRITES_AIR);
    draw_sprites(gpu_sprites, pass, SPRITES_TOP);
}
