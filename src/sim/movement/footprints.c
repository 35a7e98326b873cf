#include "sim/movement/footprints.h"

#include "sim/cells.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/transform.h"
#include "sim/movement/gates.h"
#include "sim/movement/team_maps.h"
#include "sim/placement.h"
#include "sim/vision/vision.h"

enum {
    MAX_CHANGES = 64,
    UPDATE_MARGIN = 40, /* an update costs about as much as a box this much wider and deeper */
    APART = 8,          /* updates of boxes this far apart do not read each other's tiles */
};

typedef struct ChangedBox {
    TileBox tiles;
    bool has_placed; /* some footprint in it is new */
} ChangedBox;

/* The changes that are not yet settled. */
struct FootprintChanges {
    ChangedBox boxes[MAX_CHANGES];
    int count;
    bool held;
};

void footprints_init(World *world) {
    world->footprint_changes = ARENA_NEW(&world->arena, FootprintChanges);
}

void footprints_hold(World *world, bool held) {
    world->footprint_changes->held = held;
}

static TileBox box_around(TileBox a, TileBox b) {
    return (TileBox){int_min(a.x0, b.x0), int_min(a.z0, b.z0), int_max(a.x1, b.x1), int_max(a.z1, b.z1)};
}

static int32_t update_cost(TileBox box) {
    return (box.x1 - box.x0 + UPDATE_MARGIN) * (box.z1 - box.z0 + UPDATE_MARGIN);
}

/* How much dearer one update of both boxes is than one of each. */
static int32_t cost_of_merging(TileBox a, TileBox b) {
    bool near = int_max(int_max(a.x0 - b.x1, b.x0 - a.x1), int_max(a.z0 - b.z1, b.z0 - a.z1)) < APART;
    return near ? 0 : update_cost(box_around(a, b)) - update_cost(a) - update_cost(b);
}

static void note_change(World *world, TileBox tiles, bool placed) {
    FootprintChanges *changes = world->footprint_changes;
    while (changes->count) {
        ChangedBox *best = changes->boxes;
        for (ChangedBox *other = best + 1; other < changes->boxes + changes->count; other++)
            if (cost_of_merging(other->tiles, tiles) < cost_of_merging(best->tiles, tiles)) best = other;
        if (cost_of_merging(best->tiles, tiles) > 0 && changes->count < MAX_CHANGES) break;
        tiles = box_around(best->tiles, tiles);
        placed |= best->has_placed;
        *best = changes->boxes[--changes->count];
    }
    changes->boxes[changes->count++] = (ChangedBox){tiles, placed};
}

static bool list_if_walled_in(World *world, int32_t row, void *context) {
    Requests *requests = &world->units.requests[unit_slot_at(world, row)];
    if (unit_plane(world, row) != PLANE_GROUND || *requests & REQUEST_MARK || unit_is_inside(world, row) ||
        gates_let_stand(world, row))
        return false;
    *requests |= REQUEST_MARK;
    found_add(context, world->units.id[row]);
    return false;
}

/* With no free place, a unit takes any that is legal. */
static void move_out(World *world, int32_t row, const Point *beside) {
    const NavLayer *layer = unit_true_layer(world, row);
    Tile node = beside ? layer_node_at(layer, *beside) : (Tile){-1, -1};
    const Tile *within = layer_is_open(layer, node) ? &node : NULL;
    PlaceRequest request = {unit_type(world, row), .self = world->units.id[row], .keeps_to_region = true};
    Point place;
    if (formation_slot_nearest(layer, within, unit_radius(world, row), unit_at(world, row), &request.near))
        unit_jump(world, row, placement_find(world, &request, &place) ? place : request.near);
    else
        unit_kill(world, row);
}

static void settle(World *world, const Point *beside) {
    FootprintChanges *changes = world->footprint_changes;
    const ChangedBox *end = changes->boxes + changes->count;
    for (const ChangedBox *box = changes->boxes; box < end; box++) {
        world->work.layer_updates++;
        gates_update(world, box->tiles);
        team_maps_update(world, box->tiles);
    }
    world->units.moves_changed = true;
    ArenaMark mark = arena_mark(&world->scratch);
    Found walled_in = {ARENA_RAW_ARRAY(&world->scratch, UnitId, world->capacity), 0};
    for (const ChangedBox *box = changes->boxes; box < end; box++)
        if (box->has_placed) placement_visit_tiles(world, box->tiles, NAV_MAX_SIZE / 2, list_if_walled_in, &walled_in);
    changes->count = 0;
    found_close(world, walled_in);
    for (int32_t i = 0; i < walled_in.count; i++)
        world->units.requests[unit_slot(walled_in.ids[i])] &= (Requests)~REQUEST_MARK;
    for (int32_t i = 0; i < walled_in.count; i++) move_out(world, unit_find(world, walled_in.ids[i]), beside);
    found_end(world, walled_in);
    arena_rewind(&world->scratch, mark);
}

void footprints_settle(World *world) {
    if (world->footprint_changes->count) settle(world, NULL);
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
    note_change(world, tiles, true);
    if (!world->footprint_changes->held) settle(world, beside);
}

void footprints_remove(World *world, TileBox tiles) {
    nav_mark(&world->nav.footprints, tiles, false);
    mark_hidden(world, tiles, NULL);
    if (world->gates) grid_fill(&world->gates->teams, tiles, NEUTRAL);
    note_change(world, tiles, false);
}

static void cover_again(World *world, int32_t row, void *context) {
    if (unit_plane(world, row) != PLANE_FOOTPRINT || unit_type(world, row)->walkable) return;
    TileBox tiles = *(const TileBox *)context;
    TileBox box = structure_box(world, row);
    nav_mark(&world->nav.footprints,
             (TileBox){int_max(box.x0, tiles.x0), int_max(box.z0, tiles.z0), int_min(box.x1, tiles.x1),
                       int_min(box.z1, tiles.z1)},
             true);
}

void footprints_lift(World *world, TileBox tiles) {
    nav_mark(&world->nav.footprints, tiles, false);
    cells_visit(world, site_centre(tiles), NAV_MAX_FOOTPRINT * FIXED_ONE, cover_again, &tiles);
    note_change(world, tiles, false);
}
