#include "sim/combat/alarm.h"

#include "nav/line.h"
#include "sim/combat/reach.h"
#include "sim/mechanics/stats.h"
#include "sim/orders.h"

enum { HELP_WITHIN = 6 * FIXED_ONE, SAFE_MARGIN = 3 * FIXED_ONE, ALARMS_FOR_A_FLOOD = 8 };

/* An idle order's subject. */
enum { AT_POST, ANSWERING, RETURNING };

typedef struct Alarm {
    int32_t caller; /* the row of the unit that fights */
    const UnitType *enemy;
    Point enemy_at;
    const Weapon *under_fire; /* from this, or NULL */
} Alarm;

static void walk_idle(World *world, int32_t row, Point goal) {
    EDIT_FIELD(world, move_group, row, MOVE_GROUP_INDEX, 0);
    orders_walk_to(world, row, goal);
    EDIT(world, behaviour, row) |= BEHAVIOUR_IDLE_WALK;
    orders_set_behaviour(world, row);
}

bool alarm_return_to_post(World *world, int32_t row, bool has_arrived) {
    UnitOrder *order = unit_order(world, row);
    if (order->kind != ORDER_IDLE || order->subject == AT_POST || (has_arrived && order->subject == RETURNING))
        return false;
    order->subject = RETURNING;
    walk_idle(world, row, order_goal(order));
    return true;
}

static bool is_free_to_answer(const World *world, int32_t row, const Alarm *alarm) {
    int32_t flags = world->units.behaviour[row] & (BEHAVIOUR_IDLE | BEHAVIOUR_SEEKS | BEHAVIOUR_HOLDS);
    return flags == (BEHAVIOUR_IDLE | BEHAVIOUR_SEEKS) && !world->units.target[row] &&
           unit_team(world, row) == unit_team(world, alarm->caller) && world->units.health[row] &&
           unit_order(world, row)->subject != ANSWERING && type_is_army(unit_type(world, row)) &&
           unit_weapon_for(world, row, alarm->enemy) &&
           point_within(unit_at(world, row), unit_at(world, alarm->caller),
                        HELP_WITHIN + unit_radius(world, alarm->caller));
}

static Point point_toward(Point from, Point to, Fixed distance) {
    return point_add(from, point_scale(point_unit(point_sub(to, from)), distance));
}

/* A soldier that cannot get at a gun takes a new post out of its range. */
static void fall_back(World *world, int32_t row, const Alarm *alarm) {
    Point at = unit_at(world, row);
    Fixed range = alarm->enemy->radius + alarm->under_fire->range + unit_radius(world, row);
    Point safe = point_toward(alarm->enemy_at, at, range + SAFE_MARGIN);
    const NavLayer *layer = unit_layer(world, row);
    if (unit_behaves(world, row, BEHAVIOUR_IDLE_WALK) || !point_within(at, alarm->enemy_at, range) ||
        !world_contains(world, safe) || !line_is_clear(layer, at, safe, LINE_WIDE))
        return;
    unit_order(world, row)->subject = AT_POST;
    walk_idle(world, row, nav_clear_of_walls(layer, safe, nav_wall_margin(unit_radius(world, row))));
}

static void answer(World *world, int32_t row, const Alarm *alarm, ShortWalk *walk) {
    const UnitType *type = unit_type(world, row);
    const NavLayer *layer = unit_layer(world, row);
    UnitOrder *order = unit_order(world, row);
    Point at = unit_at(world, row);
    bool defends = field_of(world->units.behaviour[row], BEHAVIOUR_STANCE) == STANCE_DEFENSIVE;
    bool has_goal = defends || unit_behaves(world, row, BEHAVIOUR_IDLE_WALK);
    Point post = order->subject != AT_POST ? order_goal(order) : has_goal ? unit_goal(world, row) : at;
    Fixed distance = point_distance(post, alarm->enemy_at);
    if (defends && distance > type->leash + unit_weapon(world, row)->range) return;

    /* A building's centre cannot be walked to. */
    Fixed outside = alarm->enemy->footprint ? alarm->enemy->radius * 4 / 3 + FIXED_ONE : 0;
    Point goal = point_toward(alarm->enemy_at, unit_at(world, alarm->caller), outside);
    if (defends && distance > type->leash) goal = point_toward(post, goal, type->leash);
    bool can_go = world_contains(world, goal) && layer_is_open(layer, layer_node_at(layer, goal)) &&
                  (line_is_clear(layer, at, goal, LINE_NARROW) || short_walk_reaches(walk, layer, goal, at));
    if (can_go) {
        order->subject = ANSWERING;
        order_set_goal(order, post);
        walk_idle(world, row, nav_clear_of_walls(layer, goal, nav_wall_margin(type->radius)));
    } else if (alarm->under_fire && !defends) {
        fall_back(world, row, alarm);
    }
}

static void raise_alarm(World *world, Alarm alarm) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, alarm.caller);
    ShortWalk walk = {0};
    bool flooded = false;
    ScanBox cells = cells_around(units, at.x, at.z, HELP_WITHIN + unit_radius(world, alarm.caller));
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++) {
            if (!is_free_to_answer(world, row, &alarm)) continue;
            answer(world, row, &alarm, &walk);
            flooded |= walk.node_count > 0;
        }
    world->alarms_left -= flooded ? ALARMS_FOR_A_FLOOD : 1;
}

void alarm_on_firing(World *world, const Shot *shot) {
    int32_t target = row_of_unit(&world->units, shot->target);
    if (unit_team(world, target) == world->teams[shot->player]) return;
    raise_alarm(world, (Alarm){world->units.row_of[unit_slot(shot->source)],
                               unit_type(world, target),
                               {shot->to_x, shot->to_z},
                               NULL});
}

void alarm_on_landing(World *world, const Shot *shot) {
    int32_t victim = row_of_unit(&world->units, shot->target);
    if (victim < 0 || unit_team(world, victim) == world->teams[shot->player]) return;
    raise_alarm(world, (Alarm){victim,
                               &world->rules->types[shot->type],
                               {shot->from_x, shot->from_z},
                               &world->rules->weapons[shot->weapon]});
}
