/* Buys more of one resource's income: camps, farms, and whatever yields a resource by itself. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"

/* What pays for itself within PAYBACK_MINUTES may have INVESTED_PERCENT of all that the player has had. */
enum { PAYBACK_MINUTES = 5, INVESTED_PERCENT = 35 };

/* A farm is worth what it holds beyond its cost in the same resource. */
static int64_t farm_merit(const Ai *ai, int32_t index, uint32_t resource) {
    const UnitType *type = &ai->rules->types[index];
    if (!type_is_deposit(type) || (uint32_t)type->deposit.resource != resource) return 0;
    return int_max(type->deposit.amount - type->price.cost[resource], 0);
}

/* Whether a depot at another of the level's fields would bring in the resource. */
static bool can_expand_to(const Ai *ai, int32_t resource) {
    enum { NEAR_TILES = 40 };
    int32_t field = fields_next(ai, 1U << resource);
    return field != NO_FIELD && walk_distance_at(&ai->ground, ai->memory.fields[field].centre) < NEAR_TILES &&
           shopping_best(ai, build_order_depot_merit, 1U << resource) >= 0;
}

/* The safe depot for a resource that is nearest to home, or NULL. */
static const ViewUnit *depot_for(const Ai *ai, int32_t resource) {
    const ViewUnit *best = NULL;
    FOR_UNITS(depot, ai->census.buildings) {
        if (ai_type_of(ai, depot)->accepts >> resource & 1 && !influence_is_unsafe(ai, depot->at) &&
            (!best || walk_distance_at(&ai->ground, depot->at) < walk_distance_at(&ai->ground, best->at)))
            best = depot;
    }
    return best;
}

/* A resource is short when it is being spent faster than it piles up, and its deposits have no room for more workers.
 */
static bool is_short(const Ai *ai, int32_t resource) {
    int32_t capacity = 0;
    int32_t workers = 0;
    for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++) {
        workers += state->workers[resource];
        if (state->claimed >> resource & 1) capacity += state->lasting_capacity[resource];
    }
    int64_t demand = ai->memory.appetite[resource] + ai->memory.saving[resource];
    if (!capacity) return demand || !ai->view->economy.stock[resource] || workers;
    return capacity <= workers + 1 && capacity < build_order_max_workers(ai) &&
           2 * demand > ai->view->economy.stock[resource];
}

void income_buy_camps(Ai *ai) {
    ResourceSet accepted = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) accepted |= ai->rules->types[type].accepts;
    for (ResourceSet left = accepted; left; left &= left - 1) {
        int32_t resource = __builtin_ctz(left);
        int32_t type = shopping_best(ai, build_order_depot_merit, 1U << resource);
        if (type < 0 || ai->rules->types[type].accepts == accepted || ai->census.coming[type] ||
            !is_short(ai, resource) || (ai->ratings.farmed >> resource & 1 && !can_expand_to(ai, resource)))
            continue;
        int32_t field = fields_next(ai, 1U << resource);
        if (field != NO_FIELD) purchase_depot(ai, type, field);
    }
}

void income_buy_farms(Ai *ai) {
    for (ResourceSet left = ai->ratings.farmed; left; left &= left - 1) {
        int32_t resource = __builtin_ctz(left);
        int32_t type = shopping_best(ai, farm_merit, (uint32_t)resource);
        if (type < 0 || ai->census.coming[type] > ai->census.workers.count / 8 || !is_short(ai, resource) ||
            can_expand_to(ai, resource))
            continue;
        const ViewUnit *depot = depot_for(ai, resource);
        if (!depot && !shopping_count(ai, build_order_depot_merit, 1U << resource))
            shopping_pursue(ai, shopping_best(ai, build_order_depot_merit, 1U << resource));
        else if (!tech_is_ready(ai, type))
            shopping_pursue(ai, type);
        else if (depot)
            purchase_near(ai, type, depot->at);
    }
}

static int64_t yield_merit(const Ai *ai, int32_t type, uint32_t resources) {
    return ai->ratings.yields[type] & resources ? int_max(ai->ratings.income[type], 0) : 0;
}

/* A resource that nothing brings in yet comes first, at any price. */
void income_buy_yielders(Ai *ai) {
    if (!ai->ratings.any_income) return;
    ResourceSet coming_in = 0;
    int64_t had = ai->view->economy.gathered;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (census_count(ai, type) && ai->ratings.income[type] > 0) coming_in |= ai->ratings.yields[type];
    for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++)
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (state->capacity[resource]) coming_in |= 1U << resource;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        had += ai->rules->resources[resource].start;
    int32_t type = shopping_best(ai, yield_merit, ~coming_in);
    if (type < 0) {
        type = shopping_best(ai, yield_merit, UINT32_MAX);
        if (type < 0 || (int64_t)ai->ratings.income[type] * PAYBACK_MINUTES < ai->ratings.worth[type] ||
            ai->memory.spent_on_income > had * INVESTED_PERCENT / 100 ||
            shopping_count(ai, yield_merit, UINT32_MAX) >= int_max(build_order_max_workers(ai) / 2, 1))
            return;
    }
    if (shopping_pursue(ai, type) == PURCHASE_BOUGHT) ai->memory.spent_on_income += ai->ratings.worth[type];
}
