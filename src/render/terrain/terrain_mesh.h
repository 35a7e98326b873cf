/* The surface as triangles, in square chunks that can be culled. Flat tiles merge into rectangles. */
#pragma once

#include "render/terrain/cliffs.h"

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

/* The chunks go in `arena`, and the triangles in `scratch`, since they are needed only until a GPU has them. */
TerrainMesh terrain_mesh_build(Arena *arena, Arena *scratch, const Surface *surface);
/* The same for a part of the map. The part at the map's first corner has the sea. */
TerrainMesh terrain_mesh_build_part(Arena *arena, Arena *scratch, const Surface *surface, TileBox part);
/* Builds the stale chunks anew and copies the others. All of the new mesh is in `arena`. */
TerrainMesh terrain_mesh_rebuild(Arena *arena, const TerrainMesh *old, const Surface *surface, const DirtyTiles *stale);
/* The indices of a layer, over all the chunks. */
Range terrain_mesh_layer(const TerrainMesh *terrain, TerrainLayer layer);
