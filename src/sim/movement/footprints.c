/* Blocks and unblocks ground during a match, and moves units out from under a new footprint. */
#include "sim/movement/movement.h"

#include "sim/cells.h"
#include "sim/lifecycle.h"
#include "sim/units.h"
#include "view/site.h"

static void request_if_walled_in(World *world, int32_t row, void *context) {
    (void)context;
    const NavLayer *layer = unit_layer(world, row);
    if (unit_plane(world, row) == PLANE_GROUND && !layer_is_open(layer, unit_node(world, row)))
        unit_request(world, row, REQUEST_MARK);
}

static void move_out(World *world, int32_t row, const Point *beside) {
    const NavLayer *layer = unit_layer(world, row);
    Tile within = beside ? layer_node_at(layer, *beside) : (Tile){-1, -1};
    Point place;
    if (formation_slot_nearest(layer, layer_is_open(layer, within) ? &within : NULL, unit_radius(world, row),
                               unit_at(world, row), &place)) {
        EDIT(world, x, row) = place.x;
        EDIT(world, z, row) = place.z;
    } else {
        unit_kill(world, row);
    }
}

static void evict(World *world, TileBox tiles, const Point *beside) {
    Fixed reach = (int_max(tiles.x1 - tiles.x0, tiles.z1 - tiles.z0) + NAV_MAX_SIZE) * FIXED_HALF;
    cells_visit(world, site_centre(tiles), reach, request_if_walled_in, NULL);
    bool evicted = false;
    FOR_REQUESTS (slot, world, REQUEST_MARK, 0, world->capacity) {
        world->units.requests[slot] &= (Requests)~REQUEST_MARK;
        move_out(world, world->units.row_of[slot], beside);
        evicted = true;
    }
    if (evicted) cells_sort_in_place(world);
}

static void change(World *world, TileBox tiles, bool placed) {
    move_groups_before_change(world, tiles);
    nav_set_footprint(&world->nav, tiles, placed);
    move_groups_after_change(world);
    world->counters.changed_tick = world->counters.tick + 1;
    world->units.moves_changed = true;
}

void footprints_place(World *world, TileBox tiles, const Point *beside) {
    change(world, tiles, true);
    evict(world, tiles, beside);
}

void footprints_remove(World *world, TileBox tiles) {
    change(world, tiles, false);
}
