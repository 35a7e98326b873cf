#include "sim/cells.h"

#include "sim/offload.h"
#include "sim/units.h"

#include <string.h>

enum { WIDEST_CELL_SHIFT = FIXED_SHIFT + 3, CELLS_FOR_A_UNIT = 4, BANDS_IN_A_BLOCK = 1 << (BLOCK_SHIFT - BAND_SHIFT) };

void cells_init(World *world) {
    Frame *frame = &world->frame;
    Arena *arena = &world->arena;
    frame->blocks_across = (frame->last_x >> BLOCK_SHIFT) + 1;
    world->frame.blocks_down = (frame->last_z >> BLOCK_SHIFT) + 1;
    /* Every cell costs time in each sort, so a small army on a large map gets wide ones. */
    for (frame->cell_shift = FIXED_SHIFT;; frame->cell_shift++) {
        frame->cells_across = (frame->last_x >> frame->cell_shift) + 1;
        world->frame.cell_count = frame->cells_across * world->frame.blocks_down * BANDS_IN_A_BLOCK;
        if (frame->cell_shift == WIDEST_CELL_SHIFT ||
            world->frame.cell_count <= CELLS_FOR_A_UNIT * world->capacity + 4096)
            break;
    }
    for (int worker = 0; worker < int_max(world->machine.executor.workers, 1); worker++)
        world->spare_columns[worker] = ARENA_ARRAY(arena, int32_t, world->capacity + ROW_PADDING);
    world->source_row = ARENA_ARRAY(arena, int32_t, world->capacity);
}

/* A counting sort. The dead are in one more cell, past the last. */
static void order_rows(World *world) {
    const int32_t *next_cell = world->frame.next_cell;
    int32_t *start = world->frame.cell_start;
    int32_t *source_row = world->source_row;
    int32_t row_count = world->frame.row_count;
    int32_t cell_count = world->frame.cell_count;
    memset(start, 0, ((size_t)cell_count + 3) * sizeof *start);
    for (int32_t row = 0; row < row_count; row++) start[next_cell[row] + 2]++;
    for (int32_t cell = 2, sum = 0; cell < cell_count + 2; cell++) start[cell] = sum += start[cell];
    for (int32_t row = 0; row < row_count; row++) source_row[start[next_cell[row] + 1]++] = row;
    world->frame.row_count = start[cell_count];
}

typedef struct Sorting {
    World *world;
    bool steps;
} Sorting;

/* Into the worker's spare column, whose place the old one takes. So what is written was read a moment ago, and is
 * still in the cache. */
static void reorder_column(void *context, int index, int worker) {
    const Sorting *sorting = context;
    World *world = sorting->world;
    int32_t *restrict from = world->frame.columns[index];
    int32_t *restrict to = world->spare_columns[worker];
    const int32_t *restrict source = world->source_row;
    int32_t count = world->frame.row_count;
#pragma GCC unroll 4
    for (int32_t row = 0; row < count; row++) to[row] = from[source[row]];
    /* Kernels read a little past the last row, and must find nothing there that another column left. */
    memset(to + count, 0, ROW_PADDING * sizeof *to);
    if (world->frame.edits) {
        /* An accelerator knows the columns by their places. */
        memcpy(from, to, (size_t)count * sizeof *to);
        return;
    }
    world->frame.columns[index] = to;
    world->spare_columns[worker] = from;
}

/* For the rows of one row of blocks. */
static void settle_rows(void *context, int block_row, int worker) {
    (void)worker;
    const Sorting *sorting = context;
    const Frame frame = sorting->world->frame;
    int32_t cells = frame.cells_across * BANDS_IN_A_BLOCK;
    int32_t first = frame.cell_start[(ptrdiff_t)block_row * cells];
    int32_t end = frame.cell_start[(ptrdiff_t)(block_row + 1) * cells];
    if (sorting->steps) {
        for (int32_t row = first; row < end; row++)
            frame.columns[COLUMN_x][row] += signed_field_of(frame.step[row], PAIR_X);
        for (int32_t row = first; row < end; row++)
            frame.columns[COLUMN_z][row] += signed_field_of(frame.step[row], PAIR_Z);
    }
    for (int32_t row = first; row < end; row++) frame.row_of[unit_slot(frame.id[row])] = row;

    /* The bits are worked out first, in a loop that vectorises, over cells that have served their turn. */
    int32_t *bits = frame.next_cell;
    for (int32_t row = first; row < end; row++)
        bits[row] = presence_of(frame.body[row], frame.step[row], frame.gait[row], frame.seen[row]);
    int32_t *presence = frame.presence + (ptrdiff_t)block_row * frame.blocks_across;
    memset(presence, 0, (size_t)frame.blocks_across * sizeof *presence);
    for (int32_t row = first; row < end; row++) presence[frame.x[row] >> BLOCK_SHIFT] |= bits[row];
}

static void sort(World *world, bool steps) {
    Sorting sorting = {world, steps};
    order_rows(world);
    world_run(world, reorder_column, &sorting, UNIT_COLUMN_COUNT);
    world_run(world, settle_rows, &sorting, world->frame.blocks_down);
}

void cells_sort(World *world) {
    if (!offload_run(world, STAGE_SORT)) sort(world, true);
}

void cells_sort_in_place(World *world) {
    Frame *frame = &world->frame;
    for (int32_t row = 0; row < world->frame.row_count; row++) {
        frame->next_cell[row] = frame->row_of[unit_slot_at(world, row)] >= 0 ? cell_at(frame, position_of(frame, row))
                                                                             : world->frame.cell_count;
        unit_widen_scans(world, row);
    }
    sort(world, false);
    frame->all_changed = true;
}

void cells_visit(World *world, Point middle, Fixed reach, void (*visit)(World *world, int32_t row, void *context),
                 void *context) {
    const Frame *frame = &world->frame;
    Window cells = cells_around(frame, middle.x, middle.z, reach);
    for (int band = cells.z0; band <= cells.z1 + 1; band++) {
        bool newborn = band > cells.z1;
        int32_t first = newborn ? frame->cell_start[world->frame.cell_count] : band_first(frame, cells, band);
        int32_t end = newborn ? frame->row_count : band_end(frame, cells, band);
        for (int32_t row = first; row < end; row++)
            if (frame->row_of[unit_slot_at(world, row)] == row) visit(world, row, context);
    }
}
