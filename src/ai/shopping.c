/* Chooses among the types on sale for one purpose, and works toward the one chosen. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/reach.h"

int32_t shopping_best(const Ai *ai, Merit *merit, uint32_t purpose) {
    int32_t best = STEP_NEVER;
    int64_t highest = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (ai->steps[type] == STEP_NEVER) continue;
        int64_t value = merit(ai, type, purpose);
        if (value <= 0) continue;
        value = value * (tech_is_ready(ai, type) ? 1 << 28 : 1 << 24) / ai->ratings.worth[type];
        if (value <= highest) continue;
        highest = value;
        best = type;
    }
    return best;
}

int32_t shopping_count(const Ai *ai, Merit *merit, uint32_t purpose) {
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (census_count(ai, type) && merit(ai, type, purpose)) count += census_count(ai, type);
    return count;
}

PurchaseResult shopping_pursue(Ai *ai, Product product) {
    return product < 0 ? PURCHASE_UNABLE : purchase(ai, ai->steps[product]);
}

bool shopping_has_outlet(const Ai *ai, int32_t type) {
    if (terrain_regions_at_home(&ai->regions, &ai->rules->types[type])) return true;
    FOR_UNITS(building, ai->census.buildings) {
        if (products_include(ai_type_of(ai, building)->makes, type) && reach_can_launch_from(ai, building, type))
            return true;
    }
    return false;
}

Product shopping_new_producer(const Ai *ai, int32_t type) {
    Product producer = STEP_NEVER;
    for (int32_t other = 0; other < ai->ratings.type_count; other++) {
        if (!products_include(ai->rules->types[other].makes, type)) continue;
        if (ai->census.coming[other]) return STEP_WAIT;
        if (tech_is_ready(ai, other) && ai->rules->types[other].footprint) producer = other;
    }
    return producer;
}
