#include "sim/cells.h"

#include "sim/offload.h"
#include "sim/units.h"

#include <string.h>

enum { WIDEST_CELL_SHIFT = FIXED_SHIFT + 3, CELLS_FOR_A_UNIT = 4, BANDS_IN_A_BLOCK = 1 << (BLOCK_SHIFT - BAND_SHIFT) };

void cells_init(World *world) {
    UnitTable *units = &world->units;
    Arena *arena = &world->arena;
    units->blocks_across = (units->last_x >> BLOCK_SHIFT) + 1;
    units->blocks_down = (units->last_z >> BLOCK_SHIFT) + 1;
    /* Every cell costs time in each sort, so a small army on a large map gets wide ones. */
    for (units->cell_shift = FIXED_SHIFT;; units->cell_shift++) {
        units->cells_across = (units->last_x >> units->cell_shift) + 1;
        units->cell_count = units->cells_across * units->blocks_down * BANDS_IN_A_BLOCK;
        if (units->cell_shift == WIDEST_CELL_SHIFT || units->cell_count <= CELLS_FOR_A_UNIT * world->capacity + 4096)
            break;
    }
    for (int worker = 0; worker < int_max(world->machine.executor.workers, 1); worker++)
        world->spare_columns[worker] = ARENA_ARRAY(arena, int32_t, world->capacity + ROW_PADDING);
    world->source_row = ARENA_ARRAY(arena, int32_t, world->capacity);
}

/* Some whole bands of cells, which one thread sorts. No step is longer than a band is deep, so their rows come from
 * those bands, the two beside them and the units spawned in this tick. After a unit has jumped there is one stripe. */
typedef struct Stripe {
    int32_t first_cell, end_cell;
    int32_t first_source, end_source; /* rows before the sort */
    int32_t first_row, row_count;     /* rows after the sort */
    int32_t run_count;
} Stripe;

typedef struct Sorting {
    World *world;
    int32_t first_spawned, end_spawned;
    int stripe_count;
    Stripe stripes[EXECUTOR_MAX_WORKERS];
} Sorting;

static void cut_stripes(Sorting *sorting) {
    const UnitTable *units = &sorting->world->units;
    int32_t bands = units->blocks_down * BANDS_IN_A_BLOCK;
    int32_t across = units->cells_across;
    int count = sorting->stripe_count = units->takes_steps && !sorting->world->runs.has_jumps
                                            ? int_clamp(sorting->world->machine.executor.workers, 1, bands)
                                            : 1;
    sorting->first_spawned = units->takes_steps ? units->cell_start[units->cell_count] : 0;
    sorting->end_spawned = units->row_count;
    for (int32_t i = 0, first = 0, end = 0; i < count; i++, first = end) {
        int32_t share = sorting->first_spawned / count * (i + 1);
        while (end < bands && (i == count - 1 || units->cell_start[(ptrdiff_t)end * across] < share)) end++;
        sorting->stripes[i] = (Stripe){.first_cell = first * across, .end_cell = end * across};
        if (!units->takes_steps) continue;
        sorting->stripes[i].first_source = units->cell_start[(ptrdiff_t)int_max(first - 1, 0) * across];
        sorting->stripes[i].end_source = units->cell_start[(ptrdiff_t)int_min(end + 1, bands) * across];
    }
}

/* The dead are in no stripe's cells. */
static int32_t count_rows(const UnitTable *units, Stripe stripe, int32_t first, int32_t end) {
    const int32_t *next_cell = units->next_cell;
    int32_t *counts = units->cell_start;
    int32_t count = 0;
    for (int32_t row = first; row < end; row++) {
        if (next_cell[row] < stripe.first_cell || next_cell[row] >= stripe.end_cell) continue;
        count++;
        counts[next_cell[row]]++;
    }
    return count;
}

static void count_stripe(void *context, int index, int worker) {
    (void)worker;
    Sorting *sorting = context;
    const UnitTable *units = &sorting->world->units;
    Stripe *stripe = &sorting->stripes[index];
    memset(units->cell_start + stripe->first_cell, 0,
           (size_t)(stripe->end_cell - stripe->first_cell) * sizeof(int32_t));
    stripe->row_count = count_rows(units, *stripe, stripe->first_source, stripe->end_source) +
                        count_rows(units, *stripe, sorting->first_spawned, sorting->end_spawned);
}

/* Each cell fills from its end, so the index that held its end comes to hold its start. */
static void place_rows(const World *world, Stripe stripe, int32_t first, int32_t end) {
    const int32_t *next_cell = world->units.next_cell;
    int32_t *ends = world->units.cell_start;
    int32_t *source = world->source_row;
    for (int32_t row = end - 1; row >= first; row--)
        if (next_cell[row] >= stripe.first_cell && next_cell[row] < stripe.end_cell)
            source[--ends[next_cell[row]]] = row;
}

/* Turns counts into running sums that start from `sum`. Most of a map is empty, so this takes eight cells at a time. */
static void sum_counts(int32_t *counts, int32_t length, int32_t sum) {
    int32_t *end = counts + length;
    for (; end - counts >= 8; counts += 8) {
        uint64_t pairs[4];
        memcpy(pairs, counts, sizeof pairs);
        if (pairs[0] | pairs[1] | pairs[2] | pairs[3]) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++) counts[i] = sum += counts[i];
        } else {
            for (int i = 0; i < 8; i++) counts[i] = sum;
        }
    }
    for (; counts < end; counts++) *counts = sum += *counts;
}

/* Few units change cell in a tick, so most rows move in runs. This lists where each run starts, in `packed_position`,
 * which is no longer needed in this tick. */
static void place_stripe(void *context, int index, int worker) {
    (void)worker;
    Sorting *sorting = context;
    const World *world = sorting->world;
    Stripe stripe = sorting->stripes[index];
    sum_counts(world->units.cell_start + stripe.first_cell, stripe.end_cell - stripe.first_cell, stripe.first_row);
    place_rows(world, stripe, sorting->first_spawned, sorting->end_spawned);
    place_rows(world, stripe, stripe.first_source, stripe.end_source);

    const int32_t *source = world->source_row + stripe.first_row;
    int32_t *runs = world->units.packed_position + stripe.first_row;
    int32_t count = 0;
    for (int32_t i = 0, last = 0; i < stripe.row_count; last = source[i++]) {
        runs[count] = stripe.first_row + i;
        count += (source[i] != last + 1) | !(i & (LONGEST_RUN - 1));
    }
    sorting->stripes[index].run_count = count;
}

/* Reorders one column into the thread's spare column, and swaps the two, so that the memory written was read a moment
 * ago and is still in the cache. Every run is copied at full length, and the next overwrites the excess. */
static void reorder_column(void *context, int index, int worker) {
    const Sorting *sorting = context;
    World *world = sorting->world;
    int32_t *restrict from = world->units.columns[index];
    int32_t *restrict to = world->spare_columns[worker];
    for (const Stripe *stripe = sorting->stripes; stripe < sorting->stripes + sorting->stripe_count; stripe++)
        world->machine.kernels->copy_runs(to, from, world->source_row, world->units.packed_position + stripe->first_row,
                                          stripe->run_count);
    int32_t count = world->units.row_count;
    /* Kernels read a little past the last row, and must find nothing there that another column left. */
    memset(to + count, 0, ROW_PADDING * sizeof *to);
    if (world->units.edits) {
        /* An accelerator knows the columns by their addresses. */
        memcpy(from, to, (size_t)count * sizeof *to);
        return;
    }
    world->units.columns[index] = to;
    world->spare_columns[worker] = from;
}

static void integrate_rows(World *world, int32_t first, int32_t end) {
    world->machine.kernels->integrate(&world->units, first, end);
    const int32_t *ids = world->units.id;
    int32_t *row_of = world->units.row_of;
#pragma GCC unroll 4
    for (int32_t row = first; row < end; row++) row_of[unit_slot(ids[row])] = row;
}

/* Records which teams are present in each block of one row of blocks. Neighbouring units mostly share a block, so the
 * loop works from both ends to avoid one long chain of dependent writes. */
static void sum_presence(void *context, int block_row, int worker) {
    (void)worker;
    const UnitTable units = ((const Sorting *)context)->world->units;
    int32_t cells = units.cells_across * BANDS_IN_A_BLOCK;
    int32_t first = units.cell_start[(ptrdiff_t)block_row * cells];
    int32_t end = units.cell_start[(ptrdiff_t)(block_row + 1) * cells];
    int32_t *presence = units.presence + (ptrdiff_t)block_row * units.blocks_across;
    memset(presence, 0, (size_t)units.blocks_across * sizeof *presence);
    for (int32_t low = first, high = end - 1; low <= high; low++, high--) {
        presence[units.x[low] >> BLOCK_SHIFT] |= units.neighbour_info[low];
        presence[units.x[high] >> BLOCK_SHIFT] |= units.neighbour_info[high];
    }
}

/* A stable counting sort, so the order of rows does not depend on the stripes. */
static void sort(World *world) {
    UnitTable *units = &world->units;
    Sorting sorting = {.world = world};
    cut_stripes(&sorting);
    world_run(world, count_stripe, &sorting, sorting.stripe_count);
    int32_t rows = 0;
    for (Stripe *stripe = sorting.stripes; stripe < sorting.stripes + sorting.stripe_count; stripe++) {
        stripe->first_row = rows;
        rows += stripe->row_count;
    }
    units->row_count = units->cell_start[units->cell_count] = rows;
    world_run(world, place_stripe, &sorting, sorting.stripe_count);
    world_run(world, reorder_column, &sorting, UNIT_COLUMN_COUNT);
    world_each_row(world, integrate_rows);
    world_run(world, sum_presence, &sorting, units->blocks_down);
}

static void note_sorted(World *world) {
    memset(world->dead_rows, 0, sizeof world->dead_rows);
    world->runs.has_jumps = world->runs.has_dead_rows = false;
}

void cells_sort(World *world) {
    world->units.takes_steps = true;
    if (!offload_run(world, STAGE_SORT)) sort(world);
    note_sorted(world);
}

void cells_sort_in_place(World *world) {
    UnitTable *units = &world->units;
    for (int32_t row = 0; row < world->units.row_count; row++) {
        units->next_cell[row] = units->health[row] || units->row_of[unit_slot_at(world, row)] == row
                                    ? cell_at(units, position_of(units, row))
                                    : units->cell_count;
        unit_widen_scans(world, row);
    }
    units->takes_steps = false;
    sort(world);
    note_sorted(world);
    units->all_changed = true;
}

void cells_visit(World *world, Point middle, Fixed reach, void (*visit)(World *world, int32_t row, void *context),
                 void *context) {
    const UnitTable *units = &world->units;
    ScanBox cells = cells_around(units, middle.x, middle.z, reach);
    for (int band = cells.z0; band <= cells.z1 + 1; band++) {
        bool spawned = band > cells.z1;
        int32_t first = spawned ? units->cell_start[units->cell_count] : band_first(units, cells, band);
        int32_t end = spawned ? units->row_count : band_end(units, cells, band);
        for (int32_t row = first; row < end; row++)
            if (units->row_of[unit_slot_at(world, row)] == row) visit(world, row, context);
    }
}
