#include "sim/persist/validation.h"

#include "sim/combat/modifiers.h"
#include "sim/economy/accounting.h"
#include "sim/economy/jobs.h"
#include "sim/economy/production.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/orders.h"
#include "sim/persist/tables.h"

#include <string.h>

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

static bool move_group_is_valid(const World *world, const MoveGroup *move_group) {
    if (!move_group->layer) return !move_group->field && !move_group->flows;
    return between(move_group->layer, 1, AIR_LAYER) && world->layers[move_group->layer] &&
           is_node(world, move_group->goal) && is_place(world, move_group->origin_x, move_group->origin_z) &&
           between(move_group->reach, 0, LONGEST) && between(move_group->spread, 0, LONGEST) &&
           between(move_group->breadth, 0, 256 * FIXED_ONE) && is_id(world, move_group->target) &&
           between(move_group->team, 0, MAX_PLAYERS) && between(move_group->player, 0, MAX_PLAYERS) &&
           between(move_group->field, 0, world->field_count) && move_group->flooded >= 0 &&
           (move_group->field || !move_group->flooded);
}

static bool is_site(const World *world, int32_t type, Fixed x, Fixed z) {
    if (!between(type, 0, world->rules->type_count - 1) || !world->rules->types[type].footprint ||
        !is_place(world, x, z))
        return false;
    TileBox box = site_box(&world->rules->types[type], (Point){x, z});
    return point_equal(site_centre(box), (Point){x, z}) && site_is_free(world->terrain, NULL, box);
}

static bool work_fits(const World *world, const UnitType *type, const UnitOrder *order) {
    if (!(type_traits(type) & TRAIT_WORKER) || !is_place(world, order->goal_x, order->goal_z) ||
        !is_id(world, order->target))
        return false;
    if (order->kind == ORDER_CAST) return between(order->subject, 0, world->rules->ability_count - 1);
    if (order->kind == ORDER_REPAIR)
        return type->repair_per_second && between(order->subject, 0, world->rules->type_count - 1);
    return type->speed && is_site(world, order->subject, order->goal_x, order->goal_z);
}

bool validation_order_fits(const World *world, int32_t row, const UnitOrder *order) {
    const UnitType *type = unit_type(world, row);
    int32_t move_group = field_of(order->move_group, MOVE_GROUP_INDEX);
    if (order_has(order->kind, ORDER_IS_JOB) ? !work_fits(world, type, order) || move_group
                                             : !order_has(order->kind, ORDER_RESTS | ORDER_TRAVELS))
        return false;
    return is_place(world, order->goal_x, order->goal_z) && is_id(world, order->target) &&
           (type->weapon || !order_has(order->kind, ORDER_PURSUES)) && move_group < world->move_group_count &&
           (!move_group || (world->move_groups[move_group].layer == type_layer(type) && type->speed)) &&
           field_of(order->move_group, MOVE_GROUP_PACE) <= type->speed;
}

static bool job_is_valid(const World *world, const Job *job) {
    return between(job->phase, JOB_SETS_OUT, JOB_WORKS) && between(job->ticks, 0, RULES_MAX_RELOAD_TICKS) &&
           between(job->tries, 0, 255) && between(job->load, 0, RULES_MAX_HEALTH) &&
           between(job->resource, 0, int_max(world->rules->resource_count - 1, 0));
}

static bool maker_is_valid(const World *world, const UnitType *type, const ProductionQueue *production) {
    if (!between(production->count, 0, MAX_QUEUED_PRODUCTS)) return false;
    for (int32_t place = 0; place < production->count; place++)
        if (!products_include(type->makes, production->items[place] & ~ITEM_UNPAID)) return false;
    int32_t ticks = production->count ? product_price(world->rules, production->items[0] & ~ITEM_UNPAID)->ticks : 0;
    /* Why a queue is stalled is worked out again in the next tick, and only a view can come before that. */
    int32_t lacking = production->stalled / 256;
    bool names_product =
        production->stalled % 256 == REFUSAL_PREREQUISITE && production->count &&
        products_include(product_price(world->rules, production->items[0] & ~ITEM_UNPAID)->prerequisites, lacking);
    return between(production->progress, 0, ticks) && is_place(world, production->rally_x, production->rally_z) &&
           between(production->stalled % 256, 0, REFUSAL_COUNT - 1) &&
           (production->stalled % 256 == REFUSAL_PREREQUISITE
                ? names_product
                : between(lacking, 0, int_max(world->rules->resource_count - 1, 0)));
}

static bool economy_is_valid(const World *world, int32_t row) {
    const UnitType *type = unit_type(world, row);
    int32_t slot = unit_slot_at(world, row);
    FOR_MODIFIERS (held, world, slot)
        if (!between(*held.modifier, 0, world->rules->modifier_count - 1)) return false;
    const Structure *structure = &world->structures[slot];
    return job_is_valid(world, &world->jobs[slot]) && maker_is_valid(world, type, &world->productions[slot]) &&
           between(structure->unbuilt, 0, type->footprint ? type->price.ticks : 0) &&
           between(structure->amount, 0, type->deposit.amount) && between(structure->assigned, 0, 2 * MAX_UNITS);
}

static bool stands_legally(const World *world, int32_t row) {
    Point at = unit_at(world, row);
    if (unit_plane(world, row) == PLANE_FOOTPRINT)
        return is_site(world, field_of(world->units.body[row], BODY_TYPE), at.x, at.z) &&
               unit_leg(world, row) == LEG_NONE;
    return layer_is_open(unit_layer(world, row), layer_node_at(unit_layer(world, row), at));
}

static bool unit_is_valid(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    int32_t type = field_of(units->body[row], BODY_TYPE);
    int player = unit_player(world, row);
    int32_t slot = unit_slot(units->id[row]);
    if (type >= world->rules->type_count || player >= PLAYER_NUMBERS ||
        units->body[row] != unit_body(world, type, player) ||
        !between(slot, world->first_slot[player], world->first_slot[player + 1] - 1) || units->row_of[slot] >= 0 ||
        !between(units->id[row], slot + 1, with_field(slot, ID_GENERATION, -1)) ||
        !world_contains(world, unit_at(world, row)))
        return false;
    const NavAgent *agent = &world->agents[slot];
    for (int i = 0; i < ROUTE_NODES; i++)
        if (!is_node(world, agent->route[i])) return false;
    /* What the kernels hold of the order must fit the unit too. */
    UnitOrder hot = {units->target[row] ? ORDER_ATTACK : ORDER_IDLE, agent->goal_x, agent->goal_z, units->target[row],
                     .move_group = field_of(units->move_group[row], MOVE_GROUP_INDEX)};
    Fixed top_pace = unit_type(world, row)->speed ? RULES_MAX_SPEED : 0;
    return stands_legally(world, row) && economy_is_valid(world, row) &&
           validation_order_fits(world, row, unit_order(world, row)) &&
           field_of(units->move_group[row], MOVE_GROUP_PACE) <= top_pace &&
           (units->seen[row] & ~PRESENCE_TEAMS) == type_seen_flags(unit_type(world, row)) &&
           (top_pace || (units->behaviour[row] & BEHAVIOUR_HOLDS && units->behaviour[row] & BEHAVIOUR_ROOTED &&
                         !(units->behaviour[row] & BEHAVIOUR_WANTS_ROUTE))) &&
           validation_order_fits(world, row, &hot) &&
           (unit_order_kind(world, row) == ORDER_IDLE ||
            hot.move_group == field_of(unit_order(world, row)->move_group, MOVE_GROUP_INDEX)) &&
           world_contains(world, unit_steer_point(world, row)) &&
           between(units->health[row], 1, unit_type(world, row)->health) && unit_leg(world, row) <= LEG_GUESS &&
           field_of(units->behaviour[row], BEHAVIOUR_STANCE) <= STANCE_HOLD_FIRE &&
           (unit_type(world, row)->weapon || !(units->behaviour[row] & BEHAVIOUR_SEEKS)) &&
           between(agent->route_left, 0, ROUTE_NODES) && between(agent->lane, 0, FIXED_ONE + 1) &&
           between(agent->setbacks, 0, 255);
}

/* Follows a list of orders: a unit's, or only their links when `row` is -1. No entry may be met twice. */
static bool list_is_valid(const World *world, int32_t row, int32_t entry, bool *met) {
    for (; entry; entry = world->orders[entry].next) {
        if (!between(entry, 1, world->order_count - 1) || met[entry]) return false;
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
    return between(shot->type, 0, world->rules->type_count - 1) && world->rules->types[shot->type].weapon &&
           between(shot->player, 0, MAX_PLAYERS) && between(shot->damage_percent, 0, 100 + RULES_MAX_PERCENT) &&
           is_place(world, shot->from_x, shot->from_z) && is_place(world, shot->to_x, shot->to_z) &&
           is_id(world, shot->target) && between(shot->fired_tick, tick - LONGEST_FLIGHT, tick - 1) &&
           between(shot->landing_tick, tick, tick + LONGEST_FLIGHT);
}

static bool memory_is_valid(const World *world, const LastSeen *memory) {
    return between(memory->team, 1, MAX_PLAYERS) && between(memory->player, 0, MAX_PLAYERS) &&
           is_id(world, memory->id) && is_site(world, memory->type, memory->x, memory->z) &&
           between(memory->unbuilt, 0, FIXED_ONE);
}

static bool player_is_valid(const World *world, int player) {
    const PlayerEconomy *economy = &world->economies[player];
    for (int32_t resource = 0; resource < RULES_MAX_RESOURCES; resource++)
        if (!between(economy->stock[resource], 0, MAX_STOCK)) return false;
    int32_t slots = world_slots_of(world, player);
    return between(world->players[player].route_cursor, 0, slots) &&
           between(world->players[player].field_cursor, 0, slots) &&
           between(world->players[player].birth_cursor, 0, int_max(slots - 1, 0)) &&
           between(economy->gathered, 0, MAX_STOCK) && between(economy->made, 0, MAX_STOCK);
}

/* Records are whole words, so they have no padding. */
static bool is_blank(const void *record, size_t size) {
    static const int32_t BLANK[TABLE_MAX_COLUMNS] = {0};
    return !memcmp(record, BLANK, size);
}

/* A newborn takes over its slot's records as they are. */
static bool slot_is_valid(const World *world, int32_t slot) {
    if (!between(world->generations[slot], 0, field_mask(ID_GENERATION))) return false;
    return world->units.row_of[slot] >= 0 || !world->has_economy ||
           (is_blank(&world->jobs[slot], sizeof(Job)) && is_blank(&world->structures[slot], sizeof(Structure)) &&
            is_blank(&world->productions[slot], sizeof(ProductionQueue)) &&
            is_blank(&world->status[slot], sizeof(UnitStatus)) && !modifiers_any(world, slot));
}

static void index_unit(World *world, int32_t row) {
    int32_t slot = unit_slot_at(world, row);
    bool modified = modifiers_any(world, slot);
    world->units.row_of[slot] = row;
    world->traits[slot] = (uint8_t)(type_traits(unit_type(world, row)) | (modified ? TRAIT_MODIFIED : 0));
    player_count_unit(world, row, 1);
    production_count(world, row);
    if (modified) unit_refresh_armour(world, row);
}

static bool counters_are_valid(const World *world) {
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (!player_is_valid(world, player)) return false;
    const WorldCounters *counters = &world->counters;
    return between(counters->tick, 0, LAST_TICK) && between(counters->changed_tick, 0, counters->tick) &&
           world->order_count >= 1 && world->move_group_count >= 1 && !world->move_groups[0].layer &&
           between(counters->move_group_cursor, 0, world->move_group_count) &&
           !(world->extra_modifier_count % int_max(world->capacity, 1));
}

const char *validation_index_and_check_links(World *world, int32_t type_count) {
    UnitTable *units = &world->units;
    if (!counters_are_valid(world)) return "a counter is out of range";
    for (int32_t row = 0; row < units->row_count; row++) {
        int32_t slot = unit_slot_at(world, row);
        if (slot >= world->capacity || units->row_of[slot] >= 0 || unit_player(world, row) >= PLAYER_NUMBERS ||
            field_of(units->body[row], BODY_TYPE) >= type_count || !world_contains(world, unit_at(world, row)))
            return "a unit is damaged";
        units->row_of[slot] = row;
    }
    return orders_are_valid(world, true) ? NULL : "an order queue is damaged";
}

const char *validation_index_and_check(World *world) {
    for (int32_t slot = 0; slot < world->capacity; slot++) world->units.row_of[slot] = -1;
    if (!counters_are_valid(world)) return "a counter is out of range";
    for (int32_t i = 0; i < world->move_group_count; i++)
        if (!move_group_is_valid(world, &world->move_groups[i])) return "a party is damaged";
    for (int32_t row = 0; row < world->units.row_count; row++) {
        if (!unit_is_valid(world, row)) return "a unit is damaged";
        index_unit(world, row);
    }
    for (int32_t slot = 0; slot < world->capacity; slot++)
        if (!slot_is_valid(world, slot)) return "a free slot is damaged";
    for (int32_t i = 0; i < world->last_seen_count; i++)
        if (!memory_is_valid(world, &world->last_seen[i])) return "a remembered building is damaged";
    for (int player = 0; player < PLAYER_NUMBERS; player++) player_apply_upgrades(world, player);
    if (!orders_are_valid(world, false)) return "an order queue is damaged";
    for (int32_t i = 0; i < world->shot_count; i++)
        if (!shot_is_valid(world, &world->shots[i])) return "a projectile is damaged";
    return NULL;
}
