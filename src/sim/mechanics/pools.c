#include "sim/mechanics/pools.h"

#include "sim/economy/economy.h"
#include "sim/mechanics/modifiers.h"

Fixed pool_max(const World *world, int32_t row, int pool) {
    int32_t base = unit_type(world, row)->pool_max[pool];
    Stat stat = (Stat)(STAT_POOL_MAX + pool);
    if (base) return unit_stat(world, row, stat, NULL, base, 0, RULES_MAX_HEALTH) * FIXED_ONE;
    if (!world->rules->uses.stats[stat] || !(unit_traits(world, row) & TRAIT_MODIFIED)) return 0;
    Change given = modifiers_add_changes(world, row, stat, NULL, (Change){0});
    return int_clamp(change_apply(given, 0), 0, RULES_MAX_HEALTH) * FIXED_ONE;
}

bool pool_set(World *world, int32_t row, int pool, int64_t value) {
    int32_t *word = pool_word(world, row, pool);
    int32_t before = *word;
    if (before) *word = int_clamp(change_clamp(value), 0, pool_max(world, row, pool)) + 1;
    return *word != before;
}

bool pools_fit(World *world, int32_t row) {
    bool any = false;
    for (int pool = 0; pool < world->rules->pool_count; pool++) {
        int32_t *word = pool_word(world, row, pool);
        Fixed most = pool_max(world, row, pool);
        Change start = world->rules->pools[pool].start;
        int64_t value = *word ? *word - 1 : (int64_t)start.add * FIXED_ONE + (int64_t)most * start.percent / 100;
        *word = most ? int_clamp(change_clamp(value), 0, most) + 1 : 0;
        any |= most > 0;
    }
    return any;
}

int32_t pools_absorb(World *world, int32_t row, int32_t damage) {
    unit_status(world, row)->hurt_tick = world->counters.tick + 1;
    for (int pool = 0; pool < world->rules->pool_count; pool++) {
        int64_t share = ((int64_t)damage * world->rules->pools[pool].absorbs_percent + 50) / 100;
        int32_t taken = int_min((int32_t)share, pool_value(world, row, pool) / FIXED_ONE);
        *pool_word(world, row, pool) -= taken * FIXED_ONE;
        damage -= taken;
    }
    return damage;
}

void pools_step(World *world, int32_t row, int32_t ticks) {
    int32_t now = world->counters.tick;
    int64_t parts = TICKS_PER_SECOND / ticks;
    int64_t part = now / ticks % parts;
    for (int index = 0; index < world->rules->pool_count; index++) {
        const Pool *pool = &world->rules->pools[index];
        if (!*pool_word(world, row, index)) continue;
        int64_t rate = change_apply(unit_change(world, row, (Stat)(STAT_POOL_RATE + index), NULL), pool->rate);
        if (!rate || (rate > 0 && pool_value(world, row, index) == pool_max(world, row, index))) continue;
        int32_t hurt_tick = unit_status(world, row)->hurt_tick;
        if (rate > 0 && hurt_tick && now < hurt_tick + pool->delay_ticks) continue;
        pool_set(world, row, index, pool_value(world, row, index) + rate * (part + 1) / parts - rate * part / parts);
    }
}

static Price price_for(const World *world, int32_t row, const Price *price, const void *part) {
    return economy_changed_price(&world->economies[unit_player(world, row)], world->rules, price, NULL, part);
}

Verdict unit_can_pay(const World *world, int32_t row, const Price *price, const void *part) {
    const PlayerEconomy *economy = &world->economies[unit_player(world, row)];
    if (!price->has_cost) return price->condition ? economy_can_pay(economy, price) : (Verdict){0};
    for (int pool = 0; pool < world->rules->pool_count; pool++)
        if (pool_value(world, row, pool) < price->pool_cost[pool] * FIXED_ONE) return (Verdict){REFUSAL_POOL, pool};
    Price changed = price_for(world, row, price, part);
    return economy_can_pay(economy, &changed);
}

/* What the payment was for may have taken some of it already. */
void unit_pay(World *world, int32_t row, const Price *price, const void *part) {
    if (!price->has_cost) return;
    for (int pool = 0; pool < world->rules->pool_count; pool++)
        if (price->pool_cost[pool])
            pool_set(world, row, pool, pool_value(world, row, pool) - price->pool_cost[pool] * FIXED_ONE);
    Price changed = price_for(world, row, price, part);
    player_pay(world, unit_player(world, row), &changed);
}
