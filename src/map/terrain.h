/* The ground: four byte grids and the edge rule. Routers and the mesh both start from terrain_corners, so a drawn
 * cliff and an impassable edge are one fact. */
#pragma once

#include "map/grid.h"

typedef enum Material { MATERIAL_GRASS, MATERIAL_DIRT, MATERIAL_SAND, MATERIAL_ROCK, MATERIAL_WATER } Material;
enum { MATERIAL_COUNT = MATERIAL_WATER + 1 };

/* East is +x and south is +z. */
typedef enum Side { SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NORTH } Side;

/* The side toward which a tile rises one level above its own height. */
typedef enum Ramp { RAMP_FLAT, RAMP_EAST, RAMP_SOUTH, RAMP_WEST, RAMP_NORTH } Ramp;

enum { TERRAIN_MAX_HEIGHT = 35 };

typedef struct Terrain {
    int32_t width, depth;
    Grid blocked; /* 0 or 1 */
    Grid height;
    Grid material;
    Grid ramp;
} Terrain;

typedef struct Corners {
    uint8_t level[2][2]; /* [z][x] */
} Corners;

/* All open, level 0, grass and flat. */
Terrain terrain_make(Arena *arena, int32_t width, int32_t depth);

/* Outside the map is blocked. */
static inline bool terrain_is_open(const Terrain *terrain, int32_t x, int32_t z) {
    return grid_contains(&terrain->blocked, x, z) && !*grid_at(&terrain->blocked, x, z);
}

Corners terrain_corners(const Terrain *terrain, int32_t x, int32_t z);

/* The edge rule: whether tile (x, z) and its neighbour on `side` agree on both shared corners. False at the
 * map's edge. Blocking is a separate matter. */
bool terrain_edge_is_level(const Terrain *terrain, int32_t x, int32_t z, Side side);

/* Whether a unit may step from (x, z) across `side`: both tiles are open and the edge is level. */
bool terrain_connects(const Terrain *terrain, int32_t x, int32_t z, Side side);
