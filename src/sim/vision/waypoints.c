/* Lists the orders that units have before them. */
#include "sim/economy/jobs.h"

enum { MOST_UNITS_LISTED = 128 };

/* Counts on past the room that there is. */
static void add(Waypoints *waypoints, Waypoint waypoint) {
    if (waypoints->count < MAX_WAYPOINTS) waypoints->items[waypoints->count] = waypoint;
    waypoints->count++;
}

static void list_orders(const World *world, int32_t row, Waypoints *waypoints) {
    const Job *job = unit_job(world, row);
    Waypoint waypoint = {world->units.id[row], unit_at(world, row), unit_goal(world, row), unit_order(world, row),
                         false};
    TargetInfo mark = unit_target_info(world, row);
    if (waypoint.order == ORDER_IDLE || waypoint.order == ORDER_HOLD) return;
    if (waypoint.order == ORDER_ATTACK && mark.known) waypoint.to = unit_at(world, mark.row);
    if (waypoint.order >= ORDER_GATHER) {
        waypoint.order = (Order)job->order;
        waypoint.to = job_place(job);
    }
    add(waypoints, waypoint);
    for (int32_t entry = unit_agent(world, row)->queue; entry; entry = world->orders[entry].next) {
        const UnitOrder *order = &world->orders[entry];
        waypoint = (Waypoint){waypoint.unit, waypoint.to, {order->goal_x, order->goal_z}, (Order)order->order, true};
        add(waypoints, waypoint);
    }
}

void world_waypoints(const World *world, int player, const UnitId *units, int32_t unit_count, Waypoints *waypoints) {
    int32_t stride = unit_count / MOST_UNITS_LISTED + 1;
    do {
        waypoints->count = 0;
        for (int32_t i = 0; i < unit_count; i += stride) {
            int32_t row = unit_find(world, units[i]);
            if (row >= 0 && unit_player(world, row) == player) list_orders(world, row, waypoints);
        }
        stride *= 2;
    } while (waypoints->count > MAX_WAYPOINTS && stride / 2 < unit_count);
    /* Only a forged save gives one unit so many. */
    waypoints->count = int_min(waypoints->count, MAX_WAYPOINTS);
}
