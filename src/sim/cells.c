#include "sim/cells.h"

#include "sim/placement.h"
#include "sim/sort.h"
#include "sim/units.h"

#include <string.h>

enum { WIDEST_CELL_SHIFT = FIXED_SHIFT + 3, CELLS_FOR_A_UNIT = 4, BANDS_IN_A_BLOCK = 1 << (BLOCK_SHIFT - BAND_SHIFT) };

void cells_init(World *world) {
    UnitTable *units = &world->units;
    units->blocks_across = (units->last_x >> BLOCK_SHIFT) + 1;
    units->blocks_down = (units->last_z >> BLOCK_SHIFT) + 1;
    /* A sort shifts the starts of many cells, so a small army on a large map gets wide ones. */
    for (units->cell_shift = FIXED_SHIFT;; units->cell_shift++) {
        units->cells_across = (units->last_x >> units->cell_shift) + 1;
        units->cell_count = units->cells_across * units->blocks_down * BANDS_IN_A_BLOCK;
        if (units->cell_shift == WIDEST_CELL_SHIFT || units->cell_count <= CELLS_FOR_A_UNIT * world->capacity + 4096)
            break;
    }
    sort_init(world);
}

static void sort(World *world, bool takes_steps) {
    world->units.takes_steps = takes_steps;
    sort_rows(world);
    memset(world->dead_rows, 0, sizeof world->dead_rows);
    world->runs.has_jumps = world->runs.has_dead_rows = false;
}

void cells_sort(World *world) {
    sort(world, true);
    world->units.rows_moved = true;
}

void cells_sort_in_place(World *world) {
    UnitTable *units = &world->units;
    for (int32_t row = units->sorted_count; row < units->row_count; row++) unit_widen_scans(world, row);
    sort(world, false);
    units->all_changed = true;
}

void cells_visit(World *world, Point middle, Fixed reach, void (*visit)(World *world, int32_t row, void *context),
                 void *context) {
    const UnitTable *units = &world->units;
    ScanBox cells = cells_around(units, middle.x, middle.z, reach);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++)
            if (units->row_of[unit_slot_at(world, row)] == row) visit(world, row, context);
    placement_visit_spawned(world, middle, reach, visit, context);
}
