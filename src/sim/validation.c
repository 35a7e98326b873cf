#include "sim/validation.h"

#include "sim/orders.h"
#include "sim/units.h"

enum { LONGEST = 8192 * FIXED_ONE, LAST_TICK = INT32_MAX / 2, LONGEST_FLIGHT = 1024 };

static bool between(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool is_place(const World *world, Fixed x, Fixed z) {
    return world_contains(world, (Point){x, z});
}

static bool is_node(const World *world, int32_t packed) {
    Tile node = node_unpack((uint32_t)packed);
    return grid_contains(&world->terrain->blocked, node.x, node.z);
}

static bool is_id(const World *world, UnitId id) {
    return id == NO_UNIT || unit_slot(id) < world->capacity;
}

static bool party_is_valid(const World *world, const Party *party) {
    if (!party->size) return !party->field && !party->flows;
    return between(party->size, 1, NAV_MAX_SIZE) && world->nav.layers[party->size].size &&
           is_node(world, party->goal) && is_place(world, party->origin_x, party->origin_z) &&
           between(party->reach, 0, LONGEST) && between(party->spread, 0, LONGEST) &&
           between(party->breadth, 0, 256 * FIXED_ONE) && is_id(world, party->target) &&
           between(party->team, 0, MAX_PLAYERS) && between(party->field, 0, world->field_count) &&
           party->flooded >= 0 && (party->field || !party->flooded);
}

/* An order, present or waiting, that this unit could have been given. */
static bool order_fits(const World *world, int32_t row, const UnitOrder *order) {
    const UnitType *type = unit_type(world, row);
    int32_t party = field_of(order->party, PARTY_INDEX);
    return between(order->order, ORDER_IDLE, ORDER_HOLD) && is_place(world, order->goal_x, order->goal_z) &&
           is_id(world, order->target) && (type->weapon || !order->target) && party < world->party_count &&
           (!party || world->parties[party].size == nav_size_for(type->radius)) &&
           field_of(order->party, PARTY_PACE) <= type->speed;
}

static bool unit_is_valid(const World *world, int32_t row) {
    const Frame *frame = &world->frame;
    int32_t type = field_of(frame->body[row], BODY_TYPE);
    int player = unit_player(world, row);
    int32_t slot = unit_slot(frame->id[row]);
    if (type >= world->rules->type_count || player >= PLAYER_SLOTS ||
        frame->body[row] != unit_body(world, type, player) ||
        !between(slot, world->first_slot[player], world->first_slot[player + 1] - 1) || frame->row_of[slot] >= 0 ||
        !between(frame->id[row], slot + 1, with_field(slot, ID_GENERATION, -1)) ||
        !world_contains(world, unit_at(world, row)))
        return false;
    const Plan *plan = &world->plans[slot];
    for (int i = 0; i < ROUTE_NODES; i++)
        if (!is_node(world, plan->route[i])) return false;
    UnitOrder present = {
        (int32_t)unit_order(world, row), plan->goal_x, plan->goal_z, frame->target[row], frame->party[row], 0};
    return layer_is_open(unit_layer(world, row), layer_node_at(unit_layer(world, row), unit_at(world, row))) &&
           order_fits(world, row, &present) && world_contains(world, unit_way(world, row)) &&
           between(frame->health[row], 1, unit_type(world, row)->health) && unit_leg(world, row) <= LEG_GUESS &&
           field_of(frame->mind[row], MIND_STANCE) <= STANCE_HOLD_FIRE &&
           (unit_type(world, row)->weapon || !(frame->mind[row] & MIND_SEEKS)) &&
           between(plan->route_left, 0, ROUTE_NODES) && between(plan->lane, 0, FIXED_ONE + 1) &&
           between(plan->setbacks, 0, 255);
}

/* Follows a list of orders: a unit's, or the free one when `row` is -1. No entry may be met twice. */
static bool list_is_valid(const World *world, int32_t row, int32_t entry, bool *met) {
    for (; entry; entry = world->orders[entry].next) {
        if (!between(entry, 1, world->order_count - 1) || met[entry]) return false;
        if (row >= 0 && !order_fits(world, row, &world->orders[entry])) return false;
        met[entry] = true;
    }
    return true;
}

static bool orders_are_valid(const World *world) {
    Arena arena = {0};
    bool *met = ARENA_ARRAY(&arena, bool, world->order_count);
    bool valid = list_is_valid(world, -1, world->counters.free_order, met);
    for (int32_t row = 0; valid && row < world->frame.row_count; row++)
        valid = list_is_valid(world, row, unit_plan(world, row)->queue, met);
    for (int32_t entry = 0; entry < world->order_count; entry++)
        valid &= field_of(world->orders[entry].party, PARTY_INDEX) < world->party_count;
    arena_free(&arena);
    return valid;
}

static bool shot_is_valid(const World *world, const Shot *shot) {
    int32_t tick = world->counters.tick;
    return between(shot->type, 0, world->rules->type_count - 1) && world->rules->types[shot->type].weapon &&
           between(shot->player, 0, MAX_PLAYERS) && is_place(world, shot->from_x, shot->from_z) &&
           is_place(world, shot->to_x, shot->to_z) && is_id(world, shot->target) &&
           between(shot->fired_tick, tick - LONGEST_FLIGHT, tick - 1) &&
           between(shot->landing_tick, tick, tick + LONGEST_FLIGHT);
}

static bool counters_are_valid(const World *world) {
    for (int player = 0; player < PLAYER_SLOTS; player++)
        if (!between(world->players[player].route_cursor, 0, world->first_slot[player + 1] - world->first_slot[player]))
            return false;
    const Counters *counters = &world->counters;
    return between(counters->tick, 0, LAST_TICK) && between(counters->changed_tick, 0, counters->tick) &&
           world->order_count >= 1 && world->party_count >= 1 && !world->parties[0].size &&
           between(counters->party_cursor, 0, world->party_count);
}

const char *validation_index_and_check(World *world) {
    if (!counters_are_valid(world)) return "a counter is out of range";
    for (int32_t i = 0; i < world->party_count; i++)
        if (!party_is_valid(world, &world->parties[i])) return "a party is damaged";
    for (int32_t row = 0; row < world->frame.row_count; row++) {
        if (!unit_is_valid(world, row)) return "a unit is damaged";
        world->frame.row_of[unit_slot(world->frame.id[row])] = row;
        world->alive[unit_player(world, row)]++;
    }
    if (!orders_are_valid(world)) return "an order queue is damaged";
    for (int32_t i = 0; i < world->shot_count; i++)
        if (!shot_is_valid(world, &world->shots[i])) return "a projectile is damaged";
    return NULL;
}
