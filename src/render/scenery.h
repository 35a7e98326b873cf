/* Trees and boulders on blocked tiles, and crags along cliffs. They show what stops a unit; the sim knows nothing
 * of them. */
#pragma once

#include "render/instance.h"
#include "render/props.h"
#include "render/terrain_mesh.h"

typedef struct Props {
    Prop kind;
    ModelInstance *instances;
    int32_t count;
    Range *by_chunk;
} Props;

typedef struct Scenery {
    Props props[PROP_COUNT];
} Scenery;

/* The instances go in `scratch`, and the rest in `arena`. */
Scenery scenery_place(Arena *arena, Arena *scratch, const Surface *surface, const TerrainMesh *terrain);
