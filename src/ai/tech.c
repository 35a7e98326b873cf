/* Walks the tech tree, to find the next step from what the player has toward each product. */
#include "ai/census.h"
#include "ai/economy.h"

/* A condition that holds already. */
enum { STEP_DONE = -3 };

/* The resources that can still come in: from deposits or farms, by the workers and depots that the player has or can
 * get at once, or from what yields them. */
static ResourceSet flowing_resources(const Ai *ai) {
    ResourceSet gathered = 0;
    ResourceSet accepted = 0;
    ResourceSet left = 0;
    ResourceSet yielded = 0;
    for (int32_t index = 0; index < ai->rules->type_count; index++) {
        if (!census_count(ai, index)) continue;
        const UnitType *type = &ai->rules->types[index];
        gathered |= type->gathers;
        accepted |= type->accepts;
        if (ai->ratings.income[index] > 0) yielded |= ai->ratings.yields[index];
        for (int32_t i = 0; i < type->builds.count; i++) {
            const UnitType *built = &ai->rules->types[type->builds.items[i]];
            if (economy_can_pay(&ai->view->economy, &built->price).refusal) continue;
            accepted |= built->accepts;
            *(type_is_deposit(built) ? &left : &yielded) |= ai->ratings.yields[built->index];
        }
        if (type_is_deposit(type)) left |= ai->ratings.yields[index];
    }
    for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++)
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (state->capacity[resource] && (state->claimed || !state->taken)) left |= 1U << resource;
    /* A farm may be paid for with another resource that is still to come. */
    if (gathered & accepted & left) left |= ai->ratings.farmed;
    return (gathered & accepted & left) | yielded;
}

static Product step_to_have(const Ai *ai, Product needed) {
    if (economy_has(&ai->view->economy, needed)) return STEP_DONE;
    return ai->census.coming[needed] ? STEP_WAIT : ai->steps[needed];
}

/* The step toward both of two things, and toward either. */
static Product both(Product first, Product second) {
    if (first == STEP_NEVER || second == STEP_NEVER) return STEP_NEVER;
    return first == STEP_DONE || (first == STEP_WAIT && second != STEP_DONE) ? second : first;
}

static Product either(Product first, Product second) {
    if (first == STEP_DONE || second == STEP_DONE) return STEP_DONE;
    return first == STEP_NEVER || second == STEP_WAIT ? second : first;
}

static bool answer(const void *economy, const Test *test) {
    return economy_answers(economy, test);
}

/* A count includes what is only paid for, so one that is too low is never a matter of waiting. */
static Product step_to_own(const Ai *ai, const Test *test) {
    Product step = STEP_NEVER;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (bits_have(test->types, type))
            step = either(step, test->kind == TEST_OWNS ? step_to_have(ai, type) : ai->steps[type]);
    return step;
}

/* The opponent gives nothing up to meet a condition, so one that asks for less than it has cannot be met for now. */
static Product step_to_meet(const Ai *ai, const Test *test, ResourceSet flowing) { // NOLINT(misc-no-recursion): bounded
    if (test->kind == TEST_HAS) return step_to_have(ai, test->subject);
    if (test->kind == TEST_AND || test->kind == TEST_OR)
        return (test->kind == TEST_AND ? both : either)(step_to_meet(ai, test->left, flowing),
                                                        step_to_meet(ai, test->right, flowing));
    if (test_holds(test, answer, &ai->view->economy)) return STEP_DONE;
    bool wants_more = test->compare & COMPARE_GREATER;
    if (test->kind == TEST_OWNS || (test->kind == TEST_COUNT && wants_more)) return step_to_own(ai, test);
    return test->kind == TEST_STOCK && wants_more && flowing >> test->subject & 1 ? STEP_WAIT : STEP_NEVER;
}

static Product step_to_pay(const Ai *ai, const Price *price, ResourceSet flowing) {
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (price->cost[resource] > ai->view->economy.stock[resource] && !(flowing >> resource & 1)) return STEP_NEVER;
    return price->condition ? step_to_meet(ai, price->condition->root, flowing) : STEP_DONE;
}

/* Records a way to a product, unless there is one as good. True if it was out of reach before. */
static bool offer(Ai *ai, Product product, Product step, const Conversion *conversion) {
    if (step == STEP_DONE) step = product;
    if (step == STEP_NEVER || tech_is_ready(ai, product) || (ai->steps[product] != STEP_NEVER && step != product) ||
        (!product_is_upgrade(product) && ai->now < ai->memory.retry_ticks[product]))
        return false;
    bool is_new = ai->steps[product] == STEP_NEVER;
    ai->steps[product] = step;
    ai->conversions[product] = conversion;
    return is_new;
}

static bool offer_products(Ai *ai, int32_t producer, Products products, ResourceSet flowing) {
    Product first = products.count ? step_to_have(ai, producer) : STEP_NEVER;
    bool found = false;
    for (int32_t i = 0; i < products.count && first != STEP_NEVER; i++) {
        Product product = products.items[i];
        if (tech_is_ready(ai, product)) continue;
        Product step = step_to_pay(ai, product_price(ai->rules, product), flowing);
        /* Only a price that is out of reach is worth working out anew with the player's discounts. */
        if (step == STEP_NEVER) {
            Price price = economy_price(&ai->view->economy, ai->rules, product);
            step = step_to_pay(ai, &price, flowing);
        }
        found |= offer(ai, product, both(first, step), NULL);
    }
    return found;
}

/* The products that are not made: those of casts, and upgrades that come by themselves. */
static bool offer_the_rest(Ai *ai, ResourceSet flowing) {
    bool found = false;
    for (int32_t i = 0; i < ai->ratings.conversion_count; i++) {
        const Conversion *conversion = &ai->ratings.conversions[i];
        Product step =
            both(step_to_have(ai, conversion->caster), step_to_pay(ai, &conversion->ability->price, flowing));
        if (conversion->ability->trigger == TRIGGER_PULSE) step = both(STEP_WAIT, step);
        found |= offer(ai, conversion->product, step, conversion);
    }
    for (int32_t i = 0; ai->rules->uses.automatic_upgrades && i < ai->rules->upgrade_count; i++) {
        const Upgrade *upgrade = &ai->rules->upgrades[i];
        const Condition *condition = upgrade->price.condition;
        if (upgrade->automatic && condition)
            found |= offer(ai, FIRST_UPGRADE + i, both(STEP_WAIT, step_to_meet(ai, condition->root, flowing)), NULL);
    }
    return found;
}

/* Working outward from what the player has, rather than back from a goal, ends even where prerequisites form a loop. */
void tech_plan(Ai *ai) {
    ResourceSet flowing = flowing_resources(ai);
    FOR_PRODUCTS (product, ai->rules) {
        ai->steps[product] = STEP_NEVER;
        ai->conversions[product] = NULL;
    }
    for (bool found = true; found;) {
        found = false;
        for (int32_t producer = 0; producer < ai->rules->type_count; producer++) {
            found |= offer_products(ai, producer, ai->rules->types[producer].makes, flowing);
            found |= offer_products(ai, producer, ai->rules->types[producer].builds, flowing);
        }
        found |= offer_the_rest(ai, flowing);
    }
}
