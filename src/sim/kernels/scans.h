/* The two loops over a unit's neighbours, one at a time: the reference for their twins in
 * passes_in_lanes.h and contact_lists.h. In the shared
 * dialect. */
#ifndef MYRIAD_KERNELS_SCANS_H
#define MYRIAD_KERNELS_SCANS_H

#include "sim/kernels/move.h"
#include "sim/kernels/settle.h"
#include "sim/kernels/sift.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/target.h"
#include "sim/kernels/windows.h"

/* Distances are halved, so that their squares fit. */
KERNEL int enemy_rank(FrameRef frame, Seeker seeker, int row) {
    int body = AT(body, row);
    if (field_of(body, BODY_TEAM) == seeker.team || (AT(seen, row) & seeker.sought) != 1 << seeker.team)
        return NO_ENEMY;
    int square = vec_square(vec((AT(x, row) - seeker.at.x) >> 1, (AT(z, row) - seeker.at.z) >> 1));
    int reach = (seeker.reach + field_of(body, BODY_RADIUS)) >> 1;
    return square < reach * reach ? rank_of(square, AT(seen, row), AT(id, row)) : NO_ENEMY;
}

KERNEL Int scan_enemies(FrameRef frame, Seeker seeker, Mask looks) {
    if (!any(looks)) return NO_ENEMY;
    Window cells = cells_with_enemies(frame, seeker.at.x, seeker.at.z, seeker.reach, seeker.team);
    int rank = NO_ENEMY;
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int row = band_first(frame, cells, band); row < end; row++)
            rank = least(rank, enemy_rank(frame, seeker, row));
    }
    return rank;
}

KERNEL Press scan_contacts(FrameRef frame, Press press, Mover mover) {
    Window cells = cells_around(frame, mover.at.x, mover.at.z, mover.reach + SETTING(largest_mover));
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(frame, cells, band);
        for (int row = band_first(frame, cells, band); row < end; row++) {
            int reach = mover.reach + field_of(AT(body, row), BODY_RADIUS);
            if (row != mover.row && vec_square(spot_sub(mover.spot, AT(spot, row))) < reach * reach)
                press = press_by(frame, press, mover, row, AT(spot, row), AT(look, row), -1);
        }
    }
    return press;
}

#endif
