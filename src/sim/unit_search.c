/* Finds units by place for the match, which needs no view for that. */
#include "sim/for_scripts.h"
#include "sim/units.h"

int32_t world_units_in_box(const World *world, int player, Point low, Point high, UnitId *ids) {
    const UnitTable *units = &world->units;
    low = (Point){int_max(low.x, 0), int_max(low.z, 0)};
    high = (Point){int_min(high.x, units->last_x), int_min(high.z, units->last_z)};
    if (low.x > high.x || low.z > high.z) return 0;
    ScanBox cells = cells_under(units, (ScanBox){low.x, low.z, high.x, high.z});
    int32_t count = 0;
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++) {
            Point at = unit_at(world, row);
            if (unit_player(world, row) == player && at.x >= low.x && at.x <= high.x && at.z >= low.z && at.z <= high.z)
                ids[count++] = units->id[row];
        }
    return count;
}
