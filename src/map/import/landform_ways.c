/* Clears roads between the sites and passes to each valley, and blocks what is still out of reach. */
#include "map/import/landform.h"

enum {
    UNREACHED = INT32_MAX,
    STRAIGHT_COST = 10,
    DIAGONAL_COST = 14,
    WILD_FACTOR = 6,
    ROAD_CLEARANCE = TILES(7) / 2,
    PASS_CLEARANCE = TILES(5) / 2,
    WORTH_A_PASS = 40, /* tiles */
    SMALLEST_THICKET = 8,
    LARGEST_NOOK = 3,
};

/* The cheapest ways from one tile to all others, over roomy ground. */
typedef struct Ways {
    Grid roomy;
    int32_t *costs, *previous;
    int64_t *heap; /* a cost above a tile's index */
    int32_t heap_size;
} Ways;

static void heap_push(Ways *ways, int64_t entry) {
    int32_t at = ways->heap_size++;
    for (; at && ways->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) ways->heap[at] = ways->heap[(at - 1) / 2];
    ways->heap[at] = entry;
}

static int64_t heap_pop(Ways *ways) {
    int64_t *heap = ways->heap;
    int64_t least = heap[0];
    int64_t last = heap[--ways->heap_size];
    int32_t at = 0;
    for (int32_t child = 1; child < ways->heap_size; at = child, child = 2 * child + 1) {
        child += child + 1 < ways->heap_size && heap[child + 1] < heap[child];
        if (heap[child] >= last) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static Tile tile_of(const Landform *land, int32_t index) {
    return (Tile){index % land->wild.stride, index / land->wild.stride};
}

/* Roads follow gentle ground, go round yards, and share a stretch where they can. */
static int32_t cost_to_enter(const Landform *land, int32_t index, bool diagonal) {
    int32_t cost = (diagonal ? DIAGONAL_COST : STRAIGHT_COST) * (4 + int_min(land->steepness[index] / 32, 8));
    if (land->wild.bytes[index] || land->yards.bytes[index]) return cost * WILD_FACTOR;
    return land->roads.bytes[index] ? cost / 2 : cost;
}

/* No roomy tile is on the map's edge, so each has all eight neighbours. */
static void ways_spread(const Landform *land, Ways *ways, int32_t origin) {
    for (int32_t index = 0; index < land->area; index++) ways->costs[index] = UNREACHED;
    ways->costs[origin] = 0;
    ways->previous[origin] = -1;
    for (heap_push(ways, origin); ways->heap_size;) {
        int64_t entry = heap_pop(ways);
        int32_t from = (int32_t)(entry & INT32_MAX);
        Tile at = tile_of(land, from);
        for (int around = 0; around < 9 && entry >> 32 == ways->costs[from]; around++) {
            Tile next = {at.x + around % 3 - 1, at.z + around / 3 - 1};
            int32_t to = landform_index(land, next.x, next.z);
            int32_t cost = ways->costs[from] + cost_to_enter(land, to, around % 2 == 0);
            if (cost >= ways->costs[to] || !ways->roomy.bytes[to] || !*grid_at(&ways->roomy, next.x, at.z) ||
                !*grid_at(&ways->roomy, at.x, next.z))
                continue;
            ways->costs[to] = cost;
            ways->previous[to] = from;
            heap_push(ways, (int64_t)cost << 32 | to);
        }
    }
}

static bool clear_way(Landform *land, const Ways *ways, int32_t goal, bool is_road) {
    if (ways->costs[goal] == UNREACHED) return false;
    for (int32_t index = goal; index >= 0; index = ways->previous[index]) {
        Point at = tile_centre(tile_of(land, index));
        landform_fill_disc(&land->wild, at, is_road ? ROAD_CLEARANCE : PASS_CLEARANCE, false);
        if (is_road) landform_fill_disc(&land->roads, at, TILES(5) / 4, true);
    }
    return true;
}

static int32_t site_index(const Landform *land, int32_t site) {
    Tile tile = tile_at(land->sites[site].at);
    return landform_index(land, tile.x, tile.z);
}

/* Turns its deposits away from the road. */
static bool lay_road_to(Landform *land, const Ways *ways, int32_t site) {
    int32_t index = site_index(land, site);
    if (!clear_way(land, ways, index, true)) return false;
    while (land->yards.bytes[index] && ways->previous[index] >= 0) index = ways->previous[index];
    Clearing *clearing = &land->sites[site];
    if (!land->yards.bytes[index])
        clearing->facing = point_unit(point_sub(clearing->at, tile_centre(tile_of(land, index))));
    return true;
}

/* From each start to the next, and to its own expansions. */
static bool lay_roads(Landform *land, Ways *ways) {
    int32_t starts = land->recipe.starts;
    for (int32_t start = 0; start < starts; start++) {
        if (!ways->roomy.bytes[site_index(land, start)]) return false;
        ways_spread(land, ways, site_index(land, start));
        if (!lay_road_to(land, ways, (start + 1) % starts)) return false;
        for (int32_t site = start + starts; site < land->site_count; site += starts)
            if (!lay_road_to(land, ways, site)) return false;
    }
    return true;
}

/* Returns a tile of the ground that the rest is joined to, or -1 if nowhere is roomy. */
static int32_t open_passes(Landform *land, Ways *ways) {
    Grid open = landform_roomy(land, &land->wild);
    Patches valleys = landform_patches(land, &open, false);
    int32_t hub = land->site_count ? site_index(land, 0) : -1;
    for (int32_t index = 0; index < land->area && !land->site_count; index++)
        if (open.bytes[index] && (hub < 0 || valleys.sizes[index] > valleys.sizes[hub])) hub = index;
    if (hub < 0) return -1;
    ways_spread(land, ways, hub);
    for (int32_t index = 0; index < land->area; index++)
        if (open.bytes[index] && valleys.sizes[index] >= WORTH_A_PASS && index != valleys.labels[hub])
            clear_way(land, ways, index, false);
    return hub;
}

static void block_the_rest(Landform *land, int32_t hub) {
    Patches thickets = landform_patches(land, &land->wild, false);
    for (int32_t index = 0; index < land->area; index++)
        if (thickets.sizes[thickets.labels[index]] < SMALLEST_THICKET) land->wild.bytes[index] = false;
    Grid squares = landform_squares(land, &land->wild);
    Patches reach = landform_patches(land, &squares, false);
    Grid settled = grid_make(land->arena, land->width, land->depth); /* wild, or where a tank can go */
    grid_copy(&settled, &land->wild);
    EACH_TILE (land, x, z)
        if (reach.labels[landform_index(land, x, z)] == reach.labels[hub])
            grid_fill(&settled, (TileBox){x, z, x + 2, z + 2}, true);
    /* A nook that only small units can enter stays open, since one lone tree in each would be speckle. */
    Patches rest = landform_patches(land, &settled, true);
    Patches walks = landform_patches(land, &land->wild, true);
    for (int32_t index = 0; index < land->area; index++) {
        bool is_nook = walks.labels[index] == walks.labels[hub] && rest.sizes[rest.labels[index]] <= LARGEST_NOOK;
        bool blocked = land->wild.bytes[index] || (!settled.bytes[index] && !is_nook);
        land->terrain.blocked.bytes[index] = blocked;
        if (blocked) land->terrain.ramp.bytes[index] = RAMP_FLAT;
    }
}

bool landform_open_ways(Landform *land) {
    Ways ways = {landform_roomy(land, NULL), ARENA_ARRAY(land->arena, int32_t, land->area),
                 ARENA_ARRAY(land->arena, int32_t, land->area),
                 .heap = ARENA_ARRAY(land->arena, int64_t, 8 * land->area)};
    if (!lay_roads(land, &ways)) return false;
    int32_t hub = open_passes(land, &ways);
    if (hub >= 0) block_the_rest(land, hub);
    return true;
}
