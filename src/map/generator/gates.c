#include "map/generator/gates.h"

#include "map/generator/brush.h"

enum {
    RAMP_HALF_LENGTH = 2,     /* a slope at each end, and a landing between them */
    APRON_DEPTH = 5,          /* from the middle of a ramp to the end of the flat ground beyond it */
    GATE_SPACING = TILES(17), /* so that aprons never overlap */
    GATE_APPROACH = TILES(5),
    MOST_SLIDES = 3,
};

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

/* The clearing whose depot and deposits the ramp would cut into, or NULL. */
static const Clearing *find_crowded(const Draft *draft, const Gate *gate) {
    Fixed reach = deposits_reach(draft->deposits) + TILES(1);
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        Point out = point_sub(clearing->at, gate->at);
        Point gap = {int_abs((Fixed)(point_dot(out, gate->uphill) / FIXED_ONE)) - TILES(RAMP_HALF_LENGTH),
                     int_abs((Fixed)(point_cross(out, gate->uphill) / FIXED_ONE)) - TILES(GATE_HALF_WIDTH + 1)};
        if (clearing->purpose != PURPOSE_CROSSING &&
            point_within((Point){int_max(gap.x, 0), int_max(gap.z, 0)}, (Point){0, 0}, reach))
            return clearing;
    }
    return NULL;
}

/* Slides the gate up or down the slope, which its aprons make good. */
static bool keep_clear(const Draft *draft, Gate *gate) {
    for (int slide = 0; slide <= MOST_SLIDES; slide++) {
        const Clearing *crowded = find_crowded(draft, gate);
        if (!crowded) return true;
        bool is_above = point_dot(point_sub(crowded->at, gate->at), gate->uphill) > 0;
        gate->at = is_above ? point_sub(gate->at, gate->uphill) : point_add(gate->at, gate->uphill);
    }
    return false;
}

/* Adds a gate at each of its images, or shares one that is close by. NULL when there is no room. */
static const Gate *open_gate(Draft *draft, Gate gate) {
    const Symmetry *symmetry = &draft->symmetry;
    for (const Gate *other = draft->gates; other < draft->gates + draft->gate_count; other++)
        if (point_within(other->at, gate.at, TILES(10)) && other->tier == gate.tier) return other;
    gate.uphill = find_uphill(draft, &gate);
    if (!keep_clear(draft, &gate) || symmetry_margin(symmetry, gate.at) < TILES(GATE_HALF_WIDTH + 2)) return NULL;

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

bool gates_lead_through(Draft *draft, Point from, Point to, Lane *lane) {
    int32_t steps = point_distance(from, to) / FIXED_ONE;
    uint8_t tier = tier_at(draft, from);
    for (int32_t step = 1, gates = 0; step <= steps; step++) {
        Point at = point_add(from, point_scale(point_sub(to, from), step * FIXED_ONE / steps));
        Point ahead = point_add(at, point_scale(point_unit(point_sub(to, from)), TILES(3)));
        int rise = tier_at(draft, at) - tier;
        if (!rise || tier_at(draft, ahead) == tier) continue;
        if (int_abs(rise) > 1 || gates++ == LANE_MOST_GATES) return false;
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

/* Where a tile lies from a gate, in whole tiles either way from its middle. */
typedef struct GateSpot {
    int32_t row, aside;
    bool above;
} GateSpot;

static Ramp ramp_of(const Gate *gate) {
    if (int_abs(gate->uphill.x) > int_abs(gate->uphill.z)) return gate->uphill.x > 0 ? RAMP_EAST : RAMP_WEST;
    return gate->uphill.z > 0 ? RAMP_SOUTH : RAMP_NORTH;
}

static GateSpot spot_from(const Gate *gate, int32_t x, int32_t z) {
    static const Point UPHILL[] = {
        [RAMP_EAST] = {1, 0}, [RAMP_SOUTH] = {0, 1}, [RAMP_WEST] = {-1, 0}, [RAMP_NORTH] = {0, -1}};
    Point up = UPHILL[ramp_of(gate)];
    Point out = point_sub(tile_centre((Tile){x, z}), gate->at);
    Fixed along = (Fixed)point_dot(out, up);
    return (GateSpot){int_abs(along) / FIXED_ONE, int_abs((Fixed)point_cross(out, up)) / FIXED_ONE, along > 0};
}

/* A ramp can only face along an axis, so the cliff is straightened to meet it. */
static void level_aprons(const Draft *draft, const Gate *gate, const Grid *locked) {
    TileBox box = brush_box(&draft->tiers, gate->at, TILES(GATE_HALF_WIDTH + APRON_DEPTH));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            GateSpot spot = spot_from(gate, x, z);
            if (spot.row > APRON_DEPTH || spot.aside > GATE_HALF_WIDTH + 1 - int_max(spot.row - 3, 0)) continue;
            *grid_at(&draft->tiers, x, z) = (uint8_t)(gate->tier + spot.above);
            *grid_at(locked, x, z) = spot.aside < GATE_HALF_WIDTH && spot.row < APRON_DEPTH;
        }
}

static void cut_ramp(const Terrain *terrain, const Gate *gate) {
    TileBox box = brush_box(&terrain->ramp, gate->at, TILES(GATE_HALF_WIDTH));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            GateSpot spot = spot_from(gate, x, z);
            if (spot.aside >= GATE_HALF_WIDTH || spot.row >= RAMP_HALF_LENGTH) continue;
            bool sloped = spot.row == RAMP_HALF_LENGTH - 1;
            *grid_at(&terrain->height, x, z) = (uint8_t)(gate->tier * LEVELS_PER_TIER + (spot.above || !sloped));
            *grid_at(&terrain->ramp, x, z) = (uint8_t)(sloped ? ramp_of(gate) : RAMP_FLAT);
            *grid_at(&terrain->material, x, z) = MATERIAL_DIRT;
        }
}

void gates_level_aprons(const Draft *draft, const Grid *locked) {
    for (int32_t index = 0; index < draft->gate_count; index++) level_aprons(draft, &draft->gates[index], locked);
}

void gates_cut_ramps(const Draft *draft) {
    for (int32_t index = 0; index < draft->gate_count; index++) cut_ramp(&draft->terrain, &draft->gates[index]);
}
