/* Gathers the deposits that no builder can walk to, such as fish: with boats, from a dock that makes them and takes
 * their loads. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/reach.h"

/* How far a shoal may be from home to be worth a dock, and from a dock to be worth a boat. */
enum { DOCK_REACH = 48 * FIXED_ONE, SHOAL_REACH = 28 * FIXED_ONE };
/* Boats are at most one worker in so many. The waters are surveyed at one think in so many. */
enum { WORKERS_PER_BOAT = 6, THINKS_PER_SURVEY = 6 };

/* The water that a boat of this type could gather the deposit from, or NO_REGION. */
static Region water_of(const Ai *ai, const UnitType *boat, const ViewUnit *deposit) {
    if (!(boat->gathers >> ai_type_of(ai, deposit)->deposit.resource & 1)) return NO_REGION;
    Region water = terrain_regions_at(&ai->regions, boat, deposit->at);
    return water && !influence_is_unsafe(ai, deposit->at) ? water : NO_REGION;
}

/* With NO_REGION, in any water. NULL if there is none. */
static const ViewUnit *nearest_shoal(const Ai *ai, const UnitType *boat, Region water, Point from) {
    const ViewUnit *nearest = NULL;
    FOR_UNITS(deposit, ai->census.deposits) {
        Region own = water_of(ai, boat, deposit);
        if (own && (!water || own == water) &&
            (!nearest || point_distance_squared(deposit->at, from) < point_distance_squared(nearest->at, from)))
            nearest = deposit;
    }
    return nearest;
}

void fishing_employ(Ai *ai, const ViewUnit *boat) {
    assignment_of(ai, boat)->tick = ai->now;
    const ViewUnit *shoal = nearest_shoal(ai, ai_type_of(ai, boat), reach_region_of(ai, boat), boat->at);
    if (shoal) ai_command_one(ai, boat->id, (Command){.kind = COMMAND_GATHER, .target = shoal->id});
}

static int64_t dock_merit(const Ai *ai, int32_t index, uint32_t boat) {
    const UnitType *type = &ai->rules->types[index];
    return type->accepts & ai->rules->types[boat].gathers && products_include(type->makes, (Product)boat);
}

/* How many boats the shoals near the player's docks can keep busy. */
static int32_t count_berths(const Ai *ai, const UnitType *boat) {
    int32_t berths = 0;
    FOR_UNITS(dock, ai->census.buildings) {
        if (!dock_merit(ai, dock->type, (uint32_t)boat->index)) continue;
        Fixed beside = ai_type_of(ai, dock)->footprint * FIXED_HALF + FIXED_ONE;
        FOR_UNITS(deposit, ai->census.deposits) {
            Region water = point_within(deposit->at, dock->at, SHOAL_REACH) ? water_of(ai, boat, deposit) : NO_REGION;
            if (water && terrain_regions_approach(&ai->regions, boat, water, dock->at, beside, false))
                berths += ai_type_of(ai, deposit)->deposit.crew;
        }
    }
    return berths;
}

static void buy_fleet(Ai *ai, const UnitType *boat) {
    int32_t most = build_order_max_workers(ai) / WORKERS_PER_BOAT;
    if (census_count(ai, boat->index) >= most || ai->census.workers.count < 2 * most) return;
    if (shopping_count(ai, dock_merit, (uint32_t)boat->index)) {
        if (census_count(ai, boat->index) < count_berths(ai, boat)) shopping_pursue(ai, boat->index);
        return;
    }
    int32_t dock = shopping_best(ai, dock_merit, (uint32_t)boat->index);
    const ViewUnit *shoal = dock >= 0 ? nearest_shoal(ai, boat, NO_REGION, ai->memory.home) : NULL;
    if (shoal && point_within(shoal->at, ai->memory.home, DOCK_REACH)) purchase_near(ai, dock, shoal->at);
}

void fishing_buy(Ai *ai) {
    if (ai->now / ai->settings->think_ticks % THINKS_PER_SURVEY) return;
    for (const UnitType *type = ai->rules->types; type < ai->rules->types + ai->rules->type_count; type++)
        if (ai->steps[type->index] != STEP_NEVER && fishing_is_boat(ai, type)) buy_fleet(ai, type);
}
