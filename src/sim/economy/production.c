/* Production queues, which train units and research upgrades, and the rally points that new units go to. */
#include "sim/economy/economy.h"

#include "nav/regions.h"
#include "nav/walk_search.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/stats.h"
#include "sim/orders.h"
#include "sim/placement.h"
#include "sim/vision/vision.h"

#include <string.h>

enum { MAX_AT_ONCE = 1000, DEFAULT_RALLY_DISTANCE = 4 * FIXED_ONE };

static ProductionQueue *queue_of(const World *world, int32_t row) {
    return &world->productions[unit_slot_at(world, row)];
}

/* Reserves the supply or the research that a queued product needs; a `sign` of -1 releases it. */
static void reserve(World *world, int player, Product product, int sign) {
    PlayerEconomy *economy = &world->economies[player];
    if (!product_is_upgrade(product)) {
        const UnitType *type = &world->rules->types[product];
        int32_t count = sign * economy_batch_of(economy, world->rules, type);
        economy->owned[product] += count;
        economy_add_supply(economy, count * economy_supply_of(economy, world->rules, type), 0);
        return;
    }
    uint32_t *word = &economy->researching[(product - FIRST_UPGRADE) / 32];
    uint32_t bit = 1U << (product - FIRST_UPGRADE) % 32;
    *word = sign > 0 ? *word | bit : *word & ~bit;
}

static Verdict pay_for(World *world, int player, Product product) {
    Verdict verdict = economy_can_make(&world->economies[player], world->rules, product);
    if (verdict.refusal) return verdict;
    player_buy(world, player, product);
    reserve(world, player, product, 1);
    return verdict;
}

static void remove_item(World *world, int32_t row, int32_t place, bool refund) {
    ProductionQueue *queue = queue_of(world, row);
    int32_t item = queue->items[place];
    if (!(item & ITEM_UNPAID)) {
        reserve(world, unit_player(world, row), item, -1);
        if (refund) player_refund_product(world, unit_player(world, row), item, FIXED_ONE);
    }
    memmove(queue->items + place, queue->items + place + 1, (size_t)(--queue->count - place) * sizeof *queue->items);
    queue->items[queue->count] = 0;
    if (!place) queue->progress = queue->stalled = 0;
}

void production_abandon(World *world, int32_t row) {
    while (queue_of(world, row)->count) remove_item(world, row, 0, true);
    *queue_of(world, row) = (ProductionQueue){0};
}

void production_keep_only(World *world, int32_t row, Products makes) {
    const ProductionQueue *queue = queue_of(world, row);
    for (int32_t place = queue->count - 1; place >= 0; place--)
        if (!products_include(makes, queue->items[place] & ~ITEM_UNPAID)) remove_item(world, row, place, true);
    if (!makes.count) production_abandon(world, row);
}

static void settle(World *world, int player, Product product, int sign) {
    if (sign > 0)
        player_buy(world, player, product);
    else
        player_refund_product(world, player, product, FIXED_ONE);
}

void production_count(World *world, int32_t row, int sign, bool with_payment) {
    const ProductionQueue *queue = queue_of(world, row);
    int player = unit_player(world, row);
    for (int32_t place = 0; place < queue->count; place++) {
        if (queue->items[place] & ITEM_UNPAID) continue;
        reserve(world, player, queue->items[place], sign);
        if (with_payment) settle(world, player, queue->items[place], sign);
    }
    for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order)) {
        if (!order_is_plan(order)) continue;
        world->economies[player].owned[order->subject] += sign;
        if (with_payment) settle(world, player, order->subject, sign);
    }
}

/* The queue that would start `product` soonest; NULL when none of the units can make it. */
static ProductionQueue *shortest_queue(const World *world, CommandUnits named, Product product) {
    ProductionQueue *best = NULL;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        ProductionQueue *queue = queue_of(world, row);
        if (!products_include(unit_type(world, row)->makes, product) || !unit_is_finished(world, row)) continue;
        if (!best || queue->count < best->count || (queue->count == best->count && queue->progress > best->progress))
            best = queue;
    }
    return best;
}

Verdict production_command(World *world, const Command *command, CommandUnits named) {
    if (command->count < 1 || command->count > MAX_AT_ONCE) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t left = product_is_upgrade(command->product) ? 1 : command->count; left; left--) {
        ProductionQueue *queue = shortest_queue(world, named, command->product);
        if (!queue) return (Verdict){REFUSAL_UNABLE, 0};
        if (queue->count == MAX_QUEUED_PRODUCTS) return (Verdict){REFUSAL_QUEUE_FULL, 0};
        Verdict verdict = pay_for(world, command->player, command->product);
        if (verdict.refusal) return verdict;
        queue->items[queue->count++] = (int16_t)command->product;
    }
    return (Verdict){0};
}

Verdict cancel_command(World *world, const Command *command, CommandUnits named) {
    if (command->queue_index < LAST_IN_QUEUE) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        int32_t length = queue_of(world, row)->count;
        if (!unit_is_finished(world, row))
            construction_cancel(world, row);
        else if (length && command->queue_index < length)
            remove_item(world, row, command->queue_index == LAST_IN_QUEUE ? length - 1 : command->queue_index, true);
    }
    return (Verdict){0};
}

Verdict repeat_command(World *world, const Command *command, CommandUnits named) {
    for (int32_t i = 0; i < named.count; i++) queue_of(world, named.rows[i])->repeats = command->on;
    return (Verdict){named.count ? REFUSAL_NONE : REFUSAL_UNABLE, 0};
}

Verdict rally_command(World *world, const Command *command, CommandUnits named) {
    const LastSeen *deposit = last_seen_find(world, world->teams[command->player], command->target);
    if (deposit && !type_is_deposit(&world->rules->types[deposit->type])) deposit = NULL;
    Point at = deposit ? (Point){deposit->x, deposit->z} : command->goal;
    if (!world_contains(world, at)) return (Verdict){command->target ? REFUSAL_NO_TARGET : REFUSAL_OFF_MAP, 0};
    for (int32_t i = 0; i < named.count; i++) {
        ProductionQueue *queue = queue_of(world, named.rows[i]);
        queue->rallies = true;
        queue->rally_x = at.x;
        queue->rally_z = at.z;
        queue->rally_deposit = deposit ? deposit->id : NO_UNIT;
    }
    return (Verdict){named.count ? REFUSAL_NONE : REFUSAL_UNABLE, 0};
}

/* A producer's rally point. With none set, units assemble on the side toward the middle of the map. */
static Point rally_point(const World *world, int32_t row) {
    const ProductionQueue *queue = queue_of(world, row);
    if (queue->rallies) return (Point){queue->rally_x, queue->rally_z};
    const UnitTable *units = &world->units;
    Point inward = point_unit(point_sub((Point){units->last_x / 2, units->last_z / 2}, unit_at(world, row)));
    Point at = point_add(unit_at(world, row), point_scale(inward, unit_radius(world, row) + DEFAULT_RALLY_DISTANCE));
    return (Point){int_clamp(at.x, 0, units->last_x), int_clamp(at.z, 0, units->last_z)};
}

/* Finds the exit nearest to `toward` on the most open of the grounds that adjoin a building. */
static bool find_open_exit(const World *world, TileBox box, const UnitType *type, Point toward, Point *exit) {
    const NavLayer *layer = world->layers[type_layer(type)];
    Approach approach = {type, toward, NO_REGION, 0, NEUTRAL};
    Tile best = {-1, -1};
    int32_t largest = 0; /* measured only once there is a choice */
    for (int32_t z = box.z0 - layer->size; z <= box.z1; z++)
        for (int32_t x = box.x0 - layer->size; x <= box.x1; x++) {
            int32_t region = region_at(layer, (Tile){x, z});
            if (region == NO_REGION || region == approach.region) continue;
            approach.region = region;
            Point place;
            if (!structure_approach(world, box, &approach, &place)) continue;
            if (best.x >= 0) {
                if (!largest) largest = walk_area(layer, best);
                int32_t area = walk_area(layer, (Tile){x, z});
                if (area < largest ||
                    (area == largest && point_distance_squared(place, toward) >= point_distance_squared(*exit, toward)))
                    continue;
                largest = area;
            }
            best = (Tile){x, z};
            *exit = place;
        }
    return best.x >= 0;
}

/* Finds where a new unit appears: on a side that leads to the rally point that its player set, or else on open ground.
 * A default `rally` is moved to where the unit can get to. */
static bool find_exit(const World *world, int32_t row, const UnitType *type, Point *rally, Point *exit) {
    const NavLayer *layer = world->layers[type_layer(type)];
    if (type->flies || !unit_type(world, row)->footprint)
        return formation_slot_nearest(layer, NULL, type->radius, unit_at(world, row), exit);
    TileBox box = structure_box(world, row);
    bool rallies = queue_of(world, row)->rallies;
    Tile node;
    int32_t region = region_nearest_node(layer, NULL, *rally, &node) ? region_at(layer, node) : NO_REGION;
    if (rallies && structure_approach(world, box, &(Approach){type, *rally, region, 0, NEUTRAL}, exit)) return true;
    if (!find_open_exit(world, box, type, *rally, exit)) return false;
    node = layer_node_at(layer, *exit);
    if (rallies || region_at(layer, node) == region) return true;
    Point outward = point_unit(point_sub(*exit, site_centre(box)));
    return formation_slot_nearest(layer, &node, type->radius,
                                  point_add(*exit, point_scale(outward, DEFAULT_RALLY_DISTANCE)), rally);
}

static void send_to_rally_point(World *world, int32_t spawned, int32_t row, Point rally) {
    const ProductionQueue *queue = queue_of(world, row);
    const UnitType *type = unit_type(world, spawned);
    bool gathers = type->gathers && (queue->rally_deposit || !queue->rallies);
    if (gathers &&
        gathering_send(world, spawned, queue->rally_deposit, queue->rallies ? rally : unit_at(world, row), false))
        return;
    UnitOrder order = {.kind = type->weapon && !type_is_worker(type) ? ORDER_ATTACK_MOVE : ORDER_MOVE,
                       .goal_x = rally.x,
                       .goal_z = rally.z,
                       .move_group = with_field(0, MOVE_GROUP_SPEED, type->speed)};
    if (type->speed) orders_give(world, spawned, &order, false);
}

static Verdict spawn_product(World *world, int32_t row, Product product) {
    Point rally = rally_point(world, row);
    Point exit = {0};
    int player = unit_player(world, row);
    const UnitType *type = &world->rules->types[product];
    int32_t batch = economy_batch_of(&world->economies[player], world->rules, type);
    if (unit_room(world, player) < batch) return (Verdict){REFUSAL_FULL, 0};
    if (!find_exit(world, row, &world->rules->types[product], &rally, &exit)) return (Verdict){REFUSAL_NO_WAY, 0};
    for (int32_t i = 0; i < batch; i++) {
        /* What is paid for comes out, even into a yard that is full. */
        UnitDesc unit = {product, player, .at = exit};
        Point place;
        if (placement_find(world, &(PlaceRequest){type, exit, .keeps_to_region = true}, &place)) unit.at = place;
        int32_t spawned = unit_spawn(world, &unit, true);
        player_announce_finished(world, spawned, product, world->units.id[row]);
        send_to_rally_point(world, spawned, row, rally);
    }
    return (Verdict){0};
}

static void research(World *world, int32_t row, Product product) {
    player_gain_upgrade(world, unit_player(world, row), product - FIRST_UPGRADE);
    player_announce_finished(world, row, product, NO_UNIT);
}

static Verdict work_on_first(World *world, int32_t row) {
    ProductionQueue *queue = queue_of(world, row);
    Product product = queue->items[0] & ~ITEM_UNPAID;
    Verdict verdict = {0};
    if (queue->items[0] & ITEM_UNPAID) verdict = pay_for(world, unit_player(world, row), product);
    if (verdict.refusal) return verdict;
    queue->items[0] = (int16_t)product;
    int32_t ticks = product_price(world->rules, product)->ticks;
    queue->progress = int_min(queue->progress + work_of_tick(world, unit_work_percent(world, row, product)), ticks);
    if (queue->progress < ticks) return verdict;

    if (product_is_upgrade(product))
        research(world, row, product);
    else
        verdict = spawn_product(world, row, product);
    if (verdict.refusal) return verdict;
    remove_item(world, row, 0, false);
    if (queue->repeats && !product_is_upgrade(product)) queue->items[queue->count++] = (int16_t)(product | ITEM_UNPAID);
    return verdict;
}

void production_step(World *world) {
    FOR_TRAITS (slot, world, TRAIT_PRODUCER) {
        ProductionQueue *queue = &world->productions[slot];
        if (!queue->count) continue;
        int32_t row = world->units.row_of[slot];
        if (unit_is(world, row, UNIT_STUNNED)) continue;
        Verdict verdict = work_on_first(world, row);
        /* A repeating queue waits for resources all the time, so the player is not told. */
        if (verdict.refusal && verdict.refusal != REFUSAL_RESOURCES && (int32_t)verdict.refusal != queue->stalled % 256)
            world_refuse(world, unit_player(world, row), verdict);
        queue->stalled = (int32_t)verdict.refusal + 256 * verdict.lacking;
    }
}

int32_t world_buildings_finished(const World *world, int player) {
    int32_t count = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        count += event->kind == EVENT_FINISHED && event->player == player && !product_is_upgrade(event->subject) &&
                 world->rules->types[event->subject].footprint;
    return count;
}
