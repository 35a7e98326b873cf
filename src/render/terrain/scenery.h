/* Places the scenery: trees, boulders and crags, which show where the ground is blocked; what grows on open ground; and
 * the level's own pieces, which block nothing. The sim knows of none of them. */
#pragma once

#include "map/level.h"
#include "render/mesh.h"
#include "render/terrain/terrain_mesh.h"
#include "render/terrain/terrain_visuals.h"

/* The instances of one prop. */
typedef struct Props {
    PropLook look;
    ModelInstance *instances;
    int32_t count;
    Range *by_chunk;
} Props;

typedef struct Scenery {
    Props props[MAX_PROPS];
    int32_t prop_count;
    TileBox *chunks; /* row by row */
    int32_t chunk_count;
    int32_t reach; /* no prop is wider or taller, in tiles */
} Scenery;

/* Grass and flowers that grow by themselves are smaller than this, and most of a level's pieces are larger. */
#define SCENERY_WILD_RADIUS 0.22F

typedef struct SceneryDesc {
    const Surface *surface;
    const TerrainVisuals *visuals;
    const LevelScenery *pieces; /* may be NULL */
} SceneryDesc;

/* `old` may be NULL; otherwise the chunks that are not `dirty` are copied from it. */
Scenery scenery_place(Arena *arena, const SceneryDesc *desc, const Scenery *old, const DirtyTiles *dirty);
