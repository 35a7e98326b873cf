#include "nav/regions.h"

#include "base/random.h"
#include "nav/patches.h"

static TileBox with_ring(const Patches *patches, TileBox sectors) {
    return grid_clip(&(Grid){.width = patches->across, .depth = patches->down}, sectors, 1);
}

/* Marks with `seed` all that it reaches without leaving `window`. */
static void spread_mark(Patches *patches, TileBox window, int32_t seed) {
    int32_t count = 0;
    patches->marks[seed] = seed;
    patches->stack[count++] = seed;
    while (count) {
        int32_t neighbours[PATCH_MAX_NEIGHBOURS];
        int found = patches_neighbours(patches, patches->stack[--count], neighbours);
        for (int i = 0; i < found; i++) {
            int32_t other = neighbours[i];
            if (patches->marks[other] != NO_PATCH || !box_contains(window, patch_sector(&patches->all[other])))
                continue;
            patches->marks[other] = seed;
            patches->stack[count++] = other;
        }
    }
}

/* Gives each patch in `sectors` the region of its mark, or a new one where it has none. */
static void label_from_marks(Patches *patches, TileBox sectors) {
    FOR_EACH_PATCH(patches, sectors, patch) {
        if (patches->marks[patch] == NO_PATCH) {
            patches->all[patch].region = ++patches->last_region;
            spread_mark(patches, sectors, patch);
        }
        patches->all[patch].region = patches->all[patches->marks[patch]].region;
    }
}

static int32_t root_of(int32_t *parents, int32_t patch) {
    while (parents[patch] != patch) patch = parents[patch] = parents[parents[patch]];
    return patch;
}

static inline void join_across(Patches *patches, int32_t patch, Side side, int32_t sector) {
    uint8_t exits = patches->all[patch].exits[side];
    for (int32_t other = exits ? sector : NO_PATCH; other != NO_PATCH; other = patches->all[other].next) {
        if (!(patches->all[other].exits[side ^ 2] & exits) || patches->marks[other] == patches->marks[patch]) continue;
        int32_t a = root_of(patches->marks, patch);
        int32_t b = root_of(patches->marks, other);
        patches->marks[patch] = patches->marks[int_max(a, b)] = int_min(a, b);
    }
}

/* One sweep of union-find, which is several times as fast as flooding. */
void regions_label(Patches *labelled) {
    /* A copy, which no store to a mark can change. */
    Patches *patches = &(Patches){0};
    *patches = *labelled;
    TileBox whole = {0, 0, patches->across, patches->down};
    FOR_EACH_PATCH(patches, whole, patch) {
        patches->marks[patch] = patch;
        join_across(patches, patch, SIDE_WEST, patches_sector(patches, x - 1, z));
        join_across(patches, patch, SIDE_NORTH, patches_sector(patches, x, z - 1));
    }
    FOR_EACH_PATCH(patches, whole, patch) {
        patches->all[patch].region = root_of(patches->marks, patch) + 1;
    }
    labelled->last_region = patches->capacity;
}

uint64_t regions_joins_around(Patches *patches, TileBox sectors) {
    TileBox window = with_ring(patches, sectors);
    FOR_EACH_PATCH(patches, window, patch) {
        patches->marks[patch] = NO_PATCH;
    }
    uint64_t joins = 0;
    FOR_EACH_PATCH(patches, window, patch) {
        if (box_contains(sectors, (Tile){x, z})) continue;
        if (patches->marks[patch] == NO_PATCH) spread_mark(patches, window, patch);
        joins = random_hash(joins + (uint64_t)patches->marks[patch] + 1);
    }
    return joins;
}

void regions_update(Patches *patches, TileBox sectors, uint64_t joins_before) {
    if (regions_joins_around(patches, sectors) == joins_before && patches->last_region < INT32_MAX / 2)
        label_from_marks(patches, sectors);
    else
        regions_label(patches);
}

int32_t region_at(const NavLayer *layer, Tile node) {
    if (!layer_is_open(layer, node)) return NO_REGION;
    return layer->patches.all[patches_at(&layer->patches, node)].region;
}

typedef struct Nearest {
    Point point;
    int32_t region;
    int32_t seed; /* one of its patches */
    Tile node;
    int64_t distance_squared;
} Nearest;

static void search_sector(const NavLayer *layer, Tile sector, Nearest *nearest) {
    const Patches *patches = &layer->patches;
    for (int32_t patch = patches_first(patches, sector.x, sector.z); patch != NO_PATCH;
         patch = patches->all[patch].next) {
        if (nearest->region != NO_REGION && patches->all[patch].region != nearest->region) continue;
        Point low = layer_node_centre(layer, sector_node(sector, 0));
        Point high = layer_node_centre(layer, sector_node(sector, 63));
        Point closest = {int_clamp(nearest->point.x, low.x, high.x), int_clamp(nearest->point.z, low.z, high.z)};
        if (point_distance_squared(closest, nearest->point) >= nearest->distance_squared) return;
        for (uint64_t nodes = patches->all[patch].nodes; nodes; nodes &= nodes - 1) {
            Tile node = sector_node(sector, __builtin_ctzll(nodes));
            int64_t distance_squared = point_distance_squared(layer_node_centre(layer, node), nearest->point);
            if (distance_squared >= nearest->distance_squared) continue;
            nearest->node = node;
            nearest->distance_squared = distance_squared;
        }
    }
}

/* Searches a small region by listing its patches, which beats looking outward from a far point. False when the region
 * is larger. */
static bool search_pocket(const NavLayer *layer, Nearest *nearest) {
    enum { LARGEST_POCKET = 16 };
    const Patches *patches = &layer->patches;
    int32_t pocket[LARGEST_POCKET] = {nearest->seed};
    int count = 1;
    for (int next = 0; next < count; next++) {
        int32_t neighbours[PATCH_MAX_NEIGHBOURS];
        for (int found = patches_neighbours(patches, pocket[next], neighbours); found--;) {
            int known = 0;
            while (known < count && pocket[known] != neighbours[found]) known++;
            if (known == LARGEST_POCKET) return false;
            if (known == count) pocket[count++] = neighbours[found];
        }
    }
    for (int i = 0; i < count; i++) search_sector(layer, patch_sector(&patches->all[pocket[i]]), nearest);
    return true;
}

bool region_nearest_node(const NavLayer *layer, const Tile *within, Point point, Tile *node) {
    int32_t region = within ? region_at(layer, *within) : NO_REGION;
    *node = layer_node_at(layer, point);
    int32_t own = region_at(layer, *node);
    if (own != NO_REGION && (region == NO_REGION || region == own)) return true;

    const Patches *patches = &layer->patches;
    Nearest nearest = {.point = point, .region = region, .distance_squared = INT64_MAX};
    nearest.seed = within ? patches_at(patches, *within) : NO_PATCH;
    bool done = within && search_pocket(layer, &nearest);
    Tile middle = {int_clamp(node->x >> SECTOR_SHIFT, 0, patches->across - 1),
                   int_clamp(node->z >> SECTOR_SHIFT, 0, patches->down - 1)};
    for (int32_t ring = 0; !done && ring < int_max(patches->across, patches->down); ring++) {
        int64_t at_least = (int64_t)int_max(ring - 1, 0) * SECTOR_SIDE * FIXED_ONE;
        if (at_least * at_least > nearest.distance_squared) break;
        for (int32_t z = int_max(middle.z - ring, 0); z <= int_min(middle.z + ring, patches->down - 1); z++) {
            int32_t step = int_abs(z - middle.z) == ring ? 1 : 2 * ring;
            for (int32_t x = middle.x - ring; x <= middle.x + ring; x += step)
                if (x >= 0 && x < patches->across) search_sector(layer, (Tile){x, z}, &nearest);
        }
    }
    *node = nearest.node;
    return nearest.distance_squared != INT64_MAX;
}
