/* The kernels for a register of units at a time, with twins of the loops in scans.h that test a register of
 * neighbours at a time. On x86 this file alone is compiled for AVX2. */
#include "sim/world.h"

#if defined(__AVX2__) || defined(__aarch64__) || defined(__wasm_simd128__)

#define KERNELS_IN_LANES
#include "sim/kernels/frame.h"

#include "sim/kernels/move.h"
#include "sim/kernels/sift.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/target.h"
#include "sim/kernels/windows.h"

/* Appends the rows from `first` on whose bits are set, and returns the new count. Writes a whole register. */
KERNEL int list_rows(FrameRef frame, int32_t *list, int count, int first, unsigned bits) {
    lanes_put(list, count, lanes_at(frame->bit_places, (int)bits * 8) + first);
    return count + __builtin_popcount(bits);
}

KERNEL int nearest_enemy(FrameRef frame, int x, int z, int reach, int team, int sought) {
    Window cells = cells_with_enemies(frame, x, z, reach, team);
    Int best = each(NO_ENEMY);
    Int own_bit = each(sought & PRESENCE_TEAMS);
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int first = band_first(frame, cells, band); first < end; first += LANE_COUNT) {
            Int body = OWN(body);
            Int square = vec_square(vec((OWN(x) - x) >> 1, (OWN(z) - z) >> 1));
            Int span = (field_of(body, BODY_RADIUS) + reach) >> 1;
            Mask enemy = less(OWN_ROW, end) & ~equal(field_of(body, BODY_TEAM), team) &
                         equal(OWN(seen) & sought, own_bit) & less(square, lanes_square(span));
            Int rank = rank_of(square & enemy, OWN(seen), OWN(id));
            best = least(best, rank | (~enemy & NO_ENEMY));
        }
    }
    int rank = NO_ENEMY;
    for (int lane = 0; lane < LANE_COUNT; lane++) rank = int_min(rank, best[lane]);
    return rank;
}

KERNEL Int scan_enemies(FrameRef frame, Seeker seeker, Mask looks) {
    Int ranks = each(NO_ENEMY);
    for (unsigned bits = lanes_bits(looks); bits; bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        int rank = nearest_enemy(frame, seeker.at.x[lane], seeker.at.z[lane], seeker.reach[lane], seeker.team[lane],
                                 seeker.sought[lane]);
        ranks = pick(equal(LANE_INDEX, lane), rank, ranks);
    }
    return ranks;
}

/* Each lane's contacts are listed first. Then press_by takes the first of every list, then the second, and so on. */
enum { LIST_SIZE = 64, ROWS_AT_ONCE = 16 };

typedef struct ContactLists {
    Lanes row, reach;
    Lanes next_cell, last_cell; /* where each window's next band starts, and its last */
    Lanes width;                /* of each window, in cells */
    Lanes resume_row;           /* within the next band, after a list filled */
    Lanes count;
    int32_t rows[LANE_COUNT * LIST_SIZE];
} ContactLists;

/* False when the list filled, and there is more. */
KERNEL bool list_contacts_of(FrameRef frame, ContactLists *lists, int lane) {
    int row = (int)lists->row.lane[lane];
    Int spot = each(AT(spot, row));
    Int reach = each((int)lists->reach.lane[lane]);
    int32_t *list = lists->rows + (ptrdiff_t)lane * LIST_SIZE;
    int count = 0;
    uint32_t cell = lists->next_cell.lane[lane];
    int first = int_max(AT(cell_start, cell), (int)lists->resume_row.lane[lane]);
    int end = AT(cell_start, cell + lists->width.lane[lane]);
    while (count <= LIST_SIZE - ROWS_AT_ONCE) {
        unsigned bits = 0;
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT) {
            Int span = field_of(lanes_at(frame->look + done, first), LOOK_RADIUS) + reach;
            bits |= lanes_bits(lanes_spot_square(lanes_at(frame->spot + done, first), spot) < lanes_square(span))
                    << done;
        }
        unsigned own_place = (unsigned)(row - first);
        bits &= ~(~0U << int_min(end - first, ROWS_AT_ONCE) | 1U << (own_place < 31 ? own_place : 31));
#pragma GCC unroll 4
        for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT, first += LANE_COUNT)
            count = list_rows(frame, list, count, first, bits >> done & ((1 << LANE_COUNT) - 1));
        if (first < end) continue;
        if (cell == lists->last_cell.lane[lane]) {
            lists->count.lane[lane] = (uint32_t)count;
            return true;
        }
        cell += (uint32_t)SETTING(cells_across);
        first = AT(cell_start, cell);
        end = AT(cell_start, cell + lists->width.lane[lane]);
    }
    lists->count.lane[lane] = (uint32_t)count;
    lists->next_cell.lane[lane] = cell;
    lists->resume_row.lane[lane] = (uint32_t)first;
    return false;
}

/* Returns the lane to go on from. Not inlined, so that its loop has the registers to itself. */
__attribute__((noinline)) static int list_contacts(const Frame *restrict frame, ContactLists *restrict lists,
                                                   int lane) {
    lists->count.whole = each(0);
    while (lane < LANE_COUNT && list_contacts_of(frame, lists, lane)) lane++;
    return lane;
}

KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover) {
    Int reach = mover.reach + SETTING(largest_mover);
    Vec low = vec(greatest(mover.at.x - reach, 0), greatest(mover.at.z - reach, 0));
    Vec high = vec(least(mover.at.x + reach, SETTING(last_x)), least(mover.at.z + reach, SETTING(last_z)));
    ContactLists lists;
    lists.row.whole = mover.row;
    lists.reach.whole = mover.reach;
    lists.next_cell.whole = cell_at(frame, low);
    lists.last_cell.whole = cell_at(frame, vec(low.x, high.z));
    lists.width.whole = (high.x >> SETTING(cell_shift)) - (low.x >> SETTING(cell_shift)) + 1;
    lists.resume_row.whole = each(0);
    for (int lane = 0; lane < LANE_COUNT;) {
        lane = list_contacts(frame, &lists, lane);
        for (int place = 0; any(less(place, lists.count.whole)); place++) {
            Mask touches = less(place, lists.count.whole);
            Int other = pick(touches, lanes_strided(lists.rows + place, LIST_SIZE), mover.row);
            press = press_by(frame, press, mover, other, touches);
        }
    }
    return press;
}

/* The rows that `choose` picks are listed first, so that the rest take up no lanes. Spare lanes repeat the last row,
 * and so store what it stores. */
#define CHOSEN_ROW_PASS(name, choose, kernel)                                                        \
    static void name(const Frame *shared, int32_t first, int32_t end) {                              \
        const Frame frame = *shared;                                                                 \
        int32_t chosen[ROWS_IN_A_TASK + LANE_COUNT];                                                 \
        int count = 0;                                                                               \
        for (; first < end; first += LANE_COUNT)                                                     \
            count = list_rows(&frame, chosen, count, first, lanes_bits(choose(&frame, first)));      \
        if (count) lanes_put(chosen, count, each(chosen[count - 1]));                                \
        for (int done = 0; done < count; done += LANE_COUNT) kernel(&frame, lanes_at(chosen, done)); \
    }

CHOSEN_ROW_PASS(target_pass, looks_for_target, target_units)
CHOSEN_ROW_PASS(move_pass, stand_or_wake, move_units)

static int32_t sift_pass(const Frame *shared, int32_t first, int32_t end, int32_t *rows) {
    const Frame frame = *shared;
    int count = 0;
    for (; first < end; first += LANE_COUNT)
        count = list_rows(&frame, rows, count, first, lanes_bits(needs_navigator(&frame, first)));
    return count;
}

static void steer_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (; first < end; first += LANE_COUNT) steer_units(&frame, first);
}

const Kernels *kernels_simd(void) {
    static const Kernels KERNELS = {"simd", sift_pass, target_pass, steer_pass, move_pass};
    return &KERNELS;
}

#else

const Kernels *kernels_simd(void) {
    return NULL;
}

#endif
