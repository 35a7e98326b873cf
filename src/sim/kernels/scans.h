/* The two loops over a unit's neighbours, for enemies and for contacts, one neighbour at a time. The scalar and GPU
 * builds use these, and the SIMD versions in passes_in_lanes.h and contact_lists.h must match them. In the C and GLSL
 * subset of dialect.h. */
#ifndef MYRIAD_KERNELS_SCANS_H
#define MYRIAD_KERNELS_SCANS_H

#include "sim/kernels/integrate.h"
#include "sim/kernels/move.h"
#include "sim/kernels/repath.h"
#include "sim/kernels/scan_box.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/target.h"

KERNEL Int scan_enemies(UnitTableRef units, Seeker seeker, Mask looks) {
    if (!any(looks)) return NO_ENEMY;
    ScanBox cells = cells_with_enemies(units, seeker.at.x, seeker.at.z, seeker.reach, field_of(seeker.body, BODY_TEAM));
    int rank = NO_ENEMY;
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(units, cells, band);
        for (int row = band_first(units, cells, band); row < end; row++)
            rank = least(rank, enemy_rank(units, seeker.at, seeker.reach, seeker.body, seeker.sought, row));
    }
    return rank;
}

KERNEL Separation scan_contacts(UnitTableRef units, Separation separation, Mover mover) {
    ScanBox cells = cells_around(units, mover.at.x, mover.at.z, mover.reach + SETTING(largest_mover));
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(units, cells, band);
        for (int row = band_first(units, cells, band); row < end; row++) {
            int reach = mover.reach + field_of(AT(neighbour_info, row), NEIGHBOUR_RADIUS);
            if (row != mover.row &&
                vec_square(packed_position_sub(mover.packed_position, AT(packed_position, row))) < reach * reach)
                separation =
                    separation_by(units, separation, mover, row, AT(packed_position, row), AT(neighbour_info, row), -1);
        }
    }
    return separation;
}

#endif
