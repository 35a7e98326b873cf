/* Each player's resources, supply and unit counts, and the stats that its upgrades give its units. */
#include "sim/economy/economy.h"

#include "sim/movement/terrain_speeds.h"
#include "sim/units.h"

void player_count_unit(World *world, int32_t row, int sign) {
    const UnitType *type = unit_type(world, row);
    int player = unit_player(world, row);
    PlayerEconomy *economy = &world->economies[player];
    world->alive[player] += sign;
    world->vital[player] += type->tags & world->rules->game.vital ? sign : 0;
    economy_add_supply(economy, sign * type->supply_used, 0);
    if (!unit_is_finished(world, row)) return;
    economy->finished[type - world->rules->types] += sign;
    economy_add_supply(economy, 0, sign * type->supply_given);
}

static void add_capped(int32_t *stock, int32_t amount) {
    *stock = int_min(*stock + amount, MAX_STOCK);
}

void player_pay(World *world, int player, const Price *price) {
    for (int32_t resource = 0; resource < world->rules->resource_count; resource++)
        world->economies[player].stock[resource] -= price->cost[resource];
}

void player_refund(World *world, int player, const Price *price, Fixed share) {
    for (int32_t resource = 0; resource < world->rules->resource_count; resource++)
        add_capped(&world->economies[player].stock[resource], price->cost[resource] * share / FIXED_ONE);
}

void player_receive(World *world, int player, int32_t resource, int32_t amount) {
    add_capped(&world->economies[player].stock[resource], amount);
    add_capped(&world->economies[player].gathered, amount);
}

static int32_t spared_by(const Weapon *weapon) {
    Tags hits = weapon ? weapon->hits : 0;
    return SEEN_INERT | (hits & TAG_GROUND ? 0 : SEEN_ON_GROUND) | (hits & TAG_AIR ? 0 : SEEN_IN_AIR);
}

/* The grid keeps some sizes of unit further from a wall than their radius, and they must still be able to strike it. */
static Fixed wall_range(const UnitType *type, Fixed range) {
    if (type->footprint) return range - type->radius;
    Fixed nearest = nav_wall_margin(type->radius) + (nav_size_for(type->radius) - 1) * FIXED_HALF;
    return int_max(range, nearest + FIXED_ONE / 16);
}

void player_apply_upgrades(World *world, int player) {
    for (int32_t index = 0; index < world->rules->type_count; index++) {
        const UnitType *type = &world->rules->types[index];
        int32_t kind = field_of(unit_body(world, index, player), BODY_KIND);
        Boost boost = world->boosts[kind] = economy_boost(&world->economies[player], world->rules, type);
        int32_t *words = &world->units.types[(ptrdiff_t)kind * TYPE_WORDS];
        words[TYPE_RANGE] =
            type->radius + (type->weapon ? int_clamp(type->weapon->range + boost.range, 0, RULES_MAX_RANGE) : 0);
        words[TYPE_HALF_WIDTH] = type->footprint_width * FIXED_HALF;
        words[TYPE_HALF_DEPTH] = type->footprint_depth * FIXED_HALF;
        words[TYPE_WALL_RANGE] = wall_range(type, words[TYPE_RANGE]);
        words[TYPE_SIGHT] = type->sight * FIXED_ONE;
        words[TYPE_LEASH] = type->leash;
        words[TYPE_LAYER] = type_layer(type);
        words[TYPE_WALL_MARGIN] = nav_wall_margin(type->radius);
        words[TYPE_STIFFNESS] = 64 * FIXED_ONE / (type->radius * 2 / 3);
        words[TYPE_SPARES] = spared_by(type->weapon);
        words[TYPE_ARMOUR] = type->armour + boost.armour;
        terrain_speeds_of(type, words + TYPE_TERRAIN_SPEEDS);
        words[TYPE_TAGS] = (int32_t)type->tags;
    }
}

void player_announce_finished(World *world, int32_t row, Product product) {
    Event event = unit_event(world, row, EVENT_FINISHED);
    event.subject = product;
    world_report(world, event);
    add_capped(&world->economies[event.player].made, !product_is_upgrade(product));
}
