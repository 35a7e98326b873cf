/* Plateaus, cliffs and ramps. The ground is a few tiers, and each clearing holds the land around it at its own. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"

enum {
    LEVELS_PER_TIER = 2, /* so a ramp is two tiles long */
    APRON_DEPTH = 4,     /* the flat ground at each end of a ramp */
};

void relief_raise(Draft *draft) {
    draft->tiers = grid_make(draft->arena, draft->width, draft->depth);
    Grid nearest = field_make(draft->arena, draft->width, draft->depth);
    Grid inside = field_make(draft->arena, draft->width, draft->depth);
    Stroke stroke = {.reach = TILES(30), .noise = &draft->broad, .labels = &draft->tiers};
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        if (clearing->image) continue;
        stroke.from = stroke.to = clearing->at;
        stroke.radius = clearing->radius;
        stroke.label = clearing->tier;
        /* Only the difference between two neighbours' wobbles moves the cliff between them. */
        stroke.wobble = clearing->tier ? TILES(4) : -TILES(4);
        brush_stroke(&draft->symmetry, &nearest, stroke);
    }
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            if (field_at(&draft->river, x, z) < TILES(3)) *grid_at(&draft->tiers, x, z) = 0;
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++)
        if (!clearing->image)
            brush_stroke(&draft->symmetry, &inside,
                         (Stroke){clearing->at, clearing->at, clearing->radius, .labels = &draft->tiers,
                                  .label = clearing->tier});
    brush_smooth(draft->arena, &draft->tiers, NULL, 2);
}

/* Where a tile lies from a gate, in tiles: 0 and 1 are the first rows up and aside, and -1 the first row down. */
typedef struct GateSpot {
    int32_t up, aside;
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
    return (GateSpot){(Fixed)point_dot(out, up) >> FIXED_SHIFT, int_abs((Fixed)point_cross(out, up)) >> FIXED_SHIFT};
}

/* A ramp can only face along an axis, so the cliff is straightened to meet it. */
static void level_aprons(const Draft *draft, const Gate *gate, const Grid *locked) {
    TileBox box = brush_box(&draft->tiers, gate->at, TILES(GATE_HALF_WIDTH + APRON_DEPTH));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            GateSpot spot = spot_from(gate, x, z);
            int32_t row = spot.up < 0 ? -1 - spot.up : spot.up;
            if (row > APRON_DEPTH || spot.aside > GATE_HALF_WIDTH + 1 - int_max(row - 2, 0)) continue;
            *grid_at(&draft->tiers, x, z) = (uint8_t)(gate->tier + (spot.up >= 0));
            *grid_at(locked, x, z) = spot.aside <= GATE_HALF_WIDTH && row < APRON_DEPTH;
        }
}

static void cut_ramp(const Terrain *terrain, const Gate *gate) {
    TileBox box = brush_box(&terrain->ramp, gate->at, TILES(GATE_HALF_WIDTH));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            GateSpot spot = spot_from(gate, x, z);
            int32_t step = spot.up + LEVELS_PER_TIER / 2;
            if (spot.aside >= GATE_HALF_WIDTH || step < 0 || step >= LEVELS_PER_TIER) continue;
            *grid_at(&terrain->height, x, z) = (uint8_t)(gate->tier * LEVELS_PER_TIER + step);
            *grid_at(&terrain->ramp, x, z) = (uint8_t)ramp_of(gate);
        }
}

void relief_carve(Draft *draft) {
    Grid locked = grid_make(draft->arena, draft->width, draft->depth);
    for (int32_t index = 0; index < draft->gate_count; index++) level_aprons(draft, &draft->gates[index], &locked);
    brush_smooth(draft->arena, &draft->tiers, &locked, 3);

    draft->terrain = terrain_make(draft->arena, draft->width, draft->depth);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            *grid_at(&draft->terrain.height, x, z) = *grid_at(&draft->tiers, x, z) * LEVELS_PER_TIER;
    for (int32_t index = 0; index < draft->gate_count; index++) cut_ramp(&draft->terrain, &draft->gates[index]);
}
