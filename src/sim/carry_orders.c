/* A unit keeps those of its orders that it could be given under the new rules. */
#include "sim/carry.h"

#include "sim/orders.h"
#include "sim/structures.h"
#include "sim/validation.h"
#include "sim/work.h"

static bool can_hit(const World *world, const UnitType *type, UnitId target) {
    int32_t row = unit_find(world, target);
    return type->weapon && (row < 0 || weapon_can_hit(type->weapon, unit_type(world, row)));
}

/* One that kept to a slower unit's pace still does. */
static int32_t carry_party(const World *world, const Carried *unit, int32_t word) {
    int32_t pace = field_of(word, PARTY_PACE);
    int32_t index = field_of(word, PARTY_INDEX);
    bool stays =
        unit->type->speed && index < world->party_count && world->parties[index].layer == type_layer(unit->type);
    pace = pace >= unit->former->speed ? unit->type->speed : int_min(pace, unit->type->speed);
    return with_field(stays ? index : 0, PARTY_PACE, pace);
}

/* Its site follows the building, which may have moved. */
static bool carry_work(const World *world, const UnitType *type, UnitOrder *order) {
    if (order->subject == ROSTER_GONE || !world_contains(world, (Point){order->goal_x, order->goal_z})) return false;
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

static bool carry_manoeuvre(const World *world, const Carried *unit, UnitOrder *order) {
    order->party = carry_party(world, unit, order->party);
    bool hits = can_hit(world, unit->type, order->target);
    if (!hits) order->target = NO_UNIT;
    if (order->order == ORDER_ATTACK) return hits;
    return unit->type->speed || order->order == ORDER_IDLE || order->order == ORDER_HOLD;
}

/* False, with a refund where one is due, when the order must go. */
static bool carry_order(World *world, const Roster *roster, const Carried *unit, UnitOrder *order) {
    bool works = order->order >= ORDER_GATHER;
    if (works)
        order->subject = renumber(order->order == ORDER_CAST ? &roster->abilities : &roster->types, order->subject);
    if (unit->type && (works ? carry_work(world, unit->type, order) : carry_manoeuvre(world, unit, order)) &&
        validation_order_fits(world, unit->row, order))
        return true;
    if (order->subject != ROSTER_GONE) work_drop(world, unit->row, order);
    return false;
}

static void carry_queue(World *world, const Roster *roster, const Carried *unit) {
    for (int32_t *link = &unit_plan(world, unit->row)->queue; *link;) {
        int32_t entry = *link;
        if (carry_order(world, roster, unit, &world->orders[entry])) {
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
    Frame *frame = &world->frame;
    Plan *plan = unit_plan(world, row);
    Job *job = unit_job(world, row);
    bool walks = order != ORDER_IDLE && order != ORDER_HOLD && order < ORDER_GATHER && unit_type(world, row)->speed;
    EDIT(world, mind, row) =
        with_field(frame->mind[row] & as_field(-1, MIND_STANCE), MIND_ORDER, (int)order) | MIND_REAIM;
    EDIT(world, step, row) = plan->lane = plan->route_left = plan->best_cost = plan->setbacks = 0;
    job->phase = job->ticks = job->tries = 0;
    if (!walks) unit_set_goal(world, row, unit_at(world, row));
    unit_set_leg(world, row, walks ? LEG_GUESS : LEG_NONE, unit_goal(world, row));
}

static bool carry_job(World *world, const Roster *roster, const Carried *unit) {
    Job *job = unit_job(world, unit->row);
    UnitOrder order = unit_work_orders(world, unit->row);
    if (job->order < ORDER_GATHER || !carry_order(world, roster, unit, &order)) {
        *job = (Job){.load = job->load, .resource = job->resource};
        return false;
    }
    job->subject = order.subject;
    job->at_x = order.goal_x;
    job->at_z = order.goal_z;
    return true;
}

static void carry_load(const Roster *roster, const UnitType *type, Job *job) {
    job->resource = renumber(&roster->resources, job->resource);
    if (job->resource == ROSTER_GONE || !type || !(type->gathers >> job->resource & 1))
        job->load = job->resource = job->depot = job->home = 0;
}

void carry_orders(World *world, const Roster *roster, const Carried *unit) {
    Frame *frame = &world->frame;
    int32_t row = unit->row;
    Plan *plan = unit_plan(world, row);
    Job *job = unit_job(world, row);
    carry_queue(world, roster, unit);
    bool works = carry_job(world, roster, unit);
    carry_load(roster, unit->type, job);
    if (!unit->type) return;

    /* A gatherer with no deposit is only taking its load in. */
    if (works && job->order == ORDER_GATHER && !job->load && !type_is_deposit(&world->rules->types[job->subject])) {
        *job = (Job){0};
        works = false;
    }
    Order order = unit_order(world, row);
    UnitOrder present = {order < ORDER_GATHER ? (int32_t)order : ORDER_IDLE, plan->goal_x, plan->goal_z,
                         frame->target[row], .party = with_field(frame->party[row], PARTY_PACE, plan->pace)};
    bool kept = carry_manoeuvre(world, unit, &present) && (order < ORDER_GATHER || works);
    bool stopped_or_started = !unit->type->speed != !unit->former->speed;
    if (!kept || unit->displaced || stopped_or_started || present.target != frame->target[row])
        set_out_afresh(world, row, kept ? order : ORDER_IDLE);
    EDIT(world, target, row) = kept ? present.target : NO_UNIT;
    EDIT(world, party, row) = kept ? present.party : with_field(0, PARTY_PACE, unit->type->speed);
    plan->pace = field_of(frame->party[row], PARTY_PACE);
    orders_set_conduct(world, row);
}
