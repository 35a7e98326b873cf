#include "nav/breach_search.h"

#include "nav/landmarks.h"
#include "nav/line.h"
#include "nav/sector_masks.h"

enum { PUSHES_FOR_A_VERTEX = 4, MAX_TOTAL_COST = 1 << 30, PATCH_WORK = 8 };

/* A node, and the cost from there to the goal. */
typedef struct Waypoint {
    Tile node;
    uint32_t cost;
} Waypoint;

struct BreachVertex {
    Tile key;          /* a closed node, or a patch's own node */
    Waypoint entry;    /* where the best way so far enters it */
    Waypoint corner;   /* where that way last turned, so that open ground is crossed at any angle */
    Breach breach;     /* the last on that way, which is the first for a unit that walks it */
    uint32_t estimate; /* of the whole way */
    bool settled;
};

void breach_search_init(BreachSearch *search, Arena *arena, int32_t width, int32_t depth) {
    search->width = width;
    search->capacity = int_min(width * depth, UINT16_MAX);
    search->obstacles = ARENA_ARRAY(arena, int32_t, width * depth);
    search->vertex_at = ARENA_ARRAY(arena, uint16_t, width * depth);
    search->vertices = ARENA_RAW_ARRAY(arena, BreachVertex, search->capacity + 1);
    search->open.keys = ARENA_RAW_ARRAY(arena, uint64_t, PUSHES_FOR_A_VERTEX * search->capacity);
}

static int32_t index_of(const BreachSearch *search, Tile tile) {
    return tile.z * search->width + tile.x;
}

void breach_search_mark(BreachSearch *search, TileBox tiles, int32_t obstacle) {
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        for (int32_t x = tiles.x0; x < tiles.x1; x++) search->obstacles[index_of(search, (Tile){x, z})] = obstacle;
}

/* The different obstacles under a node. */
typedef struct Obstacles {
    int32_t all[NAV_MAX_SIZE * NAV_MAX_SIZE];
    int count;
} Obstacles;

static bool obstacles_include(const Obstacles *obstacles, int32_t obstacle) {
    for (int i = 0; i < obstacles->count; i++)
        if (obstacles->all[i] == obstacle) return true;
    return false;
}

/* An unbreakable footprint is listed as 0. */
static Obstacles obstacles_under(const BreachSearch *search, const BreachRequest *request, Tile node) {
    Obstacles found;
    found.count = 0;
    for (int32_t z = node.z; z < node.z + request->layer->size; z++)
        for (int32_t x = node.x; x < node.x + request->layer->size; x++) {
            int32_t obstacle = search->obstacles[index_of(search, (Tile){x, z})];
            if (bit_grid_get(request->footprints, x, z) && !obstacles_include(&found, obstacle))
                found.all[found.count++] = obstacle;
        }
    return found;
}

static Tile key_of(const NavLayer *layer, Tile node) {
    return layer_is_open(layer, node) ? patch_node(&layer->patches.all[patches_at(&layer->patches, node)]) : node;
}

/* Landmarks know only the bare terrain, so they hold whatever is broken. */
static uint32_t estimate_left(const BreachRequest *request, Tile node) {
    const Landmarks *landmarks = request->layer->landmarks;
    return (uint32_t)int_max((int32_t)octile_distance(node, request->from),
                             landmarks_estimate(landmarks_at(landmarks, node), landmarks_at(landmarks, request->from)));
}

static void offer(BreachSearch *search, const BreachRequest *request, Waypoint entry, Waypoint corner, Breach breach) {
    Tile key = key_of(request->layer, entry.node);
    uint16_t *index = &search->vertex_at[index_of(search, key)];
    uint32_t estimate = entry.cost + estimate_left(request, entry.node);
    search->work++;
    if (entry.cost > MAX_TOTAL_COST || search->open.count == PUSHES_FOR_A_VERTEX * search->capacity) return;
    if (*index ? search->vertices[*index].settled || search->vertices[*index].estimate <= estimate
               : search->vertex_count == search->capacity)
        return;
    if (!*index) *index = (uint16_t)++search->vertex_count;
    search->vertices[*index] = (BreachVertex){key, entry, corner, breach, estimate, false};
    heap_push(&search->open, estimate, *index);
}

/* The corner from which a way through `vertex` leads straight to the open `node`. */
static Waypoint corner_before(const NavLayer *layer, const BreachVertex *vertex, Tile node) {
    Point corner = layer_node_centre(layer, vertex->corner.node);
    return line_is_clear(layer, corner, layer_node_centre(layer, node), LINE_NARROW) ? vertex->corner : vertex->entry;
}

static Waypoint walked(Waypoint from, Tile node) {
    return (Waypoint){node, from.cost + octile_distance(from.node, node)};
}

/* The moves from a node that the terrain allows, and footprints do not. */
static unsigned lost_moves(const BreachRequest *request, Tile node) {
    return *grid_at(&request->bare->moves, node.x, node.z) & ~*grid_at(&request->layer->moves, node.x, node.z);
}

/* Offers each straight step from a node that the terrain allows, and that enters or leaves an obstacle. */
static void step_from(BreachSearch *search, const BreachRequest *request, Waypoint from, Breach breach) {
    Obstacles here = obstacles_under(search, request, from.node);
    unsigned moves = lost_moves(request, from.node);
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        if (!moves_allow(moves, direction)) continue;
        Waypoint next = walked(from, tile_step(from.node, direction));
        Obstacles there = obstacles_under(search, request, next.node);
        if (obstacles_include(&there, 0)) continue;
        for (int i = 0; i < there.count; i++)
            if (!obstacles_include(&here, there.all[i])) next.cost += request->costs[there.all[i]];
        bool breaks_out = here.count && !there.count && !obstacles_include(&here, request->goal_obstacle);
        offer(search, request, next, next, breaks_out ? (Breach){here.all[0], next.node} : breach);
    }
}

/* The nodes of a sector from which a footprint stops a straight step. */
static uint64_t nodes_by_footprints(const BreachRequest *request, Tile sector) {
    uint64_t nodes = 0;
    for (int z = 0; z < SECTOR_SIDE; z++) {
        uint64_t lost = row_of(&request->bare->moves, sector_node(sector, 0), z) ^
                        row_of(&request->layer->moves, sector_node(sector, 0), z);
        nodes |= low_bits(lost >> EAST | lost >> SOUTH | lost >> WEST | lost >> NORTH) << z * SECTOR_SIDE;
    }
    return nodes;
}

/* False when no step from an open node enters a breakable obstacle, as beside a forest or a friend's base. */
static bool may_break_from(const BreachSearch *search, const BreachRequest *request, Tile node) {
    unsigned moves = lost_moves(request, node);
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        if (!moves_allow(moves, direction)) continue;
        Obstacles there = obstacles_under(search, request, tile_step(node, direction));
        if (!obstacles_include(&there, 0)) return true;
    }
    return false;
}

static void expand_patch(BreachSearch *search, const BreachRequest *request, const BreachVertex *vertex) {
    const NavLayer *layer = request->layer;
    int32_t index = patches_at(&layer->patches, vertex->key);
    int32_t neighbours[PATCH_MAX_NEIGHBOURS];
    for (int count = patches_neighbours(&layer->patches, index, neighbours); count--;) {
        Tile node = patch_node(&layer->patches.all[neighbours[count]]);
        uint16_t known = search->vertex_at[index_of(search, node)];
        if (known && search->vertices[known].settled) continue;
        /* Most neighbours have a way already that not even a straight line would beat, which spares the test. */
        if (known &&
            walked(vertex->corner, node).cost + estimate_left(request, node) >= search->vertices[known].estimate)
            continue;
        Waypoint corner = corner_before(layer, vertex, node);
        offer(search, request, walked(corner, node), corner, vertex->breach);
    }
    const Patch *patch = &layer->patches.all[index];
    for (uint64_t nodes = patch->nodes & nodes_by_footprints(request, patch_sector(patch)); nodes; nodes &= nodes - 1) {
        Tile node = sector_node(patch_sector(patch), __builtin_ctzll(nodes));
        if (may_break_from(search, request, node))
            step_from(search, request, walked(corner_before(layer, vertex, node), node), vertex->breach);
    }
    search->work += PATCH_WORK;
}

Breach breach_search(BreachSearch *search, const BreachRequest *request) {
    Tile end = key_of(request->layer, request->from);
    Breach breach = {0};
    search->vertex_count = search->open.count = search->work = 0;
    offer(search, request, (Waypoint){request->goal, 0}, (Waypoint){request->goal, 0}, breach);
    while (search->open.count) {
        BreachVertex *vertex = &search->vertices[heap_pop(&search->open)];
        if (vertex->settled) continue;
        vertex->settled = true;
        if (tile_equal(vertex->key, end)) {
            breach = vertex->breach;
            break;
        }
        if (layer_is_open(request->layer, vertex->key))
            expand_patch(search, request, vertex);
        else
            step_from(search, request, vertex->entry, vertex->breach);
    }
    for (int32_t i = 1; i <= search->vertex_count; i++)
        search->vertex_at[index_of(search, search->vertices[i].key)] = 0;
    return breach;
}
