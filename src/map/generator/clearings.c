/* The layout: where the starts, the expansions and the crossings are, and how high. */
#include "map/generator/stages.h"

enum {
    /* Open ground beyond the deposits. */
    START_ROOM = TILES(10),
    EXPANSION_ROOM = TILES(2),
    CROSSING_RADIUS = TILES(9),
    MIN_SPACING = TILES(6), /* room for a ramp */
    RIVER_HALF_WIDTH = TILES(5),
    RIVER_BEND_LENGTH = 22,
};

static Point random_corner(const Generator *gen) {
    Fixed x = TILES(roll_between(gen, 0, gen->width));
    return (Point){x, TILES(roll_between(gen, 0, gen->depth))};
}

static Point random_direction(const Generator *gen) {
    Fixed x = roll_between(gen, -FIXED_ONE, FIXED_ONE);
    return point_unit((Point){x, roll_between(gen, -FIXED_ONE, FIXED_ONE)});
}

static Clearing clearing_at(const Generator *gen, ClearingKind kind, Point at) {
    Fixed radius = deposits_reach(gen->deposits) + (kind == CLEARING_START ? START_ROOM : EXPANSION_ROOM);
    return (Clearing){.kind = kind, .at = at, .radius = kind == CLEARING_CROSSING ? CROSSING_RADIUS : radius};
}

static Fixed river_distance(const Generator *gen, Point at) {
    return distance_at(&gen->river, tile_at(at).x, tile_at(at).z);
}

static bool fits(const Generator *gen, const Clearing *clearing) {
    if (symmetry_margin(&gen->symmetry, clearing->at) < int_max(clearing->radius, TILES(10))) return false;
    if (symmetry_spread(&gen->symmetry, clearing->at) < 2 * clearing->radius + gen->spacing) return false;
    if (river_distance(gen, clearing->at) < clearing->radius) return false;
    for (const Clearing *other = gen->clearings; other < gen->clearings + gen->clearing_count; other++) {
        Fixed spacing = clearing->kind == CLEARING_NEAR_EXPANSION ? MIN_SPACING : gen->spacing;
        if (point_within(clearing->at, other->at, clearing->radius + other->radius + spacing)) return false;
    }
    return true;
}

static void add(Generator *gen, Clearing clearing) {
    const Symmetry *symmetry = &gen->symmetry;
    int32_t first = gen->clearing_count;
    for (int image = 0; image < symmetry->count; image++) {
        Clearing copy = clearing;
        copy.original = first;
        copy.image = image;
        copy.handedness = symmetry->mirrored && image % 2 ? -1 : 1;
        copy.at = symmetry_image(symmetry, image, clearing.at);
        if (clearing.kind != CLEARING_CROSSING) copy.at = nearest_corner(copy.at);
        int32_t same = first;
        while (same < gen->clearing_count && !point_within(gen->clearings[same].at, copy.at, TILES(2))) same++;
        if (same < gen->clearing_count)
            gen->clearings[same].handedness = 0;
        else
            gen->clearings[gen->clearing_count++] = copy;
    }
}

/* A random start near the edge, in the part of the south-west from which the images go round the map in order. */
static Point roll_start(const Generator *gen, Fixed inset) {
    const Symmetry *symmetry = &gen->symmetry;
    Fixed west = roll_between(gen, 1, symmetry->extent.x);
    Fixed south = roll_between(gen, 1, symmetry->count == 8 ? west : symmetry->extent.z);
    Point step = point_unit((Point){-west, south});
    Point at = symmetry->centre;
    while (symmetry_margin(symmetry, point_add(at, step)) > inset + FIXED_ONE) at = point_add(at, step);
    return nearest_corner(at);
}

static bool place_starts(Generator *gen) {
    enum { CHOICES = 4 };
    Clearing best = clearing_at(gen, CLEARING_START, gen->symmetry.centre);
    Fixed widest = 0;
    for (int choice = 0; choice < CHOICES * (gen->symmetry.mirrored ? 3 : 1); choice++) {
        Point at = roll_start(gen, best.radius + TILES(roll_between(gen, 0, 3)));
        Fixed spread = symmetry_spread(&gen->symmetry, at);
        if (spread <= widest || spread == INT32_MAX) continue;
        widest = spread;
        best.at = at;
    }
    if (!fits(gen, &best)) return false;
    add(gen, best);
    return gen->clearing_count == gen->symmetry.count;
}

/* Draws a river from the centre out to the edge, between two starts. Its images are the other arms. */
static void run_river(Generator *gen, int neighbour) {
    const Symmetry *symmetry = &gen->symmetry;
    Point out = point_unit(point_right(point_sub(gen->clearings[0].at, gen->clearings[neighbour].at)));
    if (neighbour > 1) out = point_scale(out, -FIXED_ONE);
    int count = (gen->width + gen->depth) / 2 / RIVER_BEND_LENGTH + 2;
    Point *points = ARENA_ARRAY(gen->arena, Point, count);
    Fixed swing = symmetry->mirrored ? TILES(2) : TILES(roll_between(gen, 0, 1) ? 10 : -10);
    for (int bend = 0; bend < count; bend++) {
        Fixed aside = bend ? swing * roll_between(gen, 5, 10) / 10 * (bend % 2 ? 1 : -1) : 0;
        points[bend] = point_add(point_add(symmetry->centre, point_scale(out, TILES(bend * RIVER_BEND_LENGTH))),
                                 point_scale(point_right(out), aside));
    }
    brush_curve(symmetry, &gen->river, points, count, (BrushStroke){.radius = RIVER_HALF_WIDTH, .reach = TILES(20)});
}

/* How much farther the second nearest start is than the nearest: 0 on the border between them. */
static Fixed lead_of_nearest_start(const Generator *gen, Point at) {
    Fixed nearest = INT32_MAX;
    Fixed second = INT32_MAX;
    for (int start = 0; start < gen->symmetry.count; start++) {
        Fixed distance = point_distance(at, gen->clearings[start].at);
        second = int_min(second, int_max(nearest, distance));
        nearest = int_min(nearest, distance);
    }
    return second - nearest;
}

static bool place_near_expansions(Generator *gen) {
    enum { TRIES = 40, MIN_LEAD = TILES(16) };
    const Clearing *start = gen->clearings;
    Clearing near = clearing_at(gen, CLEARING_NEAR_EXPANSION, start->at);
    for (int try = 0; try < TRIES; try++) {
        Fixed distance = start->radius + near.radius + MIN_SPACING + TILES(roll_between(gen, 1, 7));
        near.at = nearest_corner(point_add(start->at, point_scale(random_direction(gen), distance)));
        if (!fits(gen, &near) || lead_of_nearest_start(gen, near.at) < MIN_LEAD) continue;
        add(gen, near);
        return gen->clearing_count == 2 * gen->symmetry.count;
    }
    return false;
}

/* A place that would crowd its own mirror image moves onto the mirror's line. */
static Clearing roll_clearing(const Generator *gen, ClearingKind kind) {
    Clearing clearing = clearing_at(gen, kind, random_corner(gen));
    for (int image = 1; gen->symmetry.mirrored && image < gen->symmetry.count; image += 2) {
        Point twin = symmetry_image(&gen->symmetry, image, clearing.at);
        if (!point_within(clearing.at, twin, 2 * clearing.radius + gen->spacing)) continue;
        clearing.at = (Point){(clearing.at.x + twin.x) / 2, (clearing.at.z + twin.z) / 2};
        break;
    }
    return clearing;
}

/* Scores a place; lower is better. */
typedef Fixed Preference(const Generator *gen, Point at);

static bool place_best(Generator *gen, ClearingKind kind, Preference *preference) {
    enum { TRIES = 600, CHOICES = 6 };
    Clearing best = {0};
    Fixed best_score = INT32_MAX;
    for (int try = 0, found = 0; try < TRIES && found < CHOICES; try++) {
        Clearing clearing = roll_clearing(gen, kind);
        /* Deposits lie on whole tiles, and on one side of their depot. */
        bool holds_deposits =
            point_equal(clearing.at, nearest_corner(clearing.at)) && !point_equal(clearing.at, gen->symmetry.centre);
        if ((kind == CLEARING_FAR_EXPANSION && !holds_deposits) || !fits(gen, &clearing)) continue;
        found++;
        Fixed score = preference(gen, clearing.at);
        if (score >= best_score) continue;
        best_score = score;
        best = clearing;
    }
    if (best_score < INT32_MAX) add(gen, best);
    return best_score < INT32_MAX;
}

static Fixed distance_to_edge(const Generator *gen, Point at) {
    return symmetry_margin(&gen->symmetry, at);
}

static Fixed distance_to_centre(const Generator *gen, Point at) {
    return point_distance(at, gen->symmetry.centre);
}

static uint8_t roll_tier(const Generator *gen, const Clearing *clearing) {
    if (clearing->kind == CLEARING_START) return roll_between(gen, 0, 99) < 2 * gen->climate->high_percent ? 2 : 1;
    uint8_t start_tier = gen->clearings[0].tier;
    if (clearing->kind == CLEARING_NEAR_EXPANSION) return start_tier - 1;
    if (river_distance(gen, clearing->at) < clearing->radius + TILES(8)) return 0;
    /* A start's plateau is its own. */
    for (const Clearing *start = gen->clearings; start->kind == CLEARING_START && start_tier == 1; start++)
        if (point_within(clearing->at, start->at, start->radius + clearing->radius + 3 * gen->spacing)) return 0;
    return roll_between(gen, 0, 99) < gen->climate->high_percent;
}

bool clearings_scatter(Generator *gen) {
    enum { MIN_AREA = 15 * 15 }; /* less than any clearing keeps to itself */
    int32_t area = gen->width * gen->depth;
    int32_t room = int_sqrt(area / gen->symmetry.count) - 64;
    gen->spacing = MIN_SPACING + TILES(int_clamp(room / 6, 0, 24));
    gen->clearings = ARENA_ARRAY(gen->arena, Clearing, area / MIN_AREA);
    gen->river = distances_make(gen->arena, gen->width, gen->depth);
    if (!place_starts(gen)) return false;
    if (gen->climate->has_river) run_river(gen, 1);
    /* Mirror images of one arm part only every other pair of starts. */
    if (gen->climate->is_split && gen->symmetry.mirrored) run_river(gen, gen->symmetry.count - 1);
    if (!place_near_expansions(gen) || !place_best(gen, CLEARING_FAR_EXPANSION, lead_of_nearest_start)) return false;

    Clearing middle = clearing_at(gen, CLEARING_CROSSING, gen->symmetry.centre);
    if (roll_between(gen, 0, 2) && fits(gen, &middle)) add(gen, middle);
    for (bool placed = true; placed;) {
        placed = place_best(gen, CLEARING_FAR_EXPANSION, distance_to_edge);
        for (int crossing = 0; crossing < 2; crossing++)
            placed |= place_best(gen, CLEARING_CROSSING, distance_to_centre);
    }
    for (Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++)
        clearing->tier = clearing->image ? gen->clearings[clearing->original].tier : roll_tier(gen, clearing);
    return true;
}
