#include "ai/purchase.h"

#include "ai/base_layout.h"
#include "ai/influence.h"
#include "ai/tech.h"

enum { RETRY_TICKS = 40 * SECOND, CRAMPED_TICKS = 10 * SECOND };

void purchase_begin(Ai *ai) {
    AiMemory *memory = &ai->memory;
    ai->purse = ai->view->economy;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        memory->appetite[resource] -= (memory->appetite[resource] * ai->skill->think_ticks + MINUTE / 2) / MINUTE;
        memory->saving[resource] = 0;
    }
    memory->income += ai->purse.gathered - memory->gathered - memory->income * ai->skill->think_ticks / (MINUTE / 2);
    memory->gathered = ai->purse.gathered;
}

bool purchase_can_afford(const Ai *ai, Product product, int32_t times) {
    const Price *price = product_price(ai->rules, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (ai->purse.stock[resource] < (int64_t)price->cost[resource] * times) return false;
    return true;
}

static void take_from_purse(Ai *ai, Product product, int64_t *account) {
    const Price *price = product_price(ai->rules, product);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        ai->purse.stock[resource] = int_max(ai->purse.stock[resource] - price->cost[resource], 0);
        account[resource] += price->cost[resource];
    }
}

/* PURCHASE_BOUGHT here means that it can be. */
static PurchaseResult consider(Ai *ai, Product product) {
    if (!tech_is_ready(ai, product)) return PURCHASE_UNABLE;
    Refusal refusal = economy_can_make(&ai->purse, ai->rules, product).refusal;
    if (refusal != REFUSAL_RESOURCES) return refusal ? PURCHASE_UNABLE : PURCHASE_BOUGHT;
    take_from_purse(ai, product, ai->memory.saving);
    return PURCHASE_SAVING;
}

static void pay(Ai *ai, Product product) {
    take_from_purse(ai, product, ai->memory.appetite);
    if (!product_is_upgrade(product)) ai->purse.supply_used += ai->rules->types[product].supply_used;
    ai->census.coming[product]++;
}

/* Money in a queue does nothing, so a maker gets its next product only just before it needs it. */
static bool is_free_to_make(const Ai *ai, const AiUnit *maker, Product product) {
    const ViewDetail *detail = maker->detail;
    if (!maker->finished || detail->queue_count > 1 || !products_include(piece_type(ai, maker)->makes, product) ||
        ai->memory.duties[unit_slot(maker->id)].tick == ai->now + 1)
        return false;
    if (!detail->queue_count) return true;
    int32_t ticks = product_price(ai->rules, detail->queue[0])->ticks;
    return !detail->stalled.refusal && ticks * (FIXED_ONE - detail->progress) / FIXED_ONE <= ai->skill->think_ticks;
}

static const AiUnit *free_maker(const Ai *ai, Product product) {
    const AiUnits lists[] = {ai->census.buildings, ai->census.workers, ai->census.soldiers};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH_PIECE(maker, lists[i]) {
            if (piece_type(ai, maker)->makes.count && is_free_to_make(ai, maker, product)) return maker;
        }
    }
    return NULL;
}

static PurchaseResult make(Ai *ai, Product product) {
    const AiUnit *maker = free_maker(ai, product);
    PurchaseResult outcome = maker ? consider(ai, product) : PURCHASE_UNABLE;
    if (outcome != PURCHASE_BOUGHT) return outcome;
    pay(ai, product);
    ai->memory.duties[unit_slot(maker->id)].tick = ai->now + 1;
    ai_command_one(ai, maker->id, (Command){.kind = COMMAND_MAKE, .product = product, .count = 1});
    return PURCHASE_BOUGHT;
}

/* Into Ai.named. */
static int32_t name_builders(Ai *ai, int32_t type) {
    int32_t count = 0;
    EACH_PIECE(worker, ai->census.workers) {
        if (worker->order != ORDER_BUILD && worker->order != ORDER_REPAIR &&
            products_include(piece_type(ai, worker)->builds, type))
            ai->named[count++] = worker->id;
    }
    return count;
}

/* One building in a thought, since the view does not show the last one's site yet. */
static PurchaseResult consider_building(Ai *ai, int32_t type) {
    if (!name_builders(ai, type) || ai->memory.build_tick > ai->now + 1) return PURCHASE_UNABLE;
    PurchaseResult outcome = consider(ai, type);
    if (outcome != PURCHASE_BOUGHT || ai->memory.build_tick <= ai->now) return outcome;
    take_from_purse(ai, type, ai->memory.saving);
    return PURCHASE_SAVING;
}

static PurchaseResult build(Ai *ai, int32_t type, Point place) {
    pay(ai, type);
    ai->memory.build_tick = ai->now + 1;
    ai_command(ai, name_builders(ai, type), (Command){.kind = COMMAND_BUILD, .product = type, .goal = place});
    return PURCHASE_BOUGHT;
}

PurchaseResult purchase_near(Ai *ai, int32_t type, Point anchor) {
    PurchaseResult outcome = consider_building(ai, type);
    if (outcome != PURCHASE_BOUGHT) return outcome;
    Point place;
    if (!base_layout_place(ai, &ai->rules->types[type], anchor, &place)) {
        ai->memory.build_tick = ai->now + CRAMPED_TICKS;
        return PURCHASE_UNABLE;
    }
    return influence_is_unsafe(ai, place) ? PURCHASE_UNABLE : build(ai, type, place);
}

PurchaseResult purchase_depot(Ai *ai, int32_t type, int32_t field) {
    PurchaseResult outcome = consider_building(ai, type);
    if (outcome != PURCHASE_BOUGHT) return outcome;
    /* The place may turn out to be taken or guarded, and then the next try should be elsewhere. */
    ai->memory.fields[field].retry_tick = ai->now + RETRY_TICKS;
    Point place;
    return base_layout_place_depot(ai, &ai->rules->types[type], field, &place) ? build(ai, type, place)
                                                                               : PURCHASE_UNABLE;
}

/* The safe depot that is nearest to home. */
static Point safe_base(const Ai *ai) {
    const AiUnit *best = NULL;
    EACH_PIECE(depot, ai->census.buildings) {
        if (piece_type(ai, depot)->accepts && !influence_is_unsafe(ai, depot->at) &&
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
