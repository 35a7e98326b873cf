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
    Fixed drawback; /* as a distance */
} Place;

typedef struct Places {
    Place *items;
    int32_t count;
    Fixed radius;
} Places;

static Place survey_place(const Landform *land, Tile at, int32_t reach) {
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
    place.drawback = (Fixed)(earthwork * EARTHWORK_TILES / int_max(count, 1)) + middle * HEIGHT_TILES;
    return place;
}

static Places survey_places(const Landform *land, Fixed least_radius) {
    Places places = {ARENA_ARRAY(land->arena, Place, land->area / LATTICE),
                     .radius = int_max(least_radius, deposits_reach(land->recipe.deposits) + TILES(3))};
    int32_t reach = places.radius / FIXED_ONE + 1;
    for (int32_t z = reach; z <= land->depth - reach; z += LATTICE)
        for (int32_t x = reach; x <= land->width - reach; x += LATTICE)
            places.items[places.count++] = survey_place(land, (Tile){x, z}, reach);
    return places;
}

static Point middle_of(const Landform *land) {
    return (Point){land->width * FIXED_HALF, land->depth * FIXED_HALF};
}

/* Until a road comes, its deposits lie on the side away from the fighting. */
static Clearing site_on(const Landform *land, const Place *place, Purpose purpose, Fixed radius) {
    Point outward = point_unit(point_sub(place->at, middle_of(land)));
    return (Clearing){purpose,       place->at,    outward.x || outward.z ? outward : (Point){0, -FIXED_ONE},
                      radius,        place->level, .hand = 1,
                      .joined = true};
}

/* From the edge of a disc to the nearest edge of the sites but `own`. With none, from the middle of the map. */
static Fixed gap_around(const Landform *land, Point at, Fixed radius, int32_t own) {
    Fixed gap = INT32_MAX;
    for (int32_t site = 0; site < land->site_count; site++)
        if (site != own)
            gap = int_min(gap, point_distance(at, land->sites[site].at) - radius - land->sites[site].radius);
    return gap == INT32_MAX ? START_GAP + point_distance(at, middle_of(land)) : gap;
}

static void place_start(Landform *land, Places places, int32_t start) {
    enum { CRAMPED_WEIGHT = 1000 };
    int64_t best = INT64_MIN;
    for (const Place *place = places.items; place < places.items + places.count; place++) {
        Fixed gap = gap_around(land, place->at, places.radius, start);
        int64_t score = gap - place->drawback + (int64_t)CRAMPED_WEIGHT * int_min(gap - START_GAP, 0);
        if (score <= best) continue;
        best = score;
        land->sites[start] = site_on(land, place, PURPOSE_START, places.radius);
    }
    land->site_count = int_max(land->site_count, start + 1);
}

static bool is_nearest_to(const Landform *land, Point at, int32_t start) {
    for (int32_t other = 0; other < land->recipe.starts; other++)
        if (point_distance_squared(at, land->sites[other].at) < point_distance_squared(at, land->sites[start].at))
            return false;
    return true;
}

static bool place_expansion(Landform *land, Places places, int32_t start, int32_t round) {
    Fixed wanted_distance = TILES(34 + 22 * round);
    const Place *best = NULL;
    Fixed lowest = INT32_MAX;
    for (const Place *place = places.items; place < places.items + places.count; place++) {
        Fixed cost = place->drawback + 2 * int_abs(point_distance(place->at, land->sites[start].at) - wanted_distance);
        if (cost >= lowest || !is_nearest_to(land, place->at, start) ||
            gap_around(land, place->at, places.radius, -1) < EXPANSION_GAP)
            continue;
        lowest = cost;
        best = place;
    }
    if (best) land->sites[land->site_count++] = site_on(land, best, round ? PURPOSE_FAR : PURPOSE_NEAR, places.radius);
    return best != NULL;
}

bool landform_choose_sites(Landform *land) {
    enum { PASSES = 4 };
    int32_t starts = land->recipe.starts;
    if (!starts) return true;
    Places places = survey_places(land, START_ROOM);
    if (!places.count) return false;
    /* Each moves again once it knows where all the others are. */
    for (int32_t turn = 0; turn < PASSES * starts; turn++) place_start(land, places, turn % starts);
    for (int32_t start = 0; start < starts; start++)
        if (gap_around(land, land->sites[start].at, places.radius, start) < START_GAP) return false;

    places = survey_places(land, EXPANSION_ROOM);
    for (int32_t round = 0; round < EXPANSIONS_OF_A_START; round++)
        for (int32_t start = 0; start < starts; start++)
            if (!place_expansion(land, places, start, round)) {
                land->site_count -= start;
                return true;
            }
    return true;
}
