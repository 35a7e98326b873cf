/* Each player's resources, supply and unit counts. */
#include "sim/economy/economy.h"

#include "sim/mechanics/stats.h"

void player_count_unit(World *world, int32_t row, int sign) {
    const UnitType *type = unit_type(world, row);
    int player = unit_player(world, row);
    PlayerEconomy *economy = &world->economies[player];
    world->alive[player] += sign;
    world->vital[player] += condition_must_fit(world->rules->game.vital, type) ? sign : 0;
    economy->owned[type->index] += sign;
    economy_add_supply(economy, sign * economy_supply_of(economy, world->rules, type), 0);
    if (!unit_is_finished(world, row)) return;
    economy->finished[type - world->rules->types] += sign;
    int32_t given = change_apply(type_change(world, player, type, STAT_GIVES_SUPPLY), type->supply_given);
    economy_add_supply(economy, 0, sign * int_clamp(given, 0, RULES_MAX_HEALTH));
}

static void add_capped(int32_t *stock, int32_t amount) {
    *stock = int_min(*stock + amount, MAX_STOCK);
}

void player_pay(World *world, int player, const Price *price) {
    int32_t *stock = world->economies[player].stock;
    for (int32_t resource = 0; resource < world->rules->resource_count; resource++)
        stock[resource] = int_max(stock[resource] - price->cost[resource], 0);
}

void player_refund(World *world, int player, const Price *price, Fixed share) {
    for (int32_t resource = 0; resource < world->rules->resource_count; resource++)
        add_capped(&world->economies[player].stock[resource], price->cost[resource] * share / FIXED_ONE);
}

void player_receive(World *world, int player, int32_t resource, int32_t amount) {
    add_capped(&world->economies[player].stock[resource], amount);
    add_capped(&world->economies[player].gathered, amount);
}

void player_buy(World *world, int player, Product product) {
    Price price = economy_price(&world->economies[player], world->rules, product);
    player_pay(world, player, &price);
}

void player_refund_product(World *world, int player, Product product, Fixed share) {
    Price price = economy_price(&world->economies[player], world->rules, product);
    player_refund(world, player, &price, share);
}

int32_t unit_work_percent(const World *world, int32_t row, Product product) {
    int64_t percent = unit_rate(world, row, STAT_WORK_RATE, NULL);
    if (!world->rules->uses.stats[STAT_BUILD_TIME]) return (int32_t)percent;
    int32_t ticks = economy_price(&world->economies[unit_player(world, row)], world->rules, product).ticks;
    return (int32_t)((percent * product_price(world->rules, product)->ticks + ticks - 1) / ticks);
}

void player_announce_finished(World *world, int32_t row, Product product, UnitId maker) {
    Event event = unit_event(world, row, EVENT_FINISHED);
    event.subject = product;
    event.other = maker;
    world_report(world, event);
    add_capped(&world->economies[event.player].made, !product_is_upgrade(product));
}
