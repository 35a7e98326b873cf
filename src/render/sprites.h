/* Sprites, and their drawing: the instanced quads of a frame, such as selection rings, health bars, particles and
 * lines, and the point sprites (dots) that stand for whatever is far. */
#pragma once

#include "base/arena.h"
#include "render/eye.h"
#include "render/pass.h"
#include "ui/colour.h"

/* As in shaders/sprite.glsl. */
typedef enum SpriteShape {
    SPRITE_RING,  /* its amount is its thickness, as a share of its radius */
    SPRITE_BAR,   /* its amount is how full it is */
    SPRITE_FRAME, /* a square ring */
    SPRITE_LINE,  /* two dashes, moved along by its amount; unbroken if that is negative */
    SPRITE_PENNANT,
    SPRITE_CROSS, /* on a tinted square */
    SPRITE_SOLID,
    /* The particles of effects. Their amount is how far they are turned, in turns. */
    SPRITE_GLOW,
    SPRITE_PUFF,
    SPRITE_STAR,
    SPRITE_FLAME, /* round at -u, and pointed at +u */
    SPRITE_BEAM,
    SPRITE_WAVE,
    SPRITE_STAIN,
} SpriteShape;

/* The parallelogram from at - u - v to at + u + v. */
typedef struct Sprite {
    vec3s at;
    float shape;
    vec3s u;
    float amount;
    vec3s v;
    Colour colour;
} Sprite;

/* One vertex and no instance, which a software rasteriser draws many times faster than any mesh. */
typedef struct Dot {
    vec3s at;
    float pixels;
    Colour colour;
    Colour rim;     /* alpha is how far it differs from `colour` */
    uint8_t symbol; /* IconRole */
    uint8_t unused[3];
} Dot;

/* Under the units, among them, and over everything. */
typedef enum SpriteLayer { SPRITES_GROUND, SPRITES_AIR, SPRITES_TOP, SPRITE_LAYER_COUNT } SpriteLayer;

/* From the lowest. */
typedef enum DotLayer { DOTS_SITES, DOTS_GROUND, DOTS_AIR, DOT_LAYER_COUNT } DotLayer;

/* Only near things get sprites, so the screen's size bounds them more than the army's does. */
enum { SPRITES_PER_LAYER = 1 << 16 };

/* What is added beyond a capacity is dropped. */
typedef struct Sprites {
    Sprite *layers[SPRITE_LAYER_COUNT];
    int32_t counts[SPRITE_LAYER_COUNT];
    Dot *dots[DOT_LAYER_COUNT];
    int32_t dot_counts[DOT_LAYER_COUNT];
    int32_t dot_count, dot_capacity; /* of all layers together */
} Sprites;

Sprites sprites_make(Arena *arena, int32_t dot_capacity);
void sprites_clear(Sprites *sprites);

void sprites_add(Sprites *sprites, SpriteLayer layer, Sprite sprite);
void sprites_add_dot(Sprites *sprites, DotLayer layer, Dot dot);

/* Lying on ground of the given slope. */
Sprite sprite_decal(SpriteShape shape, vec3s at, vec2s slope, float radius, Colour colour);
/* A level SPRITE_FRAME with these half sides, along x and z. */
Sprite sprite_frame(vec3s at, vec2s halves, float thickness, Colour colour);
/* Facing the eye. */
Sprite sprite_billboard(SpriteShape shape, const Eye *eye, vec3s at, float radius, Colour colour);
Sprite sprite_streak(SpriteShape shape, const Eye *eye, vec3s from, vec3s to, float width, Colour colour);

typedef struct GpuSprites {
    const Sprites *sprites;
    GpuBuffer stream;
} GpuSprites;

GpuSprites gpu_sprites_create(Gpu *gpu, const Sprites *sprites);
void gpu_sprites_destroy(const GpuSprites *gpu_sprites, Gpu *gpu);

/* Draws the ground layer, which goes under the water. */
void gpu_sprites_draw_low(const GpuSprites *gpu_sprites, const Pass *pass);
/* Draws the dots and the other layers, last in a frame. */
void gpu_sprites_draw_high(const GpuSprites *gpu_sprites, const Pass *pass);
