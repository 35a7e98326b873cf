/* The broad phase: finds the grid cells and blocks around a point, whose rows a scan then tests. In the subset of
 * dialect.h, but always for a single unit. */
#ifndef MYRIAD_KERNELS_SCAN_BOX_H
#define MYRIAD_KERNELS_SCAN_BOX_H

#include "sim/kernels/layout.h"

/* A rectangle of positions or of cells, with both ends included. */
STRUCT(ScanBox) {
    int x0, z0, x1, z1;
};

/* The square within `reach` of a point, in Fixed, clipped to the map. */
KERNEL ScanBox scan_box_around(UnitTableRef units, int x, int z, int reach) {
    ScanBox box = {int_max(x - reach, 0), int_max(z - reach, 0), int_min(x + reach, SETTING(last_x)),
                   int_min(z + reach, SETTING(last_z))};
    return box;
}

KERNEL ScanBox cells_under(UnitTableRef units, ScanBox box) {
    ScanBox cells = {box.x0 >> SETTING(cell_shift), box.z0 >> BAND_SHIFT, box.x1 >> SETTING(cell_shift),
                     box.z1 >> BAND_SHIFT};
    return cells;
}

KERNEL ScanBox cells_around(UnitTableRef units, int x, int z, int reach) {
    return cells_under(units, scan_box_around(units, x, z, reach));
}

/* The units of one band of cells are the rows from band_first up to band_end. */
KERNEL int band_first(UnitTableRef units, ScanBox cells, int band) {
    return AT(cell_start, band * SETTING(cells_across) + cells.x0);
}

KERNEL int band_end(UnitTableRef units, ScanBox cells, int band) {
    return AT(cell_start, band * SETTING(cells_across) + cells.x1 + 1);
}

/* The cells that can hold an enemy whose edge is within `reach`: only those in blocks that have one. With none, the
 * box has no bands. */
KERNEL ScanBox cells_with_enemies(UnitTableRef units, int x, int z, int reach, int team) {
    ScanBox near = scan_box_around(units, x, z, reach + SETTING(largest_radius) + 2);
    int columns = 0;
    int first_row = 1 << 10;
    int last_row = -1;
    int left = near.x0 >> BLOCK_SHIFT;
    for (int row = near.z0 >> BLOCK_SHIFT; row <= near.z1 >> BLOCK_SHIFT; row++) {
        int found = 0;
        for (int column = left; column <= near.x1 >> BLOCK_SHIFT; column++)
            found |= int_min(AT(presence, row * SETTING(blocks_across) + column) & PRESENCE_TEAMS & ~(1 << team), 1)
                     << (column - left);
        columns |= found;
        first_row = int_min(first_row, found != 0 ? row : first_row);
        last_row = found != 0 ? row : last_row;
    }
    ScanBox held = {int_max(near.x0, (left + lowest_bit(columns | (1 << 16))) << BLOCK_SHIFT),
                    int_max(near.z0, first_row << BLOCK_SHIFT),
                    int_min(near.x1, ((left + highest_bit(columns | 1) + 1) << BLOCK_SHIFT) - 1),
                    int_min(near.z1, ((last_row + 1) << BLOCK_SHIFT) - 1)};
    return cells_under(units, held);
}

#endif
