#include "sim/persist/validation.h"

#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/gates.h"
#include "sim/orders.h"

static bool between(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool move_group_is_valid(const World *world, const MoveGroup *group) {
    if (!group->layer) return !group->field && !group->flows && !group->walled;
    return world->layers[group->layer] && group->field <= world->field_count && (group->field || !group->flooded);
}

static bool is_site(const World *world, int32_t type, Fixed x, Fixed z, bool turned) {
    if (!between(type, 0, world->rules->type_count - 1) || !world->rules->types[type].footprint) return false;
    TileBox box = site_box(&world->rules->types[type], (Point){x, z}, turned);
    return point_equal(site_centre(box), (Point){x, z}) &&
           site_fits(world->terrain, NULL, &world->rules->types[type], box);
}

static bool work_fits(const World *world, const UnitType *type, const UnitOrder *order) {
    if (order->kind == ORDER_CAST) return between(order->subject, 0, world->rules->ability_count - 1);
    if (order->kind == ORDER_ENTER || order->kind == ORDER_UNLOAD) return world->cargo;
    if (!(type_traits(type) & TRAIT_WORKER)) return false;
    if (order->kind == ORDER_REPAIR)
        return type->repair_per_second && between(order->subject, 0, world->rules->type_count - 1);
    return type->speed && is_site(world, order->subject, order->goal_x, order->goal_z, order->turned);
}

static bool may_be_armed(const World *world, const UnitType *type) {
    return type->weapon || world->rules->uses.granted_weapons;
}

bool validation_order_fits(const World *world, int32_t row, const UnitOrder *order) {
    const UnitType *type = unit_type(world, row);
    int32_t move_group = field_of(order->move_group, MOVE_GROUP_INDEX);
    if (order_has(order->kind, ORDER_IS_JOB) ? !work_fits(world, type, order) || move_group
                                             : !order_has(order->kind, ORDER_RESTS | ORDER_TRAVELS) &&
                                                   !(order->kind == ORDER_INSIDE && order == unit_order(world, row)))
        return false;
    return (may_be_armed(world, type) || !order_has(order->kind, ORDER_PURSUES)) &&
           move_group < world->move_group_count &&
           (!move_group || (world->move_groups[move_group].layer == type_layer(type) && type->speed &&
                            world->move_groups[move_group].team == unit_team(world, row))) &&
           field_of(order->move_group, MOVE_GROUP_SPEED) <= type->speed;
}

static bool production_is_valid(const World *world, const UnitType *type, const ProductionQueue *production) {
    for (int32_t place = 0; place < production->count; place++)
        if (!products_include(type->makes, production->items[place] & ~ITEM_UNPAID)) return false;
    const Price *price = production->count ? product_price(world->rules, production->items[0] & ~ITEM_UNPAID) : NULL;
    if (production->progress > (price ? price->ticks : 0)) return false;
    /* Why a queue is stalled is worked out again in the next tick, and only a view can come before that. */
    int32_t refusal = production->stalled % 256;
    int32_t lacking = production->stalled / 256;
    if (refusal == REFUSAL_PREREQUISITE) return price && products_include(price->prerequisites, lacking);
    return refusal < REFUSAL_COUNT && lacking < int_max(world->rules->resource_count, 1);
}

static bool economy_is_valid(const World *world, int32_t row) {
    const UnitType *type = unit_type(world, row);
    int32_t slot = unit_slot_at(world, row);
    const Structure *structure = &world->structures[slot];
    return production_is_valid(world, type, &world->productions[slot]) &&
           structure->unbuilt <= (type->footprint ? type->price.ticks : 0) && structure->amount <= type->deposit.amount;
}

static bool footprint_is_valid(const World *world, int32_t row) {
    Point at = unit_at(world, row);
    return unit_plane(world, row) != PLANE_FOOTPRINT ||
           (is_site(world, field_of(world->units.body[row], BODY_TYPE), at.x, at.z, unit_is_turned(world, row)) &&
            unit_steering(world, row) == STEER_NONE);
}

/* Whether a row's id, type and player belong together, and no earlier row has its slot. */
static bool identity_is_valid(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    int32_t type = field_of(units->body[row], BODY_TYPE);
    int player = unit_player(world, row);
    int32_t slot = unit_slot_at(world, row);
    return type < world->rules->type_count && player < PLAYER_NUMBERS &&
           units->body[row] == unit_body(world, type, player) &&
           between(slot, world->first_slot[player], world->first_slot[player + 1] - 1) && units->row_of[slot] < 0 &&
           between(units->id[row], slot + 1, with_field(slot, ID_GENERATION, -1));
}

static bool behaviour_fits(const World *world, const UnitType *type, int32_t behaviour) {
    bool stands_fast =
        behaviour & BEHAVIOUR_HOLDS && behaviour & BEHAVIOUR_ROOTED && !(behaviour & BEHAVIOUR_WANTS_ROUTE);
    return (type->speed || stands_fast) && (may_be_armed(world, type) || !(behaviour & BEHAVIOUR_SEEKS)) &&
           field_of(behaviour, BEHAVIOUR_STEERING) <= STEER_GUESS &&
           field_of(behaviour, BEHAVIOUR_STANCE) <= STANCE_HOLD_FIRE;
}

/* The present order, and what the columns hold of it. An idle unit may still be in its last order's move group. */
static bool present_order_fits(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    const UnitOrder *order = unit_order(world, row);
    UnitOrder in_columns = {units->target[row] ? ORDER_ATTACK : ORDER_IDLE,
                            .move_group = field_of(units->move_group[row], MOVE_GROUP_INDEX)};
    return validation_order_fits(world, row, order) && validation_order_fits(world, row, &in_columns) &&
           (order->kind == ORDER_IDLE || in_columns.move_group == field_of(order->move_group, MOVE_GROUP_INDEX));
}

static bool unit_is_valid(const World *world, int32_t row) {
    if (!identity_is_valid(world, row)) return false;
    const UnitTable *units = &world->units;
    const UnitType *type = unit_type(world, row);
    return footprint_is_valid(world, row) && (!world->has_economy || economy_is_valid(world, row)) &&
           present_order_fits(world, row) && behaviour_fits(world, type, units->behaviour[row]) &&
           field_of(units->move_group[row], MOVE_GROUP_SPEED) <=
               (type->speed && unit_order_kind(world, row) != ORDER_INSIDE ? RULES_MAX_SPEED : 0) &&
           units->health[row] <= (world->rules->uses.stats[STAT_HEALTH] ? RULES_MAX_HEALTH : type->health);
}

/* Follows a list of orders: a unit's, or only their links when `row` is -1. No entry may be met twice. */
static bool list_is_valid(const World *world, int32_t row, int32_t entry, bool *met) {
    for (; entry; entry = world->orders[entry].next) {
        if (met[entry]) return false;
        if (row >= 0 && !validation_order_fits(world, row, &world->orders[entry])) return false;
        met[entry] = true;
    }
    return true;
}

static bool orders_are_valid(const World *world, bool links_alone) {
    Arena arena = {0};
    bool *met = ARENA_ARRAY(&arena, bool, world->order_count);
    bool valid = list_is_valid(world, -1, world->counters.free_order, met);
    for (int32_t row = 0; valid && row < world->units.row_count; row++)
        valid = list_is_valid(world, links_alone ? -1 : row, unit_order(world, row)->next, met);
    for (int32_t entry = 0; entry < world->order_count; entry++)
        valid &= field_of(world->orders[entry].move_group, MOVE_GROUP_INDEX) < world->move_group_count;
    arena_free(&arena);
    return valid;
}

static bool shot_is_valid(const World *world, const Shot *shot) {
    int32_t tick = world->counters.tick;
    return between(shot->fired_tick, tick - LONGEST_FLIGHT, tick - 1) &&
           between(shot->landing_tick, tick, tick + LONGEST_FLIGHT);
}

static bool cursors_are_valid(const PlayerState *player, int32_t slots) {
    return player->route_cursor <= slots && player->field_cursor <= slots && player->birth_cursor < int_max(slots, 1);
}

/* Once every row is known to be valid, and has its slot. */
static bool index_unit(World *world, int32_t row) {
    if (unit_order_kind(world, row) == ORDER_INSIDE && !cargo_restore(world, row)) return false;
    unit_derive(world, row);
    EDIT(world, health, row) = int_min(world->units.health[row], unit_max_health(world, row));
    player_count_unit(world, row, 1);
    production_count(world, row, 1, false);
    return unit_weapon(world, row) ||
           !(world->units.target[row] || unit_behaves(world, row, BEHAVIOUR_SEEKS | BEHAVIOUR_PURSUES));
}

static bool counters_are_valid(const World *world) {
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (!cursors_are_valid(&world->players[player], world_slots_of(world, player)) ||
            world->counters.changed_tick[player] > world->counters.tick + 1)
            return false;
    const WorldCounters *counters = &world->counters;
    return world->order_count >= 1 && world->move_group_count >= 1 && !world->move_groups[0].layer &&
           counters->move_group_cursor <= world->move_group_count &&
           !(world->extra_modifier_count % int_max(world->capacity, 1));
}

const char *validation_index_and_check_links(World *world, int32_t type_count) {
    UnitTable *units = &world->units;
    if (!counters_are_valid(world)) return "a counter is out of range";
    for (int32_t row = 0; row < units->row_count; row++) {
        int32_t slot = unit_slot_at(world, row);
        if (units->row_of[slot] >= 0 || unit_player(world, row) >= PLAYER_NUMBERS ||
            field_of(units->body[row], BODY_TYPE) >= type_count)
            return "a unit is damaged";
        units->row_of[slot] = row;
    }
    return orders_are_valid(world, true) ? NULL : "an order queue is damaged";
}

const char *validation_index_and_check(World *world) {
    for (int32_t slot = 0; slot < world->capacity; slot++) world->units.row_of[slot] = -1;
    if (!counters_are_valid(world)) return "a counter is out of range";
    for (int32_t i = 0; i < world->move_group_count; i++)
        if (!move_group_is_valid(world, &world->move_groups[i])) return "a move group is damaged";
    for (int32_t row = 0; row < world->units.row_count; row++) {
        if (!unit_is_valid(world, row)) return "a unit is damaged";
        world->units.row_of[unit_slot_at(world, row)] = row;
    }
    if (!orders_are_valid(world, false)) return "an order queue is damaged";
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        /* A migration's refunds have counted down from nothing. */
        memset(world->economies[player].owned, 0, sizeof world->economies[player].owned);
        player_apply_upgrades(world, player);
    }
    for (int32_t row = 0; row < world->units.row_count; row++)
        if (!index_unit(world, row)) return "a unit is damaged";
    gates_restore(world);
    for (int32_t row = 0; row < world->units.row_count; row++)
        if (unit_plane(world, row) != PLANE_FOOTPRINT && !unit_is_inside(world, row) && !gates_let_stand(world, row))
            return "a unit is damaged";
    for (const LastSeen *seen = world->last_seen; seen < world->last_seen + world->last_seen_count; seen++)
        if (!is_site(world, seen->type, seen->x, seen->z, seen->turned)) return "a remembered building is damaged";
    for (int32_t i = 0; i < world->shot_count; i++)
        if (!shot_is_valid(world, &world->shots[i])) return "a projectile is damaged";
    return NULL;
}
