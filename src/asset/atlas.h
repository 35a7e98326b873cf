/* Texture atlases: all of a model's textures on one image, so that one draw serves all its materials. Models that have
 * a texture in common share an atlas while it has room. */
#pragma once

#include "asset/model.h"

enum { ATLAS_MAX_SIDE = 2048, NO_ATLAS = -1 };

/* In texels. A texture's team layer lies right under its image, and its box holds both. */
typedef struct AtlasBox {
    int32_t x, y, width, height;
} AtlasBox;

typedef struct Atlas {
    const Texture *textures[MODEL_MAX_TEXTURES];
    AtlasBox boxes[MODEL_MAX_TEXTURES];
    int32_t count;
    int32_t width, height;
} Atlas;

typedef struct AtlasPlan {
    Atlas *atlases;
    int32_t count;
    int32_t *of_model; /* an index of `atlases`, or NO_ATLAS for a model with no texture */
} AtlasPlan;

/* Places boxes of given sizes, and sets the atlas's own. False if they do not fit. */
bool atlas_shelve(Atlas *atlas);
/* Whether one atlas can hold a model's textures. Every model that was imported or unbaked passes. */
bool atlas_can_hold(const Model *model);

AtlasPlan atlas_plan(Arena *arena, const Model *const *models, int32_t count);
/* Where a texture's image lies. NULL for either gives a box of no size. */
AtlasBox atlas_find(const Atlas *atlas, const Texture *texture);
Image atlas_paint(Arena *arena, const Atlas *atlas);
