/* Clears roads between the bases and passes to each valley, and blocks what is still out of reach. */
#include "map/import/landform.h"

enum {
    UNREACHED = INT32_MAX,
    STRAIGHT_COST = 10,
    DIAGONAL_COST = 14,
    OBSTACLE_FACTOR = 6,
    ROAD_CLEARANCE = TILES(7) / 2,
    PASS_CLEARANCE = TILES(5) / 2,
    WORTH_A_PASS = 40, /* tiles */
    SMALLEST_THICKET = 8,
    LARGEST_NOOK = 3,
};

/* Dijkstra's shortest paths from one tile to all others, over roomy ground. */
typedef struct PathTree {
    Grid roomy;
    int32_t *costs, *previous;
    int64_t *heap; /* a cost above a tile's index */
    int32_t heap_size;
} PathTree;

static void heap_push(PathTree *paths, int64_t entry) {
    int32_t at = paths->heap_size++;
    for (; at && paths->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) paths->heap[at] = paths->heap[(at - 1) / 2];
    paths->heap[at] = entry;
}

static int64_t heap_pop(PathTree *paths) {
    int64_t *heap = paths->heap;
    int64_t least = heap[0];
    int64_t last = heap[--paths->heap_size];
    int32_t at = 0;
    for (int32_t child = 1; child < paths->heap_size; at = child, child = 2 * child + 1) {
        child += child + 1 < paths->heap_size && heap[child + 1] < heap[child];
        if (heap[child] >= last) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static Tile tile_of(const Landform *land, int32_t index) {
    return (Tile){index % land->obstacle.stride, index / land->obstacle.stride};
}

/* Roads follow gentle ground, go round deposits, and share a stretch where they can. */
static int32_t cost_to_enter(const Landform *land, int32_t index, bool diagonal) {
    int32_t cost = (diagonal ? DIAGONAL_COST : STRAIGHT_COST) * (4 + int_min(land->steepness[index] / 32, 8));
    if (land->obstacle.bytes[index] || land->deposit_area.bytes[index]) return cost * OBSTACLE_FACTOR;
    return land->roads.bytes[index] ? cost / 2 : cost;
}

/* Stops once it has the paths to all `goals`, if there are any. No roomy tile is on the map's edge, so each has all
 * eight neighbours. */
static void find_paths(const Landform *land, PathTree *paths, int32_t origin, const int32_t *goals,
                       int32_t goal_count) {
    paths->heap_size = 0;
    for (int32_t index = 0; index < land->area; index++) paths->costs[index] = UNREACHED;
    paths->costs[origin] = 0;
    paths->previous[origin] = -1;
    for (heap_push(paths, origin); paths->heap_size;) {
        int64_t entry = heap_pop(paths);
        int32_t from = (int32_t)(entry & INT32_MAX);
        while (goal_count && paths->costs[goals[goal_count - 1]] <= entry >> 32)
            if (!--goal_count) return;
        Tile at = tile_of(land, from);
        for (int around = 0; around < 9 && entry >> 32 == paths->costs[from]; around++) {
            Tile next = {at.x + around % 3 - 1, at.z + around / 3 - 1};
            int32_t to = landform_index(land, next.x, next.z);
            if (paths->costs[to] <= paths->costs[from]) continue;
            int32_t cost = paths->costs[from] + cost_to_enter(land, to, around % 2 == 0);
            if (cost >= paths->costs[to] || !paths->roomy.bytes[to] || !*grid_at(&paths->roomy, next.x, at.z) ||
                !*grid_at(&paths->roomy, at.x, next.z))
                continue;
            paths->costs[to] = cost;
            paths->previous[to] = from;
            heap_push(paths, (int64_t)cost << 32 | to);
        }
    }
}

static bool clear_path(Landform *land, const PathTree *paths, int32_t goal, bool is_road) {
    if (paths->costs[goal] == UNREACHED) return false;
    for (int32_t index = goal; index >= 0; index = paths->previous[index]) {
        Point at = tile_centre(tile_of(land, index));
        landform_fill_disc(&land->obstacle, at, is_road ? ROAD_CLEARANCE : PASS_CLEARANCE, false);
        if (is_road) landform_fill_disc(&land->roads, at, TILES(5) / 4, true);
    }
    return true;
}

static int32_t base_index(const Landform *land, int32_t base) {
    Tile tile = tile_at(land->bases[base].at);
    return landform_index(land, tile.x, tile.z);
}

/* Lays a road to a base, and turns the base's deposits away from it. */
static bool lay_road_to(Landform *land, const PathTree *paths, int32_t base) {
    int32_t index = base_index(land, base);
    if (!clear_path(land, paths, index, true)) return false;
    while (land->deposit_area.bytes[index] && paths->previous[index] >= 0) index = paths->previous[index];
    Clearing *clearing = &land->bases[base];
    if (!land->deposit_area.bytes[index])
        clearing->facing = point_unit(point_sub(clearing->at, tile_centre(tile_of(land, index))));
    return true;
}

/* Lays roads from each start to the next, and to its own expansions. */
static bool lay_roads(Landform *land, PathTree *paths) {
    int32_t starts = land->recipe.starts;
    for (int32_t start = 0; start < starts; start++) {
        if (!paths->roomy.bytes[base_index(land, start)]) return false;
        int32_t *goals = ARENA_ARRAY(land->arena, int32_t, land->base_count);
        int32_t goal_count = 0;
        goals[goal_count++] = base_index(land, (start + 1) % starts);
        for (int32_t base = start + starts; base < land->base_count; base += starts)
            goals[goal_count++] = base_index(land, base);
        find_paths(land, paths, base_index(land, start), goals, goal_count);
        if (!lay_road_to(land, paths, (start + 1) % starts)) return false;
        for (int32_t base = start + starts; base < land->base_count; base += starts)
            if (!lay_road_to(land, paths, base)) return false;
    }
    return true;
}

/* Returns a tile of the ground that the rest is joined to, or -1 if nowhere is roomy. */
static int32_t open_passes(Landform *land, PathTree *paths) {
    Grid open = landform_roomy(land, &land->obstacle);
    Components valleys = landform_components(land, &open, false);
    int32_t hub = land->base_count ? base_index(land, 0) : -1;
    for (int32_t index = 0; index < land->area && !land->base_count; index++)
        if (open.bytes[index] && (hub < 0 || valleys.sizes[index] > valleys.sizes[hub])) hub = index;
    if (hub < 0) return -1;
    find_paths(land, paths, hub, NULL, 0);
    for (int32_t index = 0; index < land->area; index++)
        if (open.bytes[index] && valleys.sizes[index] >= WORTH_A_PASS && index != valleys.labels[hub])
            clear_path(land, paths, index, false);
    return hub;
}

static void block_the_rest(Landform *land, int32_t hub) {
    Components thickets = landform_components(land, &land->obstacle, false);
    for (int32_t index = 0; index < land->area; index++)
        if (thickets.sizes[thickets.labels[index]] < SMALLEST_THICKET) land->obstacle.bytes[index] = false;
    Grid squares = landform_squares(land, &land->obstacle);
    Components reach = landform_components(land, &squares, false);
    Grid settled = grid_make(land->arena, land->width, land->depth); /* obstacle, or where a tank can go */
    grid_copy(&settled, &land->obstacle);
    EACH_TILE (land, x, z)
        if (reach.labels[landform_index(land, x, z)] == reach.labels[hub])
            grid_fill(&settled, (TileBox){x, z, x + 2, z + 2}, true);
    /* A nook that only small units can enter stays open, since one lone tree in each would be speckle. */
    Components rest = landform_components(land, &settled, true);
    Components walks = landform_components(land, &land->obstacle, true);
    for (int32_t index = 0; index < land->area; index++) {
        bool is_nook = walks.labels[index] == walks.labels[hub] && rest.sizes[rest.labels[index]] <= LARGEST_NOOK;
        bool blocked = land->obstacle.bytes[index] || (!settled.bytes[index] && !is_nook);
        land->terrain.blocked.bytes[index] = blocked;
        if (blocked) land->terrain.ramp.bytes[index] = RAMP_FLAT;
    }
}

bool landform_clear_roads(Landform *land) {
    PathTree paths = {landform_roomy(land, NULL), ARENA_ARRAY(land->arena, int32_t, land->area),
                      ARENA_ARRAY(land->arena, int32_t, land->area),
                      .heap = ARENA_ARRAY(land->arena, int64_t, 8 * land->area)};
    if (!lay_roads(land, &paths)) return false;
    int32_t hub = open_passes(land, &paths);
    if (hub >= 0) block_the_rest(land, hub);
    return true;
}
