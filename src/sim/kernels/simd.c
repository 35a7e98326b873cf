/* The kernels with SIMD twins of the loops in scans.h. On x86 this file alone is compiled for AVX2. */
#include "sim/world.h"

#if defined(__AVX2__) || defined(__aarch64__)

#include "sim/kernels/lanes.h"
#include "sim/kernels/passes.h"

KERNEL int scan_enemies(FrameRef frame, Seeker seeker, Window cells) {
    Lanes least = lanes_of(NO_ENEMY);
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int row = band_first(frame, cells, band); row < end; row += LANE_COUNT) {
            Lanes body = lanes_at(frame->body, row);
            Lanes enemy = (LANE_INDEX < end - row) & (lanes_field(body, BODY_TEAM) != seeker.team) &
                          ((lanes_at(frame->seen, row) & 1 << seeker.team) != 0);
            if (!lanes_bits(enemy)) continue;
            Lanes square = lanes_square_sum((lanes_at(frame->x, row) - seeker.at.x) >> 1,
                                            (lanes_at(frame->z, row) - seeker.at.z) >> 1);
            Lanes reach = (lanes_field(body, BODY_RADIUS) + seeker.reach) >> 1;
            enemy &= square < lanes_square(reach);
            Lanes rank = (square & enemy) >> RANK_SHIFT << 20 | lanes_field(lanes_at(frame->id, row), ID_SLOT);
            least = lanes_min(least, rank | (~enemy & NO_ENEMY));
        }
    }
    return lanes_least(least);
}

/* A bit for each of the LANE_COUNT rows from `row` on that is near enough. Rows outside the window give noise. */
KERNEL unsigned contact_bits(FrameRef frame, Mover mover, int row) {
    Lanes square = lanes_square_sum(lanes_at(frame->x, row) - mover.at.x, lanes_at(frame->z, row) - mover.at.z);
    return lanes_bits(square < lanes_square(lanes_field(lanes_at(frame->body, row), BODY_RADIUS) + mover.reach));
}

/* Contacts from all bands are gathered into one mask, 16 rows to a part, so that there is one loop whose length the
 * processor has to guess instead of one for each band. */
KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover, Window cells) {
    enum { PART_ROWS = 16, PARTS = 4 };
    int band = cells.z0;
    int row = band_first(frame, cells, band);
    int end = band_end(frame, cells, band);
    for (bool more = true; more;) {
        int firsts[PARTS];
        uint64_t contacts = 0;
        for (int part = 0; part < PARTS && more; part++) {
            unsigned bits = 0;
            for (int lane = 0; lane < PART_ROWS; lane += LANE_COUNT)
                bits |= contact_bits(frame, mover, row + lane) << lane;
            bits &= (1U << int_min(end - row, PART_ROWS)) - 1;
            bits &= ~((unsigned)(mover.row - row) < PART_ROWS ? 1U << (mover.row - row) : 0);
            contacts |= (uint64_t)bits << part * PART_ROWS;
            firsts[part] = row;
            row += PART_ROWS;
            if (row < end) continue;
            more = band++ < cells.z1;
            row = more ? band_first(frame, cells, band) : 0;
            end = more ? band_end(frame, cells, band) : 0;
        }
        for (; contacts; contacts &= contacts - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(contacts);
            press = press_by(frame, press, mover, firsts[bit / PART_ROWS] + (int)(bit % PART_ROWS));
        }
    }
    return press;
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
