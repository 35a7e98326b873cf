/* The heightfield as it is drawn: the terrain's levels, sunk under water and raised into rock. The terrain mesh, units'
 * feet and mouse picking all read it. */
#pragma once

#include "map/terrain.h"
#include "render/vector.h"

enum { MAX_DIRTY_BOXES = 8 };

/* Dirty rectangles: the tiles that were edited since they were last drawn. There are several boxes, so that strokes at
 * both ends of a map do not dirty all between them. Zeroed, nothing is dirty. */
typedef struct DirtyTiles {
    TileBox boxes[MAX_DIRTY_BOXES];
    int count;
} DirtyTiles;

void dirty_tiles_add(DirtyTiles *dirty, TileBox box);
/* Whether any tile within `margin` of `box` is dirty. */
bool dirty_tiles_touches(const DirtyTiles *dirty, TileBox box, int32_t margin);

#define LEVEL_HEIGHT 0.75F
/* The depths of a ford, which must not hide the smallest unit, and of blocked water. */
#define WADING_DEPTH 0.3F
#define WATER_DEPTH 0.9F
/* How far under the water's surface the bottom of a floating thing is. */
#define DRAUGHT 0.06F

/* What stands on a tile. A blocked one is forest, deep water or crags. */
typedef enum Cover { COVER_NONE, COVER_TREES, COVER_ROCK, COVER_DEEP } Cover;

typedef struct Surface {
    const Terrain *terrain;
    /* One for each corner of the grid. All four tiles at a corner share it, so it neither makes nor hides a cliff. */
    Grid relief;
    Grid airspace; /* one for every few corners: the level that flyers keep their altitude over */
    float highest;
} Surface;

typedef struct TileHeights {
    float y[2][2]; /* [z][x] */
} TileHeights;

/* `terrain` must outlive the surface. */
Surface surface_make(Arena *arena, const Terrain *terrain);

/* A tile bears on the shape of the ground, and on what stands there, no further off than this. */
enum { SURFACE_REACH = 5 };
/* Follows a change to the terrain's tiles. */
void surface_reshape(Surface *surface, const DirtyTiles *dirty);
/* A part of the surface as if it were a whole map. It shares the tiles and has no airspace. */
Surface surface_crop(const Surface *surface, TileBox box, Terrain *cropped);

static inline TileBox surface_tiles(const Surface *surface) {
    return (TileBox){0, 0, surface->terrain->width, surface->terrain->depth};
}

Cover surface_cover(const Terrain *terrain, int32_t x, int32_t z);
TileHeights surface_tile(const Surface *surface, int32_t x, int32_t z);
/* A tile's heights without the relief, which is where the water's surface lies. */
TileHeights surface_tile_level(const Surface *surface, int32_t x, int32_t z);
/* Whether the tile's two triangles meet from its north-west corner to its south-east one, or the other way. */
bool tile_folds_north_west(TileHeights tile);
bool tile_is_flat(TileHeights tile);

/* The height on the mesh's own triangles. A place off the map has the height of the nearest on it. */
float surface_height(const Surface *surface, float x, float z);
/* The height that flyers keep their altitude over: never below the ground's level, and with no step at a cliff. */
float surface_airspace(const Surface *surface, float x, float z);
/* The ground `interpolation` of the way from one point to another; on water, where a floating thing lies. */
vec3s surface_interpolate(const Surface *surface, Point from, Point to, float interpolation);
vec3s surface_at(const Surface *surface, Point point);
/* The rise for each tile toward +x and toward +z, averaged over `reach` around `at`. */
vec2s surface_slope(const Surface *surface, vec3s at, float reach);
/* Where a ray that points down first meets the ground, which may be off the map. */
vec3s surface_cast(const Surface *surface, vec3s origin, vec3s direction);
