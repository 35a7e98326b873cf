#include "sim/sort.h"

#include "sim/simd_versions.h"
#include "sim/units.h"

#include <string.h>

enum { MAX_STRIPES = 64, ROWS_IN_A_STRIPE = 1024, MAX_BLOCKS_DOWN = MAX_MAP_SIDE * ONE >> BLOCK_SHIFT };
enum { LONGEST_RUN = 8, MAX_TASKS = MAX_UNITS / ROWS_IN_A_TASK + 1 };

/* A unit that has changed cell, died or been spawned. */
typedef struct Departure {
    int32_t row, from_cell, to_cell;
    int32_t block_row; /* that it is now in; -1 if it is dead */
} Departure;

/* Some whole rows of blocks. */
typedef struct Stripe {
    int32_t first_block_row, end_block_row;
    int32_t first_source, end_source; /* its rows before the sort */
    int32_t first_row, end_row;       /* and after */
    int32_t first_departure, departure_count;
    int32_t first_arrival, arrival_count;
    int32_t run_count, saved_count;
} Stripe;

/* Up to LONGEST_RUN rows that move together. */
typedef struct Run {
    int32_t source; /* in words from the start of a column, so that it can be in the column's spare */
    int32_t place;  /* in rows from the stripe's first */
} Run;

struct Sorter {
    int32_t departure_counts[MAX_TASKS];
    Departure *departures;
    uint64_t *arrivals[2]; /* a cell above a row; the second array is for merge_sort */
    Run *runs;             /* each stripe's from its first_row */
    int32_t *buffers[EXECUTOR_MAX_WORKERS];
    Stripe stripes[MAX_STRIPES + 1];
    int stripe_count;
    uint8_t stripe_of[MAX_BLOCKS_DOWN];
};

void sort_init(World *world) {
    Arena *arena = &world->arena;
    Sorter *sorter = world->sorter = ARENA_NEW(arena, Sorter);
    sorter->departures = ARENA_RAW_ARRAY(arena, Departure, world->capacity);
    for (int i = 0; i < 2; i++) sorter->arrivals[i] = ARENA_RAW_ARRAY(arena, uint64_t, world->capacity);
    sorter->runs = ARENA_RAW_ARRAY(arena, Run, world->capacity);
    for (int worker = 0; worker < int_max(world->machine.executor.workers, 1); worker++)
        sorter->buffers[worker] = ARENA_RAW_ARRAY(arena, int32_t, world->capacity + LONGEST_RUN);
}

static int32_t first_cell_of(const UnitTable *units, int32_t block_row) {
    return block_row * units->cells_across << (BLOCK_SHIFT - BAND_SHIFT);
}

/* An accelerator must also be told where each row came from, and what was edited in it. */
static int sorted_array_count(const UnitTable *units) {
    return (int)(((units->edits ? units->packed_position : units->source_row) - units->id) / (units->x - units->id));
}

static void integrate_rows(World *world, int32_t first, int32_t end) {
    const UnitTable *units = &world->units;
    int32_t rows[ROWS_IN_A_TASK + ROW_PADDING];
    int32_t count = world->machine.kernels->integrate(units, first, end, rows);
    for (int32_t i = 0; i < count; i++) {
        int32_t row = rows[i];
        int32_t cell = cell_at(units, position_of(units, row));
        world->sorter->departures[first + i] =
            (Departure){row, units->cell[row] & ~CELL_IS_LEFT, cell,
                        units->cell[row] & CELL_IS_LEFT ? -1 : units->z[row] >> BLOCK_SHIFT};
        units->cell[row] = cell;
    }
    world->sorter->departure_counts[first / ROWS_IN_A_TASK] = count;
    for (int32_t row = first; units->edits && row < end; row++) units->source_row[row] = row;
}

static void cut_stripes(Sorter *sorter, const UnitTable *units) {
    int32_t least_rows = int_max(units->sorted_count / MAX_STRIPES + 1, ROWS_IN_A_STRIPE);
    sorter->stripe_count = 0;
    for (int32_t block_row = 0, source = 0; block_row < units->blocks_down;) {
        Stripe stripe = {.first_block_row = block_row, .first_source = source};
        do {
            sorter->stripe_of[block_row++] = (uint8_t)sorter->stripe_count;
            source = units->cell_start[first_cell_of(units, block_row)];
        } while (block_row < units->blocks_down && source - stripe.first_source < least_rows);
        stripe.end_block_row = block_row;
        stripe.end_source = source;
        sorter->stripes[sorter->stripe_count++] = stripe;
    }
}

/* Gives each stripe its departures, its arrivals and its new rows. Returns how many rows are left. */
static int32_t deal_out(Sorter *sorter, const UnitTable *units) {
    int32_t count = 0;
    Stripe *from = sorter->stripes;
    for (int32_t first = 0; first < units->row_count; first += ROWS_IN_A_TASK)
        for (int32_t i = 0; i < sorter->departure_counts[first / ROWS_IN_A_TASK]; i++) {
            Departure departure = sorter->departures[count++] = sorter->departures[first + i];
            if (departure.block_row >= 0) sorter->stripes[sorter->stripe_of[departure.block_row]].arrival_count++;
            if (departure.row >= units->sorted_count) continue;
            while (departure.row >= from->end_source) from++;
            from->departure_count++;
        }
    Stripe last = {0};
    int32_t next_arrival[MAX_STRIPES + 1];
    for (int i = 0; i < sorter->stripe_count; last = sorter->stripes[i++]) {
        Stripe *stripe = &sorter->stripes[i];
        stripe->first_departure = last.first_departure + last.departure_count;
        stripe->first_arrival = next_arrival[i] = last.first_arrival + last.arrival_count;
        stripe->first_row = last.end_row;
        stripe->end_row =
            last.end_row + stripe->end_source - stripe->first_source - stripe->departure_count + stripe->arrival_count;
    }
    for (const Departure *departure = sorter->departures; departure < sorter->departures + count; departure++)
        if (departure->block_row >= 0)
            sorter->arrivals[0][next_arrival[sorter->stripe_of[departure->block_row]]++] =
                (uint64_t)departure->to_cell << 32 | (uint32_t)departure->row;
    return last.end_row;
}

/* Returns whichever of the two arrays the keys end up in. */
static const uint64_t *merge_sort(uint64_t *keys, uint64_t *spare, int32_t count) {
    for (int32_t length = 1; length < count; length *= 2) {
        for (int32_t done = 0; done < count;) {
            int32_t left = done;
            int32_t middle = int_min(left + length, count);
            int32_t right = middle;
            for (int32_t end = int_min(middle + length, count); done < end; done++) {
                uint64_t low = left < middle ? keys[left] : UINT64_MAX;
                uint64_t high = right < end ? keys[right] : UINT64_MAX;
                spare[done] = low < high ? low : high;
                left += low < high;
                right += low >= high;
            }
        }
        uint64_t *merged = spare;
        spare = keys;
        keys = merged;
    }
    return keys;
}

typedef struct Merge {
    const UnitTable *units;
    Stripe stripe;
    Run *runs;
    int32_t placed; /* how many rows have runs */
} Merge;

/* Rows that another stripe is about to overwrite are saved in the spares. */
static int32_t save_rows(Merge *merge, int32_t source, int32_t count) {
    const UnitTable *units = merge->units;
    int32_t saved = (int32_t)(units->spares - units->id) + merge->stripe.first_row + merge->stripe.saved_count;
    int32_t *array = units->columns[0];
    for (int left = sorted_array_count(units); left; left--, array += units->x - units->id)
        for (int32_t i = 0; i < count; i++) array[saved + i] = array[source + i];
    merge->stripe.saved_count += count;
    return saved;
}

static void place_rows(Merge *merge, int32_t source, int32_t end) {
    for (; source < end; source += LONGEST_RUN) {
        int32_t count = int_min(end - source, LONGEST_RUN);
        bool is_own = source >= merge->stripe.first_row && source + LONGEST_RUN <= merge->stripe.end_row;
        merge->runs[merge->stripe.run_count++] =
            (Run){is_own ? source : save_rows(merge, source, count), merge->placed};
        merge->placed += count;
    }
}

static void shift_starts(int32_t *starts, int32_t first, int32_t end, int32_t shift) {
    typedef int32_t Eight __attribute__((vector_size(32), aligned(4), may_alias));
    if (!shift) return;
    for (; first + 8 <= end; first += 8) *(Eight *)(starts + first) += shift;
    for (; first < end; first++) starts[first] += shift;
}

/* Goes through a stripe's departures and arrivals in order of cell, listing the runs between them, and moving the
 * starts of its cells. An arrival goes last in its cell. */
static void merge_stripe(void *context, int index, int worker) {
    (void)worker;
    const World *world = context;
    const UnitTable *units = &world->units;
    Sorter *sorter = world->sorter;
    Stripe stripe = sorter->stripes[index];
    int32_t shift = stripe.first_row - stripe.first_source;
    if (!(shift | stripe.departure_count | stripe.arrival_count)) return;
    Merge merge = {units, stripe, sorter->runs + stripe.first_row, 0};
    const Departure *departure = sorter->departures + stripe.first_departure;
    const Departure *last_departure = departure + stripe.departure_count;
    const uint64_t *arrival = merge_sort(sorter->arrivals[0] + stripe.first_arrival,
                                         sorter->arrivals[1] + stripe.first_arrival, stripe.arrival_count);
    const uint64_t *last_arrival = arrival + stripe.arrival_count;
    int32_t cell = first_cell_of(units, stripe.first_block_row);
    int32_t end_cell = first_cell_of(units, stripe.end_block_row);
    int32_t source = stripe.first_source;
    while (departure < last_departure || arrival < last_arrival) {
        int32_t to_cell = arrival < last_arrival ? (int32_t)(*arrival >> 32) : end_cell;
        bool departs = departure < last_departure && departure->from_cell <= to_cell;
        int32_t next_cell = (departs ? departure->from_cell : to_cell) + 1;
        int32_t end = departs                ? departure++->row
                      : next_cell < end_cell ? units->cell_start[next_cell]
                                             : stripe.end_source;
        place_rows(&merge, source, end);
        if (!departs) place_rows(&merge, (int32_t)*arrival, (int32_t)*arrival + 1);
        shift_starts(units->cell_start, cell, next_cell, shift);
        arrival += !departs;
        source = end + departs;
        shift += departs ? -1 : 1;
        cell = next_cell;
    }
    place_rows(&merge, source, stripe.end_source);
    shift_starts(units->cell_start, cell, end_cell, shift);
    sorter->stripes[index] = merge.stripe;
}
SIMD_VERSIONS_OF_TASK(merge_stripe)

/* Records which teams are in each block, and whether anything moves there. */
static void sum_presence(const UnitTable *units, const Stripe *stripe) {
    const int32_t *xs = units->x;
    const int32_t *bits = units->presence_bits;
    for (int32_t block_row = stripe->first_block_row, row = stripe->first_row; block_row < stripe->end_block_row;
         block_row++) {
        int32_t *presence = units->presence + (ptrdiff_t)block_row * units->blocks_across;
        int32_t end = units->cell_start[first_cell_of(units, block_row + 1)];
        memset(presence, 0, (size_t)units->blocks_across * sizeof *presence);
        /* Neighbours mostly share a block, so four far-apart rows take turns, to avoid one chain of dependent writes.
         */
        int32_t quarter = (end - row) / 4;
        for (int32_t i = row; i < row + quarter; i++)
#pragma GCC unroll 4
            for (int32_t part = 0; part < 4; part++)
                presence[xs[i + part * quarter] >> BLOCK_SHIFT] |= bits[i + part * quarter];
        for (row += 4 * quarter; row < end; row++) presence[xs[row] >> BLOCK_SHIFT] |= bits[row];
    }
}

/* Every run is copied at full length, and the next overwrites the excess. */
static void reorder_stripe(void *context, int index, int worker) {
    typedef int32_t Words __attribute__((vector_size(4 * LONGEST_RUN), aligned(4), may_alias));
    const World *world = context;
    const UnitTable *units = &world->units;
    const Stripe stripe = world->sorter->stripes[index];
    const Run *runs = world->sorter->runs + stripe.first_row;
    int32_t *buffer = world->sorter->buffers[worker];
    int32_t *array = units->columns[0];
    for (int left = stripe.run_count ? sorted_array_count(units) : 0; left; left--, array += units->x - units->id) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < stripe.run_count; i++)
            *(Words *)(buffer + runs[i].place) = *(const Words *)(array + runs[i].source);
        memcpy(array + stripe.first_row, buffer, (size_t)(stripe.end_row - stripe.first_row) * sizeof *array);
    }
    const int32_t *ids = units->id;
    int32_t *row_of = units->row_of;
    int32_t end = stripe.run_count || !units->takes_steps ? stripe.end_row : 0;
#pragma GCC unroll 4
    for (int32_t row = stripe.first_row; row < end; row++) row_of[unit_slot(ids[row])] = row;
    sum_presence(units, &stripe);
}
SIMD_VERSIONS_OF_TASK(reorder_stripe)

void sort_rows(World *world) {
    UnitTable *units = &world->units;
    Sorter *sorter = world->sorter;
    world_each_row(world, integrate_rows);
    cut_stripes(sorter, units);
    int32_t count = deal_out(sorter, units);
    world_run(world, SIMD_VERSION(&world->machine, merge_stripe), world, sorter->stripe_count);
    units->cell_start[units->cell_count] = count;
    world_run(world, SIMD_VERSION(&world->machine, reorder_stripe), world, sorter->stripe_count);
    /* Kernels read a little past the last row, and must find no unit there. */
    for (int column = 0; count < units->row_count && column < UNIT_COLUMN_COUNT; column++)
        memset(units->columns[column] + count, 0, ROW_PADDING * sizeof(int32_t));
    units->row_count = units->sorted_count = count;
}
