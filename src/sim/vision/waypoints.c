/* Lists the present and queued orders of units, for the HUD to draw as waypoints. */
#include "sim/orders.h"
#include "sim/units.h"

enum { MAX_UNITS_LISTED = 128 };

/* Adds a waypoint if there is room, and counts it either way. */
static void add(Waypoints *waypoints, Waypoint waypoint) {
    if (waypoints->count < MAX_WAYPOINTS) waypoints->items[waypoints->count] = waypoint;
    waypoints->count++;
}

/* An escort's line ends at its ward, while that is in sight. */
static Point end_of(const World *world, int32_t row, const UnitOrder *order) {
    int32_t ward = order_has(order->kind, ORDER_ESCORTS) ? unit_find(world, order->target) : -1;
    return ward >= 0 && unit_is_seen_by(world, ward, unit_team(world, row)) ? unit_at(world, ward) : order_goal(order);
}

static void list_orders(const World *world, int32_t row, Waypoints *waypoints) {
    const UnitOrder *order = unit_order(world, row);
    if (order_has(order->kind, ORDER_RESTS)) return;
    Waypoint waypoint = {world->units.id[row], unit_at(world, row), unit_goal(world, row), (Order)order->kind, false};
    TargetInfo target = unit_target_info(world, row);
    if (order_has(order->kind, ORDER_PURSUES) && target.known) waypoint.to = unit_at(world, target.row);
    if (order_has(order->kind, ORDER_IS_JOB | ORDER_ESCORTS)) waypoint.to = end_of(world, row, order);
    add(waypoints, waypoint);
    while ((order = order_after(world, order))) {
        waypoint = (Waypoint){waypoint.unit, waypoint.to, end_of(world, row, order), (Order)order->kind, true};
        add(waypoints, waypoint);
    }
}

void world_waypoints(const World *world, int player, const UnitId *units, int32_t unit_count, Waypoints *waypoints) {
    int32_t stride = unit_count / MAX_UNITS_LISTED + 1;
    do {
        waypoints->count = 0;
        for (int32_t i = 0; i < unit_count; i += stride) {
            int32_t row = unit_find(world, units[i]);
            if (row >= 0 && unit_player(world, row) == player) list_orders(world, row, waypoints);
        }
        stride *= 2;
    } while (waypoints->count > MAX_WAYPOINTS && stride / 2 < unit_count);
    /* Only a forged save gives one unit more than MAX_WAYPOINTS. */
    waypoints->count = int_min(waypoints->count, MAX_WAYPOINTS);
}
