/* Decides where each unit is going: after its target, to its order's goal, or nowhere. pathfinding.c then picks the
 * point to steer for. */
#include "sim/movement/movement.h"

#include "base/random.h"
#include "nav/line.h"
#include "nav/regions.h"
#include "sim/combat/alarm.h"
#include "sim/combat/reach.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/escort.h"
#include "sim/movement/firing_arc.h"
#include "sim/movement/pathfinding.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"

#include "sim/kernels/repath.h"

enum { WANDER_DISTANCE = 4 * FIXED_ONE };

static void set_idle_walk(World *world, int32_t row, bool walks) {
    EDIT(world, behaviour, row) =
        walks ? world->units.behaviour[row] | BEHAVIOUR_IDLE_WALK : world->units.behaviour[row] & ~BEHAVIOUR_IDLE_WALK;
    orders_set_behaviour(world, row);
}

static void drop_target(World *world, int32_t row) {
    EDIT(world, target, row) = NO_UNIT;
    EDIT(world, move_group, row) &= ~(TARGET_CHOSEN | TARGET_CUT_OFF);
    EDIT(world, behaviour, row) &= ~BEHAVIOUR_FALLS_SHORT;
    if (unit_steering(world, row) == STEER_TARGET) unit_steer(world, row, STEER_NONE, unit_at(world, row));
}

/* An attack or an unleashed chase goes on to where a hidden target was last seen, and ends at once if the target
 * died. */
static void lose_target(World *world, int32_t row) {
    UnitTable *units = &world->units;
    bool idle = unit_behaves(world, row, BEHAVIOUR_IDLE);
    bool attacks = unit_behaves(world, row, BEHAVIOUR_PURSUES);
    bool hidden = row_of_unit(units, units->target[row]) >= 0 && !(units->behaviour[row] & BEHAVIOUR_HOLDS);
    bool follows = attacks || (idle && !(units->behaviour[row] & (BEHAVIOUR_LEASHED | BEHAVIOUR_ROOTED)));
    if (follows && unit_steering(world, row) == STEER_TARGET) unit_set_goal(world, row, unit_steer_point(world, row));
    bool was_chosen = units->move_group[row] & TARGET_CHOSEN;
    if (was_chosen) unit_request(world, row, REQUEST_RETARGET);
    drop_target(world, row);
    if (attacks && hidden) {
        UnitOrder *order = unit_order(world, row);
        order->kind = ORDER_ATTACK_MOVE;
        order->target = NO_UNIT;
        order_set_goal(order, unit_goal(world, row));
        orders_set_behaviour(world, row);
    } else if (attacks) {
        unit_request(world, row, REQUEST_ARRIVED);
    } else if (idle) {
        /* A target that it shot at over an obstacle may be a long walk away. */
        bool near = was_chosen ||
                    line_is_clear(unit_layer(world, row), unit_at(world, row), unit_goal(world, row), LINE_NARROW);
        if (follows && !(hidden && near)) unit_set_goal(world, row, unit_at(world, row));
        set_idle_walk(world, row, !point_within(unit_at(world, row), unit_goal(world, row), FIXED_HALF));
    }
}

static void wander(World *world, const Walker *walker) {
    int32_t row = walker->row;
    if (world->units.behaviour[row] & BEHAVIOUR_IDLE_WALK) return;
    uint64_t dice =
        random_hash(world->seed ^ random_hash((uint64_t)world->counters.tick << 32 | (uint32_t)world->units.id[row]));
    Point goal = point_add(walker->at, random_offset(dice, 2 * WANDER_DISTANCE));
    if (!line_is_clear(walker->layer, walker->at, goal, LINE_WIDE)) return;
    unit_set_goal(world, row, nav_clear_of_walls(walker->layer, goal, nav_wall_margin(unit_radius(world, row))));
    set_idle_walk(world, row, true);
}

/* A unit that cannot reach its target goes as near as it can, and waits there without searching until a route opens. */
static void close_in(World *world, const Walker *walker, Point target_at, bool reachable) {
    int32_t row = walker->row;
    int32_t *behaviour = &EDIT(world, behaviour, row);
    Point asked_for = layer_node_centre(walker->layer, node_unpack((uint32_t)unit_agent(world, row)->route_for));
    if (reachable || !point_within(asked_for, target_at, 4 * FIXED_ONE)) *behaviour &= ~BEHAVIOUR_FALLS_SHORT;
    if (*behaviour & BEHAVIOUR_FALLS_SHORT &&
        (field_of(*behaviour, BEHAVIOUR_STALL) >= JAMMED_STALL || !pathfinding_follow_route(world, walker))) {
        unit_steer(world, row, STEER_NONE, walker->at);
        *behaviour = with_field(*behaviour, BEHAVIOUR_STALL, 0);
    } else if (!(*behaviour & BEHAVIOUR_FALLS_SHORT)) {
        pathfinding_go_round(world, walker, target_at);
    }
}

/* An ordered attack, and an idle unit's chase with no leash, make the target's place the unit's goal. */
static void follow_target(World *world, int32_t row, Point target_at) {
    bool chases = unit_behaves(world, row, BEHAVIOUR_IDLE) && !unit_behaves(world, row, BEHAVIOUR_LEASHED);
    if (chases) EDIT(world, behaviour, row) &= ~BEHAVIOUR_IDLE_WALK;
    if (chases || unit_behaves(world, row, BEHAVIOUR_PURSUES)) unit_set_goal(world, row, target_at);
}

/* Chases or faces a target. False when the unit lets the target go, and carries on with its order. */
static bool pursue(World *world, const Walker *walker, TargetInfo target_info) {
    UnitTable *units = &world->units;
    int32_t row = walker->row;
    bool idle = unit_behaves(world, row, BEHAVIOUR_IDLE);
    bool attacks = unit_behaves(world, row, BEHAVIOUR_PURSUES);
    bool cut_off =
        target_info.in_range &&
        reach_is_cut_off(world, row, unit_weapon_for(world, row, unit_type(world, target_info.row)), target_info.row);
    EDIT(world, move_group, row) = (units->move_group[row] & ~TARGET_CUT_OFF) | (cut_off ? TARGET_CUT_OFF : 0);
    if (cut_off) target_info.in_range = 0;
    Point target_at = target_info.in_range ? unit_at(world, target_info.row) : chase_place(world, row, target_info.row);
    bool leashed = units->behaviour[row] & BEHAVIOUR_LEASHED;
    if (idle) EDIT_FIELD(world, move_group, row, MOVE_GROUP_INDEX, 0);
    if (units->behaviour[row] & BEHAVIOUR_ROOTED) return attacks || target_info.in_range;
    if (target_info.in_range) {
        follow_target(world, row, target_at);
        return true;
    }
    if (idle && leashed && !point_within(walker->at, unit_goal(world, row), unit_type(world, row)->leash)) {
        set_idle_walk(world, row, true);
        return false;
    }
    bool clear = line_is_clear(walker->layer, walker->at, target_at, LINE_NARROW) ||
                 (idle && reach_by_walking_straight(world, row, target_info.row));
    /* An army on the march does not send each soldier round a cliff after whatever it glimpses. */
    if (!clear && !idle && !attacks) return false;
    bool reachable =
        clear || region_at(walker->layer, layer_node_at(walker->layer, target_at)) == unit_region(world, row);
    if (!reachable && unit_player(world, row) == NEUTRAL && idle) {
        wander(world, walker);
        return false;
    }
    /* An idle soldier goes round an obstacle only once retarget.c has found the way short. A wild one has no post. */
    if (!clear && idle && !(units->move_group[row] & TARGET_CHOSEN) && unit_player(world, row) != NEUTRAL) return false;
    follow_target(world, row, target_at);
    if (clear) {
        EDIT(world, behaviour, row) &= ~(BEHAVIOUR_WANTS_ROUTE | BEHAVIOUR_FALLS_SHORT);
        if (!firing_arc_steer(world, row, target_info.row, target_at)) unit_steer(world, row, STEER_TARGET, target_at);
    } else {
        close_in(world, walker, target_at, reachable);
    }
    return true;
}

static void take_siege_target(World *world, int32_t row) {
    UnitId target = siege_choose_target(world, row);
    if (target == world->units.target[row]) return;
    drop_target(world, row);
    EDIT(world, target, row) = target;
}

static void navigate(World *world, int32_t row) {
    UnitTable *units = &world->units;
    bool checks_jam = is_under_review(units, units->id[row]);
    bool checks_line = checks_jam || units->behaviour[row] & BEHAVIOUR_SCRAPED;
    Walker walker = {row, unit_at(world, row), unit_layer(world, row), checks_jam, checks_line};
    /* The flag stays up for unit_ground_changed, until navigate_rows clears it. */
    EDIT(world, behaviour, row) = (units->behaviour[row] & ~BEHAVIOUR_REAIM) | (checks_line ? BEHAVIOUR_SCRAPED : 0);
    bool escorts = unit_behaves(world, row, BEHAVIOUR_ESCORTS);
    if (escorts) escort_check_leash(world, row);
    if (escorts && units->target[row] && !unit_behaves(world, row, BEHAVIOUR_SEEKS)) drop_target(world, row);
    if (sieges_are_active(world)) take_siege_target(world, row);
    if (units->target[row]) {
        TargetInfo target_info = unit_target_info(world, row);
        if (target_info.known && pursue(world, &walker, target_info)) return;
        if (target_info.known) {
            drop_target(world, row);
            unit_request(world, row, REQUEST_RETARGET);
            /* A jam in sight of the enemy is seldom the route's fault. */
            walker.checks_jam &= !((units->id[row] + units->tick) & 3 * REVIEW_TICKS);
        } else {
            lose_target(world, row);
        }
        if ((units->behaviour[row] & (BEHAVIOUR_IDLE | BEHAVIOUR_IDLE_WALK)) == BEHAVIOUR_IDLE)
            alarm_return_to_post(world, row, false);
    }
    if (unit_agent(world, row)->keeps_back) return;
    bool idle = unit_behaves(world, row, BEHAVIOUR_IDLE);
    bool attacks = unit_behaves(world, row, BEHAVIOUR_PURSUES);
    bool walks = idle ? units->behaviour[row] & BEHAVIOUR_IDLE_WALK : escorts ? escort_walks(world, &walker) : !attacks;
    if (siege_walks(world, row, walks) && !(units->behaviour[row] & BEHAVIOUR_HOLDS)) {
        pathfinding_travel(world, &walker, unit_goal(world, row));
    } else if (unit_steering(world, row) != STEER_NONE || units->behaviour[row] & BEHAVIOUR_WANTS_ROUTE) {
        EDIT(world, behaviour, row) &= ~BEHAVIOUR_WANTS_ROUTE;
        unit_steer(world, row, STEER_NONE, walker.at);
    }
}

/* The units to navigate are few and far between, so nearly every word that one reads would miss the cache. Inline,
 * or the compiler drops the call as having no effect. */
__attribute__((always_inline)) static inline void prefetch_unit(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    const int32_t *columns[] = {units->x,       units->z,       units->body, units->move_group,
                                units->steer_x, units->steer_z, units->seen};
#pragma GCC unroll 7
    for (int i = 0; i < COUNT_OF(columns); i++) __builtin_prefetch(&columns[i][row]);
    __builtin_prefetch(&units->row_of[unit_slot(units->target[row])]);
    __builtin_prefetch(&units->requests[unit_slot_at(world, row)]);
    __builtin_prefetch(unit_agent(world, row));
}

/* The second round, which needs the words of the first. */
__attribute__((always_inline)) static inline void prefetch_surroundings(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    int32_t target = units->target[row] ? int_max(units->row_of[unit_slot(units->target[row])], 0) : row;
    const int32_t *columns[] = {units->id, units->x, units->z, units->body, units->seen};
#pragma GCC unroll 5
    for (int i = 0; i < COUNT_OF(columns); i++) __builtin_prefetch(&columns[i][target]);
    const NavLayer *layer = unit_layer(world, row);
    Tile tile = tile_at(unit_at(world, row));
    __builtin_prefetch(grid_at(&layer->room, tile.x, tile.z));
    __builtin_prefetch(grid_at(&layer->moves, tile.x, tile.z));
}

static void navigate_rows(World *world, int32_t first, int32_t end) {
    const UnitTable *units = &world->units;
    int32_t rows[ROWS_IN_A_TASK + ROW_PADDING];
    int32_t count = world->machine.kernels->find_repaths(units, first, end, rows);
    for (int32_t i = 0; i < count; i++) prefetch_unit(world, rows[i]);
    for (int32_t i = 0; i < count; i++) prefetch_surroundings(world, rows[i]);
    for (int32_t i = 0; i < count; i++) {
        int32_t row = rows[i];
        /* A unit that only waits for a route need not look again until its turn. */
        bool only_waits =
            (units->behaviour[row] & (BEHAVIOUR_WANTS_ROUTE | BEHAVIOUR_REAIM)) == BEHAVIOUR_WANTS_ROUTE &&
            !is_due(units->id[row], units->tick);
        if (!only_waits) {
            navigate(world, row);
            EDIT(world, behaviour, row) &= ~BEHAVIOUR_SCRAPED;
        }
        if (units->behaviour[row] & BEHAVIOUR_WANTS_ROUTE) unit_request(world, row, REQUEST_ROUTE);
    }
}

void navigator_step(World *world) {
    const WorldCounters *counters = &world->counters;
    world->ground_changed = 0;
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (counters->changed_tick[team] && counters->tick < counters->changed_tick[team] + REVIEW_TICKS)
            world->ground_changed |= 1 << team;
    world_each_row(world, navigate_rows);
}
