#include "render/ground_paint.h"

#include "gpu/gpu.h"
#include "render/ground_light.h"
#include "render/noise.h"

/* The materials, the floors under what blocks a tile, and the bare rim above a cliff. */
enum { PIGMENT_WOOD = MATERIAL_COUNT, PIGMENT_MASSIF, PIGMENT_RIM, PIGMENT_COUNT };

/* Each varies between two colours. */
static const Colour PIGMENTS[PIGMENT_COUNT][2] = {
    [MATERIAL_GRASS] = {COLOUR(0x739a4c), COLOUR(0x9fb459)}, [MATERIAL_DIRT] = {COLOUR(0xb08a5c), COLOUR(0xc4a06c)},
    [MATERIAL_SAND] = {COLOUR(0xdcc48e), COLOUR(0xead7a4)},  [MATERIAL_ROCK] = {COLOUR(0xaba286), COLOUR(0xbfb498)},
    [MATERIAL_WATER] = {COLOUR(0x7cc4b4), COLOUR(0x8accb8)}, [PIGMENT_WOOD] = {COLOUR(0x4a7242), COLOUR(0x5a8044)},
    [PIGMENT_MASSIF] = {COLOUR(0x8f877e), COLOUR(0xaaa092)}, [PIGMENT_RIM] = {COLOUR(0x9c8268), COLOUR(0xb0987a)},
};
static const Colour WADING_WATER = COLOUR(0x52aab4);
static const Colour DEEP_WATER = COLOUR(0x1c5c7c);
static const Colour FOAM = COLOUR(0xf2f6e8);

static int pigment_at(const Terrain *terrain, Tile tile) {
    Cover cover = surface_cover(terrain, tile.x, tile.z);
    if (cover == COVER_TREES) return PIGMENT_WOOD;
    return cover == COVER_ROCK ? PIGMENT_MASSIF : *grid_at(&terrain->material, tile.x, tile.z);
}

/* The pigments of a tile and of the eight around it. */
typedef struct Patch {
    int pigments[3][3];
    bool deep[3][3];
    bool uniform;
    float level; /* the height of its water's face */
} Patch;

/* Paint does not run over a cliff. The rim shows a cliff that faces away from the eye. */
static int pigment_beside(const Terrain *terrain, Tile tile, Tile other) {
    if (!grid_contains(&terrain->height, other.x, other.z)) return pigment_at(terrain, tile);
    int rise = *grid_at(&terrain->height, other.x, other.z) - *grid_at(&terrain->height, tile.x, tile.z);
    bool ramped = *grid_at(&terrain->ramp, other.x, other.z) || *grid_at(&terrain->ramp, tile.x, tile.z);
    if (int_abs(rise) <= ramped) return pigment_at(terrain, other);
    int own = pigment_at(terrain, tile);
    return rise < 0 && own != MATERIAL_WATER ? PIGMENT_RIM : own;
}

static Patch patch_around(const Surface *surface, Tile tile) {
    const Terrain *terrain = surface->terrain;
    int own = pigment_at(terrain, tile);
    int height = *grid_at(&terrain->height, tile.x, tile.z);
    Patch patch = {.uniform = true, .level = (float)height * LEVEL_HEIGHT};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            Tile other = {tile.x + column - 1, tile.z + row - 1};
            patch.pigments[row][column] = pigment_beside(terrain, tile, other);
            patch.deep[row][column] = surface_cover(terrain, int_clamp(other.x, 0, terrain->width - 1),
                                                    int_clamp(other.z, 0, terrain->depth - 1)) == COVER_DEEP;
            patch.uniform &= patch.pigments[row][column] == own;
        }
    return patch;
}

/* A quadratic B-spline rounds the tiles' corners off. */
static float spline_weight(int neighbour, float within) {
    if (neighbour == 1) return 0.5F + within * (1 - within);
    float near = neighbour ? within : 1 - within;
    return near * near / 2;
}

static Colour pigment_colour(int pigment, float variation, float depth) {
    Colour colour = colour_mix(PIGMENTS[pigment][0], PIGMENTS[pigment][1], variation);
    return pigment == MATERIAL_WATER ? colour_mix(colour, WADING_WATER, depth) : colour;
}

/* From 0 where units can wade to 1 where they cannot. */
static float deepness(const Patch *patch, float x, float z) {
    float sum = 0;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (patch->deep[row][column])
                sum += spline_weight(row, z - floorf(z)) * spline_weight(column, x - floorf(x));
    return glm_smoothstep(0.15F, 0.95F, sum);
}

/* The two strongest pigments meet along a soft, wandering line. */
static Colour blend_patch(const Patch *patch, float x, float z, float variation, float depth) {
    float weights[PIGMENT_COUNT] = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            weights[patch->pigments[row][column]] +=
                spline_weight(row, z - floorf(z)) * spline_weight(column, x - floorf(x));
    weights[PIGMENT_RIM] *= 6;
    int first = patch->pigments[1][1];
    int second = first;
    for (int pigment = 0; pigment < PIGMENT_COUNT; pigment++) {
        if (weights[pigment] > 0) weights[pigment] *= 0.6F + 0.8F * noise_smooth(x * 0.9F, z * 0.9F, (uint32_t)pigment);
        if (pigment != first && (second == first || weights[pigment] > weights[second])) second = pigment;
    }
    float share = weights[second] / (weights[first] + weights[second]);
    Colour colour = colour_mix(pigment_colour(first, variation, depth), pigment_colour(second, variation, depth),
                               glm_smoothstep(0.36F, 0.64F, share));
    if (first != MATERIAL_WATER && second != MATERIAL_WATER) return colour;
    return colour_mix(colour, FOAM, 0.6F * (1 - glm_smoothstep(0, 0.14F, fabsf(share - 0.5F))));
}

static Colour paint_texel(const Surface *surface, const Patch *patch, float x, float z) {
    int own = patch->pigments[1][1];
    float variation = 0.65F * noise_smooth(x / 11, z / 11, 20) + 0.35F * noise_smooth(x / 3, z / 3, 21);
    variation += 0.3F * (noise_smooth(x / 47, z / 47, 22) - 0.5F);
    /* Higher ground is paler, which tells plateaus apart from straight above. */
    variation = glm_clamp_zo(1.3F * variation - 0.25F + 0.3F * glm_min(patch->level / 1.5F, 1.5F));
    float depth =
        own == MATERIAL_WATER ? glm_clamp_zo((patch->level - surface_height(surface, x, z)) / WADING_DEPTH) : 0;
    Colour colour = patch->uniform ? pigment_colour(own, variation, depth) : blend_patch(patch, x, z, variation, depth);
    if (own == MATERIAL_WATER) colour = colour_mix(colour, DEEP_WATER, deepness(patch, x, z) * depth);
    colour.a = (uint8_t)(depth * UINT8_MAX);
    return colour;
}

static Colour shade_texel(Colour colour, uint8_t sun, uint8_t sky) {
    /* Shade is lit by the sky alone, so it is cooler as well as darker. */
    Colour shaded = {(uint8_t)(colour.r * 60 / 100), (uint8_t)(colour.g * 66 / 100), (uint8_t)(colour.b * 80 / 100),
                     colour.a};
    Colour lit = colour_mix(shaded, colour, (float)sun / UINT8_MAX);
    return colour_mix(lit, (Colour){.a = colour.a}, 0.25F * (1 - (float)sky / UINT8_MAX));
}

static int32_t texels_per_tile(const Terrain *terrain) {
    /* The budget keeps the bake to a blink. */
    enum { FINEST = 10, TEXEL_BUDGET = 1250000 };
    int32_t texels = FINEST;
    while (texels > 1 && (int_max(terrain->width, terrain->depth) * texels > GPU_MAX_TEXTURE_SIDE ||
                          terrain->width * terrain->depth * texels * texels > TEXEL_BUDGET))
        texels--;
    return texels;
}

GroundPaint ground_paint_bake(Arena *arena, const Surface *surface, const Scenery *scenery) {
    const Terrain *terrain = surface->terrain;
    int32_t scale = texels_per_tile(terrain);
    GroundLight light = ground_light_bake(arena, surface, scenery, scale);
    GroundPaint paint = {light.sun.width, light.sun.depth,
                         ARENA_RAW_ARRAY(arena, Colour, light.sun.width * light.sun.depth)};
    for (Tile tile = {0}; tile.z < terrain->depth; tile.z++)
        for (tile.x = 0; tile.x < terrain->width; tile.x++) {
            Patch patch = patch_around(surface, tile);
            for (int32_t texel = 0; texel < scale * scale; texel++) {
                int32_t x = tile.x * scale + texel % scale;
                int32_t z = tile.z * scale + texel / scale;
                int32_t i = grid_index(&light.sun, x, z);
                Colour colour =
                    paint_texel(surface, &patch, ((float)x + 0.5F) / (float)scale, ((float)z + 0.5F) / (float)scale);
                paint.texels[i] = shade_texel(colour, light.sun.bytes[i], light.sky.bytes[i]);
            }
        }
    return paint;
}
