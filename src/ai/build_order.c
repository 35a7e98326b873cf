/* The build order: what to buy, in order of need. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { TOWER_PERCENT = 4, SPARE_WORKERS = 2, BASE_REACH = 12 * FIXED_ONE };

/* How good a type is for one purpose; 0 for no good. */
typedef int64_t Merit(const Ai *ai, int32_t type);

/* The type with the most merit for its cost, preferring any that can be had now; or STEP_NEVER. */
static int32_t best_buy(const Ai *ai, Merit *merit) {
    int32_t best = STEP_NEVER;
    int64_t highest = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (ai->steps[type] == STEP_NEVER) continue;
        int64_t value = merit(ai, type) * (tech_is_ready(ai, type) ? 1 << 28 : 1 << 24) / ai->ratings.worth[type];
        if (value <= highest) continue;
        highest = value;
        best = type;
    }
    return best;
}

/* Buys the product, or the next thing that it needs. */
static PurchaseResult pursue(Ai *ai, Product product) {
    return product < 0 ? PURCHASE_UNABLE : purchase(ai, ai->steps[product]);
}

static int64_t supply_merit(const Ai *ai, int32_t type) {
    return int_max(ai->rules->types[type].supply_given - ai->rules->types[type].supply_used, 0);
}

static int64_t tower_merit(const Ai *ai, int32_t type) {
    return ai->ratings.roles[type] == AI_ROLE_TOWER && ai->rules->types[type].footprint ? ai->influence.own_power[type]
                                                                                        : 0;
}

static int64_t builder_merit(const Ai *ai, int32_t type) {
    return ai->rules->types[type].builds.count;
}

/* A type that gathers what no present worker can counts for much more. */
static int64_t gatherer_merit(const Ai *ai, int32_t type) {
    ResourceSet gathers = ai->rules->types[type].gathers;
    ResourceSet fresh = gathers;
    for (int32_t other = 0; fresh && other < ai->ratings.type_count; other++)
        if (census_count(ai, other) > SPARE_WORKERS) fresh &= ~ai->rules->types[other].gathers;
    return __builtin_popcount(gathers) + 64 * __builtin_popcount(fresh);
}

static int64_t depot_merit(const Ai *ai, int32_t type) {
    int64_t kinds = __builtin_popcount(ai->rules->types[type].accepts);
    return kinds * kinds * kinds;
}

/* Counts the units, finished or coming, that have any merit. */
static int32_t count_with(const Ai *ai, Merit *merit) {
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (census_count(ai, type) && merit(ai, type)) count += census_count(ai, type);
    return count;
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
            int64_t used = (int64_t)type->supply_used * int_max(ticks / type->price.ticks, 1);
            if (used > greatest) greatest = used;
        }
        demand += greatest * ai->view->economy.finished[index];
    }
    return demand;
}

static void buy_supply(Ai *ai) {
    int32_t type = best_buy(ai, supply_merit);
    if (type < 0) return;
    int64_t given = ai->budget.supply_given;
    for (int32_t other = 0; other < ai->ratings.type_count; other++)
        given += (int64_t)ai->census.coming[other] * ai->rules->types[other].supply_given;
    int32_t lead_ticks = ai->settings->plans_supply ? ai->rules->types[type].price.ticks + 3 * SECOND : 0;
    if (given < ai->rules->game.supply_cap && given < ai->budget.supply_used + supply_demand(ai, lead_ticks))
        pursue(ai, type);
}

static int32_t max_workers(const Ai *ai) {
    return int_min(ai->settings->max_workers,
                   int_max(int_min(ai->rules->game.supply_cap, ai->rules->game.unit_limit) / 3, 1));
}

static void buy_workers(Ai *ai) {
    if (!count_with(ai, builder_merit)) pursue(ai, best_buy(ai, builder_merit));
    int32_t wanted = int_min(fields_worker_capacity(ai, false) + SPARE_WORKERS, max_workers(ai));
    while (ai->memory.field_count && count_with(ai, gatherer_merit) < wanted)
        if (pursue(ai, best_buy(ai, gatherer_merit)) != PURCHASE_BOUGHT) break;
}

/* Builds a depot at a new field when the present ones are nearly full, or nearly spent. */
static void buy_expansion(Ai *ai) {
    int32_t type = best_buy(ai, depot_merit);
    int32_t capacity = fields_worker_capacity(ai, true);
    if (type < 0 || count_with(ai, gatherer_merit) + SPARE_WORKERS < capacity * ai->settings->expand_percent / 100)
        return;
    int32_t field = fields_next(ai);
    if (field != NO_FIELD && purchase_depot(ai, type, field) == PURCHASE_UNABLE && !tech_is_ready(ai, type))
        pursue(ai, type);
}

/* Whether a purchase keeps its kind of spending within `percent` of all that was gathered. */
static bool within_budget(const Ai *ai, Product product, int64_t spent, int32_t percent) {
    return spent + price_total(product_price(ai->rules, product)) <=
               (int64_t)ai->view->economy.gathered * percent / 100 ||
           (ai->settings->spends_surplus && purchase_can_afford(ai, product, 8));
}

/* Builds a tower at the base that has the fewest; in a tie, at the one furthest from home. */
static void buy_tower(Ai *ai) {
    int32_t type = best_buy(ai, tower_merit);
    if (type < 0 || !tech_is_ready(ai, type) || ai->census.coming[type] ||
        count_with(ai, tower_merit) >= ai->settings->max_towers_per_base * count_with(ai, depot_merit) ||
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

/* Lists in Ai.weighed the worth of each type in the army, and returns how many there are. */
static int32_t weigh_army(const Ai *ai) {
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (census_count(ai, type) && ai->ratings.roles[type] != AI_ROLE_BUILDING)
            ai->weighed[count++] = (WeighedType){type, (int64_t)census_count(ai, type) * ai->ratings.worth[type] /
                                                           (ai->ratings.roles[type] == AI_ROLE_WORKER ? 4 : 1)};
    return count;
}

/* Roughly how much worth an upgrade would add to the army that weigh_army has listed. */
static int64_t upgrade_gain(const Ai *ai, const Upgrade *upgrade, int32_t army_types) {
    const Change *of = upgrade->boost.of;
    int32_t percent = (of[STAT_DAMAGE].percent + of[STAT_FIRE_RATE].percent) / 2 + of[STAT_SPEED].percent / 4 +
                      6 * int_min(of[STAT_ARMOUR].add, 10) + 8 * of[STAT_RANGE].add / FIXED_ONE;
    int64_t worth = 0;
    for (const WeighedType *own = ai->weighed; own < ai->weighed + army_types; own++)
        if (condition_must_fit(upgrade->affects, &ai->rules->types[own->type])) worth += own->weight;
    return worth * percent / 100;
}

/* The next step toward whichever new type or upgrade would add most to the army, or STEP_NEVER. */
static Product best_advance(const Ai *ai, const ArmyMix *ideal) {
    Product best = STEP_NEVER;
    int64_t highest = 0;
    int32_t army_types = weigh_army(ai);
    FOR_PRODUCTS (product, ai->rules) {
        Product step = ai->steps[product];
        if (step < 0) continue;
        int64_t gain = 0;
        if (!product_is_upgrade(product)) {
            if (step != product) gain = ai->memory.income * 4 * ideal->shares[product] / FIXED_ONE;
        } else if (!economy_has(&ai->budget, product) && !ai->census.coming[product]) {
            gain = 2 * upgrade_gain(ai, &ai->rules->upgrades[product - FIRST_UPGRADE], army_types);
        }
        gain = gain * 100 / (price_total(product_price(ai->rules, step)) + 1);
        if (gain <= highest || (gain < 100 && !purchase_can_afford(ai, step, 8))) continue;
        highest = gain;
        best = step;
    }
    return best;
}

static void buy_tech(Ai *ai, const ArmyMix *ideal) {
    Product step = best_advance(ai, ideal);
    if (step >= 0 && within_budget(ai, step, ai->memory.spent_on_tech, ai->settings->tech_percent) &&
        purchase(ai, step) == PURCHASE_BOUGHT)
        ai->memory.spent_on_tech += price_total(product_price(ai->rules, step));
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
        int64_t cost = (int64_t)price_total(product_price(ai->rules, step)) * FIXED_ONE - ideal->shares[type];
        if (cost >= lowest) continue;
        lowest = cost;
        best = step;
    }
    purchase(ai, best);
}

/* Whether some building of the player's, finished or not, could let a soldier of the type out where it is of use. */
static bool has_outlet(const Ai *ai, int32_t type) {
    if (terrain_regions_at_home(&ai->regions, &ai->rules->types[type])) return true;
    FOR_UNITS(building, ai->census.buildings) {
        if (products_include(ai_type_of(ai, building)->makes, type) && reach_can_launch_from(ai, building, type))
            return true;
    }
    return false;
}

/* Another building that makes the type, unless one is coming. */
static Product new_producer(const Ai *ai, int32_t type) {
    Product producer = STEP_NEVER;
    for (int32_t other = 0; other < ai->ratings.type_count; other++) {
        if (!products_include(ai->rules->types[other].makes, type)) continue;
        if (ai->census.coming[other]) return STEP_WAIT;
        if (tech_is_ready(ai, other) && ai->rules->types[other].footprint) producer = other;
    }
    return producer;
}

/* Works toward a soldier for the enemy's places that none of those on sale can get at, whatever the tech budget. */
static void buy_missing_reach(Ai *ai, const ArmyMix *ideal) {
    uint32_t served = 0;
    bool sells_soldiers = false;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (ai->reach.suited[type] &&
            (ai->steps[type] == STEP_WAIT || (tech_is_ready(ai, type) && has_outlet(ai, type))))
            served |= ai->reach.suited[type];
        sells_soldiers |= tech_is_ready(ai, type) && ai->ratings.roles[type] == AI_ROLE_FIGHTER;
    }
    int32_t best = STEP_NEVER;
    for (int32_t type = 0; type < ai->ratings.type_count && sells_soldiers; type++)
        if (ai->reach.suited[type] & ~served && (best < 0 || ideal->shares[type] > ideal->shares[best])) best = type;
    pursue(ai, best >= 0 && tech_is_ready(ai, best) ? new_producer(ai, best) : best);
}

static bool is_full(const Ai *ai, int32_t type) {
    const GameRules *game = &ai->rules->game;
    const Census *census = &ai->census;
    return ai->budget.supply_used + ai->rules->types[type].supply_used > game->supply_cap ||
           census->soldiers.count + census->workers.count + census->buildings.count >= game->unit_limit;
}

/* At the game's limit, a soldier who can never get at the enemy gives its place to one who can. Another may give its
 * place to the first of a type that goes where it cannot. */
static void make_room_for_attackers(Ai *ai, const ArmyMix *mix) {
    uint32_t wanted = 0;
    uint32_t covered = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (census_count(ai, type)) covered |= ai->reach.suited[type];
        if (mix->shares[type] && is_full(ai, type) && purchase_can_afford(ai, type, 2))
            wanted |= ai->reach.suited[type];
    }
    if (!wanted || ai_is_invaded(ai)) return;
    FOR_UNITS(soldier, ai->census.soldiers) {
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
    if (pressed && ai_is_invaded(ai)) army_mix_buy_soldiers(ai, &mix);
    buy_workers(ai);
    buy_first_factory(ai, &ideal);
    buy_missing_reach(ai, &ideal);
    make_room_for_attackers(ai, &mix);
    if (pressed) army_mix_buy_soldiers(ai, &mix);
    purchase(ai, scouting_wanted(ai));
    if (ai->census.soldiers.count >= 3 * count_with(ai, depot_merit) || ai->now > 5 * MINUTE) buy_expansion(ai);
    buy_tech(ai, &ideal);
    buy_tower(ai);
    army_mix_buy_factories(ai, &mix);
    army_mix_buy_soldiers(ai, &mix);
}
