/* The two loops over a unit's neighbours, for enemies and for contacts, one neighbour at a time. The scalar and GPU
 * builds use these, and the SIMD versions in passes_in_lanes.h and move_in_lanes.h must match them. In the C and GLSL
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

KERNEL Separation scan_contacts(UnitTableRef units, Mover mover) {
    Separation separation = no_separation(0);
    if (any(gathers(mover.behaviour))) return separation;
    ScanBox cells = cells_around(units, mover.at.x, mover.at.z, mover.radius + mover.speed + SETTING(largest_mover));
    for (int band = cells.z0; band <= cells.z1; band++) {
        int end = band_end(units, cells, band);
        for (int row = band_first(units, cells, band); row < end && separation.stacked < PILED; row++) {
            int reach = mover.radius + mover.speed + field_of(AT(neighbour_info, row), NEIGHBOUR_RADIUS);
            int other = AT(packed_position, row);
            if (row != mover.row && vec_square(packed_position_sub(mover.packed_position, other)) < reach * reach)
                separation = separation_by(units, separation, mover, row, way_apart(units, mover, other, -1),
                                           AT(neighbour_info, row), -1);
        }
    }
    return separation;
}

KERNEL void move_unit(UnitTableRef units, int row) {
    if (!any(is_awake(units, row))) return;
    Mover mover = mover_of(units, row);
    Separation separation = separation_heeded(units, mover, scan_contacts(units, mover));
    stride_take(units, mover, separation, stride_wanted(units, mover, separation));
}

KERNEL void steer_unit(UnitTableRef units, int row) {
    if (any(needs_steering(units, row))) {
        Steerer steerer = steerer_of(units, row);
        if (any(steerer.has_target)) steerer = with_target_tracked(units, steerer);
        steer_along(units, steerer, polar_of_any(units, steerer.toward));
    }
    neighbour_info_publish(units, row);
    if (any(stand_or_wake(units, row))) coast_check(units, row);
}

#endif
