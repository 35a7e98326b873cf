#include "sim/movement/support.h"

#include "nav/line.h"
#include "sim/orders.h"

#include <string.h>

enum {
    ARMY_WITHIN = 10 * FIXED_ONE,
    NEIGHBOURS_WITHIN = FIXED_ONE,
    GAP_BEHIND = 3 * FIXED_HALF, /* between the centre of a support unit and the edge of the fighter that it follows */
    NEAR_GOAL = 4 * FIXED_ONE,
    SLOTS_IN_A_TURN = 64
};

static bool advances(const World *world, int32_t slot) {
    return world->order_kinds[slot] == ORDER_ATTACK_MOVE || world->order_kinds[slot] == ORDER_PATROL;
}

/* Whether `other` is an armed friend that is free to move. A flyer is none to a walker, which it would lead astray. */
static bool is_comrade(const World *world, int32_t row, int32_t other) {
    return world->units.seen[other] & SEEN_THREATENS_GROUND && unit_player(world, other) == unit_player(world, row) &&
           (unit_plane(world, other) != PLANE_AIR || unit_plane(world, row) == PLANE_AIR) &&
           world->units.health[other] && !unit_behaves(world, other, BEHAVIOUR_HOLDS);
}

/* The next row with a target, or `end`. On the march none has one, so this skips 8 at a time, into the padding. */
static int32_t next_with_target(const UnitTable *units, int32_t row, int32_t end) {
    for (; row < end; row += 8) {
        uint64_t pairs[4];
        memcpy(pairs, units->target + row, sizeof pairs);
        if (!(pairs[0] | pairs[1] | pairs[2] | pairs[3])) continue;
        while (!units->target[row]) row++;
        return int_min(row, end);
    }
    return end;
}

/* The row of the nearest comrade that has a target, or -1. Each one found shrinks the search. */
static int32_t nearest_fighter(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, row);
    int32_t fighter = -1;
    int64_t nearest = INT64_MAX;
    ScanBox cells = cells_around(units, at.x, at.z, ARMY_WITHIN);
    /* Each band starts with a wait for memory, so those waits are made side by side. */
    for (int band = cells.z0; band <= cells.z1; band++)
        __builtin_prefetch(&units->target[band_first(units, cells, band)]);
    for (int step = 0; step <= 2 * (ARMY_WITHIN >> BAND_SHIFT); step++) {
        int band = (at.z >> BAND_SHIFT) + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (band < cells.z0 || band > cells.z1) continue;
        int32_t before = fighter;
        int32_t end = band_end(units, cells, band);
        for (int32_t other = band_first(units, cells, band); (other = next_with_target(units, other, end)) < end;
             other++) {
            int64_t rank = point_distance_squared(at, unit_at(world, other)) * MAX_UNITS + unit_slot_at(world, other);
            if (rank >= nearest || !is_comrade(world, row, other) || !unit_target_info(world, other).known) continue;
            nearest = rank;
            fighter = other;
        }
        if (fighter != before)
            cells =
                cells_around(units, at.x, at.z, int_min(point_distance(at, unit_at(world, fighter)) + 1, ARMY_WITHIN));
    }
    return fighter;
}

/* Whether some of the comrades that march its way are behind a unit, and none is ahead. */
static bool leads_the_march(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, row);
    Point ahead =
        point_sub(unit_steering(world, row) == STEER_NONE ? unit_goal(world, row) : unit_steer_point(world, row), at);
    Point to_goal = point_sub(unit_goal(world, row), at);
    bool leads = false;
    /* In an army one of its nearest neighbours is ahead, which spares it the wide search. */
    for (Fixed reach = NEIGHBOURS_WITHIN; reach <= ARMY_WITHIN; reach += ARMY_WITHIN - NEIGHBOURS_WITHIN) {
        ScanBox cells = cells_around(units, at.x, at.z, reach);
        for (int step = 0; step <= cells.z1 - cells.z0; step++) {
            /* The first friend that is ahead settles it, so the search starts on that side. */
            int band = to_goal.z > 0 ? cells.z1 - step : cells.z0 + step;
            for (int32_t other = band_first(units, cells, band), end = band_end(units, cells, band); other < end;
                 other++) {
                Point there = unit_at(world, other);
                /* Round a corner, either measure may put a friend ahead. */
                bool is_ahead =
                    point_dot(point_sub(there, at), ahead) > 0 || point_dot(point_sub(there, at), to_goal) > 0;
                if ((leads && !is_ahead) || !is_comrade(world, row, other) ||
                    !advances(world, unit_slot_at(world, other)) ||
                    point_dot(point_sub(unit_goal(world, other), there), to_goal) <= 0)
                    continue;
                if (is_ahead) return false;
                leads = true;
            }
        }
    }
    return leads;
}

static void keep_back(World *world, int32_t row, int steering, Point place) {
    unit_agent(world, row)->keeps_back = 1;
    int32_t *behaviour = &EDIT(world, behaviour, row);
    *behaviour = with_field(*behaviour, BEHAVIOUR_STALL, 0) & ~BEHAVIOUR_WANTS_ROUTE;
    unit_steer(world, row, steering, place);
}

/* False when the unit is well behind, and a wall is in its way. */
static bool stand_behind(World *world, int32_t row, int32_t fighter) {
    Point at = unit_at(world, row);
    Point front = unit_at(world, fighter);
    Point enemy = unit_at(world, unit_target_info(world, fighter).row);
    Fixed gap = GAP_BEHIND + unit_radius(world, fighter);
    Point place = point_add(front, point_scale(point_unit(point_sub(front, enemy)), gap));
    bool behind = point_distance_squared(at, enemy) > point_distance_squared(front, enemy);
    bool placed = behind && point_within(at, front, gap + FIXED_HALF);
    bool walks =
        !placed && world_contains(world, place) && line_is_clear(unit_layer(world, row), at, place, LINE_NARROW);
    if (behind && !placed && !walks) return false;
    keep_back(world, row, walks ? STEER_TARGET : STEER_NONE, walks ? place : at);
    return true;
}

static void support(World *world, int32_t row) {
    NavAgent *agent = unit_agent(world, row);
    Point at = unit_at(world, row);
    if (!world->units.target[row]) {
        int32_t fighter = nearest_fighter(world, row);
        if (fighter >= 0 && stand_behind(world, row, fighter)) return;
        if (!point_within(at, unit_goal(world, row), NEAR_GOAL) && leads_the_march(world, row)) {
            keep_back(world, row, STEER_NONE, at);
            return;
        }
    }
    if (agent->keeps_back) orders_walk_to(world, row, unit_goal(world, row));
    agent->keeps_back = 0;
}

void support_step(World *world) {
    int32_t first = world->units.tick % STAGGER_TICKS * SLOTS_IN_A_TURN;
    for (; first < world->capacity; first += STAGGER_TICKS * SLOTS_IN_A_TURN)
        FOR_TRAITS_IN (slot, world, TRAIT_SUPPORT, first, int_min(first + SLOTS_IN_A_TURN, world->capacity))
            if (advances(world, slot)) support(world, world->units.row_of[slot]);
}
