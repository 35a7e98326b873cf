#include "nav/formation_slots.h"

#include "nav/nav.h"
#include "nav/regions.h"

#include <string.h>

void formation_ground_init(FormationGround *ground, Arena *arena, int32_t width, int32_t depth) {
    ground->nearness = ARENA_WARM_ARRAY(arena, uint32_t, width * depth, width * depth);
    for (int kind = 0; kind < 2; kind++)
        ground->queues[kind] = ARENA_WARM_ARRAY(arena, uint64_t, width * depth + 1, 1 << 16);
    ground->taken = bit_grid_make(arena, width, depth);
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
    for (int32_t i = 0; i < count; i++) {
        SlotTiles tiles = tiles_under(ground, slots[i], radius);
        for (int32_t z = tiles.z0; z <= tiles.z1; z++) bit_grid_or_window(&ground->taken, tiles.x, z, tiles.bits);
    }
}

void formation_slots_release(FormationGround *ground) {
    memset(ground->taken.words, 0, (size_t)bit_grid_word_count(&ground->taken) * sizeof *ground->taken.words);
}

/* The least value from `low` up that is a whole number of spacings from `origin`. */
static Fixed lattice_from(Fixed origin, Fixed spacing, Fixed low) {
    Fixed past = (origin - low) % spacing;
    return low + (past < 0 ? past + spacing : past);
}

/* Adds the points of the lattice through `origin` that lie on `node`, and returns the new count. */
static int32_t add_slots_on(const FormationGround *ground, const FormationRequest *request, Point origin, Tile node,
                            Point *slots, int32_t count) {
    Fixed spacing = formation_spacing(request->radius);
    Point low = point_sub(layer_node_centre(request->layer, node), (Point){FIXED_HALF, FIXED_HALF});
    bool by_wall = *grid_at(&request->layer->moves, node.x, node.z) != ALL_MOVES;
    for (Fixed z = lattice_from(origin.z, spacing, low.z); z < low.z + FIXED_ONE; z += spacing)
        for (Fixed x = lattice_from(origin.x, spacing, low.x); x < low.x + FIXED_ONE && count < request->count;
             x += spacing) {
            Point slot = {x, z};
            if (by_wall) slot = nav_clear_of_walls(request->layer, slot, nav_wall_margin(request->radius));
            if (point_within(slot, (Point){x, z}, request->radius / 2) && !is_taken(ground, slot, request->radius))
                slots[count++] = slot;
        }
    return count;
}

static uint32_t *nearness_at(const FormationGround *ground, Tile node) {
    return &ground->nearness[grid_index(&(Grid){.stride = ground->taken.width}, node.x, node.z)];
}

/* Dijkstra's search. With only two lengths of step, two plain queues stay in order and no heap is needed. An entry
 * is a nearness and a packed node, and a zero follows the last. */
Fixed formation_slots_around(FormationGround *ground, const FormationRequest *request, Tile centre, Point *slots) {
    Point origin = layer_node_centre(request->layer, centre);
    uint64_t *heads[2] = {ground->queues[0], ground->queues[1]};
    uint64_t *tails[2] = {heads[0], heads[1]};
    uint32_t nearness = *nearness_at(ground, centre) = UINT32_MAX;
    *tails[0]++ = (uint64_t)nearness << 32 | node_pack(centre);
    int32_t count = 0;
    while (count < request->count && (heads[0] < tails[0] || heads[1] < tails[1])) {
        *tails[0] = *tails[1] = 0;
        uint64_t entry = *heads[*heads[1] > *heads[0]]++;
        Tile node = node_unpack((uint32_t)entry);
        nearness = (uint32_t)(entry >> 32);
        if (nearness != *nearness_at(ground, node)) continue;
        count = add_slots_on(ground, request, origin, node, slots, count);
        unsigned moves = *grid_at(&request->layer->moves, node.x, node.z);
#pragma GCC unroll 8
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Tile next = tile_step(node, direction);
            uint32_t through = nearness - octile_step_cost(direction);
            if (!moves_allow(moves, direction) || *nearness_at(ground, next) >= through) continue;
            *nearness_at(ground, next) = through;
            *tails[direction & 1]++ = (uint64_t)through << 32 | node_pack(next);
        }
    }
    for (int kind = 0; kind < 2; kind++)
        for (const uint64_t *entry = ground->queues[kind]; entry < tails[kind]; entry++)
            *nearness_at(ground, node_unpack((uint32_t)*entry)) = 0;

    if (!count) slots[count++] = origin;
    for (int32_t shared = 0; count < request->count;) slots[count++] = slots[shared++];
    return int_min((int32_t)((UINT32_MAX - nearness) / STRAIGHT_COST) + 1, 4096) * FIXED_ONE;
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

Fixed formation_slots_in_line(const FormationRequest *request, Tile within, Point start, Point end, Point rearward,
                              Point *slots) {
    Fixed spacing = formation_spacing(request->radius);
    Point span = point_sub(end, start);
    int32_t max_in_rank = point_distance(start, end) / spacing + 1;
    int32_t ranks = (request->count + max_in_rank - 1) / max_in_rank;
    /* Ranks past this depth would be off any map. */
    int32_t deepest = 4096 * FIXED_ONE / spacing;
    for (int32_t rank = 0, done = 0; rank < ranks; rank++) {
        int32_t files = (request->count - done + ranks - rank - 1) / (ranks - rank);
        Point first = point_add(start, point_scale(rearward, rank % deepest * spacing));
        for (int32_t file = 0; file < files; file++, done++) {
            int64_t share = files > 1 ? file : 1;
            int64_t shares = files > 1 ? files - 1 : 2;
            Point ideal = point_add(first, (Point){(Fixed)(span.x * share / shares), (Fixed)(span.z * share / shares)});
            formation_slot_nearest(request->layer, &within, request->radius, ideal, &slots[done]);
        }
    }
    return int_min(ranks, deepest) * spacing;
}
