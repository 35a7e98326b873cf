/* The terrain: four byte grids (blocked, height, material, ramp) and the edge rule that says where cliffs are.
 * Pathfinding and the terrain mesh both start from terrain_corners, so a drawn cliff is always an impassable edge. */
#pragma once

#include "base/terrain_kind.h"
#include "map/grid.h"

typedef enum Material {
    MATERIAL_GRASS,
    MATERIAL_DIRT,
    MATERIAL_SAND,
    MATERIAL_ROCK,
    MATERIAL_WATER,
    MATERIAL_FIRST_OWN, /* a game's own, in the order of TERRAIN_OWN_LETTERS */
} Material;
enum { MATERIAL_COUNT = MATERIAL_FIRST_OWN + TERRAIN_MAX_OWN_KINDS };
_Static_assert((int)MATERIAL_WATER == (int)TERRAIN_SHALLOW_WATER, "a built-in material is its unblocked kind");

/* East is +x and south is +z. */
typedef enum Side { SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NORTH } Side;

/* The side toward which a tile rises one level above its own height. */
typedef enum Ramp { RAMP_FLAT, RAMP_EAST, RAMP_SOUTH, RAMP_WEST, RAMP_NORTH } Ramp;

/* The offset to the neighbouring tile on `side`. */
static inline Tile side_step(Side side) {
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return STEPS[side];
}

/* The offset of one tile up the slope. `ramp` is not RAMP_FLAT. */
static inline Tile ramp_uphill(Ramp ramp) {
    return side_step((Side)(ramp - RAMP_EAST));
}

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

/* New terrain is all open, flat grass at height 0. */
Terrain terrain_make(Arena *arena, int32_t width, int32_t depth);
Terrain terrain_copy(Arena *arena, const Terrain *terrain);

/* Outside the map is blocked. */
static inline bool terrain_is_open(const Terrain *terrain, int32_t x, int32_t z) {
    return grid_contains(&terrain->blocked, x, z) && !*grid_at(&terrain->blocked, x, z);
}

/* Blocked, a game's own material is forest, as grass is. */
static inline TerrainKind terrain_kind_of(int material, bool blocked) {
    bool is_own = material >= MATERIAL_FIRST_OWN;
    if (!blocked) return (TerrainKind)(is_own ? material - MATERIAL_FIRST_OWN + TERRAIN_FIRST_OWN : material);
    return material == MATERIAL_WATER             ? TERRAIN_DEEP_WATER
           : material == MATERIAL_GRASS || is_own ? TERRAIN_FOREST
                                                  : TERRAIN_CRAGS;
}

/* The material of an open tile of this kind, which is one of TERRAIN_UNBLOCKED. */
static inline Material material_of_kind(int kind) {
    return (Material)(kind >= TERRAIN_FIRST_OWN ? kind - TERRAIN_FIRST_OWN + MATERIAL_FIRST_OWN : kind);
}

static inline TerrainKind terrain_kind(const Terrain *terrain, int32_t x, int32_t z) {
    return terrain_kind_of(*grid_at(&terrain->material, x, z), *grid_at(&terrain->blocked, x, z));
}

/* Whether a tile is on the map, and of one of `kinds`. */
static inline bool terrain_is_of(const Terrain *terrain, TerrainKinds kinds, int32_t x, int32_t z) {
    return grid_contains(&terrain->blocked, x, z) && kinds >> terrain_kind(terrain, x, z) & 1;
}

Corners terrain_corners(const Terrain *terrain, int32_t x, int32_t z);

/* The edge rule: whether tile (x, z) and its neighbour on `side` agree on both shared corners. False at the
 * map's edge. Blocking is a separate matter. */
bool terrain_edge_is_level(const Terrain *terrain, int32_t x, int32_t z, Side side);

/* Whether a unit of a movement class may step from (x, z) across `side`. */
bool terrain_connects_for(const Terrain *terrain, Passability passability, int32_t x, int32_t z, Side side);
/* The same for a plain walker: both tiles are open and the edge is level. */
bool terrain_connects(const Terrain *terrain, int32_t x, int32_t z, Side side);
