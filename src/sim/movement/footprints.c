/* Blocks and unblocks ground during a match, and moves units out from under a new footprint. */
#include "sim/movement/movement.h"

#include "sim/cells.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/gates.h"
#include "sim/movement/team_maps.h"
#include "sim/vision/vision.h"
#include "view/site.h"

static void request_if_walled_in(World *world, int32_t row, void *context) {
    (void)context;
    if (unit_plane(world, row) == PLANE_GROUND && !unit_is_inside(world, row) && !gates_let_stand(world, row))
        unit_request(world, row, REQUEST_MARK);
}

static void move_out(World *world, int32_t row, const Point *beside) {
    const NavLayer *layer = world->layers[type_layer(unit_type(world, row))];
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
    /* A level places its structures first, and each would otherwise look through all those before it. */
    if (!world->units.largest_mover) return;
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

static void update(World *world, TileBox tiles) {
    gates_update(world, tiles);
    team_maps_update(world, tiles);
    world->units.moves_changed = true;
}

/* A building is hidden from the other teams that do not see it go up. All know of neutral deposits. */
static void mark_hidden(World *world, TileBox tiles, const UnitDesc *building) {
    bool is_secret =
        building && (building->player != NEUTRAL || !type_is_deposit(&world->rules->types[building->type]));
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].hidden.words)
            nav_mark(&world->vision[team].hidden, tiles,
                     is_secret && team != world->teams[building->player] && !vision_sees_box(world, team, tiles));
}

void footprints_place(World *world, TileBox tiles, const UnitDesc *building, const Point *beside) {
    nav_mark(&world->nav.footprints, tiles, true);
    mark_hidden(world, tiles, building);
    if (building && world->rules->types[building->type].gate)
        grid_fill(&world->gates->teams, tiles, world->teams[building->player]);
    update(world, tiles);
    evict(world, tiles, beside);
}

void footprints_remove(World *world, TileBox tiles) {
    nav_mark(&world->nav.footprints, tiles, false);
    mark_hidden(world, tiles, NULL);
    if (world->gates) grid_fill(&world->gates->teams, tiles, NEUTRAL);
    update(world, tiles);
}

void footprints_lift(World *world, TileBox tiles) {
    nav_mark(&world->nav.footprints, tiles, false);
    FOR_TRAITS(slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        TileBox box = structure_box(world, row);
        TileBox shared = {int_max(box.x0, tiles.x0), int_max(box.z0, tiles.z0), int_min(box.x1, tiles.x1),
                          int_min(box.z1, tiles.z1)};
        if (!unit_type(world, row)->walkable) nav_mark(&world->nav.footprints, shared, true);
    }
    update(world, tiles);
}
