/* The move pass with SIMD: the counterpart of move_unit in scans.h. Units with equally many contacts share a register,
 * and separation_by takes the first of every list, then the second, and so on. Each part of the pass is a long chain of
 * dependent loads and products, so several registers go through one part before the next, and their chains overlap. */
#pragma once

#include "sim/kernels/contact_lists.h"
#include "sim/kernels/move.h"

enum { REGISTERS_AT_ONCE = 8 };

typedef union Lanes {
    Int whole;
    uint32_t lane[LANE_COUNT];
} Lanes;

STRUCT(Neighbour) {
    Polar apart;
    Int info;
};

/* Each lane's entry in `rows`. Straight from memory, since a lane that has been in a register is slow to get at. */
#define LISTED_ROW(number) rows[starts->lane[number]]
#define LISTED_PACKED_POSITION(number) AT(packed_position, LISTED_ROW(number))
#define LISTED_NEIGHBOUR_INFO(number) AT(neighbour_info, LISTED_ROW(number))

/* Measures the neighbours that are listed from `starts` on, and returns the end of what it wrote. */
KERNEL Neighbour *neighbours_measure(UnitTableRef units, const Mover *mover, const int32_t *rows, const Lanes *starts,
                                     Int counts, Neighbour *neighbour) {
    for (int done = 0; any(less(done, counts)); done++, rows++)
        *neighbour++ = (Neighbour){way_apart(units, *mover, LANES_OF(LISTED_PACKED_POSITION), less(done, counts)),
                                   LANES_OF(LISTED_NEIGHBOUR_INFO)};
    return neighbour;
}

KERNEL const Neighbour *neighbours_separate(UnitTableRef units, const Mover *mover, const int32_t *rows,
                                            const Lanes *starts, Int counts, const Neighbour *neighbour,
                                            Separation *separation) {
    for (int done = 0; any(less(done, counts)); done++, rows++, neighbour++) {
        Mask touches = less(done, counts);
        Int other = mover->row;
        if (any(touches & (mover->trades | equal(neighbour->apart.size, 0)))) other = LANES_OF(LISTED_ROW);
        *separation = separation_by(units, *separation, *mover, other, neighbour->apart, neighbour->info, touches);
    }
    return neighbour;
}

/* Scans the units that have too many contacts for one list a list at a time, until they end or show a pile. */
__attribute__((noinline)) static void separate_crowded(UnitTableRef units, const Mover *mover, Mask crowded,
                                                       Separation *separation) {
    Bands bands = bands_around(units, mover->at, mover->radius + mover->speed, mover->behaviour);
    ContactScan scans[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) scans[lane] = scan_start(units, &bands, lane, mover->row[lane]);
    int32_t rows[LANE_COUNT * LIST_ROOM] = {0};
    Lanes starts = {LANE_INDEX * LIST_ROOM};
    Neighbour neighbours[LIST_ROOM];
    while (any(crowded)) {
        Int counts = each(0);
        for (int lane = 0; lane < LANE_COUNT; lane++)
            if (crowded[lane]) counts[lane] = scan_on(units, &scans[lane], rows + starts.lane[lane]);
        neighbours_measure(units, mover, rows, &starts, counts, neighbours);
        neighbours_separate(units, mover, rows, &starts, counts, neighbours, separation);
        crowded = less(LONGEST_LIST, counts) & less(separation->stacked, PILED);
    }
}

static void move_pass(const UnitTable *shared, int32_t first, int32_t end) {
    ContactLists lists;
    contacts_list(shared, first, end, &lists);
    const UnitTable table = *shared;
    const UnitTable *units = &table;
    Mover movers[REGISTERS_AT_ONCE];
    Lanes starts[REGISTERS_AT_ONCE];
    Neighbour neighbours[REGISTERS_AT_ONCE * LONGEST_LIST];
    Separation separations[REGISTERS_AT_ONCE];
    Stride strides[REGISTERS_AT_ONCE];
    for (int done = 0; done < lists.count; done += REGISTERS_AT_ONCE * LANE_COUNT) {
        int count = int_min((lists.count - done + LANE_COUNT - 1) / LANE_COUNT, REGISTERS_AT_ONCE);
#define LISTED(field) field_of(lanes_at(lists.listed, done + i * LANE_COUNT), field)
        for (int i = 0; i < count; i++) {
            movers[i] = mover_of(units, LISTED(LISTED_PLACE) + first);
            starts[i].whole = LISTED(LISTED_START);
        }
        Neighbour *measured = neighbours;
        for (int i = 0; i < count; i++)
            measured = neighbours_measure(units, &movers[i], lists.rows, &starts[i], LISTED(LISTED_COUNT), measured);
        const Neighbour *next = neighbours;
        for (int i = 0; i < count; i++) {
            Separation separation = no_separation(each(0));
            next =
                neighbours_separate(units, &movers[i], lists.rows, &starts[i], LISTED(LISTED_COUNT), next, &separation);
            separations[i] = separation;
            Mask crowded = has(lanes_at(lists.listed, done + i * LANE_COUNT), LISTED_CROWDED);
            if (any(crowded)) separate_crowded(shared, &movers[i], crowded, &separations[i]);
        }
        for (int i = 0; i < count; i++) {
            separations[i] = separation_heeded(units, movers[i], separations[i]);
            strides[i] = stride_wanted(units, movers[i], separations[i]);
        }
        for (int i = 0; i < count; i++) stride_take(units, movers[i], separations[i], strides[i]);
    }
}
