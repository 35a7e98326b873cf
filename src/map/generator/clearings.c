/* The layout: where the starts, the expansions and the crossings are, and how high. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"

enum {
    /* Beyond the deposits. */
    START_ROOM = TILES(10),
    EXPANSION_ROOM = TILES(2),
    CROSSING_RADIUS = TILES(9),
    LEAST_SPACING = TILES(6), /* room for a ramp */
    RIVER_HALF_WIDTH = TILES(5),
    RIVER_BEND_LENGTH = 22,
};

static Point random_corner(const Draft *draft) {
    Fixed x = TILES(draft_roll(draft, 0, draft->width));
    return (Point){x, TILES(draft_roll(draft, 0, draft->depth))};
}

static Point random_direction(const Draft *draft) {
    Fixed x = draft_roll(draft, -FIXED_ONE, FIXED_ONE);
    return point_unit((Point){x, draft_roll(draft, -FIXED_ONE, FIXED_ONE)});
}

static Clearing clearing_at(const Draft *draft, Purpose purpose, Point at) {
    Fixed radius = deposits_reach(draft->deposits) + (purpose == PURPOSE_START ? START_ROOM : EXPANSION_ROOM);
    return (Clearing){.purpose = purpose, .at = at, .radius = purpose == PURPOSE_CROSSING ? CROSSING_RADIUS : radius};
}

static Fixed river_distance(const Draft *draft, Point at) {
    return field_at(&draft->river, tile_at(at).x, tile_at(at).z);
}

static bool fits(const Draft *draft, const Clearing *clearing) {
    if (symmetry_margin(&draft->symmetry, clearing->at) < int_max(clearing->radius, TILES(10))) return false;
    if (symmetry_spread(&draft->symmetry, clearing->at) < 2 * clearing->radius + draft->spacing) return false;
    if (river_distance(draft, clearing->at) < clearing->radius) return false;
    for (const Clearing *other = draft->clearings; other < draft->clearings + draft->clearing_count; other++) {
        Fixed spacing = clearing->purpose == PURPOSE_NEAR ? LEAST_SPACING : draft->spacing;
        if (point_within(clearing->at, other->at, clearing->radius + other->radius + spacing)) return false;
    }
    return true;
}

static void add(Draft *draft, Clearing clearing) {
    const Symmetry *symmetry = &draft->symmetry;
    int32_t first = draft->clearing_count;
    for (int image = 0; image < symmetry->count; image++) {
        Clearing copy = clearing;
        copy.original = first;
        copy.image = image;
        copy.hand = symmetry->mirrored && image % 2 ? -1 : 1;
        copy.at = symmetry_image(symmetry, image, clearing.at);
        if (clearing.purpose != PURPOSE_CROSSING) copy.at = nearest_corner(copy.at);
        int32_t same = first;
        while (same < draft->clearing_count && !point_within(draft->clearings[same].at, copy.at, TILES(2))) same++;
        if (same < draft->clearing_count)
            draft->clearings[same].hand = 0;
        else
            draft->clearings[draft->clearing_count++] = copy;
    }
}

/* Near the edge, in the part of the south-west from which the images go round the map in order. */
static Point roll_start(const Draft *draft, Fixed inset) {
    const Symmetry *symmetry = &draft->symmetry;
    Fixed west = draft_roll(draft, 1, symmetry->extent.x);
    Fixed south = draft_roll(draft, 1, symmetry->count == 8 ? west : symmetry->extent.z);
    Point step = point_unit((Point){-west, south});
    Point at = symmetry->centre;
    while (symmetry_margin(symmetry, point_add(at, step)) > inset + FIXED_ONE) at = point_add(at, step);
    return nearest_corner(at);
}

static bool place_starts(Draft *draft) {
    enum { CHOICES = 4 };
    Clearing best = clearing_at(draft, PURPOSE_START, draft->symmetry.centre);
    Fixed widest = 0;
    for (int choice = 0; choice < CHOICES * (draft->symmetry.mirrored ? 3 : 1); choice++) {
        Point at = roll_start(draft, best.radius + TILES(draft_roll(draft, 0, 3)));
        Fixed spread = symmetry_spread(&draft->symmetry, at);
        if (spread <= widest || spread == INT32_MAX) continue;
        widest = spread;
        best.at = at;
    }
    if (!fits(draft, &best)) return false;
    add(draft, best);
    return draft->clearing_count == draft->symmetry.count;
}

/* From the centre out to the edge, between two starts. Its images are the other arms. */
static void run_river(Draft *draft) {
    const Symmetry *symmetry = &draft->symmetry;
    Point out = point_unit(point_right(point_sub(draft->clearings[0].at, draft->clearings[1].at)));
    int count = (draft->width + draft->depth) / 2 / RIVER_BEND_LENGTH + 2;
    Point *points = ARENA_ARRAY(draft->arena, Point, count);
    Fixed swing = symmetry->mirrored ? TILES(2) : TILES(draft_roll(draft, 0, 1) ? 10 : -10);
    for (int bend = 0; bend < count; bend++) {
        Fixed aside = bend ? swing * draft_roll(draft, 5, 10) / 10 * (bend % 2 ? 1 : -1) : 0;
        points[bend] = point_add(point_add(symmetry->centre, point_scale(out, TILES(bend * RIVER_BEND_LENGTH))),
                                 point_scale(point_right(out), aside));
    }
    brush_curve(symmetry, &draft->river, points, count, (Stroke){.radius = RIVER_HALF_WIDTH, .reach = TILES(20)});
}

/* How much farther the second nearest start is than the nearest: 0 on the border between them. */
static Fixed lead_of_nearest_start(const Draft *draft, Point at) {
    Fixed nearest = INT32_MAX;
    Fixed second = INT32_MAX;
    for (int start = 0; start < draft->symmetry.count; start++) {
        Fixed distance = point_distance(at, draft->clearings[start].at);
        second = int_min(second, int_max(nearest, distance));
        nearest = int_min(nearest, distance);
    }
    return second - nearest;
}

static bool place_near_expansions(Draft *draft) {
    enum { TRIES = 40, LEAST_LEAD = TILES(16) };
    const Clearing *start = draft->clearings;
    Clearing near = clearing_at(draft, PURPOSE_NEAR, start->at);
    for (int try = 0; try < TRIES; try++) {
        Fixed distance = start->radius + near.radius + LEAST_SPACING + TILES(draft_roll(draft, 1, 7));
        near.at = nearest_corner(point_add(start->at, point_scale(random_direction(draft), distance)));
        if (!fits(draft, &near) || lead_of_nearest_start(draft, near.at) < LEAST_LEAD) continue;
        add(draft, near);
        return draft->clearing_count == 2 * draft->symmetry.count;
    }
    return false;
}

/* A place that would crowd its own mirror image moves onto the mirror's line. */
static Clearing roll_clearing(const Draft *draft, Purpose purpose) {
    Clearing clearing = clearing_at(draft, purpose, random_corner(draft));
    for (int image = 1; draft->symmetry.mirrored && image < draft->symmetry.count; image += 2) {
        Point twin = symmetry_image(&draft->symmetry, image, clearing.at);
        if (!point_within(clearing.at, twin, 2 * clearing.radius + draft->spacing)) continue;
        clearing.at = (Point){(clearing.at.x + twin.x) / 2, (clearing.at.z + twin.z) / 2};
        break;
    }
    return clearing;
}

/* Lower is better. */
typedef Fixed Preference(const Draft *draft, Point at);

static bool place_best(Draft *draft, Purpose purpose, Preference *preference) {
    enum { TRIES = 600, CHOICES = 6 };
    Clearing best = {0};
    Fixed best_score = INT32_MAX;
    for (int try = 0, found = 0; try < TRIES && found < CHOICES; try++) {
        Clearing clearing = roll_clearing(draft, purpose);
        /* Deposits lie on whole tiles, and on one side of their depot. */
        bool holds_deposits =
            point_equal(clearing.at, nearest_corner(clearing.at)) && !point_equal(clearing.at, draft->symmetry.centre);
        if ((purpose == PURPOSE_FAR && !holds_deposits) || !fits(draft, &clearing)) continue;
        found++;
        Fixed score = preference(draft, clearing.at);
        if (score >= best_score) continue;
        best_score = score;
        best = clearing;
    }
    if (best_score < INT32_MAX) add(draft, best);
    return best_score < INT32_MAX;
}

static Fixed distance_to_edge(const Draft *draft, Point at) {
    return symmetry_margin(&draft->symmetry, at);
}

static Fixed distance_to_centre(const Draft *draft, Point at) {
    return point_distance(at, draft->symmetry.centre);
}

static uint8_t roll_tier(const Draft *draft, const Clearing *clearing) {
    if (clearing->purpose == PURPOSE_START) return draft_roll(draft, 0, 99) < 2 * draft->climate->high_percent ? 2 : 1;
    uint8_t start_tier = draft->clearings[0].tier;
    if (clearing->purpose == PURPOSE_NEAR) return start_tier - 1;
    if (river_distance(draft, clearing->at) < clearing->radius + TILES(8)) return 0;
    /* A start's plateau is its own. */
    for (const Clearing *start = draft->clearings; start->purpose == PURPOSE_START && start_tier == 1; start++)
        if (point_within(clearing->at, start->at, start->radius + clearing->radius + 3 * draft->spacing)) return 0;
    return draft_roll(draft, 0, 99) < draft->climate->high_percent;
}

bool clearings_scatter(Draft *draft) {
    enum { LEAST_AREA = 15 * 15 }; /* less than any clearing keeps to itself */
    int32_t area = draft->width * draft->depth;
    int32_t room = int_sqrt(area / draft->symmetry.count) - 64;
    draft->spacing = LEAST_SPACING + TILES(int_clamp(room / 6, 0, 24));
    draft->clearings = ARENA_ARRAY(draft->arena, Clearing, area / LEAST_AREA);
    draft->river = field_make(draft->arena, draft->width, draft->depth);
    if (!place_starts(draft)) return false;
    if (draft->climate->has_river) run_river(draft);
    if (!place_near_expansions(draft) || !place_best(draft, PURPOSE_FAR, lead_of_nearest_start)) return false;

    Clearing middle = clearing_at(draft, PURPOSE_CROSSING, draft->symmetry.centre);
    if (draft_roll(draft, 0, 2) && fits(draft, &middle)) add(draft, middle);
    for (bool placed = true; placed;) {
        placed = place_best(draft, PURPOSE_FAR, distance_to_edge);
        for (int crossing = 0; crossing < 2; crossing++)
            placed |= place_best(draft, PURPOSE_CROSSING, distance_to_centre);
    }
    for (Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++)
        clearing->tier = clearing->image ? draft->clearings[clearing->original].tier : roll_tier(draft, clearing);
    return true;
}
