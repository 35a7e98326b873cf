/* The surface as triangles, in square chunks that can be culled. Flat tiles merge into rectangles. */
#pragma once

#include "render/mesh.h"
#include "render/surface.h"

enum { CHUNK_SIDE = 32 };

/* The height at which the walls around the map end. */
#define MAP_BASE (-2.5F)

typedef enum TerrainLayer { LAYER_GROUND, LAYER_CLIFFS, LAYER_WATER, LAYER_COUNT } TerrainLayer;

typedef struct Chunk {
    TileBox tiles;
    Range layers[LAYER_COUNT]; /* of indices; each follows on from the last chunk's */
} Chunk;

typedef struct TerrainMesh {
    Mesh mesh;
    Chunk *chunks; /* row by row */
    int32_t chunk_count;
} TerrainMesh;

/* A side of a tile, from left to right as seen from outside, and the ground across it. */
typedef struct Brink {
    vec3s top[2];
    float foot[2]; /* lower than the top where there is a cliff */
} Brink;

Brink brink_of(const Surface *surface, int32_t x, int32_t z, Side side);

/* The chunks go in `arena`, and the triangles in `scratch`, since they are needed only until a GPU has them. */
TerrainMesh terrain_mesh_build(Arena *arena, Arena *scratch, const Surface *surface);
