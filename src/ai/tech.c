/* Walks the tech tree, to find the next step from what the player has toward each product. */
#include "ai/economy.h"

/* The resources that can still come in. */
static ResourceSet flowing_resources(const Ai *ai) {
    ResourceSet gathered = 0;
    ResourceSet accepted = 0;
    ResourceSet left = 0;
    for (int32_t type = 0; type < ai->rules->type_count; type++) {
        if (!ai->view->economy.finished[type] && !ai->census.coming[type]) continue;
        gathered |= ai->rules->types[type].gathers;
        accepted |= ai->rules->types[type].accepts;
    }
    for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++)
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (state->capacity[resource] && (state->claimed || !state->taken)) left |= 1U << resource;
    return gathered & accepted & left;
}

/* What stands between the player and having `needed`, for the sake of `product`. */
static Product step_to_have(const Ai *ai, Product needed, Product product) {
    if (economy_has(&ai->view->economy, needed)) return product;
    return ai->census.coming[needed] ? STEP_WAIT : ai->steps[needed];
}

static Product step_through(const Ai *ai, int32_t producer, Product product, ResourceSet flowing) {
    const Price *price = product_price(ai->rules, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (price->cost[resource] > ai->view->economy.stock[resource] && !(flowing >> resource & 1)) return STEP_NEVER;
    Product step = step_to_have(ai, producer, product);
    for (int32_t i = 0; i < price->prerequisites.count && step != STEP_NEVER; i++) {
        Product other = step_to_have(ai, price->prerequisites.items[i], product);
        if (other == STEP_NEVER || step == product || (step == STEP_WAIT && other != product)) step = other;
    }
    return step;
}

/* Plans the steps toward one producer's products. True if any was out of reach before. */
static bool extend(Ai *ai, int32_t producer, Products products, ResourceSet flowing) {
    bool found = false;
    for (int32_t i = 0; i < products.count; i++) {
        Product product = products.items[i];
        Product step = step_through(ai, producer, product, flowing);
        if (step == STEP_NEVER || (ai->steps[product] != STEP_NEVER && step != product)) continue;
        found |= ai->steps[product] == STEP_NEVER;
        ai->steps[product] = step;
    }
    return found;
}

/* Working outward from what the player has, rather than back from a goal, ends even where prerequisites form a loop. */
void tech_plan(Ai *ai) {
    ResourceSet flowing = flowing_resources(ai);
    FOR_PRODUCTS (product, ai->rules) ai->steps[product] = STEP_NEVER;
    for (bool found = true; found;) {
        found = false;
        for (int32_t producer = 0; producer < ai->rules->type_count; producer++) {
            found |= extend(ai, producer, ai->rules->types[producer].makes, flowing);
            found |= extend(ai, producer, ai->rules->types[producer].builds, flowing);
        }
    }
}
