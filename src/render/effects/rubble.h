/* A figure's voxels as its debris and the stars that rain on it need them. */
#pragma once

#include "asset/voxels.h"

/* The cubes of one instance of debris. */
enum { RUBBLE_CHUNK = 16 };
/* Each has about a third of the voxels of the one before. */
enum { RUBBLE_GRAINS = 4 };

typedef struct Rubble {
    Voxels grains[RUBBLE_GRAINS];  /* from the finest */
    int32_t firsts[RUBBLE_GRAINS]; /* of each, if the voxels of all rubble were in a row */
    Voxels roof;                   /* those of the finest that have none over them */
} Rubble;

/* `total` counts the voxels of all rubble so far. */
Rubble rubble_make(Arena *arena, const Model *model, Voxels finest, int32_t *total);
