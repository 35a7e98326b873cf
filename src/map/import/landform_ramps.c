/* Puts ramps along every cliff, where they move the least earth, and then wherever a terrace is still cut off. */
#include "map/import/landform.h"

#include <stdlib.h>

enum {
    LANDING = 3, /* tiles of flat ground at each end */
    SPACING = 15,
};

static const Tile UPHILL[] = {
    [RAMP_EAST] = {1, 0}, [RAMP_SOUTH] = {0, 1}, [RAMP_WEST] = {-1, 0}, [RAMP_NORTH] = {0, -1}};

/* A row of ramp tiles and its two landings. */
typedef struct Stair {
    Tile at; /* the row's middle */
    Ramp ramp;
    uint8_t foot; /* the lower level */
    int32_t width;
    int32_t earthwork, wild; /* tiles */
} Stair;

static int32_t tile_count(const Stair *stair) {
    return stair->width * (2 * LANDING + 1);
}

/* From -LANDING, through 0 for the row itself, to LANDING. */
static int32_t along_of(const Stair *stair, int32_t number) {
    return number / stair->width - LANDING;
}

static Tile tile_of(const Stair *stair, int32_t number) {
    Tile up = UPHILL[stair->ramp];
    int32_t along = along_of(stair, number);
    int32_t across = number % stair->width - stair->width / 2;
    return (Tile){stair->at.x + along * up.x + across * int_abs(up.z),
                  stair->at.z + along * up.z + across * int_abs(up.x)};
}

/* Counts its earthwork and wild tiles. False if it cannot stand there. */
static bool weigh(const Landform *land, Stair *stair) {
    const Terrain *terrain = &land->terrain;
    stair->earthwork = stair->wild = 0;
    for (int32_t number = 0; number < tile_count(stair); number++) {
        Tile tile = tile_of(stair, number);
        if (!grid_contains(&land->kept, tile.x, tile.z)) return false;
        int32_t index = landform_index(land, tile.x, tile.z);
        int32_t along = along_of(stair, number);
        int32_t change = int_abs(terrain->height.bytes[index] - stair->foot - (along > 0));
        bool fixed = land->kept.bytes[index] || terrain->material.bytes[index] == MATERIAL_WATER;
        if (change > 1 || terrain->ramp.bytes[index] || (fixed && (change || !along))) return false;
        stair->earthwork += change;
        stair->wild += land->wild.bytes[index];
    }
    return true;
}

static int32_t cost_of(const Stair *stair) {
    return 2 * stair->earthwork + stair->wild;
}

/* One that lies mostly in the wild stays closed, and is only kept if a way is cleared over it. */
static void build(Landform *land, const Stair *stair) {
    for (int32_t number = 0; number < tile_count(stair); number++) {
        Tile tile = tile_of(stair, number);
        int32_t index = landform_index(land, tile.x, tile.z);
        int32_t along = along_of(stair, number);
        land->terrain.height.bytes[index] = (uint8_t)(stair->foot + (along > 0));
        land->terrain.ramp.bytes[index] = along ? RAMP_FLAT : (uint8_t)stair->ramp;
        if (!land->kept.bytes[index] && (!along || stair->wild * 3 <= tile_count(stair)))
            land->wild.bytes[index] = stair->wild * 3 > tile_count(stair);
        land->kept.bytes[index] = true;
    }
}

static int compare_stairs(const void *first, const void *second) {
    const Stair *a = first;
    const Stair *b = second;
    int order = cost_of(a) - cost_of(b);
    if (!order) order = a->at.z - b->at.z;
    if (!order) order = a->at.x - b->at.x;
    return order ? order : (int)a->ramp - (int)b->ramp;
}

typedef struct Stairs {
    Stair *items;
    int32_t count;
} Stairs;

/* At the foot of each cliff, the cheapest first. */
static Stairs list_stairs(const Landform *land, int32_t width) {
    const Grid *height = &land->terrain.height;
    /* An edge has at most one foot, and there are two edges to a tile. */
    Stairs stairs = {ARENA_ARRAY(land->arena, Stair, 2 * land->area), 0};
    EACH_TILE (land, x, z)
        for (Ramp ramp = RAMP_EAST; ramp <= RAMP_NORTH; ramp++) {
            Stair stair = {{x, z}, ramp, *grid_at(height, x, z), .width = width};
            Tile top = {x + UPHILL[ramp].x, z + UPHILL[ramp].z};
            if (grid_contains(height, top.x, top.z) && *grid_at(height, top.x, top.z) == stair.foot + 1 &&
                weigh(land, &stair))
                stairs.items[stairs.count++] = stair;
        }
    qsort(stairs.items, (size_t)stairs.count, sizeof(Stair), compare_stairs);
    return stairs;
}

static void build_evenly(Landform *land, int32_t width) {
    Stairs stairs = list_stairs(land, width);
    uint64_t *served = ARENA_ARRAY(land->arena, uint64_t, land->area); /* a bit for each level with a ramp nearby */
    for (Stair *stair = stairs.items; stair < stairs.items + stairs.count; stair++) {
        Tile at = stair->at;
        uint64_t bit = (uint64_t)1 << stair->foot;
        if (served[landform_index(land, at.x, at.z)] & bit || !weigh(land, stair) || stair->earthwork > 3 * width / 2)
            continue;
        build(land, stair);
        TileBox box = grid_clip(&land->kept, (TileBox){at.x, at.z, at.x + 1, at.z + 1}, SPACING);
        for (int32_t z = box.z0; z < box.z1; z++)
            for (int32_t x = box.x0; x < box.x1; x++) served[landform_index(land, x, z)] |= bit;
    }
}

/* Of the roomy ground at the far end of one landing, as joined so far. -1 where there is none. */
static int32_t group_at(const Landform *land, const Grid *roomy, Patches patches, const Stair *stair, int32_t way) {
    Tile up = UPHILL[stair->ramp];
    int32_t index = landform_index(land, stair->at.x + way * LANDING * up.x, stair->at.z + way * LANDING * up.z);
    if (!roomy->bytes[index]) return -1;
    while (patches.labels[index] != index) index = patches.labels[index];
    return index;
}

static void build_where_needed(Landform *land, int32_t width) {
    enum { WORTH_A_RAMP = 24 }; /* tiles */
    Stairs stairs = list_stairs(land, width);
    Grid roomy = landform_roomy(land, NULL);
    Patches patches = landform_patches(land, &roomy, false);
    for (Stair *stair = stairs.items; stair < stairs.items + stairs.count; stair++) {
        int32_t low = group_at(land, &roomy, patches, stair, -1);
        int32_t high = group_at(land, &roomy, patches, stair, 1);
        if (low < 0 || high < 0 || low == high || int_min(patches.sizes[low], patches.sizes[high]) < WORTH_A_RAMP ||
            !weigh(land, stair))
            continue;
        build(land, stair);
        patches.labels[high] = low;
        patches.sizes[low] += patches.sizes[high];
    }
}

void landform_add_ramps(Landform *land) {
    static const int32_t WIDTHS[] = {6, 6, 4, 4, 3};
    for (int pass = 0; pass < COUNT_OF(WIDTHS); pass++) {
        ArenaMark mark = arena_mark(land->arena);
        (pass ? build_where_needed : build_evenly)(land, WIDTHS[pass]);
        arena_rewind(land->arena, mark);
    }
}
