/* The lanes between neighbouring clearings, with a gate wherever one meets a cliff, and roads along the chief ones. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"

enum {
    LANE_HALF_WIDTH = TILES(5),
    WAYS_REACH = TILES(14),
    GATE_SPACING = TILES(17), /* so that aprons never overlap */
    GATE_APPROACH = TILES(4),
    MOST_GATES = 2, /* on one lane */
};

typedef struct Lane {
    Point points[3 + 2 * MOST_GATES];
    int count;
} Lane;

/* Where lanes meet: in front of the depot. */
static Point hub_of(const Clearing *clearing) {
    return point_sub(clearing->at, point_scale(clearing->facing, clearing->purpose == PURPOSE_CROSSING ? 0 : TILES(5)));
}

static Fixed gap_between(const Clearing *a, const Clearing *b) {
    return point_distance(a->at, b->at) - a->radius - b->radius;
}

typedef enum Kinship { KIN_NONE, KIN_TRAIL, KIN_ROAD } Kinship;

/* No third clearing may be on the way between the ends of a lane, nor nearer to both ends of a road. */
static Kinship kinship(const Draft *draft, const Clearing *a, const Clearing *b) {
    if (b->purpose == PURPOSE_NEAR && b->image == 0 && a->purpose == PURPOSE_START) return KIN_ROAD;
    if (a == b || !point_within(a->at, b->at, a->radius + b->radius + 2 * draft->spacing + TILES(36))) return KIN_NONE;
    if (a->purpose == PURPOSE_START && b->purpose <= PURPOSE_NEAR) return KIN_NONE;
    Kinship kin = a->purpose == PURPOSE_START ? KIN_TRAIL : KIN_ROAD;
    for (const Clearing *other = draft->clearings; other < draft->clearings + draft->clearing_count; other++) {
        if (other == a || other == b) continue;
        if (point_dot(point_sub(a->at, other->at), point_sub(b->at, other->at)) < 0) return KIN_NONE;
        if (other->purpose == PURPOSE_START || !point_within(other->at, a->at, point_distance(a->at, b->at))) continue;
        if (int_max(gap_between(a, other), gap_between(b, other)) < gap_between(a, b) - FIXED_ONE) kin = KIN_TRAIL;
    }
    return kin;
}

static uint8_t tier_at(const Draft *draft, Point point) {
    return *grid_at(&draft->tiers, tile_at(point).x, tile_at(point).z);
}

/* Square to the cliff, and never exactly diagonal, so that all its images agree on the nearest axis. */
static Point find_uphill(const Draft *draft, const Gate *gate) {
    Point sum = {0};
    TileBox box = brush_box(&draft->tiers, gate->at, TILES(GATE_HALF_WIDTH + 2));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            Point centre = tile_centre((Tile){x, z});
            if (*grid_at(&draft->tiers, x, z) > gate->tier &&
                point_within(centre, gate->at, TILES(GATE_HALF_WIDTH + 2)))
                sum = point_add(sum, point_sub(centre, gate->at));
        }
    if (int_abs(sum.x) > int_abs(sum.z)) return (Point){sum.x > 0 ? FIXED_ONE : -FIXED_ONE, 0};
    return (Point){0, sum.z > 0 ? FIXED_ONE : -FIXED_ONE};
}

/* Adds a gate at each of its images, or shares one that is close by. NULL when there is no room. */
static const Gate *open_gate(Draft *draft, Gate gate) {
    const Symmetry *symmetry = &draft->symmetry;
    for (const Gate *other = draft->gates; other < draft->gates + draft->gate_count; other++)
        if (point_within(other->at, gate.at, TILES(10)) && other->tier == gate.tier) return other;
    if (symmetry_margin(symmetry, gate.at) < TILES(GATE_HALF_WIDTH + 2)) return NULL;

    gate.uphill = find_uphill(draft, &gate);
    Gate *first = draft->gates + draft->gate_count;
    Gate *end = first;
    for (int image = 0; image < symmetry->count; image++) {
        *end = (Gate){symmetry_corner_image(symmetry, image, gate.at), symmetry_turn(symmetry, image, gate.uphill),
                      gate.tier};
        const Gate *other = draft->gates;
        while (!point_within(other->at, end->at, GATE_SPACING)) other++;
        if (other == end)
            end++;
        else if (!point_equal(other->at, end->at) || !point_equal(other->uphill, end->uphill))
            return NULL;
    }
    draft->gate_count = (int32_t)(end - draft->gates);
    return first;
}

/* Walks from hub to hub, and takes the lane through a gate at each cliff. */
static bool cross_cliffs(Draft *draft, Point from, Point to, Lane *lane) {
    int32_t steps = point_distance(from, to) / FIXED_ONE;
    uint8_t tier = tier_at(draft, from);
    for (int32_t step = 1, gates = 0; step <= steps; step++) {
        Point at = point_add(from, point_scale(point_sub(to, from), step * FIXED_ONE / steps));
        Point ahead = point_add(at, point_scale(point_unit(point_sub(to, from)), TILES(3)));
        int rise = tier_at(draft, at) - tier;
        if (!rise || tier_at(draft, ahead) == tier) continue;
        if (int_abs(rise) > 1 || gates++ == MOST_GATES) return false;
        const Gate *gate = open_gate(draft, (Gate){nearest_corner(at), .tier = (uint8_t)int_min(tier, tier + rise)});
        if (!gate) return false;
        Point through = point_scale(gate->uphill, rise * GATE_APPROACH);
        if (point_dot(through, point_sub(to, from)) <= 0) return false;
        lane->points[lane->count++] = point_sub(gate->at, through);
        lane->points[lane->count++] = point_add(gate->at, through);
        tier = tier_at(draft, at);
    }
    return true;
}

static bool lay_lane(Draft *draft, const Clearing *a, const Clearing *b, Kinship kin) {
    Point from = hub_of(a);
    Point to = hub_of(b);
    Lane lane = {{from}, 1};
    int32_t gates_before = draft->gate_count;
    if (!cross_cliffs(draft, from, to, &lane)) {
        draft->gate_count = gates_before;
        return false;
    }
    if (lane.count == 1) {
        /* A lane to a clearing's own image is drawn from both ends, and bent it would be two. */
        Fixed bend = a->original == b->original || !(a->hand || b->hand) ? 0 : draft_roll(draft, -200, 200);
        Point along = point_sub(to, from);
        lane.points[lane.count++] =
            point_add(from, point_add(point_scale(along, FIXED_HALF), point_scale(point_right(along), bend)));
    }
    lane.points[lane.count++] = to;
    Stroke way = {.radius = LANE_HALF_WIDTH + draft->spacing / 8, .reach = WAYS_REACH};
    brush_curve(&draft->symmetry, &draft->ways, lane.points, lane.count, way);
    if (kin == KIN_ROAD)
        brush_curve(&draft->symmetry, &draft->roads, lane.points, lane.count, (Stroke){.reach = TILES(4)});
    return true;
}

/* Lays the lanes of one original, and queues the originals that they lead to. */
static void branch_out(Draft *draft, const Clearing *from, const bool *done, int32_t *queue, int32_t *queued) {
    for (const Clearing *to = draft->clearings; to < draft->clearings + draft->clearing_count; to++) {
        Kinship kin = done[to->original] ? KIN_NONE : kinship(draft, from, to);
        if (!kin || !lay_lane(draft, from, to, kin) || draft->clearings[to->original].joined) continue;
        draft->clearings[to->original].joined = true;
        queue[(*queued)++] = to->original;
    }
}

/* Makes ways of the clearings that lanes reached, and forgets the rest. False if those include the first expansions. */
static bool keep_joined_clearings(Draft *draft) {
    int32_t count = draft->symmetry.count;
    if (!draft->clearings[count].joined || !draft->clearings[2 * count].joined) return false;
    for (Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        clearing->joined = draft->clearings[clearing->original].joined;
        if (clearing->joined && !clearing->image)
            brush_stroke(&draft->symmetry, &draft->ways,
                         (Stroke){clearing->at, clearing->at, clearing->radius, .reach = WAYS_REACH});
    }
    return true;
}

bool lanes_lay(Draft *draft) {
    enum { LEAST_GATE_AREA = 12 * 12 };
    draft->ways = field_make(draft->arena, draft->width, draft->depth);
    draft->roads = field_make(draft->arena, draft->width, draft->depth);
    draft->gates = ARENA_ARRAY(draft->arena, Gate, draft->width * draft->depth / LEAST_GATE_AREA);
    bool *done = ARENA_ARRAY(draft->arena, bool, draft->clearing_count);
    int32_t *queue = ARENA_ARRAY(draft->arena, int32_t, draft->clearing_count);
    draft->clearings[0].joined = true;
    for (int32_t next = 0, queued = 1; next < queued; next++) {
        branch_out(draft, &draft->clearings[queue[next]], done, queue, &queued);
        done[queue[next]] = true;
    }
    for (const Gate *gate = draft->gates; gate < draft->gates + draft->gate_count; gate++)
        brush_stroke(&draft->symmetry, &draft->ways,
                     (Stroke){gate->at, gate->at, TILES(GATE_HALF_WIDTH + 2), .reach = TILES(6)});
    return keep_joined_clearings(draft);
}
