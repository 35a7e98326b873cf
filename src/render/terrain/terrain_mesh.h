/* The terrain's triangles, in square chunks, and their frustum culling. Flat tiles merge into rectangles. */
#pragma once

#include "render/eye.h"
#include "render/mesh.h"
#include "render/terrain/surface.h"

enum { CHUNK_SIDE = 16 };

typedef enum TerrainLayer {
    LAYER_GROUND,
    LAYER_STAIRS, /* the ground of open ramps, and of the landings between them */
    LAYER_CLIFFS, /* upright, just where the edge rule refuses a step */
    LAYER_SKIRTS, /* the rough rock in front of them */
    LAYER_WATER,
    LAYER_COUNT,
} TerrainLayer;

typedef struct Chunk {
    TileBox tiles;
    vec3s low, high;           /* of all its triangles */
    Range layers[LAYER_COUNT]; /* of indices; each follows on from the last chunk's */
} Chunk;

typedef struct TerrainMesh {
    Mesh mesh;
    Chunk *chunks; /* in Z order, so that what is near on the map is mostly near in the mesh */
    int32_t chunk_count;
    Range sea; /* around the map */
    bool skirted;
} TerrainMesh;

/* Meshes a part of the map; the part at its first corner has the sea. The chunks go in `arena`, and the triangles in
 * `scratch`, since they are needed only until a GPU has them. */

TerrainMesh terrain_mesh_build(Arena *arena, Arena *scratch, const Surface *surface, TileBox part);
/* Builds the dirty chunks anew and copies the others. All of the new mesh is in `arena`. */
TerrainMesh terrain_mesh_rebuild(Arena *arena, const TerrainMesh *old, const Surface *surface, const DirtyTiles *dirty);
/* The indices of a layer, over all the chunks. */
Range terrain_mesh_layer(const TerrainMesh *terrain, TerrainLayer layer);

/* Culling gives a few spans of indices for each layer, since drawing a small gap costs less than another draw call.
 * Triangles that only write depth are cheaper, so more of them may be wasted. */
enum { MAX_SPANS = 5, MAX_CASTING_SPANS = 2 };

typedef struct Spans {
    Range ranges[MAX_SPANS + 1]; /* the last is room to work in */
    int count;
} Spans;

typedef struct TerrainSpans {
    Spans layers[LAYER_COUNT];
} TerrainSpans;

TerrainSpans terrain_spans_seen(const TerrainMesh *terrain, const Eye *eye);
/* The chunks whose shadow may fall in sight. `sun` points toward the sun. */
TerrainSpans terrain_spans_casting(const TerrainMesh *terrain, const Eye *eye, vec3s sun);

/* Cliff meshes: the walls between tiles of different heights, and the skirts of rock that hide how straight they
 * are. */

/* The height of the sea around the map, where its outer walls end. */
#define MAP_BASE (-2.5F)
/* No skirt on land reaches further than this from its wall along either axis, so the feet of a unit stay clear. */
#define SKIRT_REACH 0.45F

/* A side of a tile, from left to right as seen from outside, and the ground across it. */
typedef struct CliffEdge {
    vec3s top[2];
    float foot[2]; /* lower than the top where there is a cliff */
} CliffEdge;

CliffEdge cliff_edge_of(const Surface *surface, int32_t x, int32_t z, Side side);

/* The walls below the tiles of `box`, or else their skirts. */
void cliffs_add(Mesh *mesh, const Surface *surface, TileBox box, bool skirts);
