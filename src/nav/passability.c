#include "nav/passability.h"

/* The cap on room: lines skip this far at once, and a change is felt this far away. */
enum { MAX_ROOM = 32 };

static Grid bordered_grid(Arena *arena, int32_t width, int32_t depth) {
    Grid whole = grid_make(arena, width + 2 * LAYER_BORDER, depth + 2 * LAYER_BORDER);
    return (Grid){width, depth, whole.stride, grid_at(&whole, LAYER_BORDER, LAYER_BORDER)};
}

void passability_init(NavLayer *layer, Arena *arena, int32_t width, int32_t depth) {
    layer->edges = bordered_grid(arena, width, depth);
    layer->moves = bordered_grid(arena, width, depth);
    layer->room = bordered_grid(arena, width, depth);
}

/* A larger node is open when a small unit may cross every corner inside it. */
static bool node_is_open(const Nav *nav, int32_t size, int32_t x, int32_t z) {
    if (size == 1) return !(*grid_at(&nav->terrain->blocked, x, z) | bit_grid_get(&nav->footprints, x, z));
    for (int32_t down = 0; down < size - 1; down++)
        for (int32_t across = 0; across < size - 1; across++)
            if (!moves_allow(*grid_at(&nav->layers[1].moves, x + across, z + down), SOUTH_EAST)) return false;
    return true;
}

static void find_edges(const Nav *nav, NavLayer *layer, TileBox box) {
    /* Larger nodes overlap, so the edges between two open ones were tested with the nodes. */
    bool overlapping = layer->size > 1;
    for (int32_t z = box.z1 - 1; z >= box.z0; z--) {
        uint8_t *row = grid_at(&layer->edges, 0, z);
        const uint8_t *below = grid_at(&layer->edges, 0, z + 1);
        for (int32_t x = box.x1 - 1; x >= box.x0; x--) {
            uint8_t edges = node_is_open(nav, layer->size, x, z);
            if (edges && row[x + 1] && (overlapping || terrain_edge_is_level(nav->terrain, x, z, SIDE_EAST)))
                edges |= EDGE_EAST;
            if (edges && below[x] && (overlapping || terrain_edge_is_level(nav->terrain, x, z, SIDE_SOUTH)))
                edges |= EDGE_SOUTH;
            row[x] = edges;
        }
    }
}

/* Whether all four edges that meet at the south-east corner of node `x` in `row` are open. */
static unsigned corner_is_open(const uint8_t *row, const uint8_t *below, int32_t x) {
    return (row[x] & below[x]) / EDGE_EAST & (row[x] & row[x + 1]) / EDGE_SOUTH & 1U;
}

static void find_moves(NavLayer *layer, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++) {
        const uint8_t *above = grid_at(&layer->edges, 0, z - 1);
        const uint8_t *row = grid_at(&layer->edges, 0, z);
        const uint8_t *below = grid_at(&layer->edges, 0, z + 1);
        uint8_t *moves = grid_at(&layer->moves, 0, z);
        /* A node's three moves to the east are the next node's three to the west. */
        unsigned north = corner_is_open(above, row, box.x0 - 1);
        unsigned south = corner_is_open(row, below, box.x0 - 1);
        for (int32_t x = box.x0; x < box.x1; x++) {
            unsigned west = north << NORTH_WEST | (row[x - 1] / EDGE_EAST & 1U) << WEST | south << SOUTH_WEST;
            north = corner_is_open(above, row, x);
            south = corner_is_open(row, below, x);
            unsigned east = north << NORTH_EAST | (row[x] / EDGE_EAST & 1U) << EAST | south << SOUTH_EAST;
            moves[x] = (uint8_t)(west | east | (above[x] / EDGE_SOUTH & 1U) << NORTH | row[x] / EDGE_SOUTH << SOUTH);
        }
    }
}

static int32_t least_of_three(const uint8_t *middle) {
    return int_min(int_min(middle[-1], middle[0]), middle[1]);
}

/* A distance transform: one sweep from the top left and one from the bottom right. */
static void find_room(NavLayer *layer, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++) {
        const uint8_t *edges = grid_at(&layer->edges, 0, z);
        const uint8_t *moves = grid_at(&layer->moves, 0, z);
        const uint8_t *above = grid_at(&layer->room, 0, z - 1);
        uint8_t *row = grid_at(&layer->room, 0, z);
        int32_t room = row[box.x0 - 1];
        for (int32_t x = box.x0; x < box.x1; x++) {
            room = moves[x] == ALL_MOVES ? int_min(int_min(least_of_three(above + x), MAX_ROOM - 1), room) + 1
                                         : edges[x] & EDGE_OPEN;
            row[x] = (uint8_t)room;
        }
    }
    for (int32_t z = box.z1 - 1; z >= box.z0; z--) {
        const uint8_t *below = grid_at(&layer->room, 0, z + 1);
        uint8_t *row = grid_at(&layer->room, 0, z);
        int32_t room = row[box.x1];
        for (int32_t x = box.x1 - 1; x >= box.x0; x--) {
            room = int_min(int_min(least_of_three(below + x) + 1, row[x]), room + 1);
            row[x] = (uint8_t)room;
        }
    }
}

void passability_update(const Nav *nav, NavLayer *layer, TileBox nodes) {
    find_edges(nav, layer, nodes);
    find_moves(layer, nodes);
    find_room(layer, grid_clip(&layer->room, nodes, MAX_ROOM));
}
