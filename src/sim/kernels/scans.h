/* The two hottest loops, one unit at a time: the reference for their twins in simd.c. In the shared dialect. */
#ifndef MYRIAD_KERNELS_SCANS_H
#define MYRIAD_KERNELS_SCANS_H

#include "sim/kernels/move.h"

KERNEL int scan_enemies(FrameRef frame, Seeker seeker, Window cells) {
    int least = NO_ENEMY;
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int row = band_first(frame, cells, band); row < end; row++)
            least = int_min(least, enemy_rank(frame, seeker, row));
    }
    return least;
}

KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover, Window cells) {
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int row = band_first(frame, cells, band); row < end; row++)
            if (is_in_contact(frame, mover, row)) press = press_by(frame, press, mover, row);
    }
    return press;
}

#endif
