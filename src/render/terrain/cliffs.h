/* Cliff meshes: the walls between tiles of different heights, and the skirts of rock that hide how straight they
 * are. */
#pragma once

#include "render/mesh.h"
#include "render/terrain/surface.h"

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
