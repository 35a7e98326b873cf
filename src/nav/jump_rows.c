#include "nav/jump_rows.h"

static bool is_transposed(int side) {
    return side == SIDE_SOUTH || side == SIDE_NORTH;
}

void jump_rows_init(NavLayer *layer, Arena *arena) {
    for (int side = 0; side < 4; side++) {
        int32_t along = is_transposed(side) ? layer->moves.depth : layer->moves.width;
        int32_t rows = is_transposed(side) ? layer->moves.width : layer->moves.depth;
        layer->jumps[side] = (JumpRows){bit_grid_make(arena, along, rows), bit_grid_make(arena, along, rows)};
    }
}

static void mark_node(NavLayer *layer, Tile node, bool clearing) {
    unsigned moves = *grid_at(&layer->moves, node.x, node.z);
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Tile before = tile_step(node, (2 * side + 4) & 7);
        bool entered = moves_allow(moves, 2 * side + 4);
        bool turn = entered && jump_turns(*grid_at(&layer->moves, before.x, before.z), moves, 2 * side);
        bool stop = turn || (entered && !moves_allow(moves, 2 * side));
        if (!stop && !clearing) continue;
        Tile bit = is_transposed(side) ? (Tile){node.z, node.x} : node;
        bit_grid_put(&layer->jumps[side].stop, bit.x, bit.z, stop);
        bit_grid_put(&layer->jumps[side].turn, bit.x, bit.z, turn);
    }
}

void jump_rows_update(NavLayer *layer, TileBox nodes) {
    /* Rows start empty, and only a node that lacks a move can stop a jump. */
    bool clearing = layer->patches.all != NULL;
    for (int32_t z = nodes.z0; z < nodes.z1; z++) {
        const uint8_t *room = grid_at(&layer->room, 0, z);
        for (int32_t x = nodes.x0; x < nodes.x1; x++)
            if (clearing || room[x] == 1) mark_node(layer, (Tile){x, z}, clearing);
    }
}
