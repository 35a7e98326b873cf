/* Fits the shadow map to the ground that the camera sees, so that shadows are as sharp on any size of map. */
#pragma once

#include "render/eye.h"
#include "render/terrain/surface.h"

enum { SHADOW_MAP_SIDE = 2048 };

typedef struct ShadowFit {
    mat4s projection; /* from the world to the map's clip space */
    float texel;      /* in tiles */
} ShadowFit;

/* The fit moves by whole texels and grows in steps, so that shadows' edges hold still as the camera pans. */
ShadowFit shadow_fit(const Eye *eye, const Surface *surface, vec3s sun);
