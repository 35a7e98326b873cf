/* Orders one product at a time, or sets money aside for it. */
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/reach.h"
#include "view/site.h"

enum { RETRY_TICKS = 40 * SECOND, CRAMPED_TICKS = 10 * SECOND };

void purchase_begin(Ai *ai) {
    AiMemory *memory = &ai->memory;
    ai->budget = ai->view->economy;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        memory->appetite[resource] -= (memory->appetite[resource] * ai->settings->think_ticks + MINUTE / 2) / MINUTE;
        memory->saving[resource] = 0;
    }
    memory->income +=
        ai->budget.gathered - memory->gathered - memory->income * ai->settings->think_ticks / (MINUTE / 2);
    memory->gathered = ai->budget.gathered;
}

bool purchase_can_afford(const Ai *ai, Product product, int32_t times) {
    const Price *price = product_price(ai->rules, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (ai->budget.stock[resource] < (int64_t)price->cost[resource] * times) return false;
    return true;
}

static void take_from_budget(Ai *ai, Product product, int64_t *account) {
    const Price *price = product_price(ai->rules, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        ai->budget.stock[resource] = int_max(ai->budget.stock[resource] - price->cost[resource], 0);
        account[resource] += price->cost[resource];
    }
}

/* Saves for the product if need be. PURCHASE_BOUGHT here means only that it can be bought. */
static PurchaseResult consider(Ai *ai, Product product) {
    if (!tech_is_ready(ai, product)) return PURCHASE_UNABLE;
    Refusal refusal = economy_can_make(&ai->budget, ai->rules, product).refusal;
    if (refusal != REFUSAL_RESOURCES) return refusal ? PURCHASE_UNABLE : PURCHASE_BOUGHT;
    take_from_budget(ai, product, ai->memory.saving);
    return PURCHASE_SAVING;
}

static void pay(Ai *ai, Product product) {
    take_from_budget(ai, product, ai->memory.appetite);
    if (!product_is_upgrade(product)) ai->budget.supply_used += ai->rules->types[product].supply_used;
    ai->census.coming[product]++;
}

/* Money in a queue does nothing, so a maker gets its next product only just before it needs it. */
static bool is_free_to_make(const Ai *ai, const ViewUnit *producer, Product product) {
    const ViewDetail *detail = producer->detail;
    if (producer->unbuilt != 0 || detail->queue_count > 1 ||
        !products_include(ai_type_of(ai, producer)->makes, product) || assignment_of(ai, producer)->tick == ai->now + 1)
        return false;
    if (!detail->queue_count) return true;
    int32_t ticks = product_price(ai->rules, detail->queue[0])->ticks;
    return !detail->stalled.refusal && ticks * (FIXED_ONE - detail->progress) / FIXED_ONE <= ai->settings->think_ticks;
}

static const ViewUnit *free_producer(const Ai *ai, Product product) {
    const AiUnits lists[] = {ai->census.buildings, ai->census.workers, ai->census.soldiers};
    for (int i = 0; i < COUNT_OF(lists); i++) {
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

/* Lists the free workers that can build the type in Ai.command_units, and returns how many. */
static int32_t list_builders(Ai *ai, int32_t type) {
    int32_t count = 0;
    FOR_UNITS(worker, ai->census.workers) {
        if (worker->order != ORDER_BUILD && worker->order != ORDER_REPAIR &&
            products_include(ai_type_of(ai, worker)->builds, type))
            ai->command_units[count++] = worker->id;
    }
    return count;
}

/* Only one building is ordered in a think, since the view does not show the last one's site yet. */
static PurchaseResult consider_building(Ai *ai, int32_t type) {
    if (!list_builders(ai, type) || ai->memory.build_tick > ai->now + 1) return PURCHASE_UNABLE;
    PurchaseResult outcome = consider(ai, type);
    if (outcome != PURCHASE_BOUGHT || ai->memory.build_tick <= ai->now) return outcome;
    take_from_budget(ai, type, ai->memory.saving);
    return PURCHASE_SAVING;
}

static PurchaseResult build(Ai *ai, int32_t type, TileBox site) {
    pay(ai, type);
    ai->memory.build_tick = ai->now + 1;
    ai_command(ai, list_builders(ai, type),
               (Command){.kind = COMMAND_BUILD,
                         .product = type,
                         .goal = site_centre(site),
                         .turned = site_is_turned(&ai->rules->types[type], site)});
    return PURCHASE_BOUGHT;
}

PurchaseResult purchase_near(Ai *ai, int32_t type, Point anchor) {
    PurchaseResult outcome = consider_building(ai, type);
    if (outcome != PURCHASE_BOUGHT) return outcome;
    TileBox site;
    if (!base_layout_place(ai, &ai->rules->types[type], anchor, &site)) {
        ai->memory.build_tick = ai->now + CRAMPED_TICKS;
        return PURCHASE_UNABLE;
    }
    return influence_is_unsafe(ai, site_centre(site)) ? PURCHASE_UNABLE : build(ai, type, site);
}

PurchaseResult purchase_depot(Ai *ai, int32_t type, int32_t field) {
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

PurchaseResult purchase(Ai *ai, Product product) {
    if (product < 0) return PURCHASE_UNABLE;
    bool is_building = !product_is_upgrade(product) && ai->rules->types[product].footprint;
    return is_building ? purchase_near(ai, product, safe_base(ai)) : make(ai, product);
}
