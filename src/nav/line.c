#include "nav/line.h"

#include <stddef.h>
#include <string.h>

enum { SLOPE_SHIFT = 16, ROW_SHIFT = FIXED_SHIFT + SLOPE_SHIFT };
/* A leap over open ground must wait for a load, and a column need not. So short leaps give way to runs of columns. */
enum { SHORTEST_LEAP = 10, COLUMNS_IN_A_RUN = 32 };

/* The line is traced in columns, along its longer axis, and rows. Axes maps those to moves on the real grid. */
typedef struct Axes {
    unsigned forward, to_next_row, to_last_row;
    unsigned past_next_row, past_last_row; /* the diagonals that show whether a corner ahead is open */
} Axes;

static const Axes AXES[2][2] = {
    {{1 << WEST, 1 << SOUTH, 1 << NORTH, 1 << SOUTH_WEST, 1 << NORTH_WEST},
     {1 << EAST, 1 << SOUTH, 1 << NORTH, 1 << SOUTH_EAST, 1 << NORTH_EAST}},
    {{1 << NORTH, 1 << EAST, 1 << WEST, 1 << NORTH_EAST, 1 << NORTH_WEST},
     {1 << SOUTH, 1 << EAST, 1 << WEST, 1 << SOUTH_EAST, 1 << SOUTH_WEST}},
};

/* Picks without a branch, since a line's direction cannot be predicted. */
static int32_t either(bool first, int32_t a, int32_t b) {
    return b ^ ((a ^ b) & -(int32_t)first);
}

bool line_is_clear(const NavLayer *layer, Point from, Point to, Fixed margin) {
    Point span = point_sub(to, from);
    from = point_sub(from, (Point){layer->offset, layer->offset});
    ptrdiff_t start = grid_index(&layer->moves, from.x >> FIXED_SHIFT, from.z >> FIXED_SHIFT);
    const uint8_t *moves = layer->moves.bytes;
    const uint8_t *room = layer->room.bytes;
    Fixed length = int_max(int_abs(span.x), int_abs(span.z));
    if (length <= (room[start] - 2) * FIXED_ONE || !length) return true;

    bool steep = int_abs(span.z) > int_abs(span.x);
    from = (Point){either(steep, from.z, from.x), either(steep, from.x, from.z)};
    span = (Point){either(steep, span.z, span.x), either(steep, span.x, span.z)};
    to = point_add(from, span);
    bool rising = span.x > 0;
    const Axes *axes = &AXES[steep][rising];
    ptrdiff_t column_step = (ptrdiff_t)either(steep, layer->moves.stride, 1) * (2 * rising - 1);
    ptrdiff_t row_step = either(steep, 1, layer->moves.stride);
    int64_t slope = (int64_t)span.z * (1 << SLOPE_SHIFT) / length;
    Fixed into_column = from.x & (FIXED_ONE - 1);
    /* Where the line leaves the present column. */
    int64_t exit = ((int64_t)from.z << SLOPE_SHIFT) + slope * either(rising, FIXED_ONE - into_column, into_column);
    slope *= FIXED_ONE;

    /* Moves are mutual, so the node by which the line leaves a column also tells whether it may have changed row there.
     * `needs` has the moves that this node must allow, by whether it did and whether it leaves near either side. */
    unsigned back = (unsigned)either(span.z > 0, (int32_t)axes->to_last_row, (int32_t)axes->to_next_row);
    uint64_t needs = axes->forward * 0x0101010101010101ULL | back * 0x0101010100000000ULL |
                     axes->past_last_row * 0x0100010001000100ULL | axes->past_next_row * 0x0101000001010000ULL;
    uint8_t need[8];
    memcpy(need, &needs, sizeof need);
    uint32_t low_side = (uint32_t)margin << (32 - FIXED_SHIFT);
    int64_t row = from.z >> FIXED_SHIFT;
    ptrdiff_t column = start - (ptrdiff_t)row * row_step; /* the index of its node in row 0 */
    for (int32_t columns = int_abs((to.x >> FIXED_SHIFT) - (from.x >> FIXED_SHIFT)); columns;) {
        int32_t leap = room[column + row * row_step] - 2;
        if (leap >= SHORTEST_LEAP) {
            if (leap > columns) return true;
            exit += slope * leap;
            row = (exit - slope) >> ROW_SHIFT;
            column += leap * column_step;
            columns -= leap;
            continue;
        }
        int32_t run = int_min(columns, COLUMNS_IN_A_RUN);
        columns -= run;
        for (ptrdiff_t end = column + run * column_step; column != end; column += column_step, exit += slope) {
            int64_t exit_row = exit >> ROW_SHIFT;
            uint32_t into_row = (uint32_t)exit << (32 - ROW_SHIFT);
            if (need[4 * (exit_row != row) + 2 * (~into_row < low_side) + (into_row < low_side)] &
                ~moves[column + exit_row * row_step])
                return false;
            row = exit_row;
        }
    }
    for (int32_t end_row = to.z >> FIXED_SHIFT; row != end_row; row += end_row > row ? 1 : -1)
        if (!(moves[column + row * row_step] & (end_row > row ? axes->to_next_row : axes->to_last_row))) return false;
    return true;
}
