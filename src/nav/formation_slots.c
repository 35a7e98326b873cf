#include "nav/formation_slots.h"

#include "nav/nav.h"
#include "nav/regions.h"
#include "nav/sector_masks.h"

/* One sector of a flood, with a bit for each node in each mask. */
struct FloodedSector {
    uint64_t leaves[4];      /* by Side */
    uint64_t in_the_open;    /* no wall is beside them */
    uint64_t usable;         /* a point of the lattice lies on them, and may be free */
    uint64_t reached, front; /* by this ring, and in it */
    uint64_t sideways, next; /* a step along x from the front, and the next ring so far */
    Tile place;
    int32_t index; /* in FormationGround.by_place */
    bool is_active;
    int16_t lattice[2][SECTOR_SIDE]; /* how far into each column, and each row, the lattice's first line is */
};

static int32_t sectors_along(int32_t tiles) {
    return (tiles + SECTOR_SIDE - 1) / SECTOR_SIDE;
}

void formation_ground_init(FormationGround *ground, Arena *arena, int32_t width, int32_t depth) {
    int32_t sectors = sectors_along(width) * sectors_along(depth);
    *ground = (FormationGround){.flooded = ARENA_ARRAY(arena, FloodedSector, sectors),
                                .by_place = ARENA_ARRAY(arena, FloodedSector *, sectors),
                                .active = ARENA_ARRAY(arena, FloodedSector *, sectors),
                                .taken = bit_grid_make(arena, width, depth)};
}

/* The tiles under a slot: `bits` from `x` on, in each row from `z0` to `z1`. Its centre is on the map, but its disc may
 * hang over the edge, and the grid has a margin only at its sides. */
typedef struct SlotTiles {
    int32_t x, z0, z1;
    uint64_t bits;
} SlotTiles;

static inline SlotTiles tiles_under(const FormationGround *ground, Point slot, Fixed radius) {
    Tile low = tile_at((Point){slot.x - radius, slot.z - radius});
    Tile high = tile_at((Point){slot.x + radius - 1, slot.z + radius - 1});
    return (SlotTiles){low.x, int_max(low.z, 0), int_min(high.z, ground->taken.depth - 1),
                       (2ULL << (high.x - low.x)) - 1};
}

static bool is_taken(const FormationGround *ground, Point slot, Fixed radius) {
    SlotTiles tiles = tiles_under(ground, slot, radius);
    uint64_t taken = 0;
    for (int32_t z = tiles.z0; z <= tiles.z1; z++) taken |= bit_grid_window(&ground->taken, tiles.x, z);
    return taken & tiles.bits;
}

void formation_slots_reserve(FormationGround *ground, Fixed radius, const Point *slots, int32_t count) {
    TileBox box = ground->taken_within.z1 ? ground->taken_within : (TileBox){INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t i = 0; i < count; i++) {
        SlotTiles tiles = tiles_under(ground, slots[i], radius);
        for (int32_t z = tiles.z0; z <= tiles.z1; z++) bit_grid_or_window(&ground->taken, tiles.x, z, tiles.bits);
        box = (TileBox){int_min(box.x0, tiles.x), int_min(box.z0, tiles.z0),
                        int_max(box.x1, tiles.x + NAV_MAX_SIZE + 1), int_max(box.z1, tiles.z1 + 1)};
    }
    ground->taken_within = box;
}

void formation_slots_release(FormationGround *ground) {
    TileBox box = ground->taken_within;
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0 & ~63; x < int_min(box.x1, ground->taken.width + NAV_MAX_SIZE); x += 64)
            *bit_grid_word(&ground->taken, x, z) = 0;
    ground->taken_within = (TileBox){0};
}

/* A breadth-first search that takes a step from all nodes of a sector at once. */
typedef struct Flood {
    FormationGround *ground;
    FormationRequest request;
    Point origin; /* a point of the lattice of slots */
    Fixed spacing;
    int32_t across; /* sectors */
    int32_t flooded_count, active_count;
    Point *slots;
    int32_t count, ring_start; /* slots so far, and before this ring */
} Flood;

/* Fills in how far into each of a sector's columns or rows the lattice begins, and returns a bit for each that it
 * crosses. `start` is where the first begins, from the origin. */
static uint64_t cross_lattice(Fixed start, Fixed spacing, int16_t offsets[SECTOR_SIDE]) {
    uint64_t crossed = 0;
    Fixed offset = (spacing - start % spacing) % spacing;
    for (int line = 0; line < SECTOR_SIDE; line++, offset -= FIXED_ONE) {
        while (offset < 0) offset += spacing;
        offsets[line] = (int16_t)offset;
        crossed |= (uint64_t)(offset < FIXED_ONE) << line;
    }
    return crossed;
}

static Point node_corner(const NavLayer *layer, Tile node) {
    return point_sub(layer_node_centre(layer, node), (Point){FIXED_HALF, FIXED_HALF});
}

static FloodedSector *read_sector(Flood *flood, int32_t index) {
    FormationGround *ground = flood->ground;
    FloodedSector *sector = ground->by_place[index] = &ground->flooded[flood->flooded_count++];
    Tile place = {index % flood->across, index / flood->across};
    SectorMasks masks = sector_masks_read(flood->request.layer, place);
    *sector = (FloodedSector){.in_the_open = ~masks.by_corner, .place = place, .index = index};
    for (int side = 0; side < 4; side++) sector->in_the_open &= sector->leaves[side] = masks.leaves[side];

    Tile first = sector_node(place, 0);
    Point start = point_sub(node_corner(flood->request.layer, first), flood->origin);
    uint64_t columns = cross_lattice(start.x, flood->spacing, sector->lattice[0]);
    uint64_t rows = cross_lattice(start.z, flood->spacing, sector->lattice[1]);
    for (int z = 0; z < int_min(SECTOR_SIDE, ground->taken.depth - first.z); z++)
        if (rows >> z & 1)
            sector->usable |= (columns & ~bit_grid_window(&ground->taken, first.x, first.z + z)) << z * SECTOR_SIDE;
    return sector;
}

static inline FloodedSector *activate(Flood *flood, int32_t index) {
    FloodedSector *sector = flood->ground->by_place[index];
    if (!sector) sector = read_sector(flood, index);
    if (!sector->is_active) flood->ground->active[flood->active_count++] = sector;
    sector->is_active = true;
    return sector;
}

/* Finds the nodes one step from the front. Every other ring takes diagonal steps too, so that rings are octagons. */
static void step_outward(Flood *flood, bool diagonally) {
    enum { LAST = SECTOR_SIDE - 1 };
    FloodedSector **active = flood->ground->active;
    for (int32_t i = 0, count = flood->active_count; i < count; i++) {
        FloodedSector *sector = active[i];
        uint64_t east = sector->front & sector->leaves[SIDE_EAST];
        uint64_t west = sector->front & sector->leaves[SIDE_WEST];
        sector->sideways |= (east & ~LAST_COLUMN) << 1 | (west & ~FIRST_COLUMN) >> 1;
        if (east & LAST_COLUMN) activate(flood, sector->index + 1)->sideways |= (east & LAST_COLUMN) >> LAST;
        if (west & FIRST_COLUMN) activate(flood, sector->index - 1)->sideways |= (west & FIRST_COLUMN) << LAST;
    }
    for (int32_t i = 0, count = flood->active_count; i < count; i++) {
        FloodedSector *sector = active[i];
        uint64_t from = sector->front | (diagonally ? sector->sideways : 0);
        uint64_t south = from & sector->leaves[SIDE_SOUTH];
        uint64_t north = from & sector->leaves[SIDE_NORTH];
        sector->next |= sector->sideways | south << SECTOR_SIDE | north >> SECTOR_SIDE;
        if ((south >>= LAST * SECTOR_SIDE)) activate(flood, sector->index + flood->across)->next |= south;
        if ((north <<= LAST * SECTOR_SIDE)) activate(flood, sector->index - flood->across)->next |= north;
    }
}

/* A small formation would be lopsided if its last ring kept the slots that come first, so it keeps the nearest. */
static void replace_farthest(Flood *flood, Point slot) {
    enum { LONGEST_EVEN_RING = 32 };
    if (flood->count - flood->ring_start > LONGEST_EVEN_RING) return;
    Point *farthest = &slot;
    for (Point *other = flood->slots + flood->ring_start; other < flood->slots + flood->count; other++)
        if (point_distance_squared(*other, flood->origin) > point_distance_squared(*farthest, flood->origin))
            farthest = other;
    *farthest = slot;
}

/* Adds the points of the lattice that lie on one node. */
static inline void add_slots_on(Flood *flood, const FloodedSector *sector, int bit) {
    Fixed radius = flood->request.radius;
    Point low = node_corner(flood->request.layer, sector_node(sector->place, bit));
    for (Fixed z = sector->lattice[1][bit / SECTOR_SIDE]; z < FIXED_ONE; z += flood->spacing)
        for (Fixed x = sector->lattice[0][bit % SECTOR_SIDE]; x < FIXED_ONE; x += flood->spacing) {
            Point ideal = {low.x + x, low.z + z};
            Point slot = ideal;
            if (!(sector->in_the_open >> bit & 1)) {
                slot = nav_clear_of_walls(flood->request.layer, ideal, nav_wall_margin(radius));
                if (!point_within(slot, ideal, radius / 2)) continue;
            }
            if (flood->ground->taken_within.z1 && is_taken(flood->ground, slot, radius)) continue;
            if (flood->count < flood->request.count)
                flood->slots[flood->count++] = slot;
            else
                replace_farthest(flood, slot);
        }
}

/* Makes the nodes that were newly reached the front, and adds their slots. */
static void take_ring(Flood *flood) {
    FloodedSector **active = flood->ground->active;
    int32_t kept = 0;
    flood->ring_start = flood->count;
    for (int32_t i = 0; i < flood->active_count; i++) {
        FloodedSector *sector = active[kept] = active[i];
        sector->front = sector->next & ~sector->reached;
        sector->reached |= sector->front;
        sector->next = sector->sideways = 0;
        kept += sector->is_active = sector->front;
        for (uint64_t nodes = sector->front & sector->usable; nodes; nodes &= nodes - 1)
            add_slots_on(flood, sector, __builtin_ctzll(nodes));
    }
    flood->active_count = kept;
}

Fixed formation_slots_around(FormationGround *ground, const FormationRequest *request, Tile centre, Point *slots) {
    Flood flood = {ground,
                   *request,
                   layer_node_centre(request->layer, centre),
                   formation_spacing(request->radius),
                   .across = sectors_along(ground->taken.width),
                   .slots = slots};
    activate(&flood, (centre.z >> SECTOR_SHIFT) * flood.across + (centre.x >> SECTOR_SHIFT))->next =
        1ULL << (centre.z % SECTOR_SIDE * SECTOR_SIDE + centre.x % SECTOR_SIDE);
    int32_t rings = 0;
    for (take_ring(&flood); flood.count < request->count && flood.active_count; take_ring(&flood))
        step_outward(&flood, rings++ % 2);
    for (int32_t i = 0; i < flood.flooded_count; i++) ground->by_place[ground->flooded[i].index] = NULL;

    int32_t count = flood.count;
    if (!count) slots[count++] = flood.origin;
    for (int32_t shared = 0; count < request->count;) slots[count++] = slots[shared++];
    /* An octagon's corners are a fifth further to walk than its sides. */
    return int_min((rings - !flood.active_count) * 6 / 5 + 1, 4096) * FIXED_ONE;
}

bool formation_slot_nearest(const NavLayer *layer, const Tile *within, Fixed radius, Point point, Point *slot) {
    Tile node;
    if (!region_nearest_node(layer, within, point, &node)) return false;
    Point centre = layer_node_centre(layer, node);
    Point on_node = {int_clamp(point.x, centre.x - FIXED_HALF, centre.x + FIXED_HALF - 1),
                     int_clamp(point.z, centre.z - FIXED_HALF, centre.z + FIXED_HALF - 1)};
    *slot = nav_clear_of_walls(layer, on_node, nav_wall_margin(radius));
    return true;
}

Fixed formation_slots_in_line(FormationGround *ground, const FormationRequest *request, Tile within, Point start,
                              Point end, Point rearward, Point *slots) {
    enum { MOST_RANKS = 64, MOST_MOVED = 256 };
    Fixed spacing = formation_spacing(request->radius);
    Point span = point_sub(end, start);
    int32_t max_in_rank = point_distance(start, end) / spacing + 1;
    /* An army would reach off the map behind a short line, so the line grows at both ends. */
    int32_t fewest = request->count / int_max(MOST_RANKS, int_sqrt(request->count));
    if (max_in_rank < fewest) {
        Point along = point_right(rearward);
        if (point_dot(along, span) < 0) along = (Point){-along.x, -along.z};
        Point growth = point_scale(along, (fewest - max_in_rank) * spacing / 2 + spacing / 2);
        start = point_sub(start, growth);
        span = point_add(span, point_add(growth, growth));
        max_in_rank = fewest;
    }
    Point last = {request->layer->moves.width * FIXED_ONE - 1, request->layer->moves.depth * FIXED_ONE - 1};
    int32_t ranks = (request->count + max_in_rank - 1) / max_in_rank;
    /* Ranks past this depth would be off any map. */
    int32_t deepest = 4096 * FIXED_ONE / spacing;
    int32_t region = region_at(request->layer, within);
    int32_t placed = 0;
    int32_t moved = 0;
    Tile last_moved = within;
    for (int32_t rank = 0, done = 0; rank < ranks; rank++) {
        int32_t files = (request->count - done + ranks - rank - 1) / (ranks - rank);
        Point first = point_add(start, point_scale(rearward, rank % deepest * spacing));
        for (int32_t file = 0; file < files; file++, done++) {
            int64_t share = files > 1 ? file : 1;
            int64_t shares = files > 1 ? files - 1 : 2;
            Point ideal = point_add(first, (Point){(Fixed)(span.x * share / shares), (Fixed)(span.z * share / shares)});
            bool fits = region_at(request->layer, layer_node_at(request->layer, ideal)) == region;
            if (!fits && moved++ >= MOST_MOVED) continue;
            ideal = (Point){int_clamp(ideal.x, 0, last.x), int_clamp(ideal.z, 0, last.z)};
            formation_slot_nearest(request->layer, &within, request->radius, ideal, &slots[placed++]);
            if (!fits) last_moved = layer_node_at(request->layer, slots[placed - 1]);
        }
    }
    if (placed < request->count) {
        formation_slots_reserve(ground, request->radius, slots, placed);
        formation_slots_around(ground, &(FormationRequest){request->layer, request->radius, request->count - placed},
                               last_moved, slots + placed);
    }
    return int_min(ranks, deepest) * spacing;
}
