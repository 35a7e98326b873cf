#include "view/player_economy.h"

static bool has_upgrade(const uint32_t *upgrades, Product product) {
    return upgrades[(product - FIRST_UPGRADE) / 32] >> (product - FIRST_UPGRADE) % 32 & 1;
}

bool economy_has(const PlayerEconomy *economy, Product product) {
    return product_is_upgrade(product) ? has_upgrade(economy->researched, product) : economy->finished[product] > 0;
}

Verdict economy_can_pay(const PlayerEconomy *economy, const Price *price) {
    for (int32_t i = 0; i < price->prerequisites.count; i++)
        if (!economy_has(economy, price->prerequisites.items[i]))
            return (Verdict){REFUSAL_PREREQUISITE, price->prerequisites.items[i]};
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++)
        if (economy->stock[resource] < price->cost[resource]) return (Verdict){REFUSAL_RESOURCES, resource};
    return (Verdict){0};
}

Verdict economy_can_make(const PlayerEconomy *economy, const Rules *rules, Product product) {
    bool upgrade = product_is_upgrade(product);
    if (upgrade && (has_upgrade(economy->researched, product) || has_upgrade(economy->researching, product)))
        return (Verdict){REFUSAL_RESEARCHED, 0};
    Verdict verdict = economy_can_pay(economy, product_price(rules, product));
    int32_t supply = upgrade ? 0 : rules->types[product].supply_used;
    if (!verdict.refusal && supply && economy->supply_used + supply > economy_supply_limit(economy, rules))
        verdict.refusal = REFUSAL_SUPPLY;
    return verdict;
}

Boost economy_boost(const PlayerEconomy *economy, const Rules *rules, const UnitType *type) {
    Boost boost = {0};
    for (int32_t word = 0; 32 * word < rules->upgrade_count; word++)
        for (uint32_t bits = economy->researched[word]; bits; bits &= bits - 1) {
            const Upgrade *upgrade = &rules->upgrades[32 * word + __builtin_ctz(bits)];
            if (upgrade->affects & type->tags) boost = boost_add(boost, upgrade->boost);
        }
    return boost;
}

Boost boost_add(Boost a, Boost b) {
    return (Boost){a.damage_percent + b.damage_percent, a.fire_rate_percent + b.fire_rate_percent,
                   a.speed_percent + b.speed_percent, a.armour + b.armour, a.range + b.range};
}
