#include "sim/movement/support.h"

#include "nav/line.h"
#include "sim/orders.h"

enum {
    ARMY_WITHIN = 10 * FIXED_ONE,
    GAP_BEHIND = 3 * FIXED_HALF, /* between the centre of a support unit and the edge of the fighter that it follows */
    NEAR_GOAL = 4 * FIXED_ONE,
    SLOTS_IN_A_TURN = 64
};

/* The armed friends round a support unit. */
typedef struct Army {
    int32_t fighter; /* the row of the nearest that has a target, or -1 */
    bool marches_ahead, marches_behind;
} Army;

static bool advances(const World *world, int32_t slot) {
    return world->order_kinds[slot] == ORDER_ATTACK_MOVE || world->order_kinds[slot] == ORDER_PATROL;
}

static Army army_around(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, row);
    Point ahead =
        point_sub(unit_steering(world, row) == STEER_NONE ? unit_goal(world, row) : unit_steer_point(world, row), at);
    Point to_goal = point_sub(unit_goal(world, row), at);
    Army army = {.fighter = -1};
    int64_t nearest = INT64_MAX;
    ScanBox cells = cells_around(units, at.x, at.z, ARMY_WITHIN);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t other = band_first(units, cells, band), end = band_end(units, cells, band); other < end; other++) {
            if (!(units->seen[other] & SEEN_THREATENS_GROUND) || unit_player(world, other) != unit_player(world, row) ||
                !units->health[other] || unit_behaves(world, other, BEHAVIOUR_HOLDS))
                continue;
            Point there = unit_at(world, other);
            int32_t slot = unit_slot_at(world, other);
            int64_t rank = point_distance_squared(at, there) * MAX_UNITS + slot;
            if (rank < nearest && unit_target_info(world, other).known) {
                nearest = rank;
                army.fighter = other;
            }
            if (!advances(world, slot) || point_dot(point_sub(unit_goal(world, other), there), to_goal) <= 0) continue;
            /* Round a corner, either measure may put a friend ahead. */
            bool leads = point_dot(point_sub(there, at), ahead) > 0 || point_dot(point_sub(there, at), to_goal) > 0;
            army.marches_ahead |= leads;
            army.marches_behind |= !leads;
        }
    return army;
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
        Army army = army_around(world, row);
        if (army.fighter >= 0 && stand_behind(world, row, army.fighter)) return;
        if (army.marches_behind && !army.marches_ahead && !point_within(at, unit_goal(world, row), NEAR_GOAL)) {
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
        FOR_TRAITS_IN(slot, world, TRAIT_SUPPORT, first, int_min(first + SLOTS_IN_A_TURN, world->capacity))
    if (advances(world, slot)) support(world, world->units.row_of[slot]);
}
