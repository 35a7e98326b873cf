/* How much of the sun and of the sky reaches each texel of the ground, worked out once. */
#pragma once

#include "render/scenery.h"

/* From 0 for none to 255 for all. */
typedef struct GroundLight {
    Grid sun, sky;
} GroundLight;

GroundLight ground_light_bake(Arena *arena, const Surface *surface, const Scenery *scenery, int32_t texels_per_tile);
