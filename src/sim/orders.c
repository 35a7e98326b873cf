#include "sim/orders.h"

#include "nav/assignment.h"
#include "sim/combat/modifiers.h"
#include "sim/economy/jobs.h"
#include "sim/movement/move_groups.h"

_Static_assert((int)ORDER_IDLE == BEHAVIOUR_IDLES && (int)ORDER_ATTACK == BEHAVIOUR_ATTACKS &&
                   (int)ORDER_GATHER == BEHAVIOUR_GATHERS && (int)ORDER_BUILD == BEHAVIOUR_WORKS,
               "kernels cannot see Order");

void orders_set_behaviour(World *world, int32_t row) {
    int32_t behaviour = world->units.behaviour[row] &
                        ~(BEHAVIOUR_SEEKS | BEHAVIOUR_ROOTED | BEHAVIOUR_LEASHED | BEHAVIOUR_HOLDS | BEHAVIOUR_HURRIES);
    const UnitType *type = unit_type(world, row);
    Order order = unit_order(world, row);
    Stance stance = (Stance)field_of(behaviour, BEHAVIOUR_STANCE);
    bool free_to_fight = order != ORDER_MOVE && order != ORDER_ATTACK && order < ORDER_GATHER;
    if (type->weapon && stance != STANCE_HOLD_FIRE && free_to_fight && unit_is_finished(world, row))
        behaviour |= BEHAVIOUR_SEEKS;
    if (order == ORDER_HOLD || !type->speed) behaviour |= BEHAVIOUR_HOLDS | BEHAVIOUR_ROOTED;
    if (stance == STANCE_DEFENSIVE)
        behaviour |= order != ORDER_IDLE || behaviour & BEHAVIOUR_ERRAND ? BEHAVIOUR_ROOTED : BEHAVIOUR_LEASHED;
    if (order == ORDER_ATTACK && type->speed) behaviour &= ~BEHAVIOUR_ROOTED;
    if (unit_agent(world, row)->queue && order < ORDER_GATHER) behaviour |= BEHAVIOUR_HURRIES;
    EDIT(world, behaviour, row) = behaviour;
}

static void begin(World *world, int32_t row, const UnitOrder *order) {
    UnitTable *units = &world->units;
    NavAgent *agent = unit_agent(world, row);
    /* Work picks its own place to walk to. */
    bool works = order->order >= ORDER_GATHER;
    bool walks = order->order != ORDER_IDLE && order->order != ORDER_HOLD && !works;
    Point goal = walks ? (Point){order->goal_x, order->goal_z} : unit_at(world, row);
    int32_t stance = field_of(units->behaviour[row], BEHAVIOUR_STANCE);
    EDIT(world, behaviour, row) =
        with_field(with_field(0, BEHAVIOUR_STANCE, stance), BEHAVIOUR_ORDER, int_min(order->order, BEHAVIOUR_WORKS));
    EDIT(world, target, row) = works ? NO_UNIT : order->target;
    EDIT(world, move_group, row) =
        walks ? order->move_group : with_field(0, MOVE_GROUP_PACE, unit_type(world, row)->speed);
    agent->pace = field_of(units->move_group[row], MOVE_GROUP_PACE);
    if (world->has_economy) unit_refresh_boosts(world, row);
    if (world->has_economy && unit_traits(world, row) & TRAIT_WORKER) job_begin(world, row, order);
    agent->lane = agent->route_left = agent->best_cost = agent->setbacks = 0;
    unit_set_goal(world, row, goal);
    unit_set_leg(world, row, walks && unit_type(world, row)->speed ? LEG_GUESS : LEG_NONE, goal);
    if (walks && unit_move_group(world, row)->count <= MOST_TO_AIM_AT_ONCE)
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    orders_set_behaviour(world, row);
}

static Quota *quota_of(World *world, int32_t row) {
    return &world->quotas[unit_player(world, row)].orders;
}

static void release(World *world, int32_t row, int32_t entry) {
    quota_of(world, row)->used--;
    world->orders[entry] = (UnitOrder){.next = world->counters.free_order};
    world->counters.free_order = entry;
}

static void clear_queue(World *world, int32_t row) {
    for (NavAgent *agent = unit_agent(world, row); agent->queue;) {
        int32_t entry = agent->queue;
        agent->queue = world->orders[entry].next;
        job_drop(world, row, &world->orders[entry]);
        release(world, row, entry);
    }
}

static void link_last(World *world, int32_t row, const UnitOrder *order) {
    int32_t *link = &unit_agent(world, row)->queue;
    while (*link) link = &world->orders[*link].next;
    *link = world->counters.free_order ? world->counters.free_order : world->order_count++;
    if (world->counters.free_order) world->counters.free_order = world->orders[*link].next;
    quota_of(world, row)->used++;
    world->orders[*link] = *order;
    world->orders[*link].next = 0;
    orders_set_behaviour(world, row);
}

/* The pool holds every player's quota, so it has an entry for whoever is under its own. */
static bool enqueue(World *world, int32_t row, const UnitOrder *order) {
    int32_t length = 0;
    for (int32_t entry = unit_agent(world, row)->queue; entry; entry = world->orders[entry].next) length++;
    if (length >= MAX_QUEUED_ORDERS || quota_of(world, row)->used >= quota_of(world, row)->limit) return false;
    link_last(world, row, order);
    return true;
}

bool orders_give(World *world, int32_t row, const UnitOrder *order, bool append) {
    /* Holding never ends, so an order appended to it would never start. */
    Order present = unit_order(world, row);
    if (append && present != ORDER_IDLE && present != ORDER_HOLD) return enqueue(world, row, order);
    clear_queue(world, row);
    begin(world, row, order);
    return true;
}

static UnitOrder *last_queued(const World *world, int32_t row) {
    int32_t entry = unit_agent(world, row)->queue;
    while (entry && world->orders[entry].next) entry = world->orders[entry].next;
    return entry ? &world->orders[entry] : NULL;
}

bool orders_extend_patrol(World *world, int32_t row, const UnitOrder *order) {
    UnitOrder *home = last_queued(world, row);
    if (!enqueue(world, row, home ? home : order)) return false;
    if (home)
        *home = (UnitOrder){order->order, order->goal_x, order->goal_z, .move_group = order->move_group,
                            .next = home->next};
    return true;
}

void orders_stop(World *world, int32_t row) {
    orders_give(world, row, &(UnitOrder){.order = ORDER_IDLE}, false);
}

void orders_set_stance(World *world, int32_t row, Stance stance) {
    UnitTable *units = &world->units;
    EDIT(world, behaviour, row) = with_field(units->behaviour[row], BEHAVIOUR_STANCE, (int)stance) | BEHAVIOUR_REAIM;
    if (unit_order(world, row) == ORDER_IDLE) orders_stop(world, row);
    if (unit_order(world, row) != ORDER_ATTACK && stance == STANCE_HOLD_FIRE) EDIT(world, target, row) = NO_UNIT;
    orders_set_behaviour(world, row);
}

void orders_walk_to(World *world, int32_t row, Point goal) {
    int32_t *behaviour = &EDIT(world, behaviour, row);
    *behaviour = (with_field(*behaviour, BEHAVIOUR_STALL, 0) & ~BEHAVIOUR_WANTS_ROUTE) | BEHAVIOUR_REAIM;
    unit_set_goal(world, row, goal);
    unit_set_leg(world, row, LEG_GUESS, goal);
}

void orders_run_errand(World *world, int32_t row, Point goal) {
    orders_stop(world, row);
    orders_walk_to(world, row, goal);
    EDIT(world, behaviour, row) |= BEHAVIOUR_ERRAND;
    orders_set_behaviour(world, row);
}

Point orders_last_place(const World *world, int32_t row) {
    const UnitOrder *last = last_queued(world, row);
    if (last) return (Point){last->goal_x, last->goal_z};
    Order order = unit_order(world, row);
    return order == ORDER_IDLE || order == ORDER_HOLD ? unit_at(world, row) : unit_goal(world, row);
}

bool orders_end_in_patrol(const World *world, int32_t row) {
    const UnitOrder *last = last_queued(world, row);
    return (last ? (Order)last->order : unit_order(world, row)) == ORDER_PATROL;
}

/* An idle unit keeps its move group and its slot, so that a latecomer can still trade with it. */
static void come_to_rest(World *world, int32_t row) {
    UnitTable *units = &world->units;
    Point post = unit_goal(world, row);
    int32_t move_group = field_of(units->move_group[row], MOVE_GROUP_INDEX);
    bool on_slot = unit_order(world, row) != ORDER_ATTACK && point_within(unit_at(world, row), post, FIXED_ONE / 4);
    bool was_attack = unit_order(world, row) == ORDER_ATTACK;
    begin(world, row, &(UnitOrder){.order = ORDER_IDLE});
    if (!was_attack) EDIT(world, move_group, row) = with_field(units->move_group[row], MOVE_GROUP_INDEX, move_group);
    if (!on_slot) return;
    unit_set_goal(world, row, post);
    unit_set_leg(world, row, LEG_NONE, post);
}

void orders_finish(World *world, int32_t row) {
    NavAgent *agent = unit_agent(world, row);
    if (!agent->queue) {
        come_to_rest(world, row);
        return;
    }
    UnitOrder finished = {(int32_t)unit_order(world, row), agent->goal_x, agent->goal_z,
                          .move_group = with_field(world->units.move_group[row], MOVE_GROUP_PACE, agent->pace)};
    int32_t entry = agent->queue;
    UnitOrder next = world->orders[entry];
    agent->queue = next.next;
    release(world, row, entry);
    /* A patrol's points go round and round, until some other order is queued behind them. */
    if (finished.order == ORDER_PATROL && next.order == ORDER_PATROL && orders_end_in_patrol(world, row))
        link_last(world, row, &finished);
    begin(world, row, &next);
}

static bool will_trade(const World *world, int32_t row) {
    if (world->units.target[row] || !point_equal(unit_steer_point(world, row), unit_goal(world, row))) return false;
    if (unit_order(world, row) == ORDER_IDLE) return unit_leg(world, row) == LEG_NONE;
    return unit_leg(world, row) == LEG_LAST;
}

static void send_to_slot(World *world, int32_t row, Point slot) {
    unit_set_goal(world, row, slot);
    unit_set_leg(world, row, LEG_LAST, slot);
}

/* An earlier trade or arrival in this tick may have changed either side, so the gain is worked out again. */
static void trade_slots(World *world, int32_t row, int32_t other) {
    UnitTable *units = &world->units;
    Order order = unit_order(world, row);
    if (order == ORDER_IDLE || !will_trade(world, row) || !will_trade(world, other) ||
        unit_move_group(world, row) != unit_move_group(world, other))
        return;
    Point slot = unit_steer_point(world, row);
    Point other_slot = unit_steer_point(world, other);
    if (assignment_trade_gain(unit_at(world, row), slot, unit_at(world, other), other_slot) <= 0) return;
    if (unit_order(world, other) == ORDER_IDLE) {
        if (order == ORDER_PATROL) return;
        EDIT(world, behaviour, other) = with_field(units->behaviour[other], BEHAVIOUR_ORDER, (int)order);
        orders_set_behaviour(world, other);
    }
    send_to_slot(world, row, other_slot);
    send_to_slot(world, other, slot);
}

/* Whether a worker is near enough is for its work to judge. */
static void arrive(World *world, int32_t row) {
    if (unit_order(world, row) >= ORDER_GATHER)
        unit_set_leg(world, row, LEG_NONE, unit_at(world, row));
    else
        orders_finish(world, row);
}

void orders_advance(World *world) {
    UnitTable *units = &world->units;
    int32_t end = world->capacity;
    for (int32_t slot = 0; (slot = world_next_requested(world, slot, end, REQUEST_ARRIVED)) < end; slot++)
        arrive(world, units->row_of[slot]);
    for (int32_t slot = 0; (slot = world_next_requested(world, slot, end, REQUEST_TRADE)) < end; slot++)
        trade_slots(world, units->row_of[slot], units->row_of[units->trade_with[units->row_of[slot]]]);
}
