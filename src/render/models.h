/* The built-in low-poly shapes of units and scenery. Each stands at the origin, faces +z and has a radius of about
 * one. */
#pragma once

#include "render/mesh.h"
#include "rules/rules.h"

typedef enum Model {
    MODEL_MELEE,
    MODEL_LIGHT_GUN,
    MODEL_HEAVY_GUN,
    MODEL_BOULDER,
    MODEL_CRAG,
    MODEL_TREE,
    MODEL_COUNT,
} Model;
enum { UNIT_MODEL_COUNT = MODEL_BOULDER };

typedef enum Detail { DETAIL_FULL, DETAIL_COARSE, DETAIL_COUNT } Detail;

/* In radii. */
typedef struct Stature {
    float height, muzzle_height, muzzle_reach;
} Stature;

typedef struct ModelInstance {
    vec3s at;
    float heading; /* radians from +z toward +x */
    float radius;
    float upright; /* the scale of its height, which for a unit is its radius */
    Colour colour; /* alpha is how far it is flashed to white */
    int8_t stride, recoil, slope_x, slope_z;
} ModelInstance;

typedef struct ModelSet {
    Mesh mesh;
    Range ranges[MODEL_COUNT][DETAIL_COUNT]; /* of indices */
} ModelSet;

ModelSet model_set_build(Arena *arena);
Stature model_stature(Model model);
/* By what the type does, since the engine knows no type by name. */
Model model_for_type(const UnitType *type);
