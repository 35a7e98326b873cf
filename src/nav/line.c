#include "nav/line.h"

enum { SLOPE_SHIFT = 16, ROW_SHIFT = FIXED_SHIFT + SLOPE_SHIFT };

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

bool line_is_clear(const NavLayer *layer, Point from, Point to, Fixed margin) {
    from = point_sub(from, (Point){layer->offset, layer->offset});
    to = point_sub(to, (Point){layer->offset, layer->offset});
    int32_t index = grid_index(&layer->moves, from.x >> FIXED_SHIFT, from.z >> FIXED_SHIFT);
    const uint8_t *moves = layer->moves.bytes;
    const uint8_t *room = layer->room.bytes;
    bool steep = int_abs(to.z - from.z) > int_abs(to.x - from.x);
    if (steep) {
        from = (Point){from.z, from.x};
        to = (Point){to.z, to.x};
    }
    Fixed length = int_abs(to.x - from.x);
    if (length <= (room[index] - 2) * FIXED_ONE || !length) return true;

    bool rising = to.x > from.x;
    const Axes *axes = &AXES[steep][rising];
    int32_t column_step = grid_index(&layer->moves, !steep, steep) * (rising ? 1 : -1);
    int32_t row_step = grid_index(&layer->moves, steep, !steep);
    int64_t slope = (int64_t)(to.z - from.z) * (1 << SLOPE_SHIFT) / length;
    Fixed into_column = from.x & (FIXED_ONE - 1);
    /* Where the line leaves the present column. */
    int64_t exit = ((int64_t)from.z << SLOPE_SHIFT) + slope * (rising ? FIXED_ONE - into_column : into_column);
    slope *= FIXED_ONE;

    int32_t row = from.z >> FIXED_SHIFT;
    for (int32_t columns = int_abs((to.x >> FIXED_SHIFT) - (from.x >> FIXED_SHIFT)); columns;) {
        int32_t crossed = int_clamp(room[index] - 2, 1, columns);
        exit += slope * (crossed - 1);
        int32_t exit_row = (int32_t)(exit >> ROW_SHIFT);
        int32_t last = index + (exit_row - row) * row_step;
        if (room[index] <= 2) {
            Fixed into_row = (Fixed)(exit >> SLOPE_SHIFT) & (FIXED_ONE - 1);
            unsigned sideways = (exit_row > row ? axes->to_next_row : 0) | (exit_row < row ? axes->to_last_row : 0);
            unsigned onward = axes->forward | (into_row < margin ? axes->past_last_row : 0) |
                              (into_row >= FIXED_ONE - margin ? axes->past_next_row : 0);
            if ((sideways & ~(unsigned)moves[index]) | (onward & ~(unsigned)moves[last])) return false;
        }
        index = last + crossed * column_step;
        row = exit_row;
        exit += slope;
        columns -= crossed;
    }
    for (int32_t end_row = to.z >> FIXED_SHIFT; row != end_row;) {
        if (!(moves[index] & (end_row > row ? axes->to_next_row : axes->to_last_row))) return false;
        index += end_row > row ? row_step : -row_step;
        row += end_row > row ? 1 : -1;
    }
    return true;
}
