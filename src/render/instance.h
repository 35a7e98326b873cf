/* One placing of a mesh, as shaders/instance.glsl reads it. */
#pragma once

#include "render/vector.h"
#include "ui/colour.h"

/* In a model's own units. */
#define MODEL_TALLEST 16.0F

/* Beside its place and its two scales, any part may be zero. */
typedef struct ModelInstance {
    vec3s at;
    float heading; /* radians from +z toward +x */
    float radius, upright;
    float pose;    /* the place of its frame's first joint among its model's poses */
    float unbuilt; /* the share of `height` that is missing from its top */
    Colour colour; /* the team's; alpha is how far it is see-through */
    Colour tint;   /* alpha is how far it covers the model's own colours */
    int8_t slope_x, slope_z;
    int8_t height; /* its model's, as a share of MODEL_TALLEST */
    int8_t unused;
} ModelInstance;
