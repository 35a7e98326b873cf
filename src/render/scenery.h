/* Trees and boulders on blocked tiles, and crags along cliffs. They show what stops a unit; the sim knows nothing
 * of them. */
#pragma once

#include "render/models.h"
#include "render/terrain_mesh.h"

enum { SCENERY_MODEL_COUNT = MODEL_COUNT - UNIT_MODEL_COUNT };

typedef struct Props {
    Model model;
    ModelInstance *instances;
    int32_t count;
    Range *by_chunk;
} Props;

typedef struct Scenery {
    Props props[SCENERY_MODEL_COUNT];
} Scenery;

/* The instances go in `scratch`, and the rest in `arena`. */
Scenery scenery_place(Arena *arena, Arena *scratch, const Surface *surface, const TerrainMesh *terrain);
