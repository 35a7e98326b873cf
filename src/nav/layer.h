/* The ground as units of one size find it: the one passability rule, and what routers derive from it.
 *
 * A unit `size` tiles across stands on a node, the square of size × size tiles whose top left tile names it. A node
 * is open when all of its tiles are open and connected. A unit moves between open nodes in 8 directions, and moves
 * diagonally only where both ways round the corner are open. */
#pragma once

#include "map/bit_grid.h"
#include "map/terrain.h"

/* Clockwise from +x, so that the even ones are straight and direction + 1 is an eighth of a turn to the right. */
enum { EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, NORTH, NORTH_EAST, DIRECTIONS };
enum { ALL_MOVES = 0xff };

static const Tile DIRECTION_STEPS[DIRECTIONS] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* The map is cut into sectors of 8 × 8 nodes, and a patch is one connected part of a sector. */
enum { SECTOR_SHIFT = 3, SECTOR_SIDE = 1 << SECTOR_SHIFT, NO_PATCH = -1 };

typedef struct Patch {
    uint64_t nodes;   /* bit 8 z + x */
    uint8_t exits[4]; /* for each Side, the places along it that lead out */
    uint16_t x, z;    /* the node that stands for the patch: its most prominent corner, or else its middle */
    int32_t next;     /* in the same sector, or among the free */
    int32_t region;   /* shared by all that is connected. Depends on history, so only compare it for equality. */
} Patch;

typedef struct Patches {
    int32_t across, down;   /* in sectors */
    Patch *all;             /* a sector's first patch has the sector's own index, and may be empty */
    int32_t capacity;       /* enough for any footprints at all */
    int32_t usual_capacity; /* every patch's index is under this, unless patches_are_crowded */
    int32_t count;          /* in use */
    int32_t end;            /* no patch from here on has been used */
    int32_t first_free;     /* before `end` */
    int32_t last_region;
    int32_t *marks, *stack; /* scratch for labelling regions */
} Patches;

typedef struct NavLayer {
    int32_t size; /* 0 in a layer that is not built */
    Fixed offset; /* from the centre of a node's own tile to the centre of the node */
    Grid edges;   /* whether a node is open, and its east and south edges */
    Grid moves;   /* a bit for each direction that a unit may take from a node */
    Grid room;    /* 0 on a closed node, else 1 + the steps to the nearest node that lacks a move, capped */
    Grid leads;   /* its diagonal moves, and those straight ones that run to a turn rather than a wall */
    /* By Side, where a straight jump ends. North and south are transposed, so that every jump runs along a row. */
    BitGrid stops[4];
    Patches patches;
} NavLayer;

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
