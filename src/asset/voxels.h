/* A model as solid cubes, for its debris. */
#pragma once

#include "asset/model.h"

typedef struct Voxel {
    vec3s at;          /* its middle, in the model's units, at rest */
    uint8_t colour[3]; /* of the nearest point of the surface, as the display shows it */
    bool team;         /* the side's colour multiplies it */
} Voxel;

/* From the lowest layer up. */
typedef struct Voxels {
    const Voxel *list;
    int32_t count; /* 0 only if a texture masks all of the model out */
    float size;    /* of a cube's side */
    int32_t most;  /* the budget that they were made for */
} Voxels;

/* The budgets that suit debris. */
enum { VOXELS_OF_A_UNIT = 320, VOXELS_OF_A_BUILDING = 1400 };

/* Its body and turret, with their inside filled, in cubes of a size that makes nearly `most` and never more. */
Voxels voxels_make(Arena *arena, const Model *model, int32_t most);
