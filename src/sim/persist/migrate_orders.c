/* A unit keeps those of its orders that it could be given under the new rules. */
#include "sim/persist/migrate.h"

#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/orders.h"
#include "sim/persist/validation.h"

static bool can_hit(const World *world, const UnitType *type, UnitId target) {
    int32_t row = unit_find(world, target);
    return type->weapon && (row < 0 || weapon_can_hit(type->weapon, unit_type(world, row)));
}

/* One that kept to a slower unit's pace still does. */
static int32_t migrate_move_group(const World *world, const MigratedUnit *unit, int32_t word) {
    int32_t pace = field_of(word, MOVE_GROUP_PACE);
    int32_t index = field_of(word, MOVE_GROUP_INDEX);
    bool stays = unit->type->speed && index < world->move_group_count &&
                 world->move_groups[index].layer == type_layer(unit->type);
    pace = pace >= unit->former->speed ? unit->type->speed : int_min(pace, unit->type->speed);
    return with_field(stays ? index : 0, MOVE_GROUP_PACE, pace);
}

/* Its site follows the building, which may have moved. */
static bool migrate_work(const World *world, const UnitType *type, UnitOrder *order) {
    if (order->subject == RULES_MAPPING_GONE || !world_contains(world, (Point){order->goal_x, order->goal_z}))
        return false;
    if (order->order > ORDER_BUILD) return true;
    const UnitType *subject = &world->rules->types[order->subject];
    int32_t target = unit_find(world, order->target);
    Point at =
        target >= 0 ? unit_at(world, target) : site_centre(site_box(subject, (Point){order->goal_x, order->goal_z}));
    order->goal_x = at.x;
    order->goal_z = at.z;
    if (order->order == ORDER_BUILD)
        return order->target ? type->builds.count : products_include(type->builds, order->subject);
    return type_is_deposit(subject) ? type->gathers >> subject->deposit.resource & 1
                                    : subject->accepts && type->gathers;
}

static bool migrate_manoeuvre(const World *world, const MigratedUnit *unit, UnitOrder *order) {
    order->move_group = migrate_move_group(world, unit, order->move_group);
    bool hits = can_hit(world, unit->type, order->target);
    if (!hits) order->target = NO_UNIT;
    if (order->order == ORDER_ATTACK) return hits;
    return unit->type->speed || order->order == ORDER_IDLE || order->order == ORDER_HOLD;
}

/* False, with a refund where one is due, when the order must go. */
static bool migrate_order(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit, UnitOrder *order) {
    bool works = order->order >= ORDER_GATHER;
    if (works)
        order->subject =
            renumber(order->order == ORDER_CAST ? &rules_mapping->abilities : &rules_mapping->types, order->subject);
    if (unit->type && (works ? migrate_work(world, unit->type, order) : migrate_manoeuvre(world, unit, order)) &&
        validation_order_fits(world, unit->row, order))
        return true;
    if (order->subject != RULES_MAPPING_GONE) job_drop(world, unit->row, order);
    return false;
}

static void migrate_queue(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit) {
    for (int32_t *link = &unit_agent(world, unit->row)->queue; *link;) {
        int32_t entry = *link;
        if (migrate_order(world, rules_mapping, unit, &world->orders[entry])) {
            link = &world->orders[entry].next;
            continue;
        }
        *link = world->orders[entry].next;
        world->orders[entry] = (UnitOrder){.next = world->counters.free_order};
        world->counters.free_order = entry;
    }
}

/* It forgets its way, as when an order begins. */
static void set_out_afresh(World *world, int32_t row, Order order) {
    UnitTable *units = &world->units;
    NavAgent *agent = unit_agent(world, row);
    Job *job = unit_job(world, row);
    bool walks = order != ORDER_IDLE && order != ORDER_HOLD && order < ORDER_GATHER && unit_type(world, row)->speed;
    EDIT(world, behaviour, row) =
        with_field(units->behaviour[row] & as_field(-1, BEHAVIOUR_STANCE), BEHAVIOUR_ORDER, (int)order) |
        BEHAVIOUR_REAIM;
    EDIT(world, step, row) = agent->lane = agent->route_left = agent->best_cost = agent->setbacks = 0;
    job->phase = job->ticks = job->tries = 0;
    if (!walks) unit_set_goal(world, row, unit_at(world, row));
    unit_set_leg(world, row, walks ? LEG_GUESS : LEG_NONE, unit_goal(world, row));
}

static bool migrate_job(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit) {
    Job *job = unit_job(world, unit->row);
    UnitOrder order = unit_work_orders(world, unit->row);
    if (job->order < ORDER_GATHER || !migrate_order(world, rules_mapping, unit, &order)) {
        *job = (Job){.load = job->load, .resource = job->resource};
        return false;
    }
    job->subject = order.subject;
    job->at_x = order.goal_x;
    job->at_z = order.goal_z;
    return true;
}

static void migrate_load(const RulesMapping *rules_mapping, const UnitType *type, Job *job) {
    job->resource = renumber(&rules_mapping->resources, job->resource);
    if (job->resource == RULES_MAPPING_GONE || !type || !(type->gathers >> job->resource & 1))
        job->load = job->resource = job->depot = job->home = 0;
}

void migrate_orders(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit) {
    UnitTable *units = &world->units;
    int32_t row = unit->row;
    NavAgent *agent = unit_agent(world, row);
    Job *job = unit_job(world, row);
    migrate_queue(world, rules_mapping, unit);
    bool works = migrate_job(world, rules_mapping, unit);
    migrate_load(rules_mapping, unit->type, job);
    if (!unit->type) return;

    /* A gatherer with no deposit is only taking its load in. */
    if (works && job->order == ORDER_GATHER && !job->load && !type_is_deposit(&world->rules->types[job->subject])) {
        *job = (Job){0};
        works = false;
    }
    Order order = unit_order(world, row);
    UnitOrder present = {order < ORDER_GATHER ? (int32_t)order : ORDER_IDLE, agent->goal_x, agent->goal_z,
                         units->target[row],
                         .move_group = with_field(units->move_group[row], MOVE_GROUP_PACE, agent->pace)};
    bool kept = migrate_manoeuvre(world, unit, &present) && (order < ORDER_GATHER || works);
    bool stopped_or_started = !unit->type->speed != !unit->former->speed;
    if (!kept || unit->displaced || stopped_or_started || present.target != units->target[row])
        set_out_afresh(world, row, kept ? order : ORDER_IDLE);
    EDIT(world, target, row) = kept ? present.target : NO_UNIT;
    EDIT(world, move_group, row) = kept ? present.move_group : with_field(0, MOVE_GROUP_PACE, unit->type->speed);
    agent->pace = field_of(units->move_group[row], MOVE_GROUP_PACE);
    orders_set_behaviour(world, row);
}
