/* The build order: what to buy, in order of need. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/military.h"
#include "ai/reach.h"

/* As the purpose of a Merit: any, and all resources. */
enum { ANY = (1 << RULES_MAX_RESOURCES) - 1 };
enum { TOWER_PERCENT = 4, AGE_PERCENT = 10, SPARE_WORKERS = 2, BASE_REACH = 12 * FIXED_ONE };

static int32_t supply_given_by(const Ai *ai, int32_t index) {
    const UnitType *type = &ai->rules->types[index];
    if (!ai->rules->uses.stats[STAT_GIVES_SUPPLY]) return type->supply_given;
    return change_apply(economy_change(&ai->budget, ai->rules, type, STAT_GIVES_SUPPLY, NULL), type->supply_given);
}

/* A morph gives only what it adds to the type before it. */
static int64_t supply_merit(const Ai *ai, int32_t type, uint32_t purpose) {
    (void)purpose;
    int32_t before = ai->conversions[type] ? supply_given_by(ai, ai->conversions[type]->caster) : 0;
    return int_max(supply_given_by(ai, type) - before - ai->rules->types[type].supply_used, 0);
}

/* A building whose cargo fires counts as if half full of the army's average soldier. */
static int64_t tower_merit(const Ai *ai, int32_t index, uint32_t purpose) {
    (void)purpose;
    const UnitType *type = &ai->rules->types[index];
    if (ai->ratings.roles[index] != AI_ROLE_TOWER || !type->footprint) return 0;
    int64_t soldier = ai->influence.own_army / int_max(ai->census.soldiers.count, 1);
    return ai->influence.own_power[index] + (type->cargo_fires ? int_min(type->capacity, 16) * soldier / 2 + 1 : 0);
}

static int64_t builder_merit(const Ai *ai, int32_t type, uint32_t purpose) {
    (void)purpose;
    return ai->rules->types[type].builds.count;
}

/* A type that gathers what no present worker can counts for much more. */
static int64_t gatherer_merit(const Ai *ai, int32_t type, uint32_t resources) {
    ResourceSet gathers = ai->rules->types[type].gathers & resources;
    if (fishing_is_boat(ai, &ai->rules->types[type])) return 0;
    ResourceSet fresh = gathers;
    for (int32_t other = 0; fresh && other < ai->ratings.type_count; other++)
        if (census_count(ai, other) > SPARE_WORKERS) fresh &= ~ai->rules->types[other].gathers;
    return __builtin_popcount(gathers) + 64 * __builtin_popcount(fresh);
}

/* A morph stays where it is, so it is no new depot. */
int64_t build_order_depot_merit(const Ai *ai, int32_t type, uint32_t resources) {
    if (ai->conversions[type] && !census_count(ai, type)) return 0;
    int64_t kinds = __builtin_popcount(ai->rules->types[type].accepts & resources);
    return kinds * kinds * kinds;
}

/* The supply that the player's producers could use up in `ticks`. */
static int64_t supply_demand(const Ai *ai, int32_t ticks) {
    int64_t demand = 0;
    for (int32_t index = 0; index < ai->ratings.type_count; index++) {
        if (!ai->view->economy.finished[index]) continue;
        Products makes = ai->rules->types[index].makes;
        int64_t greatest = 0;
        for (int32_t i = 0; i < makes.count; i++) {
            if (product_is_upgrade(makes.items[i]) || !tech_is_ready(ai, makes.items[i])) continue;
            const UnitType *type = &ai->rules->types[makes.items[i]];
            int64_t used = (int64_t)type->supply_used * economy_batch_of(&ai->budget, ai->rules, type) *
                           int_max(ticks / type->price.ticks, 1);
            if (used > greatest) greatest = used;
        }
        demand += greatest * ai->view->economy.finished[index];
    }
    return demand;
}

static void buy_supply(Ai *ai) {
    int32_t type = shopping_best(ai, supply_merit, ANY);
    if (type < 0) return;
    int64_t given = ai->budget.supply_given;
    for (int32_t other = 0; other < ai->ratings.type_count; other++)
        given += (int64_t)ai->census.coming[other] * (ai->census.coming[other] ? supply_given_by(ai, other) : 0);
    int32_t lead_ticks = ai->settings->plans_supply ? ai->rules->types[type].price.ticks + 3 * SECOND : 0;
    /* Crowds hold builders up. */
    if (ai_buys_squads(ai)) lead_ticks *= 3;
    if (given < ai->supply_cap && given < ai->budget.supply_used + supply_demand(ai, lead_ticks))
        shopping_pursue(ai, type);
}

int32_t build_order_max_workers(const Ai *ai) {
    return int_min(ai->settings->max_workers, int_max(int_min(ai->supply_cap, ai->unit_limit) / 3, 1));
}

static void buy_workers(Ai *ai) {
    if (!shopping_count(ai, builder_merit, ANY)) shopping_pursue(ai, shopping_best(ai, builder_merit, ANY));
    int32_t wanted = int_min(fields_worker_capacity(ai, false) + SPARE_WORKERS, build_order_max_workers(ai));
    while (ai->memory.field_count && shopping_count(ai, gatherer_merit, ANY) < wanted)
        if (shopping_pursue(ai, shopping_best(ai, gatherer_merit, ANY)) != PURCHASE_BOUGHT) break;
}

/* Builds a depot at a new field when the present ones are nearly full, or nearly spent. */
static void buy_expansion(Ai *ai) {
    int32_t capacity = fields_worker_capacity(ai, true);
    if (shopping_count(ai, gatherer_merit, ANY) + SPARE_WORKERS < capacity * ai->settings->expand_percent / 100) return;
    int32_t field = fields_next(ai, ANY);
    if (field == NO_FIELD) return;
    ResourceSet wanted = 0;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        if (ai->field_states[field].lasting_capacity[resource]) wanted |= 1U << resource;
    int32_t type = shopping_best(ai, build_order_depot_merit, wanted & ~ai->field_states[field].claimed);
    if (type < 0)
        ai->memory.fields[field].retry_tick = ai->now + MINUTE;
    else if (purchase_depot(ai, type, field) == PURCHASE_UNABLE && !tech_is_ready(ai, type))
        shopping_pursue(ai, type);
}

static int32_t cost_of(const Ai *ai, Product product) {
    Price price = purchase_price(ai, product);
    return price_total(&price);
}

/* Whether a purchase keeps its kind of spending within `percent` of all that was gathered. */
static bool within_budget(const Ai *ai, Product product, int64_t spent, int32_t percent) {
    return spent + cost_of(ai, product) <= (int64_t)ai->view->economy.gathered * percent / 100 ||
           (ai->settings->spends_surplus && purchase_can_afford(ai, product, 8));
}

/* A camp that takes only some resources counts as that part of a base. */
static int32_t count_bases(const Ai *ai) {
    ResourceSet all = 0;
    int32_t kinds = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        all |= ai->rules->types[type].accepts;
        kinds += census_count(ai, type) * __builtin_popcount(ai->rules->types[type].accepts);
    }
    return all ? kinds / __builtin_popcount(all) : 0;
}

/* Builds a tower at the base that has the fewest; in a tie, at the one furthest from home. */
static void buy_tower(Ai *ai) {
    int32_t type = shopping_best(ai, tower_merit, ANY);
    if (type < 0 || !tech_is_ready(ai, type) || ai->census.coming[type] ||
        shopping_count(ai, tower_merit, ANY) >= ai->settings->max_towers_per_base * count_bases(ai) ||
        !within_budget(ai, type, ai->memory.spent_on_towers, TOWER_PERCENT))
        return;
    const ViewUnit *best = NULL;
    int32_t lowest = INT32_MAX;
    FOR_UNITS(depot, ai->census.buildings) {
        if (!ai_type_of(ai, depot)->accepts) continue;
        int32_t towers = 0;
        FOR_UNITS(tower, ai->census.buildings) {
            towers += ai->ratings.roles[tower->type] == AI_ROLE_TOWER && point_within(tower->at, depot->at, BASE_REACH);
        }
        int32_t cost = towers * MAX_MAP_SIDE - walk_distance_at(&ai->ground, depot->at);
        if (cost >= lowest) continue;
        lowest = cost;
        best = depot;
    }
    if (!best) return;
    Point front = point_add(best->at, point_scale(point_unit(point_sub(scouting_front(ai), best->at)), 4 * FIXED_ONE));
    if (purchase_near(ai, type, walk_distance_clamp(&ai->ground, front)) == PURCHASE_BOUGHT)
        ai->memory.spent_on_towers += ai->ratings.worth[type];
}

/* The next step toward whichever new type or upgrade would add most to the army, or STEP_NEVER. */
static Product best_advance(const Ai *ai, const ArmyMix *ideal) {
    Product best = STEP_NEVER;
    int64_t highest = 0;
    int32_t holdings = upgrade_list_holdings(ai);
    /* What there will be to spend on a new type: two minutes' income, or the stock if that is more. */
    int64_t funds = 0;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) funds += ai->budget.stock[resource];
    if (funds < ai->memory.income * 4) funds = ai->memory.income * 4;
    FOR_PRODUCTS (product, ai->rules) {
        Product step = ai->steps[product];
        if (step < 0) continue;
        int64_t gain = 0;
        if (!product_is_upgrade(product)) {
            if (step != product) gain = funds * ideal->shares[product] / FIXED_ONE;
        } else if (!economy_has(&ai->budget, product) && !ai->census.coming[product]) {
            gain = 2 * upgrade_worth(ai, product, holdings);
        }
        if (gain <= 0) continue;
        gain = gain * 100 / (cost_of(ai, step) + 1);
        if (gain <= highest || (gain < 100 && !purchase_can_afford(ai, step, 8))) continue;
        highest = gain;
        best = step;
    }
    return best;
}

/* Whether the product is an upgrade that some type waits for, as an age is. */
static bool opens_types(const Ai *ai, Product product) {
    for (int32_t type = 0; type < ai->ratings.type_count && product_is_upgrade(product); type++)
        if (ai->steps[type] == product) return true;
    return false;
}

/* Even an opponent that hardly researches moves on through the ages. */
static void buy_tech(Ai *ai, const ArmyMix *ideal) {
    Product step = best_advance(ai, ideal);
    if (step < 0) return;
    int32_t percent = int_max(ai->settings->tech_percent, opens_types(ai, step) ? AGE_PERCENT : 0);
    if (within_budget(ai, step, ai->memory.spent_on_tech, percent) && purchase(ai, step) == PURCHASE_BOUGHT)
        ai->memory.spent_on_tech += cost_of(ai, step);
}

/* Takes the cheapest step toward making any soldier at all. */
static void buy_first_factory(Ai *ai, const ArmyMix *ideal) {
    Product best = STEP_NEVER;
    int64_t lowest = INT64_MAX;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        Product step = ai->steps[type];
        if (ai->ratings.roles[type] != AI_ROLE_FIGHTER || step == STEP_NEVER ||
            (!ai->reach.suited[type] && !terrain_regions_at_home(&ai->regions, &ai->rules->types[type])))
            continue;
        if (step == type || step == STEP_WAIT) return;
        int64_t cost = (int64_t)cost_of(ai, step) * FIXED_ONE - ideal->shares[type];
        if (cost >= lowest) continue;
        lowest = cost;
        best = step;
    }
    purchase(ai, best);
}

/* Works toward a soldier for the enemy's places that none of those on sale can get at, whatever the tech budget. */
static void buy_missing_reach(Ai *ai, const ArmyMix *ideal) {
    uint32_t served = 0;
    bool sells_soldiers = false;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (ai->reach.suited[type] &&
            (ai->steps[type] == STEP_WAIT || (tech_is_ready(ai, type) && shopping_has_outlet(ai, type))))
            served |= ai->reach.suited[type];
        sells_soldiers |= tech_is_ready(ai, type) && ai->ratings.roles[type] == AI_ROLE_FIGHTER;
    }
    int32_t best = STEP_NEVER;
    for (int32_t type = 0; type < ai->ratings.type_count && sells_soldiers; type++)
        if (ai->reach.suited[type] & ~served && (best < 0 || ideal->shares[type] > ideal->shares[best])) best = type;
    shopping_pursue(ai, best >= 0 && tech_is_ready(ai, best) ? shopping_new_producer(ai, best) : best);
}

/* At the game's limit, a soldier who can never get at the enemy gives its place to one who can. Another may give its
 * place to the first of a type that goes where it cannot. */
static void make_room_for_attackers(Ai *ai, const ArmyMix *mix) {
    uint32_t wanted = 0;
    uint32_t covered = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (census_count(ai, type)) covered |= ai->reach.suited[type];
        if (mix->shares[type] && purchase_can_afford(ai, type, 2) && census_is_at_cap(ai, type))
            wanted |= ai->reach.suited[type];
    }
    if (!wanted || ai_is_invaded(ai)) return;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (ai->ratings.roles[soldier->type] == AI_ROLE_SPECIALIST || soldier->detail->cargo) continue;
        if (!(wanted & ~covered) && (!reach_is_stranded(ai, soldier) || ai->reach.suited[soldier->type])) continue;
        ai_command_one(ai, soldier->id, (Command){.kind = COMMAND_DEMOLISH});
        return;
    }
}

void build_order_decide(Ai *ai) {
    purchase_begin(ai);
    ArmyMix ideal = army_mix_choose(ai, false);
    ArmyMix mix = army_mix_choose(ai, true);
    /* When the player is outgunned, soldiers come before growth. */
    bool pressed = ai->influence.enemy_army > ai->influence.own_army * (ai_is_invaded(ai) ? 2 : 3) / 2;

    if (!fields_worker_capacity(ai, true)) buy_expansion(ai);
    buy_supply(ai);
    income_buy_farms(ai);
    detection_buy(ai);
    if (pressed && ai_is_invaded(ai)) army_mix_buy_soldiers(ai, &mix);
    buy_workers(ai);
    income_buy_camps(ai);
    if (!pressed || !ai->memory.income) income_buy_yielders(ai);
    buy_first_factory(ai, &ideal);
    buy_missing_reach(ai, &ideal);
    ferry_buy(ai);
    make_room_for_attackers(ai, &mix);
    if (pressed) army_mix_buy_soldiers(ai, &mix);
    purchase(ai, scouting_wanted(ai));
    if (ai->census.soldiers.count >= 3 * shopping_count(ai, build_order_depot_merit, ANY) || ai->now > 5 * MINUTE)
        buy_expansion(ai);
    fishing_buy(ai);
    buy_tech(ai, &ideal);
    buy_tower(ai);
    army_mix_buy_factories(ai, &mix);
    army_mix_buy_soldiers(ai, &mix);
}
