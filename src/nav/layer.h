/* The pathfinding grid. A layer is the map as units of one movement class and size see it, with the tables that
 * searches use.
 *
 * A unit `size` tiles across stands on a node: the square of size × size tiles, named by its top left tile. A node is
 * open when all of its tiles are open and connected. A unit moves between open nodes in 8 directions, and moves
 * diagonally only where both sides of the corner are open.
 *
 * For hierarchical pathfinding the map is cut into sectors of 8 × 8 nodes. A patch is one connected part of a sector,
 * and a region is all the patches that are connected to each other. */
#pragma once

#include "map/bit_grid.h"
#include "map/terrain.h"

/* Clockwise from +x, so that the even ones are straight and direction + 1 is an eighth of a turn to the right. */
enum { EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST, DIRECTIONS };
enum { ALL_MOVES = 0xff };

static const Tile DIRECTION_STEPS[DIRECTIONS] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

enum { SECTOR_SHIFT = 3, SECTOR_SIDE = 1 << SECTOR_SHIFT, NO_PATCH = -1 };

typedef struct Patch {
    uint64_t nodes;   /* bit 8 z + x */
    uint8_t exits[4]; /* for each Side, a bit for each node along it that leads out */
    uint16_t x, z;    /* the node that represents the patch: on its quickest ground, a corner or else the middle */
    int32_t next;     /* the next patch in the same sector, or in the free list */
    int32_t region;   /* the number depends on history, so only compare it for equality */
} Patch;

typedef struct Patches {
    int32_t across, down;   /* in sectors */
    Patch *all;             /* a sector's first patch has the sector's own index, and may be empty */
    int32_t capacity;       /* enough for any footprints at all */
    int32_t usual_capacity; /* every patch's index is under this, unless patches_are_crowded */
    int32_t count;          /* in use */
    int32_t end;            /* no patch from here on has been used */
    int32_t first_free;     /* the free list, of patches before `end` */
    int32_t last_region;
    int32_t *marks, *stack; /* scratch for labelling regions, which layers may share */
} Patches;

typedef struct Districts Districts;
typedef struct Landmarks Landmarks;

/* See paces.h. */
typedef struct Paces {
    Grid tiles;    /* no bytes when all ground is alike */
    int32_t usual; /* that of the commonest ground */
} Paces;

typedef struct NavLayer {
    int32_t size; /* 0 in a layer that is not built */
    bool dormant; /* it has its memory, and no contents yet; see nav_reserve_like */
    Passability passability;
    Fixed offset; /* from the centre of a node's own tile to the centre of the node */
    Grid edges;   /* whether a node is open, and its east and south edges */
    Grid moves;   /* a bit for each direction that a unit may take from a node */
    Grid room;    /* clearance: 0 if closed, else 1 + the steps to the nearest node that lacks a move, capped */
    Grid leads;   /* a node's diagonal moves, and the straight ones that run to a jump point, not a wall */
    /* By Side, where a straight jump ends. North and south are transposed, so that every jump runs along a row. */
    BitGrid stops[4];
    Paces paces;
    Patches patches;
    Districts *districts; /* a cache, which searches fill */
    const Landmarks *landmarks;
} NavLayer;

/* The largest unit and the largest footprint, in tiles across. */
enum { NAV_MAX_SIZE = 4, NAV_MAX_FOOTPRINT = 16 };

enum { NAV_MAX_CLASSES = 16, NAV_MAX_LAYERS = NAV_MAX_CLASSES * NAV_MAX_SIZE };

/* A layer's place in Nav.layers, from 1. For class 0 it is the size. Saves hold these numbers. */
static inline int32_t nav_layer_number(int32_t nav_class, int32_t size) {
    return nav_class * NAV_MAX_SIZE + size;
}

/* The layers of one map. */
typedef struct Nav {
    const Terrain *terrain;
    BitGrid footprints; /* the tiles that buildings and other obstacles block */
    BitGrid walkable;   /* the tiles of buildings that block nothing */
    bool moves_only;    /* its layers keep their edges and moves, and cannot be searched */
    NavLayer layers[NAV_MAX_LAYERS + 1];
} Nav;

static inline Tile layer_node_at(const NavLayer *layer, Point point) {
    return tile_at((Point){point.x - layer->offset, point.z - layer->offset});
}

static inline Point layer_node_centre(const NavLayer *layer, Tile node) {
    return point_add(tile_centre(node), (Point){layer->offset, layer->offset});
}

static inline bool layer_is_open(const NavLayer *layer, Tile node) {
    return grid_contains(&layer->room, node.x, node.z) && *grid_at(&layer->room, node.x, node.z);
}

static inline bool moves_allow(unsigned moves, int direction) {
    return moves >> (direction & 7) & 1;
}

static inline Tile tile_step(Tile tile, int direction) {
    return (Tile){tile.x + DIRECTION_STEPS[direction].x, tile.z + DIRECTION_STEPS[direction].z};
}

static inline bool tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.z == b.z;
}

/* A node in 22 bits, ordered by row and then by column. */
static inline uint32_t node_pack(Tile node) {
    return (uint32_t)(node.z << 11 | node.x);
}

static inline Tile node_unpack(uint32_t packed) {
    return (Tile){(int32_t)(packed & 2047), (int32_t)(packed >> 11 & 2047)};
}

/* The lengths of steps, in which routes are measured. 99/70 is √2 to five digits. */
enum { STRAIGHT_COST = 70, DIAGONAL_COST = 99 };

static inline uint32_t octile_step_cost(int direction) {
    return direction & 1 ? DIAGONAL_COST : STRAIGHT_COST;
}

static inline uint32_t octile_distance(Tile a, Tile b) {
    int32_t across = int_abs(a.x - b.x);
    int32_t down = int_abs(a.z - b.z);
    return (uint32_t)(STRAIGHT_COST * int_max(across, down) + (DIAGONAL_COST - STRAIGHT_COST) * int_min(across, down));
}
