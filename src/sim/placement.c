#include "sim/placement.h"

#include "base/random.h"
#include "nav/line.h"
#include "sim/movement/footprints.h"
#include "sim/units.h"

#include <string.h>

enum {
    BIN_SHIFT = FIXED_SHIFT + 1,
    SPIRALS = 64,
    RINGS_IN_SIGHT = 4,     /* in these, a place must not be behind a wall */
    RINGS_TO_SPILL = 32,    /* a crowd spills over no more closed ground than this */
    PLACES_FOR_A_STRIDE = 8 /* a search skips one more place at a time for each so many that it has passed */
};

/* The units that were placed in one square of the map, as a list of slots. Each link is one more than a slot, or 0. */
typedef struct Bin {
    int32_t tick; /* one more than the only tick for which it holds */
    int32_t first;
} Bin;

typedef struct BinEntry {
    int32_t tick; /* as in Bin */
    int32_t bin, next, previous;
} BinEntry;

/* How far the searches round one node have got in this tick. */
typedef struct Spiral {
    int32_t tick; /* as in Bin */
    const NavLayer *layer;
    Fixed radius;
    Point centre;
    int32_t index;     /* of the next place to try */
    int32_t last_ring; /* that had ground of the centre's region */
    bool spills;       /* that region is full, so any ground will do */
} Spiral;

/* None of this is state. */
struct Placement {
    Bin *bins;
    int32_t bins_across;
    BinEntry *entries; /* by slot */
    Spiral spirals[SPIRALS];
};

void placement_init(World *world) {
    Placement *placement = world->placement = ARENA_NEW(&world->arena, Placement);
    placement->bins_across = (world->units.last_x >> BIN_SHIFT) + 1;
    placement->bins =
        ARENA_ARRAY(&world->arena, Bin, placement->bins_across * ((world->units.last_z >> BIN_SHIFT) + 1));
    placement->entries = ARENA_ARRAY(&world->arena, BinEntry, world->capacity);
}

void placement_forget(World *world) {
    memset(world->placement->spirals, 0, sizeof world->placement->spirals);
}

void placement_note(World *world, int32_t row) {
    Placement *placement = world->placement;
    int32_t tick = world->counters.tick + 1;
    int32_t slot = unit_slot_at(world, row);
    BinEntry *entries = placement->entries;
    BinEntry old = entries[slot];
    if (old.tick == tick) {
        *(old.previous ? &entries[old.previous - 1].next : &placement->bins[old.bin].first) = old.next;
        if (old.next) entries[old.next - 1].previous = old.previous;
    }
    int32_t bin = (world->units.z[row] >> BIN_SHIFT) * placement->bins_across + (world->units.x[row] >> BIN_SHIFT);
    int32_t first = placement->bins[bin].tick == tick ? placement->bins[bin].first : 0;
    entries[slot] = (BinEntry){tick, bin, first, 0};
    if (first) entries[first - 1].previous = slot + 1;
    placement->bins[bin] = (Bin){tick, slot + 1};
}

static int32_t first_in_bin(const World *world, int32_t x, int32_t z) {
    Bin bin = world->placement->bins[z * world->placement->bins_across + x];
    return bin.tick == world->counters.tick + 1 ? bin.first : 0;
}

static inline bool is_in_box(const World *world, int32_t row, ScanBox box) {
    Point at = unit_at(world, row);
    return at.x >= box.x0 && at.x <= box.x1 && at.z >= box.z0 && at.z <= box.z1 &&
           unit_plane(world, row) != PLANE_FOOTPRINT;
}

static inline bool visit_box(World *world, Point low, Point high, PlaceVisitor *visit, void *context) {
    const UnitTable *units = &world->units;
    const Placement *placement = world->placement;
    ScanBox box = {int_max(low.x, 0), int_max(low.z, 0), int_min(high.x, units->last_x),
                   int_min(high.z, units->last_z)};
    for (int32_t z = box.z0 >> BIN_SHIFT; z <= box.z1 >> BIN_SHIFT; z++)
        for (int32_t x = box.x0 >> BIN_SHIFT; x <= box.x1 >> BIN_SHIFT; x++) {
            for (int32_t link = first_in_bin(world, x, z); link; link = placement->entries[link - 1].next) {
                int32_t row = units->row_of[link - 1];
                if (row >= 0 && is_in_box(world, row, box) && visit(world, row, context)) return true;
            }
        }
    ScanBox cells = cells_under(units, box);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++)
            if (is_in_box(world, row, box) && units->row_of[unit_slot_at(world, row)] == row &&
                visit(world, row, context))
                return true;
    return false;
}

void placement_visit_spawned(World *world, Point middle, Fixed reach,
                             void (*visit)(World *world, int32_t row, void *context), void *context) {
    enum { FEW = 64 };
    const UnitTable *units = &world->units;
    if (units->row_count - units->sorted_count <= FEW) {
        for (int32_t row = units->sorted_count; row < units->row_count; row++)
            if (units->row_of[unit_slot_at(world, row)] == row) visit(world, row, context);
        return;
    }
    ScanBox box = scan_box_around(units, middle.x, middle.z, reach);
    for (int32_t z = box.z0 >> BIN_SHIFT; z <= box.z1 >> BIN_SHIFT; z++)
        for (int32_t x = box.x0 >> BIN_SHIFT; x <= box.x1 >> BIN_SHIFT; x++)
            for (int32_t link = first_in_bin(world, x, z); link; link = world->placement->entries[link - 1].next)
                if (units->row_of[link - 1] >= units->sorted_count) visit(world, units->row_of[link - 1], context);
}

void placement_visit_tiles(World *world, TileBox tiles, int32_t margin, PlaceVisitor *visit, void *context) {
    visit_box(world, (Point){(tiles.x0 - margin) * FIXED_ONE, (tiles.z0 - margin) * FIXED_ONE},
              (Point){(tiles.x1 + margin) * FIXED_ONE, (tiles.z1 + margin) * FIXED_ONE}, visit, context);
}

/* Units may overlap by a quarter, as they do in any crowd. Gatherers and passengers take no room. */
static bool is_in_the_way(World *world, int32_t row, void *context) {
    const PlaceRequest *request = context;
    return point_within(unit_at(world, row), request->near,
                        (unit_radius(world, row) + request->type->radius) * 3 / 4) &&
           (unit_plane(world, row) == PLANE_AIR) == request->type->flies && world->units.id[row] != request->self &&
           world->units.health[row] && !unit_behaves(world, row, BEHAVIOUR_GATHERS);
}

static bool is_free(World *world, PlaceRequest request, Point place) {
    Fixed reach = (int_min(world->units.largest_radius, RULES_MAX_RADIUS) + request.type->radius) * 3 / 4;
    request.near = place;
    return !visit_box(world, point_sub(place, (Point){reach, reach}), point_add(place, (Point){reach, reach}),
                      is_in_the_way, &request);
}

/* Place number `index`, from 1, on a square spiral of unit steps out from (0, 0). */
static Tile spiral_step(int32_t index, int32_t ring) {
    int32_t along = index - (2 * ring - 1) * (2 * ring - 1);
    int32_t step = along % (2 * ring) - ring + 1;
    const Tile SIDES[] = {{ring, step}, {-step, ring}, {-ring, -step}, {step, -ring}};
    return SIDES[along / (2 * ring)];
}

static Spiral *spiral_round(World *world, const NavLayer *layer, Fixed radius, Point centre) {
    Tile node = layer_node_at(layer, centre);
    Spiral *spiral = &world->placement->spirals[random_hash((uint64_t)radius << 32 | node_pack(node)) % SPIRALS];
    if (spiral->tick != world->counters.tick + 1 || spiral->layer != layer || spiral->radius != radius ||
        !tile_equal(layer_node_at(layer, spiral->centre), node))
        *spiral = (Spiral){world->counters.tick + 1, layer, radius, centre, .index = 1};
    return spiral;
}

/* Goes on along a spiral to a free place. The longer it meets only units, the more places it skips, so that it crosses
 * a crowd in a number of steps that hardly grows with the crowd. */
static bool follow_spiral(World *world, const PlaceRequest *request, Spiral *spiral, Point *place) {
    const NavLayer *layer = spiral->layer;
    int32_t region = region_at(layer, layer_node_at(layer, spiral->centre));
    Fixed spacing = formation_spacing(spiral->radius);
    Point centre = spiral->centre;
    Fixed farthest =
        int_max(int_max(centre.x, world->units.last_x - centre.x), int_max(centre.z, world->units.last_z - centre.z));
    for (int32_t passed = 0;; spiral->index += 1 + passed / PLACES_FOR_A_STRIDE) {
        if (spiral->spills && request->keeps_to_region) return false;
        int32_t ring = (int_sqrt(spiral->index) + 1) / 2;
        bool has_ended = ring > farthest / spacing ||
                         ring > spiral->last_ring * 5 / 4 + (spiral->spills ? RINGS_TO_SPILL : RINGS_IN_SIGHT);
        if (has_ended && spiral->spills) return false;
        if (has_ended) {
            spiral->spills = true;
            spiral->index = passed = 0;
            continue;
        }
        world->work.places_tried++;
        Tile step = spiral_step(spiral->index, ring);
        Point at = {centre.x + step.x * spacing, centre.z + step.z * spacing};
        int32_t found = region_at(layer, layer_node_at(layer, at));
        if (spiral->spills ? found == NO_REGION : found != region) continue;
        spiral->last_ring = ring;
        *place = nav_clear_of_walls(layer, at, nav_wall_margin(spiral->radius));
        if (!is_free(world, *request, *place))
            passed += 1 + passed / PLACES_FOR_A_STRIDE;
        else if (spiral->spills || ring > RINGS_IN_SIGHT || line_is_clear(layer, centre, *place, LINE_NARROW))
            return true;
    }
}

bool placement_find(World *world, const PlaceRequest *request, Point *place) {
    footprints_settle(world);
    const NavLayer *layer = world->layers[type_layer(request->type)];
    if (!formation_slot_nearest(layer, NULL, request->type->radius, request->near, place)) return false;
    return is_free(world, *request, *place) ||
           follow_spiral(world, request, spiral_round(world, layer, request->type->radius, *place), place);
}
