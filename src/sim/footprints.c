#include "sim/footprints.h"

#include "sim/cells.h"
#include "sim/parties.h"
#include "sim/units.h"

/* Notes the units whose node `tiles` have closed. */
static void note_units_under(World *world, TileBox tiles) {
    const Frame *frame = &world->frame;
    Point middle = {(tiles.x0 + tiles.x1) * FIXED_HALF, (tiles.z0 + tiles.z1) * FIXED_HALF};
    Fixed reach = (int_max(tiles.x1 - tiles.x0, tiles.z1 - tiles.z0) + NAV_MAX_SIZE) * FIXED_HALF;
    Window cells = cells_around(frame, middle.x, middle.z, reach);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(frame, cells, band); row < band_end(frame, cells, band); row++) {
            const NavLayer *layer = unit_layer(world, row);
            if (!layer_is_open(layer, layer_node_at(layer, unit_at(world, row))))
                frame->notes[unit_slot(frame->id[row])] = NOTE_MARK;
        }
}

static void evict(World *world, TileBox tiles) {
    Frame *frame = &world->frame;
    note_units_under(world, tiles);
    bool evicted = false;
    for (int32_t slot = 0; (slot = world_next_noted(world, slot, world->capacity, NOTE_MARK)) < world->capacity;) {
        int32_t row = frame->row_of[slot];
        Point place;
        frame->notes[slot] = 0;
        evicted = true;
        if (slot_nearest(unit_layer(world, row), NULL, unit_radius(world, row), unit_at(world, row), &place)) {
            frame->x[row] = place.x;
            frame->z[row] = place.z;
        } else {
            unit_kill(world, row);
        }
    }
    if (evicted) cells_sort_in_place(world);
}

bool footprints_set(World *world, TileBox tiles, bool placed) {
    if (!nav_can_change(&world->nav)) return false;
    parties_before_change(world, tiles);
    nav_set_footprint(&world->nav, tiles, placed);
    parties_after_change(world);
    if (placed) evict(world, tiles);
    world->counters.changed_tick = world->counters.tick + 1;
    return true;
}
