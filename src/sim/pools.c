#include "sim/pools.h"

#include "sim/combat/combat.h"
#include "sim/orders.h"
#include "sim/units.h"

enum {
    MOST_SHOTS = 8 * MAX_UNITS,
    FEWEST_SHOTS_FOR_A_UNIT = 2,
    QUEUED_ORDERS_FOR_A_UNIT = 8,
    SPARE_ORDERS = 16384,
    MOST_MOVE_GROUPS = 1 << 16,
    SPARE = 64, /* shots and move groups, which outlast their units */
};

/* Every upgrade and modifier that could make a type fire farther or faster, all at once. */
static Boost best_boost(const Rules *rules, const UnitType *type) {
    Boost best = {0};
    for (const Upgrade *upgrade = rules->upgrades; upgrade < rules->upgrades + rules->upgrade_count; upgrade++) {
        if (!(upgrade->affects & type->tags)) continue;
        best.range += int_max(upgrade->boost.range, 0);
        best.fire_rate_percent += int_max(upgrade->boost.fire_rate_percent, 0);
    }
    for (int32_t i = 0; i < rules->modifier_count; i++)
        best.fire_rate_percent += int_max(rules->modifiers[i].boost.fire_rate_percent, 0);
    return best;
}

/* The most shots that any one unit of these rules can have in flight. */
static int32_t shots_for_a_unit(const Rules *rules) {
    const UnitType *end = rules->types + rules->type_count;
    Fixed widest = 0;
    for (const UnitType *type = rules->types; type < end; type++) widest = int_max(widest, type->radius);
    int32_t most = FEWEST_SHOTS_FOR_A_UNIT;
    for (const UnitType *type = rules->types; type < end; type++) {
        if (!type->weapon) continue;
        Boost best = best_boost(rules, type);
        Fixed farthest = type->radius + int_min(type->weapon->range + best.range, RULES_MAX_RANGE) + widest;
        int32_t reload = weapon_reload_ticks(type->weapon, 100 + int_min(best.fire_rate_percent, RULES_MAX_PERCENT));
        most = int_max(most, weapon_flight_ticks(type->weapon, farthest) / reload + 1);
    }
    return most;
}

void pools_init(World *world, StoredLengths stored) {
    int32_t shots = int_min(shots_for_a_unit(world->rules), MOST_SHOTS / int_max(world->capacity, 1));
    int32_t move_groups = int_min(world->capacity, MOST_MOVE_GROUPS - 1 - PLAYER_NUMBERS * SPARE);
    world->shot_capacity = stored.shots;
    /* Entry 0 of these two is unused. */
    world->order_capacity = stored.orders + 1;
    world->order_count = world->move_group_count = 1;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        int32_t slots = world_slots_of(world, player);
        if (!slots) continue;
        Quotas *quotas = &world->quotas[player];
        quotas->shots.limit = shots * slots + SPARE;
        quotas->orders.limit = int_min(MAX_QUEUED_ORDERS * slots, QUEUED_ORDERS_FOR_A_UNIT * slots + SPARE_ORDERS);
        quotas->move_groups.limit = (int32_t)((int64_t)move_groups * slots / world->capacity) + SPARE;
        world->shot_capacity += quotas->shots.limit;
        world->order_capacity += quotas->orders.limit;
    }
    world->move_group_capacity = move_groups + 1 + PLAYER_NUMBERS * SPARE;
    world->shots = ARENA_ARRAY(&world->arena, Shot, world->shot_capacity);
    world->orders = ARENA_ARRAY(&world->arena, UnitOrder, world->order_capacity);
    world->move_groups = ARENA_ARRAY(&world->arena, MoveGroup, world->move_group_capacity);
}

void pools_count(World *world) {
    Quotas *quotas = world->quotas;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        quotas[player].shots.used = quotas[player].orders.used = quotas[player].move_groups.used = 0;
    for (int32_t i = 0; i < world->shot_count; i++) quotas[world->shots[i].player].shots.used++;
    for (int32_t i = 0; i < world->move_group_count; i++)
        if (world->move_groups[i].layer) quotas[world->move_groups[i].player].move_groups.used++;
    for (int32_t row = 0; row < world->units.row_count; row++)
        for (int32_t entry = unit_order(world, row)->next; entry; entry = world->orders[entry].next)
            quotas[unit_player(world, row)].orders.used++;
}
