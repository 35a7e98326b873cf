#include "sim/cells.h"

#include "sim/units.h"

#include <string.h>

enum { WIDEST_CELL_SHIFT = FIXED_SHIFT + 3, CELLS_FOR_A_UNIT = 4, BANDS_IN_A_BLOCK = 1 << (BLOCK_SHIFT - BAND_SHIFT) };

void cells_init(World *world) {
    Frame *frame = &world->frame;
    Arena *arena = &world->arena;
    frame->blocks_across = (frame->last_x >> BLOCK_SHIFT) + 1;
    world->blocks_down = (frame->last_z >> BLOCK_SHIFT) + 1;
    /* Every cell costs time in each sort, so a small army on a large map gets wide ones. */
    for (frame->cell_shift = FIXED_SHIFT;; frame->cell_shift++) {
        frame->cells_across = (frame->last_x >> frame->cell_shift) + 1;
        world->cell_count = frame->cells_across * world->blocks_down * BANDS_IN_A_BLOCK;
        if (frame->cell_shift == WIDEST_CELL_SHIFT || world->cell_count <= CELLS_FOR_A_UNIT * world->capacity + 4096)
            break;
    }
    frame->cell_start = ARENA_ARRAY(arena, int32_t, world->cell_count + 3);
    frame->presence = ARENA_ARRAY(arena, int32_t, frame->blocks_across * world->blocks_down);
    frame->next_cell = ARENA_ARRAY(arena, int32_t, world->capacity + ROW_PADDING);
    world->source_row = ARENA_ARRAY(arena, int32_t, world->capacity);
}

/* A counting sort. The dead are in one more cell, past the last. */
static void order_rows(World *world) {
    const int32_t *next_cell = world->frame.next_cell;
    int32_t *start = world->frame.cell_start;
    int32_t *source_row = world->source_row;
    int32_t row_count = world->frame.row_count;
    int32_t cell_count = world->cell_count;
    memset(start, 0, ((size_t)cell_count + 3) * sizeof *start);
    for (int32_t row = 0; row < row_count; row++) start[next_cell[row] + 2]++;
    for (int32_t cell = 2, sum = 0; cell < cell_count + 2; cell++) start[cell] = sum += start[cell];
    for (int32_t row = 0; row < row_count; row++) source_row[start[next_cell[row] + 1]++] = row;
    world->frame.row_count = start[cell_count];
}

static void gather(int32_t *restrict to, const int32_t *restrict from, const int32_t *restrict source, int32_t count) {
#pragma GCC unroll 8
    for (int32_t row = 0; row < count; row++) to[row] = from[source[row]];
}

static void gather_rows(World *world, int32_t first, int32_t end) {
#define GATHER(name) gather(world->frame.name + first, world->spare.name, world->source_row + first, end - first);
    UNIT_COLUMNS(GATHER)
    const int32_t *id = world->frame.id;
    int32_t *row_of = world->frame.row_of;
    for (int32_t row = first; row < end; row++) row_of[unit_slot(id[row])] = row;
}

static void gather_and_step_rows(World *world, int32_t first, int32_t end) {
    gather_rows(world, first, end);
    const Frame frame = world->frame;
    for (int32_t row = first; row < end; row++) {
        frame.x[row] += signed_field_of(frame.step[row], PAIR_X);
        frame.z[row] += signed_field_of(frame.step[row], PAIR_Z);
    }
}

static void mark_presence(void *context, int block_row, int worker) {
    (void)worker;
    const Frame frame = ((const World *)context)->frame;
    int32_t cells = frame.cells_across * BANDS_IN_A_BLOCK;
    int32_t *presence = frame.presence + (ptrdiff_t)block_row * frame.blocks_across;
    const int32_t *start = frame.cell_start + (ptrdiff_t)block_row * cells;
    memset(presence, 0, (size_t)frame.blocks_across * sizeof *presence);
    for (int32_t row = start[0], end = start[cells]; row < end; row++) {
        bool stirring = frame.step[row] | field_of(frame.gait[row], GAIT_SPEED);
        presence[frame.x[row] >> BLOCK_SHIFT] |=
            1 << field_of(frame.body[row], BODY_TEAM) | stirring * PRESENCE_STIRRING;
    }
}

static void sort(World *world, void (*fill_rows)(World *world, int32_t first, int32_t end)) {
    order_rows(world);
#define SWAP(name)                           \
    int32_t *old_##name = world->frame.name; \
    world->frame.name = world->spare.name;   \
    world->spare.name = old_##name;
    UNIT_COLUMNS(SWAP)
    world_each_row(world, fill_rows);
    world_run(world, mark_presence, world, world->blocks_down);
}

void cells_sort(World *world) {
    sort(world, gather_and_step_rows);
}

void cells_sort_in_place(World *world) {
    Frame *frame = &world->frame;
    for (int32_t row = 0; row < world->frame.row_count; row++) {
        frame->next_cell[row] = frame->health[row] > 0 ? cell_at(frame, position_of(frame, row)) : world->cell_count;
        frame->largest_radius = int_max(frame->largest_radius, unit_radius(world, row));
    }
    sort(world, gather_rows);
}
