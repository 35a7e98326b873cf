#include "render/terrain/ground_looks.h"

#include "gpu/gpu.h"
#include "map/grid.h"

#include <string.h>

/* Each side of a patch has a margin of this share of its cell, in which the texture goes on, so that filtering finds no
 * seam. */
enum { MARGINS_PER_CELL = 16, SMALLEST_CELL = 64, LARGEST_CELL = 1024 };

/* The mean colours of the built-in looks, as the shaders paint them. */
static const vec3s BUILT_IN_MEANS[TERRAIN_LOOK_COUNT] = {
    [TERRAIN_GRASS] = {{0.49F, 0.64F, 0.30F}},         [TERRAIN_DIRT] = {{0.75F, 0.61F, 0.42F}},
    [TERRAIN_SAND] = {{0.88F, 0.78F, 0.57F}},          [TERRAIN_ROCK] = {{0.69F, 0.65F, 0.57F}},
    [TERRAIN_SHALLOW_WATER] = {{0.22F, 0.70F, 0.80F}}, [TERRAIN_DEEP_WATER] = {{0.07F, 0.33F, 0.52F}},
    [TERRAIN_FOREST] = {{0.29F, 0.44F, 0.25F}},        [TERRAIN_CRAGS] = {{0.54F, 0.54F, 0.48F}},
    [LOOK_OF_CLIFFS] = {{0.69F, 0.58F, 0.46F}},        [LOOK_OF_STAIRS] = {{0.76F, 0.70F, 0.60F}}};
static const vec3s UNPAINTED = {{0.6F, 0.6F, 0.6F}};

static vec3s colour_of(uint32_t rgb) {
    return glms_vec3_divs(vector((float)(rgb >> 16 & 255), (float)(rgb >> 8 & 255), (float)(rgb & 255)), UINT8_MAX);
}

static GroundLook untextured_look(const TerrainType *type, int number) {
    bool is_own = number >= TERRAIN_FIRST_OWN && number < TERRAIN_KIND_COUNT;
    int pattern = !is_own ? number : type->has_pattern ? (int)type->base : PATTERN_MOTTLED;
    vec3s usual = pattern == PATTERN_MOTTLED ? UNPAINTED : BUILT_IN_MEANS[pattern];
    bool is_changed = is_own ? type->name[0] != '\0' : type->colour.given;
    return (GroundLook){.pattern = (float)pattern,
                        .mean = type->colour.given ? colour_of(type->colour.rgb) : usual,
                        .blend = is_changed ? fixed_to_float(type->blend) : -1};
}

/* A game that colours only one of the waters means both. */
static void match_waters(GroundLooks *looks) {
    GroundLook *shallow = &looks->looks[TERRAIN_SHALLOW_WATER];
    GroundLook *deep = &looks->looks[TERRAIN_DEEP_WATER];
    if (shallow->blend >= 0 && deep->blend < 0) deep->mean = glms_vec3_scale(shallow->mean, 0.55F);
    if (deep->blend >= 0 && shallow->blend < 0)
        shallow->mean = glms_vec3_clamp(glms_vec3_scale(deep->mean, 1.6F), 0, 1);
    shallow->blend = deep->blend = glm_max(shallow->blend, deep->blend);
}

typedef struct Texture {
    const char *path;
    Image image; /* it has no texels if it could not be read */
} Texture;

typedef struct Textures {
    Texture items[TERRAIN_LOOK_COUNT];
    int count;
    int of_look[TERRAIN_LOOK_COUNT]; /* or -1 */
} Textures;

/* Keeps no more of a picture than a cell can use, so that many large ones take little memory. */
static Image load_texture(Arena *arena, const GameFolder *game, AssetPath asked, Diag *errors) {
    SCOPED Arena scratch = {0};
    Image image;
    if (!image_load(&scratch, game, asked.path, asked.where, GROUND_TEXTURE_MAX_SIDE, &image, errors))
        return (Image){0};
    while (int_max(image.width, image.height) > LARGEST_CELL) image_halve(&image);
    size_t count = (size_t)image.width * (size_t)image.height;
    image.texels = memcpy(ARENA_RAW_ARRAY(arena, Rgba, count), image.texels, count * sizeof(Rgba));
    return image;
}

static void load_textures(Textures *textures, Arena *arena, const TerrainRules *rules, const GameFolder *game,
                          Diag *errors) {
    for (int number = 0; number < TERRAIN_LOOK_COUNT; number++) {
        AssetPath asked = rules->types[number].texture;
        textures->of_look[number] = -1;
        if (!game || !asked.path || !asked.path[0]) continue;
        int index = 0;
        while (index < textures->count && strcmp(textures->items[index].path, asked.path) != 0) index++;
        if (index == textures->count)
            textures->items[textures->count++] = (Texture){asked.path, load_texture(arena, game, asked, errors)};
        if (textures->items[index].image.texels) textures->of_look[number] = index;
    }
}

static vec3s texel_at(const Image *image, int32_t x, int32_t y) {
    x = (x % image->width + image->width) % image->width;
    y = (y % image->height + image->height) % image->height;
    const uint8_t *channels = image->texels[y * image->width + x].channels;
    return vector(channels[0], channels[1], channels[2]);
}

/* Bilinear, on a picture that repeats. The place is in copies of it. */
static vec3s sample(const Image *image, float across, float down) {
    float x = across * (float)image->width - 0.5F;
    float y = down * (float)image->height - 0.5F;
    int32_t left = (int32_t)floorf(x);
    int32_t top = (int32_t)floorf(y);
    vec3s upper = glms_vec3_lerp(texel_at(image, left, top), texel_at(image, left + 1, top), x - (float)left);
    vec3s lower = glms_vec3_lerp(texel_at(image, left, top + 1), texel_at(image, left + 1, top + 1), x - (float)left);
    return glms_vec3_lerp(upper, lower, y - (float)top);
}

/* Fills a cell, margins and all, and returns the texture's mean colour. */
static vec3s fill_cell(const Image *atlas, Tile corner, int32_t cell, Image *texture) {
    int32_t margin = cell / MARGINS_PER_CELL;
    float side = (float)(cell - 2 * margin);
    while (int_min(texture->width, texture->height) >= 2 * cell) image_halve(texture);
    uint64_t sums[3] = {0};
    for (int32_t y = 0; y < cell; y++)
        for (int32_t x = 0; x < cell; x++) {
            vec3s colour = sample(texture, ((float)(x - margin) + 0.5F) / side, ((float)(y - margin) + 0.5F) / side);
            Rgba *texel = &atlas->texels[(corner.z + y) * atlas->width + corner.x + x];
            for (int i = 0; i < 3; i++) sums[i] += texel->channels[i] = (uint8_t)(colour.raw[i] + 0.5F);
            texel->channels[3] = UINT8_MAX;
        }
    return glms_vec3_divs(vector((float)sums[0], (float)sums[1], (float)sums[2]), (float)(cell * cell * UINT8_MAX));
}

static void give_texture(GroundLook *look, const TerrainType *type, const Image *atlas, Tile corner, int32_t cell,
                         vec3s mean) {
    int32_t margin = cell / MARGINS_PER_CELL;
    float side = (float)(cell - 2 * margin);
    vec2s whole = {{(float)atlas->width, (float)atlas->height}};
    look->tint = type->colour.given ? colour_of(type->colour.rgb) : glms_vec3_one();
    look->pattern = PATTERN_TEXTURE;
    look->mean = glms_vec3_mul(mean, look->tint);
    look->blend = fixed_to_float(type->blend);
    look->corner = glms_vec2_div((vec2s){{(float)(corner.x + margin), (float)(corner.z + margin)}}, whole);
    look->size = glms_vec2_div((vec2s){{side, side}}, whole);
    look->copies_per_tile = 1 / fixed_to_float(type->texture_size);
    look->texels_per_tile = side * look->copies_per_tile;
    look->coarsest_mipmap = log2f((float)margin);
    look->is_regular = type->is_regular;
}

/* The atlas is a grid of equal square cells. */
static void pack_textures(GroundLooks *looks, Arena *arena, const TerrainRules *rules, Textures *textures) {
    int32_t across = 1;
    while (across * across < textures->count) across *= 2;
    int32_t cell = SMALLEST_CELL;
    for (const Texture *texture = textures->items; texture < textures->items + textures->count; texture++)
        while (cell < int_max(texture->image.width, texture->image.height)) cell *= 2;
    cell = int_min(cell, GPU_MAX_TEXTURE_SIDE / across);
    Image *atlas = &looks->atlas;
    *atlas = (Image){.width = across * cell, .height = (textures->count + across - 1) / across * cell};
    atlas->texels = ARENA_ARRAY(arena, Rgba, atlas->width * atlas->height);
    for (int index = 0; index < textures->count; index++) {
        if (!textures->items[index].image.texels) continue;
        Tile corner = {index % across * cell, index / across * cell};
        vec3s mean = fill_cell(atlas, corner, cell, &textures->items[index].image);
        for (int number = 0; number < TERRAIN_LOOK_COUNT; number++)
            if (textures->of_look[number] == index)
                give_texture(&looks->looks[number], &rules->types[number], atlas, corner, cell, mean);
    }
}

GroundLooks ground_looks_load(Arena *arena, const TerrainRules *rules, const GameFolder *game, Diag *errors) {
    GroundLooks looks = {0};
    for (int number = 0; number < TERRAIN_LOOK_COUNT; number++)
        looks.looks[number] = untextured_look(&rules->types[number], number);
    match_waters(&looks);
    SCOPED Arena scratch = {0};
    Textures textures = {0};
    load_textures(&textures, &scratch, rules, game, errors);
    if (textures.count) pack_textures(&looks, arena, rules, &textures);
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++) looks.styles_ground |= ground_look_is_own(&looks, kind);
    return looks;
}
