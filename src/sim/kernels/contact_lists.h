/* Collision detection with SIMD: the counterpart of scan_contacts in scans.h. Each moving unit's contacts are listed
 * first. Units with equally many then share a register, and separation_by takes the first of every list, then the
 * second, and so on. */
#pragma once

#include "sim/kernels/separation.h"

#include <string.h>

enum { ROWS_AT_ONCE = 16, LONGEST_LIST = 24, CROWDED = LONGEST_LIST + 1 };

typedef struct Contacts {
    UnitTable units; /* first, so that a kernel's `units` also points to this struct */
    /* By a row's index in its task. A CROWDED row has no list. */
    int32_t start[ROWS_IN_A_TASK], count[ROWS_IN_A_TASK];
    int32_t rows[ROWS_IN_A_TASK * LONGEST_LIST + 2 * ROWS_AT_ONCE];
} Contacts;

STRUCT(Bands) {
    Int first_cell, last_cell; /* where the first band of the scan box starts, and where the last does */
    Int width;                 /* in cells */
};

/* Appends the rows from `first` on whose bits are set, and returns the new count. Writes a whole register. */
KERNEL int list_rows(UnitTableRef units, int32_t *list, int count, int first, unsigned bits) {
    lanes_put(list, count, LANES_OF_BITS(bits) + first);
    return count + __builtin_popcount(bits);
}

KERNEL Bands bands_around(UnitTableRef units, Vec at, Int own_reach) {
    Int reach = own_reach + SETTING(largest_mover);
    Vec low = vec(greatest(at.x - reach, 0), greatest(at.z - reach, 0));
    Vec high = vec(least(at.x + reach, SETTING(last_x)), least(at.z + reach, SETTING(last_z)));
    return (Bands){cell_at(units, low), cell_at(units, vec(low.x, high.z)),
                   (high.x >> SETTING(cell_shift)) - (low.x >> SETTING(cell_shift)) + 1};
}

/* Lists one unit's contacts. Returns how many, or CROWDED. */
KERNEL int list_contacts_of(UnitTableRef units, int row, int reach, int cell, int last_cell, int width, int32_t *list) {
    Int packed_position = each(AT(packed_position, row));
    int count = 0;
    int first = AT(cell_start, cell);
    int end = AT(cell_start, cell + width);
    while (count <= LONGEST_LIST) {
        unsigned bits = 0;
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT) {
            Int span = field_of(lanes_at(units->neighbour_info + done, first), NEIGHBOUR_RADIUS) + reach;
            bits |= lanes_less_bits(
                        lanes_packed_position_square(lanes_at(units->packed_position + done, first), packed_position),
                        lanes_square(span))
                    << done;
        }
        unsigned own_place = (unsigned)(row - first);
        bits &= ~(~0U << int_min(end - first, ROWS_AT_ONCE) | 1U << (own_place < 31 ? own_place : 31));
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT, first += LANE_COUNT)
            count = list_rows(units, list, count, first, bits >> done & ((1 << LANE_COUNT) - 1));
        if (first < end) continue;
        if (cell == last_cell) break;
        cell += SETTING(cells_across);
        first = AT(cell_start, cell);
        end = AT(cell_start, cell + width);
    }
    return int_min(count, CROWDED);
}

/* Not inlined, so that its loop has the registers to itself. */
__attribute__((noinline)) static void contacts_list(Contacts *restrict contacts, int task_first, int task_end,
                                                    const int32_t *restrict chosen, int chosen_count) {
    const UnitTable frame_copy = contacts->units;
    const UnitTable *units = &frame_copy;
    int32_t reach[ROWS_IN_A_TASK], cell[ROWS_IN_A_TASK], last_cell[ROWS_IN_A_TASK], width[ROWS_IN_A_TASK];
    for (int first = task_first; first < task_end; first += LANE_COUNT) {
        Int own_reach = radius_of(OWN(body)) + field_of(OWN(velocity), VELOCITY_SPEED);
        Bands bands = bands_around(units, vec(OWN(x), OWN(z)), own_reach);
        lanes_put(reach, first - task_first, own_reach);
        lanes_put(cell, first - task_first, bands.first_cell);
        lanes_put(last_cell, first - task_first, bands.last_cell);
        /* A gatherer touches nothing, and thousands may stand on one spot, so it scans no cells. */
        lanes_put(width, first - task_first, bands.width & ~gathers(OWN(behaviour)));
    }
    int used = 0;
    for (int i = 0; i < chosen_count; i++) {
        int place = chosen[i] - task_first;
        int count = list_contacts_of(units, chosen[i], reach[place], cell[place], last_cell[place], width[place],
                                     contacts->rows + used);
        contacts->start[place] = used;
        contacts->count[place] = count;
        used += count == CROWDED ? 0 : count;
    }
    /* A lane whose list has ended reads past its end. */
    memset(contacts->rows + used, 0, LONGEST_LIST * sizeof *contacts->rows);
}

/* Orders the units by how many contacts they have. */
KERNEL void contacts_sort(const Contacts *contacts, const int32_t *chosen, int count, int32_t *sorted) {
    int32_t starts[CROWDED + 2] = {0};
    for (int i = 0; i < count; i++) starts[contacts->count[chosen[i] & (ROWS_IN_A_TASK - 1)] + 1]++;
    for (int length = 0; length < CROWDED; length++) starts[length + 1] += starts[length];
    for (int i = 0; i < count; i++) sorted[starts[contacts->count[chosen[i] & (ROWS_IN_A_TASK - 1)]]++] = chosen[i];
}

/* In a pile most neighbours touch, so a list would save nothing. */
__attribute__((noinline)) static Separation scan_crowded(UnitTableRef units, Separation separation, const Mover *mover,
                                                         Mask crowded) {
    Bands bands = bands_around(units, mover->at, mover->reach);
    for (Int cell = bands.first_cell; any(crowded); cell += crowded & SETTING(cells_across)) {
        Int end = LOAD(cell_start, cell + bands.width) & crowded;
        for (Int row = LOAD(cell_start, cell); any(less(row, end)); row += 1) {
            Int other = pick(less(row, end), row, mover->row);
            Int packed_position = LOAD(packed_position, other);
            Int neighbour_info = LOAD(neighbour_info, other);
            Int span = field_of(neighbour_info, NEIGHBOUR_RADIUS) + mover->reach;
            Mask touches =
                ~equal(other, mover->row) &
                less(lanes_packed_position_square(packed_position, mover->packed_position), lanes_square(span));
            if (any(touches))
                separation = separation_by(units, separation, *mover, other, packed_position, neighbour_info, touches);
        }
        crowded &= less(cell, bands.last_cell);
    }
    return separation;
}

KERNEL Separation scan_contacts(UnitTableRef units, Separation separation, Mover mover) {
    const Contacts *contacts = (const Contacts *)units;
    Int place = mover.row & (ROWS_IN_A_TASK - 1);
    SPILLED(start, lanes_gather(contacts->start, place));
    Int count = lanes_gather(contacts->count, place);
    Mask crowded = equal(count, CROWDED);
    if (any(crowded)) {
        Mover copy = mover;
        separation = scan_crowded(units, separation, &copy, crowded);
    }
    count &= ~crowded;
    /* Straight from the lists, since a lane that has been in a register is slow to get at. */
    const int32_t *listed = contacts->rows;
#define LISTED_ROW(number) listed[start.lane[number]]
#define LISTED_PACKED_POSITION(number) AT(packed_position, LISTED_ROW(number))
#define LISTED_NEIGHBOUR_INFO(number) AT(neighbour_info, LISTED_ROW(number))
    for (int done = 0; any(less(done, count)); done++, listed++)
        separation = separation_by(units, separation, mover, LANES_OF(LISTED_ROW), LANES_OF(LISTED_PACKED_POSITION),
                                   LANES_OF(LISTED_NEIGHBOUR_INFO), less(done, count));
    return separation;
}
