#include "nav/slots.h"

#include "nav/nav.h"
#include "nav/octile.h"
#include "nav/regions.h"

enum { VISITED = 1 << 30 };

void slot_ground_init(SlotGround *ground, Arena *arena, int32_t width, int32_t depth) {
    ground->cost = ARENA_ARRAY(arena, uint32_t, width * depth);
    for (int kind = 0; kind < 2; kind++) ground->queues[kind] = ARENA_ARRAY(arena, uint32_t, width * depth);
    ground->taken = bit_grid_make(arena, width, depth);
}

static TileBox tiles_under(const BitGrid *grid, Point slot, Fixed radius) {
    Tile low = tile_at((Point){slot.x - radius, slot.z - radius});
    Tile high = tile_at((Point){slot.x + radius - 1, slot.z + radius - 1});
    return grid_clip(&(Grid){.width = grid->width, .depth = grid->depth},
                     (TileBox){low.x, low.z, high.x + 1, high.z + 1}, 0);
}

static bool is_taken(const SlotGround *ground, Point slot, Fixed radius) {
    TileBox box = tiles_under(&ground->taken, slot, radius);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (bit_grid_get(&ground->taken, x, z)) return true;
    return false;
}

void slots_reserve(SlotGround *ground, Fixed radius, const Point *slots, int32_t count, bool reserved) {
    for (int32_t i = 0; i < count; i++) {
        TileBox box = tiles_under(&ground->taken, slots[i], radius);
        for (int32_t z = box.z0; z < box.z1; z++)
            for (int32_t x = box.x0; x < box.x1; x++) bit_grid_put(&ground->taken, x, z, reserved);
    }
}

/* The least value from `low` up that is a whole number of spacings from `origin`. */
static Fixed lattice_from(Fixed origin, Fixed spacing, Fixed low) {
    Fixed past = (origin - low) % spacing;
    return low + (past < 0 ? past + spacing : past);
}

/* Adds the points of the lattice through `origin` that lie on `node`, and returns the new count. */
static int32_t add_slots_on(const SlotGround *ground, const SlotRequest *request, Point origin, Tile node, Point *slots,
                            int32_t count) {
    Fixed spacing = slot_spacing(request->radius);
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

static uint32_t *cost_at(const SlotGround *ground, Tile node) {
    return &ground->cost[grid_index(&(Grid){.stride = ground->taken.width}, node.x, node.z)];
}

/* Dijkstra's search. With only two lengths of step, two plain queues stay in order and no heap is needed. */
Fixed slots_around(SlotGround *ground, const SlotRequest *request, Tile centre, Point *slots) {
    Point origin = layer_node_centre(request->layer, centre);
    int32_t heads[2] = {0};
    int32_t tails[2] = {1, 0};
    ground->queues[0][0] = node_pack(centre);
    *cost_at(ground, centre) = 1;
    int32_t count = 0;
    uint32_t cost = 0;
    while (count < request->count && (heads[0] < tails[0] || heads[1] < tails[1])) {
        uint32_t least[2] = {UINT32_MAX, UINT32_MAX};
        for (int kind = 0; kind < 2; kind++)
            if (heads[kind] < tails[kind])
                least[kind] = *cost_at(ground, node_unpack(ground->queues[kind][heads[kind]])) & (VISITED - 1);
        int kind = least[1] < least[0];
        Tile node = node_unpack(ground->queues[kind][heads[kind]++]);
        if (*cost_at(ground, node) & VISITED) continue;
        cost = least[kind];
        *cost_at(ground, node) |= VISITED;
        count = add_slots_on(ground, request, origin, node, slots, count);
        for (unsigned moves = *grid_at(&request->layer->moves, node.x, node.z); moves; moves &= moves - 1) {
            int direction = __builtin_ctz(moves);
            Tile next = tile_step(node, direction);
            uint32_t *known = cost_at(ground, next);
            if (*known && (*known & (VISITED - 1)) <= cost + octile_step_cost(direction)) continue;
            *known = cost + octile_step_cost(direction);
            ground->queues[direction & 1][tails[direction & 1]++] = node_pack(next);
        }
    }
    for (int kind = 0; kind < 2; kind++)
        for (int32_t i = 0; i < tails[kind]; i++) *cost_at(ground, node_unpack(ground->queues[kind][i])) = 0;

    if (!count) slots[count++] = origin;
    for (int32_t shared = 0; count < request->count;) slots[count++] = slots[shared++];
    return (Fixed)(cost < 4096 * STRAIGHT_COST ? cost * FIXED_ONE / STRAIGHT_COST : 4096 * FIXED_ONE);
}

bool slot_nearest(const NavLayer *layer, int32_t region, Fixed radius, Point point, Point *slot) {
    Tile node;
    if (!region_nearest_node(layer, region, point, &node)) return false;
    Point centre = layer_node_centre(layer, node);
    Point on_node = {int_clamp(point.x, centre.x - FIXED_HALF, centre.x + FIXED_HALF - 1),
                     int_clamp(point.z, centre.z - FIXED_HALF, centre.z + FIXED_HALF - 1)};
    *slot = nav_clear_of_walls(layer, on_node, nav_wall_margin(radius));
    return true;
}

Fixed slots_in_line(const SlotRequest *request, int32_t region, Point start, Point end, Point rearward, Point *slots) {
    Fixed spacing = slot_spacing(request->radius);
    Point span = point_sub(end, start);
    int32_t most_in_rank = point_distance(start, end) / spacing + 1;
    int32_t ranks = (request->count + most_in_rank - 1) / most_in_rank;
    /* Ranks past this depth would be off any map. */
    int32_t deepest = 4096 * FIXED_ONE / spacing;
    for (int32_t rank = 0, done = 0; rank < ranks; rank++) {
        int32_t files = (request->count - done + ranks - rank - 1) / (ranks - rank);
        Point first = point_add(start, point_scale(rearward, rank % deepest * spacing));
        for (int32_t file = 0; file < files; file++, done++) {
            int64_t share = files > 1 ? file : 1;
            int64_t shares = files > 1 ? files - 1 : 2;
            Point ideal = point_add(first, (Point){(Fixed)(span.x * share / shares), (Fixed)(span.z * share / shares)});
            slot_nearest(request->layer, region, request->radius, ideal, &slots[done]);
        }
    }
    return int_min(ranks, deepest) * spacing;
}
