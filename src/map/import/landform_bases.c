/* Finds the flattest places for starts, far apart, and for as many expansions as every start can have. */
#include "map/import/landform.h"

enum {
    LATTICE = 4, /* tiles between the places that are tried */
    START_ROOM = TILES(16),
    EXPANSION_ROOM = TILES(11),
    START_GAP = TILES(12), /* between their edges */
    EXPANSION_GAP = TILES(5),
    /* How much distance is worth a level of earthwork on every tile, and a level of height. */
    EARTHWORK_TILES = 70,
    HEIGHT_TILES = 3,
};

typedef struct Place {
    Point at;
    uint8_t level;
    Fixed penalty; /* as a distance */
} Place;

typedef struct Places {
    Place *items;
    int32_t count;
    Fixed radius;
} Places;

static Place rate_place(const Landform *land, Tile at, int32_t reach) {
    Fixed middle = int_max(land->elevation[landform_index(land, at.x, at.z)], 0);
    Place place = {{TILES(at.x), TILES(at.z)}, .level = (uint8_t)(middle / FIXED_ONE)};
    int64_t earthwork = 0;
    int32_t count = 0;
    for (int32_t z = -reach; z < reach; z += 2)
        for (int32_t x = -reach; x < reach; x += 2) {
            if (x * x + z * z > reach * reach) continue;
            int32_t index = landform_index(land, at.x + x, at.z + z);
            earthwork += land->elevation[index] < 0 ? 3 * FIXED_ONE : int_abs(land->elevation[index] - middle);
            earthwork += 3LL * land->steepness[index];
            count++;
        }
    place.penalty = (Fixed)(earthwork * EARTHWORK_TILES / int_max(count, 1)) + middle * HEIGHT_TILES;
    return place;
}

static Places rate_places(const Landform *land, Fixed least_radius) {
    Places places = {ARENA_ARRAY(land->arena, Place, land->area / LATTICE),
                     .radius = int_max(least_radius, deposits_reach(land->recipe.deposits) + TILES(3))};
    int32_t reach = places.radius / FIXED_ONE + 1;
    for (int32_t z = reach; z <= land->depth - reach; z += LATTICE)
        for (int32_t x = reach; x <= land->width - reach; x += LATTICE)
            places.items[places.count++] = rate_place(land, (Tile){x, z}, reach);
    return places;
}

static Point middle_of(const Landform *land) {
    return (Point){land->width * FIXED_HALF, land->depth * FIXED_HALF};
}

/* Until a road is laid, a base's deposits lie on the side away from the map's middle. */
static Clearing base_on(const Landform *land, const Place *place, ClearingKind kind, Fixed radius) {
    Point outward = point_unit(point_sub(place->at, middle_of(land)));
    return (Clearing){kind,
                      place->at,
                      outward.x || outward.z ? outward : (Point){0, -FIXED_ONE},
                      radius,
                      place->level,
                      .handedness = 1,
                      .connected = true};
}

/* The gap from a disc to the nearest base other than `own`. With no base, it is measured from the map's middle. */
static Fixed gap_around(const Landform *land, Point at, Fixed radius, int32_t own) {
    Fixed gap = INT32_MAX;
    for (int32_t base = 0; base < land->base_count; base++)
        if (base != own)
            gap = int_min(gap, point_distance(at, land->bases[base].at) - radius - land->bases[base].radius);
    return gap == INT32_MAX ? START_GAP + point_distance(at, middle_of(land)) : gap;
}

static void place_start(Landform *land, Places places, int32_t start) {
    enum { CRAMPED_WEIGHT = 1000 };
    int64_t best = INT64_MIN;
    for (const Place *place = places.items; place < places.items + places.count; place++) {
        Fixed gap = gap_around(land, place->at, places.radius, start);
        int64_t score = gap - place->penalty + (int64_t)CRAMPED_WEIGHT * int_min(gap - START_GAP, 0);
        if (score <= best) continue;
        best = score;
        land->bases[start] = base_on(land, place, CLEARING_START, places.radius);
    }
    land->base_count = int_max(land->base_count, start + 1);
}

static bool is_nearest_to(const Landform *land, Point at, int32_t start) {
    for (int32_t other = 0; other < land->recipe.starts; other++)
        if (point_distance_squared(at, land->bases[other].at) < point_distance_squared(at, land->bases[start].at))
            return false;
    return true;
}

static bool place_expansion(Landform *land, Places places, int32_t start, int32_t round) {
    Fixed wanted_distance = TILES(34 + 22 * round);
    const Place *best = NULL;
    Fixed lowest = INT32_MAX;
    for (const Place *place = places.items; place < places.items + places.count; place++) {
        Fixed cost = place->penalty + 2 * int_abs(point_distance(place->at, land->bases[start].at) - wanted_distance);
        if (cost >= lowest || !is_nearest_to(land, place->at, start) ||
            gap_around(land, place->at, places.radius, -1) < EXPANSION_GAP)
            continue;
        lowest = cost;
        best = place;
    }
    if (best)
        land->bases[land->base_count++] =
            base_on(land, best, round ? CLEARING_FAR_EXPANSION : CLEARING_NEAR_EXPANSION, places.radius);
    return best != NULL;
}

bool landform_choose_bases(Landform *land) {
    enum { PASSES = 4 };
    int32_t starts = land->recipe.starts;
    if (!starts) return true;
    Places places = rate_places(land, START_ROOM);
    if (!places.count) return false;
    /* Each start is placed again once all the others are known. */
    for (int32_t turn = 0; turn < PASSES * starts; turn++) place_start(land, places, turn % starts);
    for (int32_t start = 0; start < starts; start++)
        if (gap_around(land, land->bases[start].at, places.radius, start) < START_GAP) return false;

    places = rate_places(land, EXPANSION_ROOM);
    for (int32_t round = 0; round < EXPANSIONS_OF_A_START; round++)
        for (int32_t start = 0; start < starts; start++)
            if (!place_expansion(land, places, start, round)) {
                land->base_count -= start;
                return true;
            }
    return true;
}
