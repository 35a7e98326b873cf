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
