#include "sim/orders.h"

#include "nav/formation_slots.h"
#include "sim/combat/alarm.h"
#include "sim/economy/jobs.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/movement.h"
#include "sim/movement/siege.h"

void orders_set_behaviour(World *world, int32_t row) {
    int32_t behaviour = world->units.behaviour[row] &
                        ~(BEHAVIOUR_IDLE | BEHAVIOUR_PURSUES | BEHAVIOUR_GATHERS | BEHAVIOUR_SEEKS | BEHAVIOUR_ROOTED |
                          BEHAVIOUR_LEASHED | BEHAVIOUR_HOLDS | BEHAVIOUR_HURRIES | BEHAVIOUR_ESCORTS);
    const UnitType *type = unit_type(world, row);
    const UnitOrder *order = unit_order(world, row);
    unsigned flags = ORDERS[order->kind].flags;
    Stance stance = (Stance)field_of(behaviour, BEHAVIOUR_STANCE);
    if (order->kind == ORDER_IDLE) behaviour |= BEHAVIOUR_IDLE;
    if (order->kind == ORDER_GATHER) behaviour |= BEHAVIOUR_GATHERS;
    if (flags & ORDER_PURSUES) behaviour |= BEHAVIOUR_PURSUES;
    if (unit_weapon(world, row) && stance != STANCE_HOLD_FIRE && (flags & ORDER_FIGHTS) && unit_is_finished(world, row))
        behaviour |= BEHAVIOUR_SEEKS;
    if (order->kind == ORDER_HOLD || !type->speed) behaviour |= BEHAVIOUR_HOLDS | BEHAVIOUR_ROOTED;
    if (stance == STANCE_DEFENSIVE)
        behaviour |=
            order->kind != ORDER_IDLE || behaviour & BEHAVIOUR_IDLE_WALK ? BEHAVIOUR_ROOTED : BEHAVIOUR_LEASHED;
    if (behaviour & BEHAVIOUR_PURSUES && type->speed) behaviour &= ~BEHAVIOUR_ROOTED;
    if (flags & ORDER_ESCORTS) {
        behaviour |= BEHAVIOUR_ESCORTS;
        if (behaviour & BEHAVIOUR_IDLE_WALK) behaviour &= ~BEHAVIOUR_SEEKS;
        if (stance == STANCE_DEFENSIVE && type->speed) behaviour = (behaviour & ~BEHAVIOUR_ROOTED) | BEHAVIOUR_LEASHED;
    }
    if (order->kind == ORDER_INSIDE) {
        int32_t carrier = unit_find(world, order->target);
        behaviour |= BEHAVIOUR_GATHERS | BEHAVIOUR_HOLDS | BEHAVIOUR_ROOTED;
        if (carrier < 0 || !unit_type(world, carrier)->cargo_fires) behaviour &= ~BEHAVIOUR_SEEKS;
    }
    if (order->next && !(flags & ORDER_IS_JOB)) behaviour |= BEHAVIOUR_HURRIES;
    EDIT(world, behaviour, row) = behaviour;
    world->order_kinds[unit_slot_at(world, row)] = (uint8_t)order->kind;
}

void orders_restart(World *world, int32_t row) {
    NavAgent *agent = unit_agent(world, row);
    const UnitOrder *order = unit_order(world, row);
    bool travels = order_has(order->kind, ORDER_TRAVELS);
    Point goal = travels ? order_goal(order) : unit_at(world, row);
    EDIT(world, behaviour, row) &= as_field(-1, BEHAVIOUR_STANCE);
    agent->lane = agent->route_left = agent->best_cost = agent->futile_corners = 0;
    agent->keeps_back = unit_move_group(world, row)->pending != 0;
    unit_set_goal(world, row, goal);
    unit_steer(world, row, travels && unit_type(world, row)->speed ? STEER_GUESS : STEER_NONE, goal);
    orders_set_behaviour(world, row);
}

/* For a unit that is no worker, and neither has nor gets a job, this writes only the unit's own state. */
static void start_order(World *world, int32_t row, const UnitOrder *order) {
    UnitOrder *present = unit_order(world, row);
    unsigned flags = ORDERS[order->kind].flags;
    bool travels = flags & ORDER_TRAVELS;
    job_drop(world, row, present);
    /* Word by word, since a wide copy would wait for the caller's narrow writes. */
    present->kind = order->kind;
    order_set_goal(present, order_goal(order));
    present->target = order->target;
    present->subject = order->subject;
    present->turned = order->turned;
    present->move_group = travels ? order->move_group : as_field(unit_type(world, row)->speed, MOVE_GROUP_SPEED);
    EDIT(world, target, row) = flags & ORDER_PURSUES ? order->target : NO_UNIT;
    EDIT(world, move_group, row) = present->move_group;
    if (world->has_economy) *unit_siege(world, row) = (Siege){0};
    if (world->has_economy) unit_refresh_speed(world, row);
    if (world->has_economy) {
        bool was_at_job = unit_traits(world, row) & TRAIT_AT_JOB;
        bool is_job = flags & ORDER_IS_JOB;
        if (unit_traits(world, row) & TRAIT_WORKER || was_at_job || is_job) job_begin(world, row);
        if (was_at_job != is_job)
            world_set_traits(world, unit_slot_at(world, row), (unit_traits(world, row) ^ TRAIT_AT_JOB) | SLOTS_LIVING);
    }
    orders_restart(world, row);
    if (travels && unit_move_group(world, row)->count <= MAX_TO_AIM_AT_ONCE)
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
}

void orders_replace(World *world, int32_t row, const UnitOrder *order) {
    start_order(world, row, order);
    if (unit_move_group(world, row)->swarms) sieges_keep_active(world);
}

static Quota *quota_of(World *world, int32_t row) {
    return &world->quotas[unit_player(world, row)].orders;
}

/* Takes the first waiting order out of the queue. */
static UnitOrder dequeue(World *world, int32_t row) {
    int32_t entry = unit_order(world, row)->next;
    UnitOrder first = world->orders[entry];
    unit_order(world, row)->next = first.next;
    quota_of(world, row)->used--;
    world->orders[entry] = (UnitOrder){.next = world->counters.free_order};
    world->counters.free_order = entry;
    return first;
}

UnitOrder *orders_last(const World *world, int32_t row) {
    UnitOrder *order = unit_order(world, row);
    while (order->next) order = &world->orders[order->next];
    return order;
}

static void link_last(World *world, int32_t row, const UnitOrder *order) {
    int32_t *link = &orders_last(world, row)->next;
    *link = world->counters.free_order ? world->counters.free_order : world->order_count++;
    if (world->counters.free_order) world->counters.free_order = world->orders[*link].next;
    quota_of(world, row)->used++;
    world->orders[*link] = *order;
    world->orders[*link].next = 0;
    orders_set_behaviour(world, row);
}

/* The pool is as large as all quotas together, so it has an entry for any player who is under quota. */
static bool enqueue(World *world, int32_t row, const UnitOrder *order) {
    int32_t length = 0;
    for (int32_t entry = unit_order(world, row)->next; entry; entry = world->orders[entry].next) length++;
    if (length >= MAX_QUEUED_ORDERS || quota_of(world, row)->used >= quota_of(world, row)->limit) return false;
    link_last(world, row, order);
    return true;
}

bool orders_give(World *world, int32_t row, const UnitOrder *order, bool append) {
    if (append && !order_has(unit_order_kind(world, row), ORDER_RESTS)) return enqueue(world, row, order);
    while (unit_order(world, row)->next) {
        UnitOrder dropped = dequeue(world, row);
        job_drop(world, row, &dropped);
    }
    orders_replace(world, row, order);
    return true;
}

enum { ORDERS_IN_A_TASK = 256, PREFETCH_AHEAD = 12 };

typedef struct BatchJob {
    World *world;
    const OrderBatch *batch;
    bool *is_left; /* for the serial pass, since queues and jobs use tables that all units share */
} BatchJob;

static UnitOrder order_in_batch(const OrderBatch *batch, int32_t index) {
    return (UnitOrder){batch->order.kind, batch->goals[index].x, batch->goals[index].z, batch->order.target,
                       .move_group = batch->move_groups[index]};
}

__attribute__((flatten)) static void start_some(void *context, int index, int worker) {
    (void)worker;
    const BatchJob job = *(const BatchJob *)context;
    const OrderBatch batch = *job.batch;
    int32_t end = int_min((index + 1) * ORDERS_IN_A_TASK, batch.count);
    for (int32_t i = index * ORDERS_IN_A_TASK; i < end; i++) {
        /* The tables by slot are cold. */
        int32_t ahead = batch.rows[int_min(i + PREFETCH_AHEAD, batch.count - 1)];
        __builtin_prefetch(unit_order(job.world, ahead), 1);
        __builtin_prefetch(unit_agent(job.world, ahead), 1);
        const UnitOrder *present = unit_order(job.world, batch.rows[i]);
        job.is_left[i] = present->next || unit_traits(job.world, batch.rows[i]) & (TRAIT_WORKER | TRAIT_AT_JOB);
        if (job.is_left[i]) continue;
        UnitOrder order = order_in_batch(&batch, i);
        start_order(job.world, batch.rows[i], &order);
    }
}

void orders_give_each(World *world, const OrderBatch *batch) {
    ArenaMark mark = arena_mark(&world->scratch);
    bool *is_left = ARENA_RAW_ARRAY(&world->scratch, bool, batch->count);
    world_run(world, start_some, &(BatchJob){world, batch, is_left}, (batch->count - 1) / ORDERS_IN_A_TASK + 1);
    for (int32_t i = 0; i < batch->count; i++) {
        if (!is_left[i]) continue;
        UnitOrder order = order_in_batch(batch, i);
        orders_give(world, batch->rows[i], &order, false);
    }
    if (unit_move_group(world, batch->rows[0])->swarms) sieges_keep_active(world);
    arena_rewind(&world->scratch, mark);
}

bool orders_extend_patrol(World *world, int32_t row, const UnitOrder *order) {
    UnitOrder *home = unit_order(world, row)->next ? orders_last(world, row) : NULL;
    if (!enqueue(world, row, home ? home : order)) return false;
    if (home)
        *home =
            (UnitOrder){order->kind, order->goal_x, order->goal_z, .move_group = order->move_group, .next = home->next};
    return true;
}

/* An attack that waits becomes a move to where its target was. */
void orders_drop_attacks(World *world, int32_t row) {
    for (int32_t entry = unit_order(world, row)->next; entry; entry = world->orders[entry].next) {
        UnitOrder *order = &world->orders[entry];
        if (order_has(order->kind, ORDER_PURSUES))
            *order = (UnitOrder){unit_type(world, row)->speed ? ORDER_MOVE : ORDER_HOLD, order->goal_x, order->goal_z,
                                 .move_group = order->move_group, .next = order->next};
    }
    if (order_has(unit_order_kind(world, row), ORDER_PURSUES)) orders_finish(world, row);
}

void orders_stop(World *world, int32_t row) {
    orders_give(world, row, &(UnitOrder){.kind = ORDER_IDLE}, false);
}

void orders_set_stance(World *world, int32_t row, Stance stance) {
    UnitTable *units = &world->units;
    EDIT(world, behaviour, row) = with_field(units->behaviour[row], BEHAVIOUR_STANCE, (int)stance) | BEHAVIOUR_REAIM;
    if (unit_order_kind(world, row) == ORDER_IDLE) orders_stop(world, row);
    if (!unit_behaves(world, row, BEHAVIOUR_PURSUES) && stance == STANCE_HOLD_FIRE) EDIT(world, target, row) = NO_UNIT;
    orders_set_behaviour(world, row);
}

void orders_walk_to(World *world, int32_t row, Point goal) {
    int32_t *behaviour = &EDIT(world, behaviour, row);
    *behaviour = (with_field(*behaviour, BEHAVIOUR_STALL, 0) & ~BEHAVIOUR_WANTS_ROUTE) | BEHAVIOUR_REAIM;
    unit_set_goal(world, row, goal);
    unit_steer(world, row, STEER_GUESS, goal);
}

void orders_walk_idle(World *world, int32_t row, Point goal) {
    orders_stop(world, row);
    orders_walk_to(world, row, goal);
    EDIT(world, behaviour, row) |= BEHAVIOUR_IDLE_WALK;
    orders_set_behaviour(world, row);
}

void orders_fall_short(World *world, int32_t row) {
    EDIT(world, behaviour, row) = with_field(world->units.behaviour[row], BEHAVIOUR_STALL, 0) | BEHAVIOUR_FALLS_SHORT;
    unit_steer(world, row, STEER_NONE, unit_at(world, row));
}

int32_t orders_ward(const World *world, int32_t row) {
    int32_t ward = unit_find(world, unit_order(world, row)->target);
    return ward >= 0 && unit_is_seen_by(world, ward, unit_team(world, row)) ? ward : -1;
}

Point orders_last_place(const World *world, int32_t row) {
    if (unit_order(world, row)->next) return order_goal(orders_last(world, row));
    return order_has(unit_order_kind(world, row), ORDER_RESTS) ? unit_at(world, row) : unit_goal(world, row);
}

bool orders_end_in_patrol(const World *world, int32_t row) {
    return orders_last(world, row)->kind == ORDER_PATROL;
}

/* An idle unit keeps its move group and its formation slot, so that a latecomer can still trade with it. */
static void become_idle(World *world, int32_t row) {
    UnitTable *units = &world->units;
    Point goal = unit_goal(world, row);
    int32_t move_group = field_of(units->move_group[row], MOVE_GROUP_INDEX);
    bool had_target = unit_behaves(world, row, BEHAVIOUR_PURSUES | BEHAVIOUR_ESCORTS);
    bool on_slot = !had_target && point_within(unit_at(world, row), goal, FIXED_ONE / 4);
    orders_replace(world, row, &(UnitOrder){.kind = ORDER_IDLE});
    if (!had_target) EDIT_FIELD(world, move_group, row, MOVE_GROUP_INDEX, move_group);
    if (!on_slot) return;
    unit_set_goal(world, row, goal);
    unit_steer(world, row, STEER_NONE, goal);
}

void orders_finish(World *world, int32_t row) {
    UnitOrder finished = *unit_order(world, row);
    if (!finished.next) {
        become_idle(world, row);
        return;
    }
    order_set_goal(&finished, unit_goal(world, row));
    UnitOrder next = dequeue(world, row);
    /* A patrol's points go round and round, until some other order is queued behind them. */
    if (finished.kind == ORDER_PATROL && next.kind == ORDER_PATROL && orders_end_in_patrol(world, row))
        link_last(world, row, &finished);
    orders_replace(world, row, &next);
}

static bool will_trade(const World *world, int32_t row) {
    if (unit_behaves(world, row, BEHAVIOUR_ESCORTS)) return false;
    /* The end of a detour is no formation slot. */
    if (!unit_behaves(world, row, BEHAVIOUR_IDLE) &&
        !point_equal(unit_goal(world, row), order_goal(unit_order(world, row))))
        return false;
    if (world->units.target[row] || !point_equal(unit_steer_point(world, row), unit_goal(world, row))) return false;
    return unit_steering(world, row) == (unit_behaves(world, row, BEHAVIOUR_IDLE) ? STEER_NONE : STEER_GOAL);
}

static void send_to_slot(World *world, int32_t row, Point slot) {
    order_set_goal(unit_order(world, row), slot);
    unit_set_goal(world, row, slot);
    unit_steer(world, row, STEER_GOAL, slot);
}

/* An earlier trade or arrival in this tick may have changed either side, so the gain is worked out again. */
static void trade_slots(World *world, int32_t row, int32_t other) {
    if (unit_behaves(world, row, BEHAVIOUR_IDLE) || !will_trade(world, row) || !will_trade(world, other) ||
        unit_move_group(world, row) != unit_move_group(world, other))
        return;
    Point slot = unit_steer_point(world, row);
    Point other_slot = unit_steer_point(world, other);
    if (assignment_trade_gain(unit_at(world, row), slot, unit_at(world, other), other_slot) <= 0) return;
    if (unit_behaves(world, other, BEHAVIOUR_IDLE)) {
        if (unit_order_kind(world, row) == ORDER_PATROL) return;
        UnitOrder *woken = unit_order(world, other);
        woken->kind = unit_order(world, row)->kind;
        woken->move_group = with_field(woken->move_group, MOVE_GROUP_INDEX, world->units.move_group[other]);
        orders_set_behaviour(world, other);
    }
    send_to_slot(world, row, other_slot);
    send_to_slot(world, other, slot);
}

/* A job decides for itself whether its worker is near enough. */
static void arrive(World *world, int32_t row) {
    if (order_has(unit_order_kind(world, row), ORDER_IS_JOB))
        unit_steer(world, row, STEER_NONE, unit_at(world, row));
    else if (unit_behaves(world, row, BEHAVIOUR_ESCORTS) && orders_ward(world, row) >= 0)
        orders_fall_short(world, row);
    else if (!siege_holds_order(world, row) && !alarm_return_to_post(world, row, true))
        orders_finish(world, row);
}

void orders_advance(World *world) {
    UnitTable *units = &world->units;
    FOR_REQUESTS (slot, world, REQUEST_ARRIVED, 0, world->capacity) arrive(world, units->row_of[slot]);
    FOR_REQUESTS (slot, world, REQUEST_TRADE, 0, world->capacity)
        trade_slots(world, units->row_of[slot], units->row_of[units->trade_with[units->row_of[slot]]]);
}
