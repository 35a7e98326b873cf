/* Orders one product at a time, or sets money aside for it. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"
#include "rules/action_worth.h"
#include "view/site.h"

enum { RETRY_TICKS = 40 * SECOND, CRAMPED_TICKS = 20 * SECOND };

void purchase_review(Ai *ai) {
    AiMemory *memory = &ai->memory;
    if (ai->view->economy.owned[memory->ordered_type] < memory->ordered_count)
        memory->retry_ticks[memory->ordered_type] = ai->now + CRAMPED_TICKS;
    memory->ordered_count = 0;
}

Price purchase_price(const Ai *ai, Product product) {
    const Conversion *conversion = ai->conversions[product];
    if (!conversion) return economy_price(&ai->budget, ai->rules, product);
    return economy_changed_price(&ai->budget, ai->rules, &conversion->ability->price,
                                 &ai->rules->types[conversion->caster], conversion->ability);
}

void purchase_begin(Ai *ai) {
    AiMemory *memory = &ai->memory;
    ai->budget = ai->view->economy;
    ai->units_bought = 0;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        memory->appetite[resource] -= (memory->appetite[resource] * ai->settings->think_ticks + MINUTE / 2) / MINUTE;
        memory->saving[resource] = 0;
    }
    memory->income +=
        ai->budget.gathered - memory->gathered - memory->income * ai->settings->think_ticks / (MINUTE / 2);
    memory->gathered = ai->budget.gathered;
}

bool purchase_can_afford(const Ai *ai, Product product, int32_t times) {
    Price price = purchase_price(ai, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (ai->budget.stock[resource] < (int64_t)price.cost[resource] * times) return false;
    return true;
}

static void take_from_budget(Ai *ai, Product product, int64_t *account) {
    Price price = purchase_price(ai, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        ai->budget.stock[resource] = int_max(ai->budget.stock[resource] - price.cost[resource], 0);
        account[resource] += price.cost[resource];
    }
}

static Refusal refusal_for(const Ai *ai, Product product) {
    if (ai->conversions[product]) {
        Price price = purchase_price(ai, product);
        bool is_done = product_is_upgrade(product) && (economy_has(&ai->budget, product) || ai->census.coming[product]);
        return is_done ? REFUSAL_RESEARCHED : economy_can_pay(&ai->budget, &price).refusal;
    }
    Refusal refusal = economy_can_make(&ai->budget, ai->rules, product).refusal;
    if (refusal || product_is_upgrade(product)) return refusal;
    const UnitType *type = &ai->rules->types[product];
    return census_has_room(ai, type, economy_batch_of(&ai->budget, ai->rules, type)) ? REFUSAL_NONE : REFUSAL_FULL;
}

/* Saves for the product if need be. PURCHASE_BOUGHT here means only that it can be bought. */
static PurchaseResult consider(Ai *ai, Product product) {
    if (!tech_is_ready(ai, product)) return PURCHASE_UNABLE;
    Refusal refusal = refusal_for(ai, product);
    if (refusal != REFUSAL_RESOURCES) return refusal ? PURCHASE_UNABLE : PURCHASE_BOUGHT;
    take_from_budget(ai, product, ai->memory.saving);
    return PURCHASE_SAVING;
}

static void pay(Ai *ai, Product product) {
    take_from_budget(ai, product, ai->memory.appetite);
    ai->census.coming[product]++;
    if (product_is_upgrade(product)) {
        bits_put(ai->budget.researching, product - FIRST_UPGRADE);
        return;
    }
    const UnitType *type = &ai->rules->types[product];
    int32_t batch = economy_batch_of(&ai->budget, ai->rules, type);
    ai->budget.supply_used += economy_supply_of(&ai->budget, ai->rules, type) * batch;
    ai->budget.owned[product] += batch;
    ai->units_bought += batch;
}

/* Money in a queue does nothing, so a maker gets its next product only just before it needs it. */
static bool is_free_to_make(const Ai *ai, const ViewUnit *producer, Product product) {
    const ViewDetail *detail = producer->detail;
    if (producer->unbuilt != 0 || detail->queue_count > 1 ||
        !products_include(ai_type_of(ai, producer)->makes, product) || assignment_of(ai, producer)->tick == ai->now + 1)
        return false;
    if (!detail->queue_count) return true;
    int32_t ticks = economy_price(&ai->budget, ai->rules, detail->queue[0]).ticks;
    return !detail->stalled.refusal && ticks * (FIXED_ONE - detail->progress) / FIXED_ONE <= ai->settings->think_ticks;
}

static const ViewUnit *free_producer(const Ai *ai, Product product) {
    const AiUnits lists[] = {ai->census.buildings, ai->census.workers, ai->census.soldiers};
    for (int i = 0; i < (ai->census.has_mobile_producer ? COUNT_OF(lists) : 1); i++) {
        FOR_UNITS(producer, lists[i]) {
            if (ai_type_of(ai, producer)->makes.count && is_free_to_make(ai, producer, product) &&
                reach_can_launch_from(ai, producer, product))
                return producer;
        }
    }
    return NULL;
}

static PurchaseResult make(Ai *ai, Product product) {
    const ViewUnit *producer = free_producer(ai, product);
    PurchaseResult outcome = producer ? consider(ai, product) : PURCHASE_UNABLE;
    if (outcome != PURCHASE_BOUGHT) return outcome;
    pay(ai, product);
    assignment_of(ai, producer)->tick = ai->now + 1;
    ai_command_one(ai, producer->id, (Command){.kind = COMMAND_MAKE, .product = product, .count = 1});
    return PURCHASE_BOUGHT;
}

/* A caster that lacks only the resources is still one to save for. */
static const ViewUnit *free_caster(const Ai *ai, const Conversion *conversion) {
    const AiUnits lists[] = {ai->census.buildings, ai->census.workers, ai->census.soldiers};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(unit, lists[i]) {
            if (unit->type != conversion->caster || unit->order == ORDER_CAST || unit->order == ORDER_BUILD ||
                unit->target || ai->now < assignment_of(ai, unit)->cast_tick)
                continue;
            const ViewAbility *own = view_ability(unit->detail, (int32_t)(conversion->ability - ai->rules->abilities));
            if (own && (!own->refusal || own->refusal == REFUSAL_RESOURCES)) return unit;
        }
    }
    return NULL;
}

static PurchaseResult convert(Ai *ai, const Conversion *conversion) {
    const ViewUnit *caster = free_caster(ai, conversion);
    PurchaseResult outcome = caster ? consider(ai, conversion->product) : PURCHASE_UNABLE;
    if (outcome != PURCHASE_BOUGHT) return outcome;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        ai->memory.appetite[resource] += conversion->ability->price.cost[resource];
    ai->census.coming[conversion->product]++;
    casting_order(ai, caster, conversion->ability, NO_UNIT, caster->at);
    assignment_of(ai, caster)->converts_to = conversion->product + 1;
    return PURCHASE_BOUGHT;
}

/* Lists the free workers that can build the type in Ai.command_units, and returns how many. */
static int32_t list_builders(Ai *ai, int32_t type) {
    int32_t count = 0;
    FOR_UNITS(worker, ai->census.workers) {
        if (worker->order != ORDER_BUILD && worker->order != ORDER_REPAIR &&
            products_include(ai_type_of(ai, worker)->builds, type) &&
            (worker->order != ORDER_IDLE || !reach_is_abroad(ai, worker)))
            ai->command_units[count++] = worker->id;
    }
    return count;
}

/* Only one building is ordered in a think, since the view does not show the last one's site yet. */
static PurchaseResult consider_building(Ai *ai, int32_t type) {
    if (!list_builders(ai, type)) return PURCHASE_UNABLE;
    PurchaseResult outcome = consider(ai, type);
    if (outcome != PURCHASE_BOUGHT || ai->memory.build_tick <= ai->now) return outcome;
    take_from_budget(ai, type, ai->memory.saving);
    return PURCHASE_SAVING;
}

static PurchaseResult build(Ai *ai, int32_t type, TileBox site) {
    pay(ai, type);
    ai->memory.build_tick = ai->now + 1;
    ai->memory.ordered_type = type;
    ai->memory.ordered_count = ai->budget.owned[type];
    ai_command(ai, list_builders(ai, type),
               (Command){.kind = COMMAND_BUILD,
                         .product = type,
                         .goal = site_centre(site),
                         .turned = site_is_turned(&ai->rules->types[type], site)});
    return PURCHASE_BOUGHT;
}

/* A building of the player's own that a `site` asks to be near, or STEP_NEVER. */
/* NOLINTNEXTLINE(misc-no-recursion): a condition has a bounded size */
static int32_t neighbour_for(const Ai *ai, const Test *test) {
    if (test->kind == TEST_AND || test->kind == TEST_OR) {
        int32_t left = neighbour_for(ai, test->left);
        return left >= 0 ? left : neighbour_for(ai, test->right);
    }
    int32_t best = STEP_NEVER;
    for (const UnitType *type = ai->rules->types;
         test->kind == TEST_NEAR && type < ai->rules->types + ai->rules->type_count; type++)
        if (type->footprint && ai->steps[type->index] != STEP_NEVER && test_allows(test->left, RELATION_FRIEND, type) &&
            (best < 0 || (type->site == NULL) > (ai->rules->types[best].site == NULL) ||
             (!type->site == !ai->rules->types[best].site && ai->ratings.worth[type->index] < ai->ratings.worth[best])))
            best = type->index;
    return best;
}

/* A type that has no site is off sale for a while, so that the rest of the build order goes on. Meanwhile the player
 * builds what its `site` asks for, unless most of its buildings are that already. */
static int32_t give_up_on(Ai *ai, int32_t type) {
    ai->memory.retry_ticks[type] = ai->now + CRAMPED_TICKS;
    ai->steps[type] = STEP_NEVER;
    const Condition *site = ai->rules->types[type].site;
    int32_t neighbour = site ? neighbour_for(ai, site->root) : STEP_NEVER;
    if (neighbour < 0 || 2 * census_count(ai, neighbour) > ai->census.buildings.count) return STEP_NEVER;
    ai->memory.retry_ticks[type] =
        ai->now + int_min(ai->rules->types[neighbour].price.ticks + 3 * SECOND, CRAMPED_TICKS);
    return ai->census.coming[neighbour] ? STEP_NEVER : ai->steps[neighbour];
}

PurchaseResult purchase_near(Ai *ai, int32_t type, Point anchor) {
    if (ai->conversions[type]) return convert(ai, ai->conversions[type]);
    while (type >= 0 && !product_is_upgrade(type) && !ai->conversions[type]) {
        PurchaseResult outcome = consider_building(ai, type);
        if (outcome != PURCHASE_BOUGHT) return outcome;
        TileBox site;
        if (base_layout_place(ai, &ai->rules->types[type], anchor, &site))
            return influence_is_unsafe(ai, site_centre(site)) ? PURCHASE_UNABLE : build(ai, type, site);
        type = give_up_on(ai, type);
    }
    return PURCHASE_UNABLE;
}

PurchaseResult purchase_depot(Ai *ai, int32_t type, int32_t field) {
    if (ai->conversions[type]) return PURCHASE_UNABLE;
    PurchaseResult outcome = consider_building(ai, type);
    if (outcome != PURCHASE_BOUGHT) return outcome;
    /* The place may turn out to be taken or guarded, and then the next try should be elsewhere. */
    ai->memory.fields[field].retry_tick = ai->now + RETRY_TICKS;
    TileBox site;
    return base_layout_place_depot(ai, &ai->rules->types[type], field, &site) ? build(ai, type, site) : PURCHASE_UNABLE;
}

/* The safe depot that is nearest to home. */
static Point safe_base(const Ai *ai) {
    const ViewUnit *best = NULL;
    FOR_UNITS(depot, ai->census.buildings) {
        if (ai_type_of(ai, depot)->accepts && !influence_is_unsafe(ai, depot->at) &&
            (!best || walk_distance_at(&ai->ground, depot->at) < walk_distance_at(&ai->ground, best->at)))
            best = depot;
    }
    return best ? best->at : ai->memory.home;
}

/* Squads from many factories would jam one base and its ramp. So those go to the safe fields on the near third of the
 * way to the enemy: each to the one with the fewest buildings, and of those the nearest. */
static Point factory_anchor(const Ai *ai) {
    enum { CROWDED_REACH = 18 * FIXED_ONE, STEPS_PER_BUILDING = 20 };
    int32_t furthest = int_min(walk_distance_at(&ai->ground, scouting_front(ai)), MAX_MAP_SIDE) / 3;
    Point best = safe_base(ai);
    int32_t lowest = INT32_MAX;
    for (int32_t field = 0; field < ai->memory.field_count; field++) {
        Point at = ai->memory.fields[field].centre;
        int32_t cost = walk_distance_at(&ai->ground, at);
        if (cost > furthest || ai->field_states[field].taken || influence_is_unsafe(ai, at)) continue;
        FOR_UNITS(building, ai->census.buildings)
        cost += STEPS_PER_BUILDING * point_within(building->at, at, CROWDED_REACH);
        if (cost >= lowest) continue;
        lowest = cost;
        best = at;
    }
    return best;
}

PurchaseResult purchase(Ai *ai, Product product) {
    if (product < 0) return PURCHASE_UNABLE;
    if (ai->conversions[product]) return convert(ai, ai->conversions[product]);
    bool is_building = !product_is_upgrade(product) && ai->rules->types[product].footprint;
    if (!is_building) return make(ai, product);
    bool spreads = ai_buys_squads(ai) && army_mix_is_factory(ai, &ai->rules->types[product]);
    return purchase_near(ai, product, spreads ? factory_anchor(ai) : safe_base(ai));
}
