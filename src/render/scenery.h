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
    TileBox *chunks; /* row by row */
    int32_t chunk_count;
} Scenery;

Scenery scenery_place(Arena *arena, const Surface *surface);
