/* Precomputes where straight jumps end, for jump point search. The tables come from moves rather than from blocked
 * tiles, so a cliff between two open tiles needs no rule of its own. */
#include "nav/passability.h"

static bool is_transposed(int side) {
    return side == SIDE_SOUTH || side == SIDE_NORTH;
}

void jump_rows_init(NavLayer *layer, Arena *arena) {
    int32_t width = layer->moves.width;
    int32_t depth = layer->moves.depth;
    for (int side = 0; side < 4; side++)
        layer->stops[side] =
            bit_grid_make(arena, is_transposed(side) ? depth : width, is_transposed(side) ? width : depth);
    layer->leads = passability_grid(arena, width, depth);
}

static void mark_stops(NavLayer *layer, Tile node, bool clearing) {
    unsigned moves = *grid_at(&layer->moves, node.x, node.z);
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Tile before = tile_step(node, (2 * side + 4) & 7);
        bool turns = jump_turns(*grid_at(&layer->moves, before.x, before.z), moves, 2 * side);
        Tile bit = is_transposed(side) ? (Tile){node.z, node.x} : node;
        uint64_t *word = bit_grid_word(&layer->stops[side], bit.x, bit.z);
        uint64_t stops = moves >> (2 * side ^ 4) & (turns | ~moves >> 2 * side) & 1;
        *word = (*word & ~((uint64_t)clearing << (bit.x & 63))) | stops << (bit.x & 63);
    }
}

/* A node leads to a turn when the next one is a turn or leads to one, so sweeps run against the direction. They go on
 * past `box` for as long as they change anything. */
__attribute__((always_inline)) static inline uint8_t lead_of(uint8_t here, uint8_t next, uint8_t next_leads,
                                                             int direction) {
    uint8_t turns = (uint8_t)jump_turns(here, next, direction);
    return (uint8_t)((next_leads | (turns ? ALL_MOVES : 0)) & here & 1 << direction);
}

__attribute__((always_inline)) static inline void sweep_columns(NavLayer *layer, TileBox box, int direction) {
    int32_t step = DIRECTION_STEPS[direction].z;
    uint8_t changed = 1;
    for (int32_t z = step > 0 ? box.z1 - 1 : box.z0; z >= 0 && z < layer->moves.depth && changed; z -= step) {
        const uint8_t *restrict moves = grid_at(&layer->moves, 0, z);
        const uint8_t *restrict next_moves = grid_at(&layer->moves, 0, z + step);
        const uint8_t *restrict next_leads = grid_at(&layer->leads, 0, z + step);
        uint8_t *restrict leads = grid_at(&layer->leads, 0, z);
        changed = z >= box.z0 && z < box.z1;
        for (int32_t x = box.x0; x < box.x1; x++) {
            uint8_t change =
                (uint8_t)((leads[x] & 1 << direction) ^ lead_of(moves[x], next_moves[x], next_leads[x], direction));
            leads[x] ^= change;
            changed |= change;
        }
    }
}

/* A node with all its moves just passes on the next node's lead. */
__attribute__((always_inline)) static inline void sweep_rows(NavLayer *layer, TileBox box, int direction) {
    int32_t step = DIRECTION_STEPS[direction].x;
    int32_t end = step > 0 ? -1 : layer->moves.width;
    for (int32_t z = box.z0; z < box.z1; z++) {
        const uint8_t *moves = grid_at(&layer->moves, 0, z);
        uint8_t *leads = grid_at(&layer->leads, 0, z);
        int32_t x = step > 0 ? box.x1 - 1 : box.x0;
        for (uint8_t lead = (uint8_t)(leads[x + step] & 1 << direction); x != end; x -= step) {
            if (moves[x] != ALL_MOVES) lead = moves[x] ? lead_of(moves[x], moves[x + step], lead, direction) : 0;
            uint8_t updated = (uint8_t)((leads[x] & ~(1 << direction)) | lead);
            if ((step > 0 ? x < box.x0 : x >= box.x1) && updated == leads[x]) break;
            leads[x] = updated;
        }
    }
}

void jump_rows_update(NavLayer *layer, TileBox nodes) {
    enum { DIAGONALS = 0xaa };
    /* Rows start empty, and only a node that lacks a move can stop a jump. */
    bool clearing = layer->patches.all && !layer->dormant;
    for (int32_t z = nodes.z0; z < nodes.z1; z++) {
        const uint8_t *room = grid_at(&layer->room, 0, z);
        const uint8_t *moves = grid_at(&layer->moves, 0, z);
        uint8_t *leads = grid_at(&layer->leads, 0, z);
        for (int32_t x = nodes.x0; x < nodes.x1; x++)
            leads[x] = (leads[x] & (uint8_t)~DIAGONALS) | (moves[x] & DIAGONALS);
        for (int32_t x = nodes.x0; x < nodes.x1; x++)
            if (clearing || room[x] == 1) mark_stops(layer, (Tile){x, z}, clearing);
    }
    sweep_rows(layer, nodes, EAST);
    sweep_columns(layer, nodes, SOUTH);
    sweep_rows(layer, nodes, WEST);
    sweep_columns(layer, nodes, NORTH);
}
