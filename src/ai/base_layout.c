/* Building placement. Each building keeps a lane clear on all sides, so a base can never wall itself in. */
#include "ai/conditions.h"
#include "ai/economy.h"
#include "ai/reach.h"
#include "view/site.h"

enum { NO_BOAT = -1 };

/* In tiles. */
enum {
    LANE = 2,
    SQUAD_LANE = 4,
    DEPOT_GAP = 3,
    GATHERING_GAP = 5,
    NEAR_SEARCH = 14,
    FAR_SEARCH = 56,
    SHORE_SEARCH = 448
};

typedef struct SiteSearch {
    const UnitType *type;
    Point anchor;
    int32_t field; /* NO_FIELD, but for a depot */
    int32_t reach;
    int32_t boat; /* a type that it must be able to launch, or NO_BOAT */
    bool tight;   /* only its `site` counts, which may ask for a place among deposits or beside a building */
} SiteSearch;

static TileBox widened(TileBox box, int32_t margin) {
    return (TileBox){box.x0 - margin, box.z0 - margin, box.x1 + margin, box.z1 + margin};
}

static bool is_of_small_deposits(const Ai *ai, const FieldState *state) {
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (state->deposit[resource]) return fields_is_small(ai_type_of(ai, state->deposit[resource]));
    return false;
}

/* Small deposits need no more room than any building's lane. Woods are everywhere, and would leave none to build in. */
static bool keeps_clear_of_gathering(const Ai *ai, const SiteSearch *search, TileBox box) {
    TileBox around = widened(box, search->field == NO_FIELD ? GATHERING_GAP : DEPOT_GAP);
    FOR_UNITS(deposit, ai->census.deposits) {
        if (deposit->player != ai->desc.player &&
            boxes_overlap(around, site_box(ai_type_of(ai, deposit), deposit->at, deposit->turned)) &&
            !fields_is_small(ai_type_of(ai, deposit)))
            return false;
    }
    /* A field that is still free will want a depot. */
    for (int32_t field = 0; field < ai->memory.field_count && search->field == NO_FIELD; field++)
        if (!ai->field_states[field].claimed &&
            point_within(site_centre(box), ai->memory.fields[field].centre, FIELD_REACH) &&
            !is_of_small_deposits(ai, &ai->field_states[field]))
            return false;
    return true;
}

static bool needs_shore(const UnitType *type, int32_t boat) {
    return boat != NO_BOAT || type->built_beside || !(type->built_on->passability.open & TERRAIN_DRY);
}

/* How much ground round a site no other building may have. A dock keeps it clear of nothing else, since it has the
 * water on one side. */
static int32_t lane_of(const Ai *ai, const SiteSearch *search) {
    if (search->tight) return 0;
    if (needs_shore(search->type, search->boat)) return LANE;
    if (search->field != NO_FIELD || search->type->walkable) return 1;
    return ai_buys_squads(ai) && army_mix_is_factory(ai, search->type) ? SQUAD_LANE : LANE;
}

static bool any_is_taken(const Ai *ai, TileBox box) {
    uint64_t row = 0;
    for (int32_t z = box.z0; z < box.z1; z++) row |= bit_grid_window(&ai->taken, box.x0, z);
    return row & ((1ULL << (box.x1 - box.x0)) - 1);
}

/* The caller has found the site and its lane clear of buildings. */
static bool has_room(const Ai *ai, const SiteSearch *search, TileBox box) {
    if (!site_fits(ai->desc.terrain, NULL, search->type, box)) return false;
    if (search->tight || needs_shore(search->type, search->boat))
        return search->boat == NO_BOAT || reach_can_launch(ai, box, search->boat);
    return site_is_free(ai->desc.terrain, NULL, widened(box, lane_of(ai, search))) &&
           keeps_clear_of_gathering(ai, search, box);
}

static bool fits(const Ai *ai, const SiteSearch *search, TileBox box) {
    return has_room(ai, search, box) &&
           conditions_hold(ai, search->type->site,
                           (ConditionSubjects){ai->census.workers.items, NULL, site_centre(box)});
}

/* Rates a site; lower is better. Walking distance counts, so that ground under a cliff does not seem near. */
static int64_t cost_of(const Ai *ai, const SiteSearch *search, TileBox box) {
    Point centre = site_centre(box);
    int32_t steps = walk_distance_at(&ai->ground, centre);
    /* A dock may stand in the water, and is built from beside it. */
    for (Side side = SIDE_EAST; side <= SIDE_NORTH && needs_shore(search->type, search->boat); side++) {
        Fixed out = ((side_step(side).x ? box.x1 - box.x0 : box.z1 - box.z0) + 1) * FIXED_HALF;
        Point beside = {centre.x + side_step(side).x * out, centre.z + side_step(side).z * out};
        steps = int_min(steps, walk_distance_at(&ai->ground, beside));
    }
    Fixed distance = point_distance(centre, search->anchor);
    if (steps == WALK_UNREACHABLE) return INT64_MAX;
    int32_t anchor_steps = walk_distance_at(&ai->ground, search->anchor);
    if (anchor_steps == WALK_UNREACHABLE) anchor_steps = steps;
    int32_t detour = int_max(int_abs(steps - anchor_steps) * FIXED_ONE - distance * 5 / 4, 0);
    if (search->field == NO_FIELD) return distance + detour;
    if (distance > FIELD_REACH) return INT64_MAX;
    int64_t cost = 16LL * detour;
    FOR_UNITS(deposit, ai->census.deposits) {
        if (ai->memory.field_of[unit_slot(deposit->id)] == search->field) cost += point_distance(centre, deposit->at);
    }
    return cost;
}

static bool find(Ai *ai, const SiteSearch *search, TileBox *site) {
    uint64_t salt = random_next(&ai->memory.dice);
    int64_t lowest = INT64_MAX;
    int32_t lane = lane_of(ai, search);
    for (int turned = 0; turned <= type_can_turn(search->type); turned++) {
        TileBox middle = site_box(search->type, search->anchor, turned);
        TileBox range = grid_clip(&ai->desc.terrain->blocked, middle, search->reach);
        Tile size = {middle.x1 - middle.x0, middle.z1 - middle.z0};
        for (int32_t z = range.z0; z + size.z <= range.z1; z++)
            for (int32_t x = range.x0; x + size.x <= range.x1; x++) {
                TileBox box = {x, z, x + size.x, z + size.z};
                /* No site costs less than its distance, but for a depot's. */
                if ((search->field == NO_FIELD && lowest < INT32_MAX &&
                     !point_within(site_centre(box), search->anchor, (Fixed)lowest)) ||
                    any_is_taken(ai, grid_clip(&ai->desc.terrain->blocked, box, lane)))
                    continue;
                int64_t cost = cost_of(ai, search, box);
                if (cost >= lowest) continue;
                /* Ties are broken at random, since the order of the scan would favour one corner of the map. */
                cost += (int64_t)(random_hash(salt << 32 | (uint32_t)(z * MAX_MAP_SIDE + x)) % FIXED_HALF);
                if (cost >= lowest || !fits(ai, search, box)) continue;
                lowest = cost;
                *site = box;
            }
    }
    return lowest != INT64_MAX;
}

/* A soldier or a ferry that the building makes, that is wanted, and that cannot start at home. */
static int32_t boat_of(const Ai *ai, const UnitType *type) {
    for (int32_t i = 0; i < type->makes.count; i++) {
        Product product = type->makes.items[i];
        if (!product_is_upgrade(product) && (ai->reach.suited[product] || product == ai->reach.ferry) &&
            !terrain_regions_at_home(&ai->regions, &ai->rules->types[product]))
            return product;
    }
    return NO_BOAT;
}

bool base_layout_place(Ai *ai, const UnitType *type, Point anchor, TileBox *site) {
    site_mark_taken(ai->view, ai->rules, &ai->taken);
    int32_t boat = boat_of(ai, type);
    for (int32_t reach = NEAR_SEARCH; reach <= (needs_shore(type, boat) ? SHORE_SEARCH : FAR_SEARCH); reach *= 2)
        if (find(ai, &(SiteSearch){type, anchor, NO_FIELD, reach, boat, false}, site)) return true;
    return type->site && find(ai, &(SiteSearch){type, anchor, NO_FIELD, FAR_SEARCH, boat, true}, site);
}

bool base_layout_place_depot(Ai *ai, const UnitType *type, int32_t field, TileBox *site) {
    site_mark_taken(ai->view, ai->rules, &ai->taken);
    return find(ai, &(SiteSearch){type, ai->memory.fields[field].centre, field, NEAR_SEARCH, NO_BOAT, false}, site);
}
