#include "soak/audit.h"

#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "support/legal_ground.h"

#include <inttypes.h>
#include <string.h>

/* Where and when a unit was last seen to get somewhere. */
struct Sighting {
    UnitId id;
    Point at, goal;
    int32_t tick;
};

static void add_price(int64_t wealth[RULES_MAX_RESOURCES], const Price *price) {
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++) wealth[resource] += price->cost[resource];
}

/* All that lies in the ground, is carried, is in stock, or has been paid for what is not yet there. */
static void count_wealth(const World *world, int64_t wealth[RULES_MAX_RESOURCES]) {
    memset(wealth, 0, RULES_MAX_RESOURCES * sizeof *wealth);
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++)
            wealth[resource] += world->economies[player].stock[resource];
    for (int32_t row = 0; row < world->units.row_count; row++) {
        int32_t slot = unit_slot_at(world, row);
        if (!world->traits[slot]) continue;
        wealth[unit_type(world, row)->deposit.resource] += world->structures[slot].amount;
        wealth[world->jobs[slot].resource] += world->jobs[slot].load;
        const ProductionQueue *production = &world->productions[slot];
        for (int32_t place = 0; place < production->count; place++)
            if (!(production->items[place] & ITEM_UNPAID))
                add_price(wealth, product_price(world->rules, production->items[place]));
        for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order))
            if (order_is_plan(order)) add_price(wealth, &world->rules->types[order->subject].price);
    }
}

static int32_t heaviest_load(const Rules *rules) {
    int32_t load = 0;
    for (int32_t type = 0; type < rules->type_count; type++) load = int_max(load, rules->types[type].deposit.load);
    return load;
}

/* Wealth only turns into things, dies with a carrier, or comes back from a building that was given up. */
static const char *audit_wealth(Audit *audit) {
    const World *world = audit->world;
    const Rules *rules = world->rules;
    int64_t spent[RULES_MAX_RESOURCES] = {0};
    int64_t refundable[RULES_MAX_RESOURCES] = {0};
    int64_t droppable = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const UnitType *type = &rules->types[event->type];
        bool rolled_out = event->kind == EVENT_FINISHED &&
                          (product_is_upgrade(event->subject) || !rules->types[event->subject].footprint);
        if (rolled_out) add_price(spent, product_price(rules, event->subject));
        if (event->kind == EVENT_FOUNDED) add_price(spent, &type->price);
        if (event->kind == EVENT_ABILITY) add_price(spent, &rules->abilities[event->subject].price);
        if (event->kind == EVENT_DEATH && type->footprint) add_price(refundable, &type->price);
        if (event->kind == EVENT_DEATH && type->gathers) droppable += heaviest_load(rules);
    }
    int64_t wealth[RULES_MAX_RESOURCES];
    count_wealth(world, wealth);
    for (int resource = 0; resource < rules->resource_count; resource++) {
        int64_t gain = wealth[resource] + spent[resource] - audit->wealth[resource];
        if (gain > refundable[resource] || gain < -droppable)
            return arena_format(&audit->arena, "%" PRId64 " %s came from nowhere", gain,
                                rules->resources[resource].name);
        audit->wealth[resource] = wealth[resource];
    }
    return NULL;
}

static bool is_in_own_gate(const World *world, int32_t row) {
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t gate = world->units.row_of[slot];
        if (box_contains(structure_box(world, gate), tile_at(unit_at(world, row))) && unit_type(world, gate)->gate)
            return unit_team(world, gate) == unit_team(world, row) && unit_team(world, row) != NEUTRAL;
    }
    return false;
}

static bool is_on_legal_ground(const World *world, int32_t row) {
    Point at = unit_at(world, row);
    return step_is_legal_for(world->terrain, unit_type(world, row)->movement->passability,
                             point_sub(at, unit_step(world, row)), at, unit_radius(world, row)) &&
           (!bit_grid_get(&world->nav.footprints, tile_at(at).x, tile_at(at).z) || is_in_own_gate(world, row));
}

/* The back of an army waits for as long as its front fights. */
static bool is_near_a_fight(const World *world, int32_t row) {
    for (int32_t other = 0; other < world->units.row_count; other++)
        if (world->units.ready_tick[other] + TICKS_PER_SECOND >= world_ticks(world) &&
            point_within(unit_at(world, row), unit_at(world, other), 12 * FIXED_ONE))
            return true;
    return false;
}

/* A unit may wait for as long as buildings shut its goal off. */
static bool waits_for_a_way(const World *world, int32_t row) {
    const NavLayer *layer = unit_layer(world, row);
    return unit_siege(world, row)->waits &&
           region_at(layer, layer_node_at(layer, order_goal(unit_order(world, row)))) != unit_region(world, row);
}

static bool is_stuck(Audit *audit, int32_t row) {
    const World *world = audit->world;
    Sighting *last = &audit->sightings[unit_slot_at(world, row)];
    int32_t order = unit_order_kind(world, row);
    int32_t tick = world_ticks(world);
    bool busy = world->units.ready_tick[row] >= tick ||
                (order_has(order, ORDER_IS_JOB) && unit_job(world, row)->phase == JOB_WORKS);
    bool new_order = last->id != world->units.id[row] ||
                     (!order_has(order, ORDER_IS_JOB) && !point_equal(last->goal, unit_goal(world, row)));
    if (order == ORDER_IDLE || order == ORDER_HOLD || busy || new_order || waits_for_a_way(world, row) ||
        !point_within(last->at, unit_at(world, row), 2 * FIXED_ONE) ||
        (tick - last->tick > AUDIT_PATIENCE_TICKS && is_near_a_fight(world, row)))
        *last = (Sighting){world->units.id[row], unit_at(world, row), unit_goal(world, row), tick};
    return tick - last->tick > AUDIT_PATIENCE_TICKS;
}

Audit audit_begin(const World *world) {
    Audit audit = {.world = world};
    audit.sightings = ARENA_ARRAY(&audit.arena, Sighting, world->capacity);
    count_wealth(world, audit.wealth);
    return audit;
}

const char *audit_tick(Audit *audit) {
    const World *world = audit->world;
    for (int32_t row = 0; row < world->units.row_count; row++) {
        if (unit_plane(world, row) == PLANE_FOOTPRINT) continue;
        bool strays = unit_plane(world, row) == PLANE_GROUND && !is_on_legal_ground(world, row);
        if (strays || is_stuck(audit, row))
            return arena_format(&audit->arena, "unit %d, a %s of player %d at %.2f, %.2f under order %d, %s",
                                world->units.id[row], unit_type(world, row)->name, unit_player(world, row),
                                (double)world->units.x[row] / FIXED_ONE, (double)world->units.z[row] / FIXED_ONE,
                                (int)unit_order_kind(world, row), strays ? "is on illegal ground" : "is stuck");
    }
    return audit_wealth(audit);
}

void audit_end(Audit *audit) {
    arena_free(&audit->arena);
}
