/* Precomputes where straight jumps end, for jump point search. The tables come from moves rather than from blocked
 * tiles, so a cliff between two open tiles needs no rule of its own. */
#include "nav/passability.h"
#include "nav/sector_masks.h"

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

/* Eight nodes of a row are handled at once, as the bytes of a word. A set of them has the lowest bit of each byte. */
static uint64_t eight_at(const Grid *grid, Tile first) {
    return row_of(grid, first, 0);
}

/* jump_turns for eight nodes: the set at which a route that arrives in `direction` may turn. */
__attribute__((always_inline)) static inline uint64_t eight_turns(uint64_t moves_before, uint64_t moves,
                                                                  int direction) {
    return ((moves >> (direction + 2) % DIRECTIONS & ~moves_before >> (direction + 1)) |
            (moves >> (direction + 6) % DIRECTIONS & ~moves_before >> (direction + 7) % DIRECTIONS)) &
           FIRST_COLUMN;
}

static void put_stops(const BitGrid *stops, int32_t along, int32_t row, uint64_t eight_bits) {
    if (row >= stops->depth) return;
    uint64_t *word = bit_grid_word(stops, along, row);
    *word = (*word & ~(0xffULL << (along & 63))) | eight_bits << (along & 63);
}

static void mark_stops(NavLayer *layer, Tile first) {
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        int back = 2 * side ^ 4;
        uint64_t columns = 0;
        for (Tile row = first; row.z < first.z + SECTOR_SIDE; row.z++) {
            uint64_t moves = eight_at(&layer->moves, row);
            uint64_t turns = eight_turns(eight_at(&layer->moves, tile_step(row, back)), moves, 2 * side);
            uint64_t stops = moves >> back & (turns | ~moves >> 2 * side) & FIRST_COLUMN;
            columns |= stops << (row.z - first.z);
            if (!is_transposed(side)) put_stops(&layer->stops[side], row.x, row.z, low_bits(stops));
        }
        for (int x = 0; x < SECTOR_SIDE && is_transposed(side); x++)
            put_stops(&layer->stops[side], first.z, first.x + x, columns >> 8 * x & 0xff);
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

/* Leads pass back through eight nodes in three steps, as carries do in an adder. */
__attribute__((always_inline)) static inline void sweep_rows(NavLayer *layer, TileBox box, int direction) {
    bool east = direction == EAST;
    for (int32_t z = box.z0; z < box.z1; z++) {
        Tile at = {(east ? box.x1 - 1 : box.x0) & -SECTOR_SIDE, z};
        uint64_t carry = moves_allow(*grid_at(&layer->leads, east ? at.x + SECTOR_SIDE : at.x - 1, z), direction);
        for (; at.x >= 0 && at.x < layer->moves.width; at.x += east ? -SECTOR_SIDE : SECTOR_SIDE) {
            uint64_t moves = eight_at(&layer->moves, at);
            uint64_t passes = moves >> direction & FIRST_COLUMN;
            uint64_t turns = eight_turns(moves, eight_at(&layer->moves, tile_step(at, direction)), direction);
            uint64_t leads = passes & (turns | (east ? carry << 56 : carry));
#pragma GCC unroll 3
            for (int shift = 8; shift < 64; shift *= 2) {
                leads |= passes & (east ? leads >> shift : leads << shift);
                passes &= east ? passes >> shift : passes << shift;
            }
            carry = east ? leads & 1 : leads >> 56;
            uint64_t old = eight_at(&layer->leads, at);
            uint64_t updated = (old & ~(FIRST_COLUMN << direction)) | leads << direction;
            if ((east ? at.x + SECTOR_SIDE <= box.x0 : at.x >= box.x1) && updated == old) break;
            memcpy(grid_at(&layer->leads, at.x, z), &updated, sizeof updated);
        }
    }
}

void jump_rows_update(NavLayer *layer, TileBox nodes) {
    enum { DIAGONALS = 0xaa };
    for (int32_t z = nodes.z0; z < nodes.z1; z++) {
        const uint8_t *moves = grid_at(&layer->moves, 0, z);
        uint8_t *leads = grid_at(&layer->leads, 0, z);
        for (int32_t x = nodes.x0; x < nodes.x1; x++)
            leads[x] = (leads[x] & (uint8_t)~DIAGONALS) | (moves[x] & DIAGONALS);
    }
    for (int32_t z = nodes.z0 & -SECTOR_SIDE; z < nodes.z1; z += SECTOR_SIDE)
        for (int32_t x = nodes.x0 & -SECTOR_SIDE; x < nodes.x1; x += SECTOR_SIDE) mark_stops(layer, (Tile){x, z});
    sweep_rows(layer, nodes, EAST);
    sweep_columns(layer, nodes, SOUTH);
    sweep_rows(layer, nodes, WEST);
    sweep_columns(layer, nodes, NORTH);
}
