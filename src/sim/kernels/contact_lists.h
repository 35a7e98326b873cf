/* Collision detection with SIMD, which tests a register of neighbours at a time: the counterpart of the loops of
 * scan_contacts in scans.h. Lists the contacts of the units that are awake, and orders those by how many they have. */
#pragma once

#include "sim/kernels/wake.h"

#include <string.h>

enum { ROWS_AT_ONCE = 16, LONGEST_LIST = 15, LIST_ROOM = LONGEST_LIST + ROWS_AT_ONCE + LANE_COUNT };

/* A unit whose contacts are listed. One with more than LONGEST_LIST has no list, and must be scanned in parts. */
#define LISTED_FIELDS(FIELD, FLAG)                                          \
    FIELD(LISTED_PLACE, 0, 9, ROWS_IN_A_TASK - 1) /* its row in the task */ \
    FIELD(LISTED_START, 9, 14, ROWS_IN_A_TASK *LONGEST_LIST)                \
    FIELD(LISTED_COUNT, 23, 4, LONGEST_LIST)                                \
    FLAG(LISTED_CROWDED, 27)
PACKED_WORD(LISTED_FIELDS);

typedef struct ContactLists {
    int count;
    int32_t listed[ROWS_IN_A_TASK + LANE_COUNT]; /* with list_pad */
    int32_t rows[ROWS_IN_A_TASK * LONGEST_LIST + LIST_ROOM];
} ContactLists;

/* The cells that may hold a unit's contacts. */
STRUCT(Bands) {
    Int reach;                 /* from its centre to their edges */
    Int first_cell, last_cell; /* where the first band starts, and where the last does */
    Int width;                 /* in cells */
};

/* Where a scan of one unit's bands has got to. */
typedef struct ContactScan {
    int row, reach, cell, last_cell, width;
    int first, end; /* the rows that are left in this band */
} ContactScan;

/* Appends the rows from `first` on whose bits are set, and returns the new count. Writes a whole register. */
KERNEL int list_rows(UnitTableRef units, int32_t *list, int count, int first, unsigned bits) {
    lanes_put(list, count, LANES_OF_BITS(bits) + first);
    return count + __builtin_popcount(bits);
}

/* Fills a list's last register by repeating its last entry, so that the spare lanes store what that one stores. */
KERNEL void list_pad(int32_t *list, int count) {
    if (count) lanes_put(list, count, each(list[count - 1]));
}

KERNEL Bands bands_around(UnitTableRef units, Vec at, Int own_reach, Int behaviour) {
    Int reach = own_reach + SETTING(largest_mover);
    Vec low = vec(greatest(at.x - reach, 0), greatest(at.z - reach, 0));
    Vec high = vec(least(at.x + reach, SETTING(last_x)), least(at.z + reach, SETTING(last_z)));
    Int width = (high.x >> SETTING(cell_shift)) - (low.x >> SETTING(cell_shift)) + 1;
    return (Bands){own_reach, cell_at(units, low), cell_at(units, vec(low.x, high.z)), width & ~gathers(behaviour)};
}

KERNEL ContactScan scan_start(UnitTableRef units, const Bands *bands, int lane, int row) {
    int cell = bands->first_cell[lane];
    int width = bands->width[lane];
    return (ContactScan){row,
                         bands->reach[lane],
                         cell,
                         bands->last_cell[lane],
                         width,
                         AT(cell_start, cell),
                         AT(cell_start, cell + width)};
}

/* Lists more of a unit's contacts, and returns how many. The scan has ended unless that is over LONGEST_LIST. */
KERNEL int scan_on(UnitTableRef units, ContactScan *scan, int32_t *list) {
    Int packed_position = each(AT(packed_position, scan->row));
    int count = 0;
    while (count <= LONGEST_LIST) {
        unsigned bits = 0;
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT) {
            Int span = field_of(lanes_at(units->neighbour_info + done, scan->first), NEIGHBOUR_RADIUS) + scan->reach;
            Int other = lanes_at(units->packed_position + done, scan->first);
            bits |= lanes_less_bits(lanes_packed_position_square(other, packed_position), lanes_square(span)) << done;
        }
        int length = int_min(scan->end - scan->first, ROWS_AT_ONCE);
        unsigned own_place = (unsigned)(scan->row - scan->first);
        bits &= ~(~0U << length | 1U << (own_place < 31 ? own_place : 31));
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT)
            count = list_rows(units, list, count, scan->first + done, bits >> done & ((1 << LANE_COUNT) - 1));
        scan->first += length;
        if (scan->first < scan->end) continue;
        if (scan->cell == scan->last_cell) break;
        scan->cell += SETTING(cells_across);
        scan->first = AT(cell_start, scan->cell);
        scan->end = AT(cell_start, scan->cell + scan->width);
    }
    return count;
}

/* Lists the contacts of the units of a task. Not inlined, so that its loops have the registers. */
__attribute__((noinline)) static void contacts_list(const UnitTable *shared, int task_first, int task_end,
                                                    ContactLists *restrict lists) {
    const UnitTable table = *shared;
    const UnitTable *units = &table;
    Bands bands[ROWS_IN_A_TASK / LANE_COUNT];
    /* Units with equally many bands are scanned together, so that the processor can predict the loop over them. */
    int32_t places[2][ROWS_IN_A_TASK + LANE_COUNT];
    int counts[2] = {0};
    for (int first = task_first, place = 0; first < task_end; first += LANE_COUNT, place += LANE_COUNT) {
        unsigned awake = lanes_bits(is_awake(units, first));
        Int reach = radius_of(OWN(body)) + field_of(OWN(velocity), VELOCITY_SPEED);
        Bands own = bands[place / LANE_COUNT] = bands_around(units, vec(OWN(x), OWN(z)), reach, OWN(behaviour));
        unsigned tall = lanes_less_bits(own.first_cell + SETTING(cells_across), own.last_cell);
        counts[0] = list_rows(units, places[0], counts[0], place, awake & ~tall);
        counts[1] = list_rows(units, places[1], counts[1], place, awake & tall);
    }

    int32_t by_length[LONGEST_LIST + 2][ROWS_IN_A_TASK + LANE_COUNT];
    int32_t with_length[LONGEST_LIST + 2] = {0};
    int used = 0;
    for (int tall = 0; tall < 2; tall++)
        for (int i = 0; i < counts[tall]; i++) {
            unsigned place = (unsigned)places[tall][i];
            ContactScan scan =
                scan_start(units, &bands[place / LANE_COUNT], place % LANE_COUNT, task_first + (int)place);
            int length = int_min(scan_on(units, &scan, lists->rows + used), LONGEST_LIST + 1);
            /* LONGEST_LIST + 1 carries into LISTED_CROWDED. */
            by_length[length][with_length[length]++] =
                (int)place | as_field(used, LISTED_START) | length << (LISTED_COUNT >> 5);
            used += length & LONGEST_LIST;
        }
    /* A lane whose list has ended reads past its end. */
    memset(lists->rows + used, 0, LONGEST_LIST * sizeof *lists->rows);

    int count = 0;
    for (int length = 0; length <= LONGEST_LIST + 1; count += with_length[length++])
        for (int i = 0; i < with_length[length]; i += LANE_COUNT)
            lanes_put(lists->listed, count + i, lanes_at(by_length[length], i));
    list_pad(lists->listed, count);
    lists->count = count;
}
