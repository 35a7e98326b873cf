#include "sim/navigator.h"

#include "base/random.h"
#include "nav/line.h"
#include "nav/regions.h"
#include "sim/orders.h"
#include "sim/structures.h"
#include "sim/wayfinding.h"

#include "sim/kernels/sift.h"

enum { WANDER_DISTANCE = 4 * FIXED_ONE };

static void set_errand(World *world, int32_t row, bool errand) {
    EDIT(world, mind, row) = errand ? world->frame.mind[row] | MIND_ERRAND : world->frame.mind[row] & ~MIND_ERRAND;
    orders_set_conduct(world, row);
}

static void drop_target(World *world, int32_t row) {
    EDIT(world, target, row) = NO_UNIT;
    EDIT(world, mind, row) &= ~MIND_FALLS_SHORT;
    if (unit_leg(world, row) == LEG_CHASE) unit_set_leg(world, row, LEG_NONE, unit_at(world, row));
}

/* An attack or a free chase goes on to where a hidden target was last seen, and ends at once when it is dead. */
static void lose_target(World *world, int32_t row) {
    Frame *frame = &world->frame;
    Order order = unit_order(world, row);
    bool hidden = row_of_unit(frame, frame->target[row]) >= 0 && !(frame->mind[row] & MIND_HOLDS);
    bool follows = order == ORDER_ATTACK || (order == ORDER_IDLE && !(frame->mind[row] & (MIND_LEASHED | MIND_ROOTED)));
    if (follows && unit_leg(world, row) == LEG_CHASE) unit_set_goal(world, row, unit_way(world, row));
    drop_target(world, row);
    if (order == ORDER_ATTACK && hidden) {
        EDIT(world, mind, row) = with_field(frame->mind[row], MIND_ORDER, ORDER_ATTACK_MOVE);
        orders_set_conduct(world, row);
    } else if (order == ORDER_ATTACK) {
        frame->notes[unit_slot(frame->id[row])] |= NOTE_ARRIVED;
    } else if (order == ORDER_IDLE) {
        if (follows && !hidden) unit_set_goal(world, row, unit_at(world, row));
        set_errand(world, row, !point_within(unit_at(world, row), unit_goal(world, row), FIXED_HALF));
    }
}

static void wander(World *world, const Walker *walker) {
    int32_t row = walker->row;
    if (world->frame.mind[row] & MIND_ERRAND) return;
    uint64_t dice =
        random_hash(world->seed ^ random_hash((uint64_t)world->counters.tick << 32 | (uint32_t)world->frame.id[row]));
    Point goal = {walker->at.x + (Fixed)(dice % (2 * WANDER_DISTANCE)) - WANDER_DISTANCE,
                  walker->at.z + (Fixed)((dice >> 32) % (2 * WANDER_DISTANCE)) - WANDER_DISTANCE};
    if (!line_is_clear(walker->layer, walker->at, goal, LINE_WIDE)) return;
    unit_set_goal(world, row, nav_clear_of_walls(walker->layer, goal, nav_wall_margin(unit_radius(world, row))));
    set_errand(world, row, true);
}

/* One that cannot reach its target goes as near as it can and waits there, with no search, for a way to open. */
static void close_in(World *world, const Walker *walker, Point target_at, bool reachable) {
    int32_t row = walker->row;
    int32_t *mind = &EDIT(world, mind, row);
    Point asked_for = layer_node_centre(walker->layer, node_unpack((uint32_t)unit_plan(world, row)->route_for));
    if (reachable || !point_within(asked_for, target_at, 4 * FIXED_ONE)) *mind &= ~MIND_FALLS_SHORT;
    if (*mind & MIND_FALLS_SHORT &&
        (field_of(*mind, MIND_STALL) >= JAMMED_STALL || !wayfinding_follow_route(world, walker))) {
        unit_set_leg(world, row, LEG_NONE, walker->at);
        *mind = with_field(*mind, MIND_STALL, 0);
    } else if (!(*mind & MIND_FALLS_SHORT)) {
        wayfinding_go_round(world, walker, target_at);
    }
}

/* False when it lets the target go, and gets on with its order. */
static bool pursue(World *world, const Walker *walker, Mark mark) {
    Frame *frame = &world->frame;
    int32_t row = walker->row;
    Order order = unit_order(world, row);
    Point target_at = mark.in_range ? unit_at(world, mark.row) : chase_place(world, row, mark.row);
    bool leashed = frame->mind[row] & MIND_LEASHED;
    if (order == ORDER_IDLE) EDIT(world, party, row) = with_field(frame->party[row], PARTY_INDEX, 0);
    if (frame->mind[row] & MIND_ROOTED) return order == ORDER_ATTACK || mark.in_range;
    if (mark.in_range) {
        if (order == ORDER_ATTACK || (order == ORDER_IDLE && !leashed)) unit_set_goal(world, row, target_at);
        return true;
    }
    if (leashed && !point_within(walker->at, unit_goal(world, row), unit_type(world, row)->leash)) {
        set_errand(world, row, true);
        return false;
    }
    bool clear = line_is_clear(walker->layer, walker->at, target_at, LINE_NARROW);
    /* An army on the march does not send each soldier round a cliff after whatever it glimpses. */
    if (!clear && (order == ORDER_ATTACK_MOVE || order == ORDER_PATROL)) return false;
    bool reachable =
        clear || region_at(walker->layer, layer_node_at(walker->layer, target_at)) == unit_region(world, row);
    if (!reachable && unit_player(world, row) == NEUTRAL && order == ORDER_IDLE) {
        wander(world, walker);
        return false;
    }
    if (order == ORDER_ATTACK || (order == ORDER_IDLE && !leashed)) unit_set_goal(world, row, target_at);
    if (clear) {
        EDIT(world, mind, row) &= ~(MIND_WANTS_ROUTE | MIND_FALLS_SHORT);
        unit_set_leg(world, row, LEG_CHASE, target_at);
    } else {
        close_in(world, walker, target_at, reachable);
    }
    return true;
}

static void navigate(World *world, int32_t row) {
    Frame *frame = &world->frame;
    bool reviews = is_under_review(frame, frame->id[row]);
    bool doubts = reviews || frame->mind[row] & MIND_SCRAPED || frame->ground_changed;
    Walker walker = {row, unit_at(world, row), unit_layer(world, row), reviews, doubts};
    EDIT(world, mind, row) &= ~(MIND_REAIM | MIND_SCRAPED);
    if (frame->target[row]) {
        Mark mark = unit_mark(world, row);
        if (mark.known && pursue(world, &walker, mark)) return;
        if (mark.known)
            drop_target(world, row);
        else
            lose_target(world, row);
    }
    Order order = unit_order(world, row);
    bool walks = order == ORDER_IDLE ? frame->mind[row] & MIND_ERRAND : order != ORDER_ATTACK;
    if (walks && !(frame->mind[row] & MIND_HOLDS)) {
        wayfinding_travel(world, &walker, unit_goal(world, row));
    } else if (unit_leg(world, row) != LEG_NONE || frame->mind[row] & MIND_WANTS_ROUTE) {
        EDIT(world, mind, row) &= ~MIND_WANTS_ROUTE;
        unit_set_leg(world, row, LEG_NONE, walker.at);
    }
}

static void navigate_rows(World *world, int32_t first, int32_t end) {
    const Frame *frame = &world->frame;
    int32_t rows[ROWS_IN_A_TASK + ROW_PADDING];
    int32_t count = world->machine.kernels->sift(frame, first, end, rows);
    for (int32_t i = 0; i < count; i++) __builtin_prefetch(unit_plan(world, rows[i]));
    for (int32_t i = 0; i < count; i++) {
        int32_t row = rows[i];
        /* One that only waits for a route need not look again until its turn. */
        bool only_waits = (frame->mind[row] & (MIND_WANTS_ROUTE | MIND_REAIM)) == MIND_WANTS_ROUTE &&
                          !is_due(frame->id[row], frame->tick);
        if (!only_waits) navigate(world, row);
        if (frame->mind[row] & MIND_WANTS_ROUTE) frame->notes[unit_slot(frame->id[row])] |= NOTE_ROUTE;
    }
}

void navigator_step(World *world) {
    const Counters *counters = &world->counters;
    world->frame.ground_changed = counters->changed_tick && counters->tick < counters->changed_tick + STAGGER_TICKS;
    world_each_row(world, navigate_rows);
}
