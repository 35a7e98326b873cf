/* The terrain's lightmap: ambient occlusion, and baked sun shadows for the tier that has no shadow map. */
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

/* Bakes only the sky's light. */
GroundLight ground_light_make(Arena *arena, const Surface *surface, const Scenery *scenery);
/* Bakes the sun's shadows. `sun` points toward the sun, and not straight up. It allocates nothing. */
void ground_light_cast(const GroundLight *light, vec3s sun);

/* Follows a change to the shape or the scenery of some tiles. Returns those whose light may have changed. */
TileBox ground_light_reshape(const GroundLight *light, const Surface *surface, const Scenery *scenery, TileBox tiles,
                             vec3s sun);
