#include "view/player_economy.h"

static bool has_upgrade(const uint32_t *upgrades, Product product) {
    return upgrades[(product - FIRST_UPGRADE) / 32] >> (product - FIRST_UPGRADE) % 32 & 1;
}

bool economy_has(const PlayerEconomy *economy, Product product) {
    return product_is_upgrade(product) ? has_upgrade(economy->researched, product) : economy->finished[product] > 0;
}

static int32_t count_of(const int32_t *counts, const uint32_t *types) {
    int32_t count = 0;
    for (int word = 0; word < RULES_MAX_TYPES / 32; word++)
        for (uint32_t bits = types[word]; bits; bits &= bits - 1) count += counts[32 * word + __builtin_ctz(bits)];
    return count;
}

bool economy_answers(const PlayerEconomy *economy, const Test *test) {
    switch (test->kind) {
    case TEST_HAS: return economy_has(economy, test->subject);
    case TEST_OWNS: return count_of(economy->finished, test->types);
    case TEST_COUNT: return test_compares(test, count_of(economy->owned, test->types), 0);
    default: return test_compares(test, economy->stock[test->subject], 0);
    }
}

static bool answer(const void *economy, const Test *test) {
    return economy_answers(economy, test);
}

static int32_t first_researched(const PlayerEconomy *economy, int32_t first, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (bits_have(economy->researched, first + i)) return i;
    return 0;
}

int32_t economy_faction(const PlayerEconomy *economy, const Rules *rules) {
    return first_researched(economy, rules->first_faction, rules->faction_count);
}

int32_t economy_choice(const PlayerEconomy *economy, const Option *option) {
    return first_researched(economy, option->first_upgrade, option->choice_count);
}

/* An upgrade that raises the limit on units or on time follows from the faction and the options alone, so it counts
 * before it is gained. */
static int32_t raised(const PlayerEconomy *economy, const Rules *rules, GameLimit limit, int32_t value, int32_t most) {
    for (int32_t word = 0; 32 * word < rules->upgrade_count; word++) {
        uint32_t bits = rules->uses.raisers[word];
        if (limit == GAME_LIMIT_SUPPLY) bits &= economy->researched[word];
        for (; bits; bits &= bits - 1) {
            const Upgrade *upgrade = &rules->upgrades[32 * word + __builtin_ctz(bits)];
            const Condition *needs = limit == GAME_LIMIT_SUPPLY ? NULL : upgrade->price.condition;
            if (upgrade->raises[limit] && (!needs || test_holds(needs->root, answer, economy)))
                value = int_min(value + upgrade->raises[limit], most);
        }
    }
    return value;
}

int32_t economy_supply_cap(const PlayerEconomy *economy, const Rules *rules) {
    return raised(economy, rules, GAME_LIMIT_SUPPLY, rules->game.supply_cap, RULES_MAX_HEALTH);
}

int32_t economy_unit_limit(const PlayerEconomy *economy, const Rules *rules) {
    return raised(economy, rules, GAME_LIMIT_UNITS, rules->game.unit_limit, MAX_UNITS);
}

int32_t economy_time_limit_ticks(const PlayerEconomy *economy, const Rules *rules) {
    return raised(economy, rules, GAME_LIMIT_TICKS, rules->game.time_limit_ticks, INT32_MAX / 2);
}

Verdict economy_can_pay(const PlayerEconomy *economy, const Price *price) {
    for (int32_t i = 0; i < price->prerequisites.count; i++)
        if (!economy_has(economy, price->prerequisites.items[i]))
            return (Verdict){REFUSAL_PREREQUISITE, price->prerequisites.items[i]};
    if (price->condition && !test_holds(price->condition->root, answer, economy))
        return (Verdict){REFUSAL_CONDITION, 0};
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++)
        if (economy->stock[resource] < price->cost[resource]) return (Verdict){REFUSAL_RESOURCES, resource};
    return (Verdict){0};
}

Verdict economy_can_make(const PlayerEconomy *economy, const Rules *rules, Product product) {
    bool upgrade = product_is_upgrade(product);
    if (upgrade && (has_upgrade(economy->researched, product) || has_upgrade(economy->researching, product)))
        return (Verdict){REFUSAL_RESEARCHED, 0};
    Price price = economy_price(economy, rules, product);
    Verdict verdict = economy_can_pay(economy, &price);
    const UnitType *type = upgrade ? NULL : &rules->types[product];
    int32_t supply = type ? economy_supply_of(economy, rules, type) * economy_batch_of(economy, rules, type) : 0;
    if (!verdict.refusal && supply && economy->supply_used + supply > economy_supply_limit(economy, rules))
        verdict.refusal = REFUSAL_SUPPLY;
    return verdict;
}

Change economy_change(const PlayerEconomy *economy, const Rules *rules, const UnitType *type, Stat stat,
                      const void *part) {
    Change sum = {0};
    for (int32_t word = 0; rules->uses.stats[stat] && 32 * word < rules->upgrade_count; word++)
        for (uint32_t bits = economy->researched[word]; bits; bits &= bits - 1) {
            const Upgrade *upgrade = &rules->upgrades[32 * word + __builtin_ctz(bits)];
            if ((upgrade->boost_only.count ? parts_include(upgrade->boost_only, part) : type != NULL) &&
                (!type || condition_must_fit(upgrade->affects, type)))
                sum = change_add(sum, upgrade->boost.of[stat], 1);
        }
    return sum;
}

static int32_t changed(const PlayerEconomy *economy, const Rules *rules, const UnitType *type, Stat stat, int32_t base,
                       const void *part) {
    return rules->uses.stats[stat] ? change_apply(economy_change(economy, rules, type, stat, part), base) : base;
}

Price economy_changed_price(const PlayerEconomy *economy, const Rules *rules, const Price *price, const UnitType *type,
                            const void *part) {
    Price own = *price;
    for (int resource = 0; resource < rules->resource_count; resource++)
        own.cost[resource] =
            int_clamp(changed(economy, rules, type, (Stat)(STAT_PRICE + resource), own.cost[resource], part), 0,
                      RULES_MAX_HEALTH);
    return own;
}

Price economy_price(const PlayerEconomy *economy, const Rules *rules, Product product) {
    const UnitType *type = product_is_upgrade(product) ? NULL : &rules->types[product];
    const Upgrade *upgrade = type ? NULL : &rules->upgrades[product - FIRST_UPGRADE];
    Price price = economy_changed_price(economy, rules, product_price(rules, product), type, upgrade);
    price.ticks =
        int_clamp(changed(economy, rules, type, STAT_BUILD_TIME, price.ticks, upgrade), 1, RULES_MAX_RELOAD_TICKS);
    return price;
}

int32_t economy_supply_of(const PlayerEconomy *economy, const Rules *rules, const UnitType *type) {
    return int_clamp(changed(economy, rules, type, STAT_SUPPLY, type->supply_used, NULL), 0, RULES_MAX_HEALTH);
}

int32_t economy_batch_of(const PlayerEconomy *economy, const Rules *rules, const UnitType *type) {
    return type->footprint
               ? 1
               : int_clamp(changed(economy, rules, type, STAT_BATCH, type->batch, NULL), 1, RULES_MAX_BATCH);
}
