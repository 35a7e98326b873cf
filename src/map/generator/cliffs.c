/* Plateaus, their cliffs, and the wide ramps by which corridors climb them. The ground has a few tiers, and each
 * clearing holds the land around it at its own. An apron is the flat ground at either end of a ramp. */
#include "map/generator/stages.h"

enum {
    RAMP_HALF_LENGTH = 2,     /* a slope at each end, and a landing between them */
    APRON_DEPTH = 5,          /* from the middle of a ramp to the end of the flat ground beyond it */
    RAMP_SPACING = TILES(17), /* so that aprons never overlap */
    RAMP_APPROACH = TILES(5),
    MAX_SLIDES = 3,
};

static uint8_t tier_at(const Generator *gen, Point point) {
    return *grid_at(&gen->tiers, tile_at(point).x, tile_at(point).z);
}

/* The uphill direction: square to the cliff, and never diagonal, so that all its images agree on the axis. */
static Point find_uphill(const Generator *gen, const CliffRamp *ramp) {
    Point sum = {0};
    TileBox box = brush_box(&gen->tiers, ramp->at, TILES(RAMP_HALF_WIDTH + 2));
    EACH_TILE_IN (box, x, z) {
        Point centre = tile_centre((Tile){x, z});
        if (*grid_at(&gen->tiers, x, z) > ramp->tier && point_within(centre, ramp->at, TILES(RAMP_HALF_WIDTH + 2)))
            sum = point_add(sum, point_sub(centre, ramp->at));
    }
    if (int_abs(sum.x) > int_abs(sum.z)) return (Point){sum.x > 0 ? FIXED_ONE : -FIXED_ONE, 0};
    return (Point){0, sum.z > 0 ? FIXED_ONE : -FIXED_ONE};
}

/* The clearing whose depot and deposits the ramp would cut into, or NULL. */
static const Clearing *find_crowded(const Generator *gen, const CliffRamp *ramp) {
    Fixed reach = deposits_reach(gen->deposits) + TILES(1);
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++) {
        Point out = point_sub(clearing->at, ramp->at);
        Point gap = {int_abs((Fixed)(point_dot(out, ramp->uphill) / FIXED_ONE)) - TILES(RAMP_HALF_LENGTH),
                     int_abs((Fixed)(point_cross(out, ramp->uphill) / FIXED_ONE)) - TILES(RAMP_HALF_WIDTH + 1)};
        if (clearing->kind != CLEARING_CROSSING &&
            point_within((Point){int_max(gap.x, 0), int_max(gap.z, 0)}, (Point){0, 0}, reach))
            return clearing;
    }
    return NULL;
}

/* Slides a ramp up or down the slope until it is clear of all bases. Its aprons move the cliff to match. */
static bool keep_clear(const Generator *gen, CliffRamp *ramp) {
    for (int slide = 0; slide <= MAX_SLIDES; slide++) {
        const Clearing *crowded = find_crowded(gen, ramp);
        if (!crowded) return true;
        bool is_above = point_dot(point_sub(crowded->at, ramp->at), ramp->uphill) > 0;
        ramp->at = is_above ? point_sub(ramp->at, ramp->uphill) : point_add(ramp->at, ramp->uphill);
    }
    return false;
}

/* Adds a ramp at each of its images, or shares one that is close by. NULL when there is no room. */
static const CliffRamp *open_ramp(Generator *gen, CliffRamp ramp) {
    const Symmetry *symmetry = &gen->symmetry;
    for (const CliffRamp *other = gen->ramps; other < gen->ramps + gen->ramp_count; other++)
        if (point_within(other->at, ramp.at, TILES(10)) && other->tier == ramp.tier) return other;
    ramp.uphill = find_uphill(gen, &ramp);
    if (!keep_clear(gen, &ramp) || symmetry_margin(symmetry, ramp.at) < TILES(RAMP_HALF_WIDTH + 2)) return NULL;

    CliffRamp *first = gen->ramps + gen->ramp_count;
    CliffRamp *end = first;
    for (int image = 0; image < symmetry->count; image++) {
        *end = (CliffRamp){symmetry_corner_image(symmetry, image, ramp.at), symmetry_turn(symmetry, image, ramp.uphill),
                           ramp.tier};
        const CliffRamp *other = gen->ramps;
        while (!point_within(other->at, end->at, RAMP_SPACING)) other++;
        if (other == end)
            end++;
        else if (!point_equal(other->at, end->at) || !point_equal(other->uphill, end->uphill))
            return NULL;
    }
    gen->ramp_count = (int32_t)(end - gen->ramps);
    return first;
}

bool cliffs_open_ramps(Generator *gen, Point from, Point to, Corridor *corridor) {
    int32_t steps = point_distance(from, to) / FIXED_ONE;
    uint8_t tier = tier_at(gen, from);
    for (int32_t step = 1, ramps = 0; step <= steps; step++) {
        Point at = point_add(from, point_scale(point_sub(to, from), step * FIXED_ONE / steps));
        Point ahead = point_add(at, point_scale(point_unit(point_sub(to, from)), TILES(3)));
        int rise = tier_at(gen, at) - tier;
        if (!rise || tier_at(gen, ahead) == tier) continue;
        if (int_abs(rise) > 1 || ramps++ == CORRIDOR_MAX_RAMPS) return false;
        const CliffRamp *ramp =
            open_ramp(gen, (CliffRamp){nearest_corner(at), .tier = (uint8_t)int_min(tier, tier + rise)});
        if (!ramp) return false;
        Point through = point_scale(ramp->uphill, rise * RAMP_APPROACH);
        if (point_dot(through, point_sub(to, from)) <= 0) return false;
        corridor->points[corridor->count++] = point_sub(ramp->at, through);
        corridor->points[corridor->count++] = point_add(ramp->at, through);
        tier = tier_at(gen, at);
    }
    return true;
}

/* Where a tile lies from a ramp, in whole tiles either way from its middle. */
typedef struct RampOffset {
    int32_t row, aside;
    bool above;
} RampOffset;

static Ramp direction_of(const CliffRamp *ramp) {
    if (int_abs(ramp->uphill.x) > int_abs(ramp->uphill.z)) return ramp->uphill.x > 0 ? RAMP_EAST : RAMP_WEST;
    return ramp->uphill.z > 0 ? RAMP_SOUTH : RAMP_NORTH;
}

static RampOffset offset_from(const CliffRamp *ramp, int32_t x, int32_t z) {
    Tile step = ramp_uphill(direction_of(ramp));
    Point up = {step.x, step.z};
    Point out = point_sub(tile_centre((Tile){x, z}), ramp->at);
    Fixed along = (Fixed)point_dot(out, up);
    return (RampOffset){int_abs(along) / FIXED_ONE, int_abs((Fixed)point_cross(out, up)) / FIXED_ONE, along > 0};
}

/* A ramp can only face along an axis, so the cliff is straightened to meet it. */
static void level_aprons(const Generator *gen, const CliffRamp *ramp, const Grid *locked) {
    TileBox box = brush_box(&gen->tiers, ramp->at, TILES(RAMP_HALF_WIDTH + APRON_DEPTH));
    EACH_TILE_IN (box, x, z) {
        RampOffset offset = offset_from(ramp, x, z);
        if (offset.row > APRON_DEPTH || offset.aside > RAMP_HALF_WIDTH + 1 - int_max(offset.row - 3, 0)) continue;
        *grid_at(&gen->tiers, x, z) = (uint8_t)(ramp->tier + offset.above);
        *grid_at(locked, x, z) = offset.aside < RAMP_HALF_WIDTH && offset.row < APRON_DEPTH;
    }
}

static void cut_ramp(const Terrain *terrain, const CliffRamp *ramp) {
    TileBox box = brush_box(&terrain->ramp, ramp->at, TILES(RAMP_HALF_WIDTH));
    EACH_TILE_IN (box, x, z) {
        RampOffset offset = offset_from(ramp, x, z);
        if (offset.aside >= RAMP_HALF_WIDTH || offset.row >= RAMP_HALF_LENGTH) continue;
        bool sloped = offset.row == RAMP_HALF_LENGTH - 1;
        *grid_at(&terrain->height, x, z) = (uint8_t)(ramp->tier * LEVELS_PER_TIER + (offset.above || !sloped));
        *grid_at(&terrain->ramp, x, z) = (uint8_t)(sloped ? direction_of(ramp) : RAMP_FLAT);
        *grid_at(&terrain->material, x, z) = MATERIAL_DIRT;
    }
}

void cliffs_assign_tiers(Generator *gen) {
    gen->tiers = grid_make(gen->arena, gen->width, gen->depth);
    Grid nearest = distances_make(gen->arena, gen->width, gen->depth);
    Grid inside = distances_make(gen->arena, gen->width, gen->depth);
    BrushStroke stroke = {.reach = TILES(30), .noise = &gen->broad, .labels = &gen->tiers};
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++) {
        if (clearing->image) continue;
        stroke.from = stroke.to = clearing->at;
        stroke.radius = clearing->radius;
        stroke.label = clearing->tier;
        /* Only the difference between two neighbours' wobbles moves the cliff between them. */
        stroke.wobble = clearing->tier ? TILES(4) : -TILES(4);
        brush_stroke(&gen->symmetry, &nearest, stroke);
    }
    EACH_TILE (gen, x, z)
        if (distance_at(&gen->river, x, z) < TILES(3)) *grid_at(&gen->tiers, x, z) = 0;
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++)
        if (!clearing->image)
            brush_stroke(&gen->symmetry, &inside,
                         (BrushStroke){clearing->at, clearing->at, clearing->radius, .labels = &gen->tiers,
                                       .label = clearing->tier});
    brush_smooth(gen->arena, &gen->tiers, NULL, 2);
}

void cliffs_carve(Generator *gen) {
    Grid locked = grid_make(gen->arena, gen->width, gen->depth);
    for (int32_t index = 0; index < gen->ramp_count; index++) level_aprons(gen, &gen->ramps[index], &locked);
    brush_smooth(gen->arena, &gen->tiers, &locked, 3);

    gen->terrain = terrain_make(gen->arena, gen->width, gen->depth);
    EACH_TILE (gen, x, z) *grid_at(&gen->terrain.height, x, z) = *grid_at(&gen->tiers, x, z) * LEVELS_PER_TIER;
    for (int32_t index = 0; index < gen->ramp_count; index++) cut_ramp(&gen->terrain, &gen->ramps[index]);
}
