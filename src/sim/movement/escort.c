#include "sim/movement/escort.h"

#include "nav/formation_slots.h"
#include "nav/line.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"
#include "sim/orders.h"

enum {
    SMALLEST_GAP = 3 * FIXED_HALF, /* between the edges of the ward and the nearest escort */
    MAX_GAP = MAX_MAP_SIDE * FIXED_ONE,
    SLACK = FIXED_ONE,  /* a ward that moves less than this counts as standing */
    BLOCKED_STALL = 16, /* an escort that is blocked this long near its place stays where it is */
    DISTANCE_BANDS = 256
};

static int32_t area_of(const World *world, int32_t row) {
    Fixed spacing = formation_spacing(unit_radius(world, row));
    return spacing * spacing / FIXED_ONE;
}

static Fixed distance_between(const World *world, int32_t row, int32_t other) {
    return point_distance(unit_at(world, row), unit_at(world, other));
}

/* A counting sort by distance. Each gap leaves room, in a fifth of a circle, for all the escorts that are nearer. */
void escorts_set_gaps(World *world, int32_t ward, CommandUnits named) {
    Fixed band_width = 1;
    for (int32_t i = 0; i < named.count; i++)
        band_width = int_max(band_width, distance_between(world, named.rows[i], ward) / DISTANCE_BANDS + 1);
    int64_t area_before[DISTANCE_BANDS + 1] = {0};
    for (int32_t i = 0; i < named.count; i++)
        area_before[distance_between(world, named.rows[i], ward) / band_width + 1] += area_of(world, named.rows[i]);
    for (int band = 1; band < DISTANCE_BANDS; band++) area_before[band] += area_before[band - 1];
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        int64_t *area = &area_before[distance_between(world, row, ward) / band_width];
        Fixed smallest = unit_radius(world, ward) + unit_radius(world, row) + SMALLEST_GAP;
        UnitOrder *order = orders_last(world, row);
        if (order_has(order->kind, ORDER_ESCORTS) && order->target == world->units.id[ward])
            order->subject = int_sqrt((int64_t)smallest * smallest + *area * FIXED_ONE * 3 / 2);
        *area += area_of(world, row);
    }
}

static Fixed gap_of(const World *world, int32_t row) {
    return int_clamp(unit_order(world, row)->subject, 0, MAX_GAP);
}

/* How far a standing escort lets its gap grow, so that it does not twitch. One deep in a crowd is jostled more. */
static Fixed slack_of(const World *world, int32_t row) {
    return SLACK + gap_of(world, row) / 6;
}

/* How much further the escort is from its ward than it should be. */
static Fixed lag_behind(const World *world, int32_t row, int32_t ward) {
    return distance_between(world, row, ward) - gap_of(world, row);
}

static void set_speed(World *world, int32_t row, Fixed speed) {
    UnitOrder *order = unit_order(world, row);
    speed = int_min(speed, unit_type(world, row)->speed);
    order->move_group = with_field(order->move_group, MOVE_GROUP_SPEED, speed);
    EDIT_FIELD(world, move_group, row, MOVE_GROUP_SPEED, speed);
    if (world->has_economy) unit_refresh_speed(world, row);
}

/* The leash reaches whatever an escort can pick from its place, so it never turns back and forth before one enemy. */
void escort_check_leash(World *world, int32_t row) {
    int32_t ward = orders_ward(world, row);
    const UnitType *type = unit_type(world, row);
    Fixed leash = unit_behaves(world, row, BEHAVIOUR_LEASHED) ? type->leash : type->sight * FIXED_ONE;
    bool was_far = unit_behaves(world, row, BEHAVIOUR_IDLE_WALK);
    Fixed limit = slack_of(world, row) + SLACK + (was_far ? 0 : leash);
    /* One that cannot get nearer fights from where it is. */
    bool stuck = unit_steering(world, row) == STEER_NONE && unit_behaves(world, row, BEHAVIOUR_FALLS_SHORT);
    bool far = ward < 0 || (lag_behind(world, row, ward) > limit && !stuck);
    if (far != was_far) {
        EDIT(world, behaviour, row) ^= BEHAVIOUR_IDLE_WALK;
        orders_set_behaviour(world, row);
    }
    if (world->units.target[row]) set_speed(world, row, type->speed);
}

bool escort_walks(World *world, Walker *walker) {
    int32_t row = walker->row;
    int32_t ward = orders_ward(world, row);
    if (ward < 0) {
        unit_request(world, row, REQUEST_ARRIVED);
        return false;
    }
    UnitOrder *order = unit_order(world, row);
    Fixed lag = lag_behind(world, row, ward);
    bool walking = unit_steering(world, row) != STEER_NONE || unit_behaves(world, row, BEHAVIOUR_WANTS_ROUTE);
    bool ward_moved = !point_within(order_goal(order), unit_at(world, ward), SLACK);
    if (!walking && !ward_moved && (lag <= slack_of(world, row) || unit_behaves(world, row, BEHAVIOUR_FALLS_SHORT)))
        return false;

    Point place = chase_place(world, row, ward);
    if (ward_moved || !walking) {
        order_set_goal(order, unit_at(world, ward));
        unit_set_goal(world, row, place);
        EDIT(world, behaviour, row) &= ~BEHAVIOUR_FALLS_SHORT;
        walker->checks_line = true;
    }
    /* Near is not enough with a cliff between. */
    if (lag <= 0 && line_is_clear(walker->layer, walker->at, place, LINE_NARROW)) return false;
    if (!ward_moved && field_of(world->units.behaviour[row], BEHAVIOUR_STALL) >= BLOCKED_STALL &&
        lag < gap_of(world, row) / 2) {
        orders_fall_short(world, row);
        return false;
    }

    /* Matching a walking ward's speed, half the slack behind its place, spares the escort from stopping and starting.
     */
    Fixed ward_speed = field_of(world->units.velocity[ward], VELOCITY_SPEED) * TICKS_PER_SECOND;
    Fixed slowest = ward_speed ? ward_speed / 2 : unit_type(world, row)->speed / 2;
    set_speed(world, row, lag <= 0 ? RULES_MAX_SPEED : int_max(ward_speed + 2 * (lag - SLACK / 2), slowest));
    return true;
}
