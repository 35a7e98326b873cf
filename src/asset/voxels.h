/* Voxelises a model into solid cubes, for its debris. Rubble holds a model's voxels at several levels of detail. */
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

/* A model's body and turret, with their inside filled, in cubes of a size that makes nearly `most` and never more. */
Voxels voxels_make(Arena *arena, const Model *model, int32_t most);

/* The cubes of one instance of debris. */
enum { RUBBLE_CHUNK = 16 };
/* The levels of detail. Each has about a third of the voxels of the one before. */
enum { RUBBLE_GRAINS = 4 };

typedef struct Rubble {
    Voxels grains[RUBBLE_GRAINS];  /* from the finest */
    int32_t firsts[RUBBLE_GRAINS]; /* of each, if the voxels of all rubble were in a row */
    Voxels roof;                   /* those of the finest that have none over them */
} Rubble;

/* `total` counts the voxels of all rubble so far. */
Rubble rubble_make(Arena *arena, const Model *model, Voxels finest, int32_t *total);
