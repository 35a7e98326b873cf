/* How much of the sky reaches each texel of the ground, and for the tier with no shadow map how much of the sun. */
#pragma once

#include "render/terrain/scenery.h"

/* From 0 for none to 255 for all. */
typedef struct LightTexel {
    uint8_t sun, sky;
} LightTexel;

typedef struct GroundLight {
    Grid shape; /* with no bytes: it lays out the arrays */
    float texels_per_tile;
    float *ground, *tops; /* heights, without and with the scenery */
    LightTexel *texels;
} GroundLight;

/* The sun reaches nowhere yet. */
GroundLight ground_light_make(Arena *arena, const Surface *surface, const Scenery *scenery);
/* `sun` points toward it, and not straight up. It allocates nothing. */
void ground_light_cast(const GroundLight *light, vec3s sun);

/* Follows a change to the shape or the scenery of some tiles. Returns those whose light may have changed. */
TileBox ground_light_reshape(const GroundLight *light, const Surface *surface, const Scenery *scenery, TileBox tiles,
                             vec3s sun);
