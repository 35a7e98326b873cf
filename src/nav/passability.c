#include "nav/passability.h"

#include <string.h>

/* The cap on clearance: a line test skips this far at once, and a change is felt this far away. */
enum { MAX_ROOM = 32 };

Grid passability_grid(Arena *arena, int32_t width, int32_t depth) {
    Grid whole = grid_make(arena, width + 2 * LAYER_BORDER, depth + 2 * LAYER_BORDER);
    return (Grid){width, depth, whole.stride, grid_at(&whole, LAYER_BORDER, LAYER_BORDER)};
}

void passability_init(NavLayer *layer, Arena *arena, int32_t width, int32_t depth) {
    layer->edges = passability_grid(arena, width, depth);
    layer->moves = passability_grid(arena, width, depth);
    layer->room = passability_grid(arena, width, depth);
}

/* The loops along a row in this file are written so that they vectorise. */
static void find_open_nodes(const Nav *nav, NavLayer *layer, TileBox box, int32_t z) {
    uint8_t *row = grid_at(&layer->edges, 0, z);
    if (layer->size == 1) {
        const uint8_t *blocked = grid_at(&nav->terrain->blocked, 0, z);
        const uint8_t *material = grid_at(&nav->terrain->material, 0, z);
        TerrainKinds open = layer->passability.open;
        if (open == TERRAIN_UNBLOCKED)
            for (int32_t x = box.x0; x < box.x1; x++) row[x] = !blocked[x];
        else
            for (int32_t x = box.x0; x < box.x1; x++) row[x] = open >> terrain_kind_of(material[x], blocked[x]) & 1;
        for (int32_t x = box.x0; x < box.x1 && !layer->passability.flies; x += 64)
            for (uint64_t bits = bit_grid_window(&nav->footprints, x, z); bits; bits &= bits - 1)
                if (x + __builtin_ctzll(bits) < box.x1) row[x + __builtin_ctzll(bits)] = 0;
        return;
    }
    /* A larger node is open when a small unit may cross every corner inside it. */
    const NavLayer *smallest = layer - (layer->size - 1);
    memset(row + box.x0, EDGE_OPEN, (size_t)(box.x1 - box.x0));
    for (int32_t corner = 0; corner < (layer->size - 1) * (layer->size - 1); corner++) {
        const uint8_t *moves = grid_at(&smallest->moves, corner % (layer->size - 1), z + corner / (layer->size - 1));
        for (int32_t x = box.x0; x < box.x1; x++) row[x] &= moves[x] >> SOUTH_EAST;
    }
}

/* Between flat tiles of one height there is no need to ask the edge rule. */
static void cut_cliffs(const Terrain *terrain, uint8_t *row, TileBox box, int32_t z) {
    const uint8_t *height = grid_at(&terrain->height, 0, z);
    const uint8_t *ramp = grid_at(&terrain->ramp, 0, z);
    int32_t down = grid_index(&terrain->height, 0, z + 1 < terrain->depth);
    for (int32_t x = box.x0; x < box.x1; x++) {
        int32_t east = x + (x + 1 < terrain->width);
        if (!((height[x] ^ height[east]) | (height[x] ^ height[x + down]) | ramp[x] | ramp[east] | ramp[x + down]))
            continue;
        if (!terrain_edge_is_level(terrain, x, z, SIDE_EAST)) row[x] &= (uint8_t)~EDGE_EAST;
        if (!terrain_edge_is_level(terrain, x, z, SIDE_SOUTH)) row[x] &= (uint8_t)~EDGE_SOUTH;
    }
}

static void find_edges(const Nav *nav, NavLayer *layer, TileBox box) {
    for (int32_t z = box.z1 - 1; z >= box.z0; z--) {
        find_open_nodes(nav, layer, box, z);
        uint8_t *row = grid_at(&layer->edges, 0, z);
        const uint8_t *below = grid_at(&layer->edges, 0, z + 1);
        for (int32_t x = box.x0; x < box.x1; x++)
            row[x] = (uint8_t)(-row[x] & (EDGE_OPEN | (row[x + 1] & EDGE_OPEN) * EDGE_EAST |
                                          (below[x] & EDGE_OPEN) * EDGE_SOUTH));
        /* Larger nodes overlap, so the edges between two open ones were tested with the nodes. */
        if (layer->size == 1 && !layer->passability.crosses_cliffs) cut_cliffs(nav->terrain, row, box, z);
    }
}

static uint8_t move_if(int edges, int edge, int direction) {
    return (uint8_t)(edges & edge ? 1 << direction : 0);
}

/* A diagonal needs all four edges that meet at the south-east corner of node `x` in `upper`. */
static uint8_t diagonal_if_open(const uint8_t *upper, const uint8_t *lower, int32_t x, int direction) {
    return move_if(upper[x] & lower[x], EDGE_EAST, direction) & move_if(upper[x] & upper[x + 1], EDGE_SOUTH, direction);
}

static void find_moves(NavLayer *layer, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++) {
        const uint8_t *north = grid_at(&layer->edges, 0, z - 1);
        const uint8_t *row = grid_at(&layer->edges, 0, z);
        const uint8_t *south = grid_at(&layer->edges, 0, z + 1);
        uint8_t *moves = grid_at(&layer->moves, 0, z);
        for (int32_t x = box.x0; x < box.x1; x++)
            moves[x] = move_if(row[x], EDGE_EAST, EAST) | move_if(row[x], EDGE_SOUTH, SOUTH) |
                       move_if(row[x - 1], EDGE_EAST, WEST) | move_if(north[x], EDGE_SOUTH, NORTH) |
                       diagonal_if_open(row, south, x, SOUTH_EAST) | diagonal_if_open(row, south, x - 1, SOUTH_WEST) |
                       diagonal_if_open(north, row, x, NORTH_EAST) | diagonal_if_open(north, row, x - 1, NORTH_WEST);
    }
}

static uint8_t lesser(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

/* Limits each node's clearance to one more than its neighbours', in the last row swept and then along this one. */
static void sweep_row(const Grid *room, TileBox box, int32_t z, int32_t sign) {
    uint8_t *row = grid_at(room, 0, z);
    const uint8_t *last = grid_at(room, 0, z - sign);
    for (int32_t x = box.x0; x < box.x1; x++)
        row[x] = lesser(row[x], (uint8_t)(lesser(lesser(last[x - 1], last[x]), last[x + 1]) + 1));
    uint8_t *node = row + (sign > 0 ? box.x0 : box.x1 - 1);
    int32_t carried = node[-sign];
    for (int32_t left = box.x1 - box.x0; left; left--, node += sign)
        *node = (uint8_t)(carried = int_min(*node, carried + 1));
}

/* A distance transform: one sweep from the top left and one from the bottom right. */
static void find_room(NavLayer *layer, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++) {
        const uint8_t *edges = grid_at(&layer->edges, 0, z);
        const uint8_t *moves = grid_at(&layer->moves, 0, z);
        uint8_t *row = grid_at(&layer->room, 0, z);
        for (int32_t x = box.x0; x < box.x1; x++)
            row[x] = (uint8_t)((edges[x] & EDGE_OPEN) + (moves[x] == ALL_MOVES ? MAX_ROOM - 1 : 0));
        sweep_row(&layer->room, box, z, 1);
    }
    for (int32_t z = box.z1 - 1; z >= box.z0; z--) sweep_row(&layer->room, box, z, -1);
}

void passability_update(const Nav *nav, NavLayer *layer, TileBox nodes) {
    find_edges(nav, layer, nodes);
    find_moves(layer, nodes);
    if (!nav->moves_only) find_room(layer, grid_clip(&layer->room, nodes, MAX_ROOM));
}
