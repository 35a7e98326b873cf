/* The looks that a game gives its ground, cliffs, stairs and water, made ready to draw: one atlas of all their
 * textures, and a table for the shaders. Loading them needs no GPU. */
#pragma once

#include "asset/image.h"
#include "render/vector.h"
#include "rules/terrain.h"

enum { GROUND_TEXTURE_MAX_SIDE = 4096 };

/* A look's row of the table, as in shaders/looks.glsl. */
typedef struct GroundLook {
    vec3s tint;    /* multiplies the texture */
    float pattern; /* a built-in TerrainKind, or one of the two below */
    vec3s mean;    /* its colour from far away */
    float blend;   /* in tiles; negative for a built-in kind that the game leaves as it is */
    vec2s corner;  /* of its patch of the atlas, as a share of that */
    vec2s size;
    float copies_per_tile, texels_per_tile;
    float coarsest_mipmap;
    float is_regular;
} GroundLook;
enum { PATTERN_MOTTLED = -1, PATTERN_TEXTURE = -2 };

typedef struct GroundLooks {
    GroundLook looks[TERRAIN_LOOK_COUNT];
    Image atlas;        /* it has no texels if there is no texture */
    bool styles_ground; /* the game has kinds of its own, or changes the look of one */
} GroundLooks;

/* A texture that cannot be read is a line in `errors`, and its kind is drawn without it. `game` may be NULL. */
GroundLooks ground_looks_load(Arena *arena, const TerrainRules *rules, const GameFolder *game, Diag *errors);

/* Whether the game has given it a look. `number` is a TerrainKind or a LOOK_OF_. */
static inline bool ground_look_is_own(const GroundLooks *looks, int number) {
    return looks->looks[number].blend >= 0;
}
