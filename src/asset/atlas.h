/* A texture atlas: all of a model's textures on one image, so that one draw serves all its materials. */
#pragma once

#include "asset/image.h"
#include "base/diag.h"

#include <cglm/struct.h>

enum { ATLAS_MAX_SIDE = 2048, ATLAS_MAX_TEXTURES = 64 };

/* As in shaders/textured.frag. */
typedef enum Wrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR, WRAP_COUNT } Wrap;

/* In texels. */
typedef struct AtlasPatch {
    int32_t x, y, width, height;
    Wrap wraps[2]; /* across and down */
} AtlasPatch;

/* Zeroed, it has no textures. */
typedef struct Atlas {
    Image image;                                /* with premultiplied alpha */
    AtlasPatch patches[1 + ATLAS_MAX_TEXTURES]; /* the first has no size, and stands for no texture */
    int32_t texture_count;
} Atlas;

/* `textures` holds one for each patch after the first. The largest are halved until all fit. */
void atlas_pack(Atlas *atlas, Arena *arena, Image *textures);
/* The nearest texel, with its alpha not premultiplied. */
vec4s atlas_sample(const Atlas *atlas, int32_t patch_index, vec2s place);
