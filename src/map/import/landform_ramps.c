/* Puts ramps along every cliff, where they move the least earth, and then wherever a terrace is still cut off. */
#include "map/import/landform.h"

#include <stdlib.h>

enum {
    LANDING = 3, /* tiles of flat ground at each end */
    SPACING = 15,
};

/* A row of ramp tiles and its two landings. */
typedef struct RampCandidate {
    Tile at; /* the row's middle */
    Ramp ramp;
    uint8_t foot; /* the lower level */
    int32_t width;
    int32_t earthwork, obstacle; /* tiles */
} RampCandidate;

static int32_t tile_count(const RampCandidate *candidate) {
    return candidate->width * (2 * LANDING + 1);
}

/* From -LANDING, through 0 for the row itself, to LANDING. */
static int32_t along_of(const RampCandidate *candidate, int32_t number) {
    return number / candidate->width - LANDING;
}

static Tile tile_of(const RampCandidate *candidate, int32_t number) {
    Tile up = ramp_uphill(candidate->ramp);
    int32_t along = along_of(candidate, number);
    int32_t across = number % candidate->width - candidate->width / 2;
    return (Tile){candidate->at.x + along * up.x + across * int_abs(up.z),
                  candidate->at.z + along * up.z + across * int_abs(up.x)};
}

/* Counts the tiles that a ramp would reshape, and those in obstacles. False if it cannot stand there. */
static bool measure_cost(const Landform *land, RampCandidate *candidate) {
    const Terrain *terrain = &land->terrain;
    candidate->earthwork = candidate->obstacle = 0;
    for (int32_t number = 0; number < tile_count(candidate); number++) {
        Tile tile = tile_of(candidate, number);
        if (!grid_contains(&land->locked, tile.x, tile.z)) return false;
        int32_t index = landform_index(land, tile.x, tile.z);
        int32_t along = along_of(candidate, number);
        int32_t change = int_abs(terrain->height.bytes[index] - candidate->foot - (along > 0));
        bool fixed = land->locked.bytes[index] || terrain->material.bytes[index] == MATERIAL_WATER;
        if (change > 1 || terrain->ramp.bytes[index] || (fixed && (change || !along))) return false;
        candidate->earthwork += change;
        candidate->obstacle += land->obstacle.bytes[index];
    }
    return true;
}

static int32_t cost_of(const RampCandidate *candidate) {
    return 2 * candidate->earthwork + candidate->obstacle;
}

/* A ramp that lies mostly in an obstacle stays blocked, and is only kept if a path is cleared over it. */
static void build(Landform *land, const RampCandidate *candidate) {
    for (int32_t number = 0; number < tile_count(candidate); number++) {
        Tile tile = tile_of(candidate, number);
        int32_t index = landform_index(land, tile.x, tile.z);
        int32_t along = along_of(candidate, number);
        land->terrain.height.bytes[index] = (uint8_t)(candidate->foot + (along > 0));
        land->terrain.ramp.bytes[index] = along ? RAMP_FLAT : (uint8_t)candidate->ramp;
        if (!land->locked.bytes[index] && (!along || candidate->obstacle * 3 <= tile_count(candidate)))
            land->obstacle.bytes[index] = candidate->obstacle * 3 > tile_count(candidate);
        land->locked.bytes[index] = true;
    }
}

static int compare_candidates(const void *first, const void *second) {
    const RampCandidate *a = first;
    const RampCandidate *b = second;
    int order = cost_of(a) - cost_of(b);
    if (!order) order = a->at.z - b->at.z;
    if (!order) order = a->at.x - b->at.x;
    return order ? order : (int)a->ramp - (int)b->ramp;
}

typedef struct RampCandidates {
    RampCandidate *items;
    int32_t count;
} RampCandidates;

/* The possible ramps at the foot of each cliff, the cheapest first. */
static RampCandidates list_candidates(const Landform *land, int32_t width) {
    const Grid *height = &land->terrain.height;
    /* An edge has at most one foot, and there are two edges to a tile. */
    RampCandidates candidates = {ARENA_ARRAY(land->arena, RampCandidate, 2 * land->area), 0};
    EACH_TILE (land, x, z)
        for (Ramp ramp = RAMP_EAST; ramp <= RAMP_NORTH; ramp++) {
            RampCandidate candidate = {{x, z}, ramp, *grid_at(height, x, z), .width = width};
            Tile top = {x + ramp_uphill(ramp).x, z + ramp_uphill(ramp).z};
            if (grid_contains(height, top.x, top.z) && *grid_at(height, top.x, top.z) == candidate.foot + 1 &&
                measure_cost(land, &candidate))
                candidates.items[candidates.count++] = candidate;
        }
    qsort(candidates.items, (size_t)candidates.count, sizeof(RampCandidate), compare_candidates);
    return candidates;
}

static void build_evenly(Landform *land, int32_t width) {
    RampCandidates candidates = list_candidates(land, width);
    uint64_t *served = ARENA_ARRAY(land->arena, uint64_t, land->area); /* a bit for each level with a ramp nearby */
    for (RampCandidate *candidate = candidates.items; candidate < candidates.items + candidates.count; candidate++) {
        Tile at = candidate->at;
        uint64_t bit = (uint64_t)1 << candidate->foot;
        if (served[landform_index(land, at.x, at.z)] & bit || !measure_cost(land, candidate) ||
            candidate->earthwork > 3 * width / 2)
            continue;
        build(land, candidate);
        TileBox box = grid_clip(&land->locked, (TileBox){at.x, at.z, at.x + 1, at.z + 1}, SPACING);
        EACH_TILE_IN (box, x, z) served[landform_index(land, x, z)] |= bit;
    }
}

/* The component of the roomy ground at the far end of one landing, as joined so far. -1 where there is none. */
static int32_t group_at(const Landform *land, const Grid *roomy, Components components, const RampCandidate *candidate,
                        int32_t way) {
    Tile up = ramp_uphill(candidate->ramp);
    int32_t index =
        landform_index(land, candidate->at.x + way * LANDING * up.x, candidate->at.z + way * LANDING * up.z);
    if (!roomy->bytes[index]) return -1;
    while (components.labels[index] != index) index = components.labels[index];
    return index;
}

static void build_where_needed(Landform *land, int32_t width) {
    enum { WORTH_A_RAMP = 24 }; /* tiles */
    RampCandidates candidates = list_candidates(land, width);
    Grid roomy = landform_roomy(land, NULL);
    Components components = landform_components(land, &roomy, false);
    for (RampCandidate *candidate = candidates.items; candidate < candidates.items + candidates.count; candidate++) {
        int32_t low = group_at(land, &roomy, components, candidate, -1);
        int32_t high = group_at(land, &roomy, components, candidate, 1);
        if (low < 0 || high < 0 || low == high ||
            int_min(components.sizes[low], components.sizes[high]) < WORTH_A_RAMP || !measure_cost(land, candidate))
            continue;
        build(land, candidate);
        components.labels[high] = low;
        components.sizes[low] += components.sizes[high];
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
