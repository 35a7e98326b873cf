/* Places the scenery: trees, boulders and crags, which show where the ground is blocked, and the level's own pieces,
 * which block nothing. The sim knows of none of them. */
#pragma once

#include "map/level.h"
#include "render/mesh.h"
#include "render/terrain/props.h"
#include "render/terrain/terrain_mesh.h"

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

/* No prop's radius is more, in tiles. */
enum { SCENERY_WIDEST = 3 };
/* Grass and flowers that grow by themselves are smaller than this, and most of a level's pieces are larger. */
#define SCENERY_WILD_RADIUS 0.22F

/* `level_scenery` may be NULL. So may `old`; otherwise the chunks that are not `dirty` are copied from it. */

Scenery scenery_place(Arena *arena, const Surface *surface, const LevelScenery *level_scenery, const Scenery *old,
                      const DirtyTiles *dirty);
