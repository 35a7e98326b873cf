/* Trees and boulders on blocked tiles, and crags along cliffs, which show what stops a unit; and the level's
 * ornaments, which stop nothing. The sim knows of none of them. */
#pragma once

#include "map/level.h"
#include "render/instance.h"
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
/* Grass and flowers that grow by themselves are smaller than this, and most ornaments are larger. */
#define SCENERY_WILD_SLIGHT 0.22F

/* `ornaments` may be NULL. */
Scenery scenery_place(Arena *arena, const Surface *surface, const LevelOrnaments *ornaments);
/* The same, but what is not stale is copied from `old`. */
Scenery scenery_place_again(Arena *arena, const Surface *surface, const LevelOrnaments *ornaments, const Scenery *old,
                            const DirtyTiles *stale);
