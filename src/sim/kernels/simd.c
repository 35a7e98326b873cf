/* The kernels for a register of units at a time, with twins of the loops in scans.h that test a register of
 * neighbours at a time. On x86 this file alone is compiled for AVX2. */
#include "sim/world.h"

#if defined(__AVX2__) || defined(__aarch64__)

#define KERNELS_IN_LANES
#include "sim/kernels/frame.h"

#include "sim/kernels/move.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/target.h"
#include "sim/kernels/windows.h"

/* Appends the rows from `first` on whose bits are set, and returns the new count. Writes a whole register. */
KERNEL int list_rows(FrameRef frame, int32_t *list, int count, int first, unsigned bits) {
    lanes_put(list, count, lanes_at(frame->bit_places, (int)bits * 8) + first);
    return count + __builtin_popcount(bits);
}

KERNEL int nearest_enemy(FrameRef frame, int x, int z, int reach, int team) {
    Window cells = cells_with_enemies(frame, x, z, reach, team);
    Int best = each(NO_ENEMY);
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int first = band_first(frame, cells, band); first < end; first += LANE_COUNT) {
            Int body = OWN(body);
            Int square = vec_square(vec((OWN(x) - x) >> 1, (OWN(z) - z) >> 1));
            Int span = (field_of(body, BODY_RADIUS) + reach) >> 1;
            Mask hidden = equal(field_of(body, BODY_TEAM), team) | equal(OWN(seen) & 1 << team, 0);
            Mask enemy = less(OWN_ROW, end) & ~hidden & less(square, product(span, span));
            Int rank = (square & enemy) >> RANK_SHIFT << 20 | field_of(OWN(id), ID_SLOT);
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
        int rank = nearest_enemy(frame, seeker.at.x[lane], seeker.at.z[lane], seeker.reach[lane], seeker.team[lane]);
        ranks = pick(equal(LANE_INDEX, lane), rank, ranks);
    }
    return ranks;
}

/* Each lane's contacts are listed first. Then press_by takes the first of every list, then the second, and so on. */
enum { LIST_SIZE = 64, ROWS_AT_ONCE = 16 };

typedef struct ContactLists {
    int32_t rows[LANE_COUNT * LIST_SIZE];
    int32_t counts[LANE_COUNT];
} ContactLists;

/* Where a listing stopped because a list was full. */
typedef struct Bookmark {
    int lane, band, first;
} Bookmark;

/* Returns where to go on from; its lane is LANE_COUNT when all are listed. Not inlined, so that its loop has the
 * registers to itself. */
__attribute__((noinline)) static Bookmark list_contacts(FrameRef frame, const int32_t *rows, const int32_t *reaches,
                                                        Bookmark from, ContactLists *lists) {
    const int32_t *spots = frame->spot;
    const int32_t *looks = frame->look;
    for (int lane = from.lane; lane < LANE_COUNT; lane++) {
        int row = rows[lane];
        Int spot = each(spots[row]);
        Int reach = each(reaches[lane]);
        Window cells = cells_around(frame, AT(x, row), AT(z, row), reaches[lane] + SETTING(largest_radius));
        int count = 0;
        for (int band = int_max(cells.z0, from.band); band <= cells.z1; band++) {
            int first = int_max(band_first(frame, cells, band), from.first);
            int end = band_end(frame, cells, band);
            do {
                if (count > LIST_SIZE - ROWS_AT_ONCE) {
                    lists->counts[lane] = count;
                    return (Bookmark){lane, band, first};
                }
                unsigned bits = 0;
#pragma GCC unroll 4
                for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT) {
                    Int span = field_of(lanes_at(looks, first + done), LOOK_RADIUS) + reach;
                    bits |= lanes_bits(lanes_spot_square(lanes_at(spots, first + done), spot) < product(span, span))
                            << done;
                }
                bits &= ((1U << int_min(end - first, ROWS_AT_ONCE)) - 1) &
                        ~((unsigned)((unsigned)(row - first) < 32) << ((row - first) & 31));
#pragma GCC unroll 4
                for (int done = 0; done < ROWS_AT_ONCE; done += LANE_COUNT, first += LANE_COUNT)
                    count = list_rows(frame, lists->rows + (ptrdiff_t)lane * LIST_SIZE, count, first,
                                      bits >> done & ((1 << LANE_COUNT) - 1));
            } while (first < end);
        }
        lists->counts[lane] = count;
        from = (Bookmark){0};
    }
    return (Bookmark){.lane = LANE_COUNT};
}

KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover) {
    int32_t rows[LANE_COUNT];
    int32_t reaches[LANE_COUNT];
    lanes_put(rows, 0, mover.row);
    lanes_put(reaches, 0, mover.reach);
    ContactLists lists;
    for (Bookmark bookmark = {0}; bookmark.lane < LANE_COUNT;) {
        lanes_put(lists.counts, 0, each(0));
        bookmark = list_contacts(frame, rows, reaches, bookmark, &lists);
        Int counts = lanes_at(lists.counts, 0);
        for (int place = 0; any(less(place, counts)); place++) {
            Mask touches = less(place, counts);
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

static void steer_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (; first < end; first += LANE_COUNT) steer_units(&frame, first);
}

const Kernels *kernels_simd(void) {
    static const Kernels KERNELS = {"simd", target_pass, steer_pass, move_pass};
    return &KERNELS;
}

#else

const Kernels *kernels_simd(void) {
    return NULL;
}

#endif
