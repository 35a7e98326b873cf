/* Migrates orders. A unit keeps those of its orders that it could be given under the new rules. */
#include "sim/persist/migrate.h"

#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "sim/persist/validation.h"

static bool can_hit(const World *world, const MigratedUnit *unit, UnitId target) {
    int32_t row = unit_find(world, target);
    return row < 0 ? unit->type->weapon : type_weapon_for(unit->type, unit_type(world, row));
}

/* A unit that kept to a slower unit's speed still does. */
static int32_t migrate_move_group(const World *world, const MigratedUnit *unit, int32_t word) {
    int32_t speed = field_of(word, MOVE_GROUP_SPEED);
    int32_t index = field_of(word, MOVE_GROUP_INDEX);
    bool stays = unit->type->speed && index < world->move_group_count &&
                 world->move_groups[index].layer == type_layer(unit->type);
    speed = speed >= unit->former->speed ? unit->type->speed : int_min(speed, unit->type->speed);
    return with_field(stays ? index : 0, MOVE_GROUP_SPEED, speed);
}

/* The order's site follows the building, which may have moved. */
static bool migrate_work(const World *world, const UnitType *type, UnitOrder *order) {
    if (order->subject == RULE_GONE) return false;
    if (order->kind >= ORDER_ENTER || order->kind == ORDER_REPAIR || order->kind == ORDER_CAST) return true;
    const UnitType *subject = &world->rules->types[order->subject];
    int32_t target = unit_find(world, order->target);
    order->turned = target >= 0 ? unit_is_turned(world, target) : order->turned && type_can_turn(subject);
    Point at = target >= 0 ? unit_at(world, target) : site_centre(order_box(world, order));
    if (!world_contains(world, at)) return false;
    order_set_goal(order, at);
    if (order->kind == ORDER_BUILD)
        return order->target ? type->builds.count : products_include(type->builds, order->subject);
    return type_is_deposit(subject) ? type->gathers >> subject->deposit.resource & 1
                                    : subject->accepts && type->gathers;
}

static bool migrate_manoeuvre(const World *world, const MigratedUnit *unit, const UnitOrder *order) {
    if (order_has(order->kind, ORDER_PURSUES)) return can_hit(world, unit, order->target);
    return unit->type->speed || order_has(order->kind, ORDER_RESTS) || order->kind == ORDER_INSIDE;
}

/* False, with a refund where one is due, when the order must go. */
static bool migrate_order(World *world, const RulesMapping *mapping, const MigratedUnit *unit, UnitOrder *order) {
    bool works = order_has(order->kind, ORDER_IS_JOB);
    if (unit->type) order->move_group = migrate_move_group(world, unit, order->move_group);
    if (works && mapping && order->kind < ORDER_ENTER)
        order->subject = renumber(order->kind == ORDER_CAST ? &mapping->abilities : &mapping->types, order->subject);
    if (unit->type && (works ? migrate_work(world, unit->type, order) : migrate_manoeuvre(world, unit, order)) &&
        validation_order_fits(world, unit->row, order))
        return true;
    if (order->subject != RULE_GONE) job_drop(world, unit->row, order);
    return false;
}

static void migrate_queue(World *world, const RulesMapping *mapping, const MigratedUnit *unit) {
    for (int32_t *link = &unit_order(world, unit->row)->next; *link;) {
        int32_t entry = *link;
        if (migrate_order(world, mapping, unit, &world->orders[entry])) {
            link = &world->orders[entry].next;
            continue;
        }
        *link = world->orders[entry].next;
        world->orders[entry] = (UnitOrder){.next = world->counters.free_order};
        world->counters.free_order = entry;
        world->quotas[unit_player(world, unit->row)].orders.used--;
    }
}

static void migrate_load(const UnitType *type, Job *job) {
    if (job->resource == RULE_GONE || !type || !(type->gathers >> job->resource & 1))
        job->load = job->resource = job->depot = job->home = 0;
}

void migrate_orders(World *world, const RulesMapping *mapping, const MigratedUnit *unit) {
    UnitTable *units = &world->units;
    int32_t row = unit->row;
    UnitOrder *order = unit_order(world, row);
    Job *job = unit_job(world, row);
    migrate_queue(world, mapping, unit);
    bool kept = migrate_order(world, mapping, unit, order);
    if (!kept || !(order_has(order->kind, ORDER_IS_JOB) || job->awaits_depot))
        *job = (Job){.load = job->load, .resource = job->resource};
    migrate_load(unit->type, job);
    if (!unit->type) return;

    /* A gatherer with no deposit is only taking its load in. */
    if (kept && order->kind == ORDER_GATHER && !job->load && !type_is_deposit(&world->rules->types[order->subject])) {
        *job = (Job){0};
        kept = false;
    }
    if (!kept) *order = (UnitOrder){.move_group = as_field(unit->type->speed, MOVE_GROUP_SPEED), .next = order->next};
    UnitId target = kept && can_hit(world, unit, units->target[row]) ? units->target[row] : NO_UNIT;
    /* An idle unit may still be in the move group of its last order. A restart reads that group. */
    int32_t move_group = kept ? migrate_move_group(world, unit, units->move_group[row]) : 0;
    EDIT_FIELD(world, move_group, row, MOVE_GROUP_INDEX, move_group);
    bool stopped_or_started = !unit->type->speed != !unit->former->speed;
    if (!kept || unit->displaced || stopped_or_started || target != units->target[row]) {
        if (order_has(order->kind, ORDER_TRAVELS))
            order_set_goal(order, unit->type->speed ? unit_goal(world, row) : unit_at(world, row));
        orders_restart(world, row);
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
        EDIT(world, step, row) = job->phase = job->ticks = job->tries = 0;
    }
    EDIT(world, target, row) = target;
    EDIT(world, move_group, row) =
        order->kind == ORDER_INSIDE ? 0 : with_field(order->move_group, MOVE_GROUP_INDEX, move_group);
    orders_set_behaviour(world, row);
}

void migrate_orders_to_type(World *world, int32_t row, const UnitType *former) {
    FormerType facts = former_type_of(world->rules, former);
    const UnitType *type = unit_type(world, row);
    *unit_siege(world, row) = (Siege){0};
    migrate_orders(world, NULL,
                   &(MigratedUnit){row, &facts, type,
                                   type_layer(type) != type_layer(former) || !former->footprint != !type->footprint});
    if (unit_order_kind(world, row) == ORDER_IDLE && unit_order(world, row)->next) orders_finish(world, row);
    unit_refresh(world, row);
}
