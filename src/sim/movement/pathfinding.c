#include "sim/movement/pathfinding.h"

#include "nav/flow_field.h"
#include "nav/line.h"
#include "nav/patches.h"
#include "nav/regions.h"
#include "sim/movement/movement.h"

#include "sim/kernels/repath.h"

#include <string.h>

enum {
    NEAR_CORNER = 3 * FIXED_HALF,
    BLOCKED_STALL = 8,
    MAX_FUTILE_CORNERS = 12,
    LOOK_AHEAD = 12 * FIXED_ONE, /* this and a second's walk is how much of its line a unit checks again */
    MAX_PROBE = 16 * FIXED_ONE,
    JAM_AT_CORNER = 12 * FIXED_ONE, /* blocked this near its corner, a unit looks for a better one */
    SHORT_WALK = 4 * FIXED_ONE,     /* is taken straight, whatever the ground */
    NEAR_SLOTS = 6 * FIXED_ONE,     /* this near its formation, a unit with no clear line to its goal gets a route */
};

/* A unit with no route of its own keeps these nodes in NavAgent.route: the point that its flow field sends it to, which
 * is 0 once it has left the field, and the corner that this point is beside. */
enum { LANE_POINT, FIELD_CORNER };

static bool has_clear_line(const Walker *walker, Point point, Fixed margin) {
    return line_is_clear(walker->layer, walker->at, point, margin);
}

/* Whether a line that was clear when a unit set out along it is clear from where the crowd has put it since. The rest
 * of a long line is left to later reviews, unless the ground has changed. */
static bool is_still_clear(const World *world, const Walker *walker, Point point) {
    Point span = point_sub(point, walker->at);
    Fixed length = int_max(int_abs(span.x), int_abs(span.z));
    Fixed reach = LOOK_AHEAD + field_of(world->units.move_group[walker->row], MOVE_GROUP_SPEED);
    if (length > reach && !unit_ground_changed(world, walker->row))
        point = point_add(
            walker->at, (Point){(Fixed)((int64_t)span.x * reach / length), (Fixed)((int64_t)span.z * reach / length)});
    return has_clear_line(walker, point, LINE_NARROW);
}

static bool route_is_whole(const NavLayer *layer, const NavAgent *agent) {
    for (int32_t i = 1; i < agent->route_left; i++)
        if (!layer_is_open(layer, node_unpack((uint32_t)agent->route[i - 1])) ||
            !line_is_clear(layer, route_point(layer, agent, i - 1), route_point(layer, agent, i), LINE_NARROW))
            return false;
    return true;
}

/* Whether to head for the corner after the next, with no loss of time. */
static bool cuts_corner(const Walker *walker, Point corner, Point after) {
    const NavLayer *layer = walker->layer;
    /* A route is taut, so the corner after the next seldom comes in line from afar. */
    if (!(walker->checks_line || point_within(walker->at, corner, SHORT_WALK)) ||
        !has_clear_line(walker, after, LINE_WIDE))
        return false;
    return !layer_has_paces(layer) || (point_within(walker->at, corner, SHORT_WALK) &&
                                       paces_time_between(layer, walker->at, after) <=
                                           paces_time_between(layer, walker->at, corner) +
                                               paces_time_between(layer, corner, after) + CORNER_WITHIN);
}

static void steer_for_goal(World *world, int32_t row, Point goal) {
    EDIT(world, behaviour, row) &= ~BEHAVIOUR_WANTS_ROUTE;
    /* Time spent queueing on the way does not count as being blocked at the goal. */
    if (unit_steering(world, row) != STEER_GOAL) EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
    unit_steer(world, row, STEER_GOAL, goal);
}

/* Where the ground's pace varies, a unit walks straight to its goal only once its flow field has nothing quicker. */
static bool leaves_field(World *world, const Walker *walker, Point goal) {
    if (!layer_has_paces(walker->layer) || !has_clear_line(walker, goal, LINE_WIDE)) return false;
    steer_for_goal(world, walker->row, goal);
    return true;
}

bool pathfinding_follow_route(World *world, const Walker *walker) {
    NavAgent *agent = unit_agent(world, walker->row);
    const NavLayer *layer = walker->layer;
    if (unit_steering(world, walker->row) != STEER_ROUTE ||
        (unit_ground_changed(world, walker->row) && !route_is_whole(layer, agent)))
        return false;
    bool checks_line = walker->checks_line || field_of(world->units.behaviour[walker->row], BEHAVIOUR_STALL);
    while (agent->route_left) {
        bool reached = point_within(walker->at, route_point(layer, agent, 0), FIXED_ONE / 4 + FIXED_ONE / 32);
        if (!reached && (agent->route_left == 1 ||
                         !cuts_corner(walker, route_point(layer, agent, 0), route_point(layer, agent, 1))))
            break;
        memmove(agent->route, agent->route + 1, (size_t)--agent->route_left * sizeof *agent->route);
        checks_line = true;
    }
    if (!agent->route_left || (checks_line && !has_clear_line(walker, route_point(layer, agent, 0), LINE_NARROW)))
        return false;
    unit_steer(world, walker->row, STEER_ROUTE, route_point(layer, agent, 0));
    return true;
}

/* A unit's lane is where it stood across its move group when it first needed one. A group that is wider than its
 * `breadth` folds over. */
static FlowLane lane_toward(World *world, const Walker *walker, const MoveGroup *group, Point corner) {
    NavAgent *agent = unit_agent(world, walker->row);
    if (!agent->lane) {
        Point origin = {group->origin_x, group->origin_z};
        int64_t across = point_cross(point_unit(point_sub(corner, origin)), point_sub(walker->at, origin));
        int64_t share =
            across / (2 * int_clamp(group->spread * 3 / 4, FIXED_ONE, 2 * group->breadth + FIXED_ONE)) + FIXED_HALF;
        agent->lane = 1 + FIXED_ONE - int_abs((int32_t)(share & (2 * FIXED_ONE - 1)) - FIXED_ONE);
    }
    return (FlowLane){group->breadth, agent->lane - 1};
}

/* A lane can lead into a patch whose flow points back. True, once, when a unit has passed corner after corner and come
 * no nearer. */
static bool goes_in_circles(World *world, const Walker *walker, uint32_t cost) {
    NavAgent *agent = unit_agent(world, walker->row);
    agent->futile_corners += point_within(walker->at, unit_steer_point(world, walker->row), NEAR_CORNER);
    bool circles = agent->futile_corners > MAX_FUTILE_CORNERS;
    if (circles || !agent->best_cost || cost < (uint32_t)agent->best_cost) {
        agent->best_cost = (int32_t)cost;
        agent->futile_corners = 0;
    }
    return circles;
}

/* Where paces vary a unit reviews its corner on the way. Were it to turn back for a better, it could go to and fro. */
static bool would_turn_back(const World *world, const Walker *walker, Point corner) {
    Point present = unit_steer_point(world, walker->row);
    return layer_has_paces(walker->layer) && unit_steering(world, walker->row) == STEER_FIELD &&
           !point_within(walker->at, present, NEAR_CORNER) && !unit_ground_changed(world, walker->row) &&
           point_dot(point_sub(corner, walker->at), point_sub(present, walker->at)) < 0 &&
           has_clear_line(walker, present, LINE_NARROW);
}

/* Steers for the place where a unit's lane passes `corner`. A lane is dear to work out, so a unit that is given the
 * same corner again keeps the place that it has. */
static void steer_past_corner(World *world, const Walker *walker, FlowCorner corner) {
    int32_t row = walker->row;
    const NavLayer *layer = walker->layer;
    NavAgent *agent = unit_agent(world, row);
    int32_t node = (int32_t)node_pack(layer_node_at(layer, corner.at));
    Point point = unit_steer_point(world, row);
    if (unit_steering(world, row) != STEER_FIELD || agent->route[FIELD_CORNER] != node || layer_has_paces(layer) ||
        unit_ground_changed(world, row) || point_within(walker->at, point, 2 * FIXED_ONE) ||
        !has_clear_line(walker, point, LINE_NARROW))
        point = flow_lane_point(layer, walker->at, corner,
                                lane_toward(world, walker, unit_move_group(world, row), corner.at));
    agent->route_left = 0;
    agent->route[LANE_POINT] = (int32_t)node_pack(layer_node_at(layer, point));
    agent->route[FIELD_CORNER] = node;
    unit_steer(world, row, STEER_FIELD, point);
}

/* Steers by the move group's flow field. False when that is no use: the unit is cut off from the field's goal, is near
 * enough to head for its own, or is going in circles. */
static bool follow_field(World *world, const Walker *walker, Point goal) {
    int32_t row = walker->row;
    const MoveGroup *group = unit_move_group(world, row);
    const Patches *patches = &walker->layer->patches;
    NavAgent *agent = unit_agent(world, row);
    if (!group->flows) return false;
    int32_t patch = patches_at(patches, layer_node_at(walker->layer, walker->at));
    Tile field_goal = node_unpack((uint32_t)group->goal);
    if (patches->all[patch].region != region_at(walker->layer, field_goal)) return false;

    const FlowField *field = move_group_field(world, group);
    if (!field || !flow_step(field, patch)->settled) {
        unit_request(world, row, REQUEST_FIELD);
        /* A unit that waits at a wall is in no jam, and must not be looked at as seldom as one that is. */
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
        if (group->count <= MAX_TO_AIM_AT_ONCE) EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
        unit_steer(world, row, STEER_GUESS,
                   unit_steering(world, row) == STEER_NONE ? goal : unit_steer_point(world, row));
        return true;
    }
    Point field_end = layer_node_centre(walker->layer, field_goal);
    Fixed own_reach = int_min(group->reach, 2 * point_distance(goal, field_end));
    uint32_t near = (uint32_t)((own_reach + NEAR_SLOTS) >> FLOW_COST_SHIFT);
    if (flow_step(field, patch)->cost <= near * (uint32_t)pace_at(walker->layer, field_end) / QUICKEST_PACE)
        return leaves_field(world, walker, goal);

    if (unit_steering(world, row) == STEER_GUESS && point_equal(unit_steer_point(world, row), field_end) &&
        !layer_has_paces(walker->layer) &&
        (agent->best_cost ? is_still_clear(world, walker, field_end) : has_clear_line(walker, field_end, LINE_NARROW)))
        return true;
    if (goes_in_circles(world, walker, flow_step(field, patch)->cost)) return false;
    FlowCorner corner = flow_corner(field, patch, walker->at);
    if (would_turn_back(world, walker, corner.at)) return true;
    if (point_equal(corner.at, field_end) && leaves_field(world, walker, goal)) return true;
    if (point_equal(corner.after, field_end) && !point_equal(corner.at, field_end) &&
        line_is_clear(walker->layer, corner.at, goal, LINE_WIDE))
        corner.after = goal;
    /* On the last stretch the unit keeps checking, since the line to its formation slot may clear at any step. */
    if (point_equal(corner.at, field_end))
        unit_steer(world, row, STEER_GUESS, field_end);
    else
        steer_past_corner(world, walker, corner);
    return true;
}

/* After a fight a unit takes up the corner that it was heading for, if that is still ahead and in line. */
static bool resumes_corner(World *world, const Walker *walker) {
    const NavAgent *agent = unit_agent(world, walker->row);
    const NavLayer *layer = walker->layer;
    const FlowField *field = move_group_field(world, unit_move_group(world, walker->row));
    if (!agent->lane || !agent->route[LANE_POINT] || !field || field->layer != layer || layer_has_paces(layer))
        return false;
    Tile node = node_unpack((uint32_t)agent->route[LANE_POINT]);
    Point corner = layer_node_centre(layer, node);
    if (point_within(walker->at, corner, NEAR_CORNER) || !layer_is_open(layer, node)) return false;
    const FlowStep *here = flow_step(field, patches_at(&layer->patches, layer_node_at(layer, walker->at)));
    const FlowStep *there = flow_step(field, patches_at(&layer->patches, node));
    if (!here->settled || !there->settled || there->cost > here->cost || !is_still_clear(world, walker, corner))
        return false;
    unit_steer(world, walker->row, STEER_FIELD, corner);
    return true;
}

void pathfinding_go_round(World *world, const Walker *walker, Point goal) {
    int32_t row = walker->row;
    Point asked_for = layer_node_centre(walker->layer, node_unpack((uint32_t)unit_agent(world, row)->route_for));
    /* A route is still good while its goal has moved little beside the distance that is left. */
    bool fresh = 9 * point_distance_squared(asked_for, goal) <= point_distance_squared(walker->at, goal) ||
                 point_within(asked_for, goal, FIXED_ONE);
    if (world->units.behaviour[row] & BEHAVIOUR_WANTS_ROUTE) return;
    if ((fresh && pathfinding_follow_route(world, walker)) || follow_field(world, walker, goal)) return;
    EDIT(world, behaviour, row) |= BEHAVIOUR_WANTS_ROUTE;
    if (!fresh || unit_steering(world, row) != STEER_ROUTE || unit_ground_changed(world, walker->row))
        unit_agent(world, row)->route_via = 0;
    if (unit_steering(world, row) != STEER_NONE) unit_steer(world, row, STEER_GUESS, unit_steer_point(world, row));
}

/* A unit keeps to its lane until it gets to the corner. If each turned as soon as it saw past, all would graze it. */
static bool keeps_to_corner(const World *world, const Walker *walker) {
    Point steer_point = unit_steer_point(world, walker->row);
    bool blocked = field_of(world->units.behaviour[walker->row], BEHAVIOUR_STALL) >= BLOCKED_STALL;
    if (point_within(walker->at, steer_point, blocked ? CORNER_WITHIN + 2 : NEAR_CORNER)) return false;
    /* One that the crowd has pushed off a road looks for the way back. */
    if (walker->checks_jam && layer_has_paces(walker->layer)) return false;
    if (blocked && walker->checks_jam && point_within(walker->at, steer_point, JAM_AT_CORNER)) return false;
    return !walker->checks_line ||
           (!unit_ground_changed(world, walker->row) && is_still_clear(world, walker, steer_point));
}

/* Which side to swerve to in a jam: 1 or -1 when a line a little to the right, or to the left, of the steering point is
 * clear and the other is not, and that side is no dead end. */
static int open_side(const Walker *walker, Point steer_point, int steering) {
    Fixed distance = point_distance(walker->at, steer_point);
    Fixed length = int_min(steering == STEER_GOAL ? distance / 2 : distance + 2 * FIXED_ONE, MAX_PROBE);
    Point heading = point_unit(point_sub(steer_point, walker->at));
    Point ahead = point_scale(heading, length);
    Point aside = point_scale(point_right(ahead), FIXED_ONE / 4);
    Point end = point_add(walker->at, ahead);
    int side = has_clear_line(walker, point_add(end, aside), LINE_NARROW) -
               has_clear_line(walker, point_sub(end, aside), LINE_NARROW);
    Point swerve = point_add(point_add(walker->at, heading), point_scale(point_right(heading), side * 2 * FIXED_ONE));
    Point onward = point_add(walker->at, point_scale(heading, int_min(length, 3 * FIXED_ONE)));
    return side && has_clear_line(walker, swerve, LINE_WIDE) &&
                   line_is_clear(walker->layer, swerve, onward, LINE_NARROW)
               ? side
               : 0;
}

/* Whether a unit knows of no way that is quicker than the straight one, were that clear. */
static bool straight_is_quickest(const World *world, const Walker *walker, Point goal) {
    int steering = unit_steering(world, walker->row);
    if (!layer_has_paces(walker->layer) || steering == STEER_GOAL || point_within(walker->at, goal, SHORT_WALK))
        return true;
    if (steering == STEER_ROUTE && point_within(unit_steer_point(world, walker->row), goal, NEAR_CORNER)) return true;
    return paces_as_quick(paces_time_between(walker->layer, walker->at, goal),
                          (uint32_t)point_distance(walker->at, goal));
}

/* Whether a unit's route, or its wish for one, shows that no line leads to its goal, so that none need be tested. */
static bool goal_is_hidden(const World *world, const Walker *walker, Point goal) {
    const NavAgent *agent = unit_agent(world, walker->row);
    if (walker->checks_line) return false;
    if (world->units.behaviour[walker->row] & BEHAVIOUR_WANTS_ROUTE) return true;
    return unit_steering(world, walker->row) == STEER_ROUTE && agent->route_left > 2 &&
           tile_equal(node_unpack((uint32_t)agent->route_for), layer_node_at(walker->layer, goal));
}

/* A unit that heads for the end of its flow field looks less often for a line to its goal while that is far off. */
static bool keeps_to_last_stretch(const World *world, const Walker *walker) {
    int32_t row = walker->row;
    if (unit_steering(world, row) != STEER_GUESS || walker->checks_line ||
        !((world->units.id[row] + world->units.tick) & 3 * STAGGER_TICKS))
        return false;
    const MoveGroup *group = unit_move_group(world, row);
    Point field_end = layer_node_centre(walker->layer, node_unpack((uint32_t)group->goal));
    return unit_agent(world, row)->best_cost && point_equal(unit_steer_point(world, row), field_end) &&
           !point_within(walker->at, field_end, group->reach + LOOK_AHEAD);
}

static void choose_steer_point(World *world, const Walker *walker, Point goal) {
    int steering = unit_steering(world, walker->row);
    if (steering == STEER_FIELD ? keeps_to_corner(world, walker) : steering == STEER_GOAL && !walker->checks_line)
        return;
    NavAgent *agent = unit_agent(world, walker->row);
    bool has_fought = !agent->route_left && (steering == STEER_NONE || steering == STEER_ROUTE);
    if ((has_fought && resumes_corner(world, walker)) || keeps_to_last_stretch(world, walker)) return;
    if (!agent->route_left) agent->route[LANE_POINT] = 0;
    bool keeps_on = steering == STEER_GOAL && point_equal(goal, unit_steer_point(world, walker->row));
    Fixed margin = steering == STEER_GOAL || point_within(walker->at, goal, FIXED_ONE) ? LINE_NARROW : LINE_WIDE;
    bool clear = keeps_on ? is_still_clear(world, walker, goal)
                          : !goal_is_hidden(world, walker, goal) && has_clear_line(walker, goal, margin);
    if (clear && straight_is_quickest(world, walker, goal))
        steer_for_goal(world, walker->row, goal);
    else
        pathfinding_go_round(world, walker, goal);
}

void pathfinding_travel(World *world, const Walker *walker, Point goal) {
    int32_t row = walker->row;
    Point old_steer_point = unit_steer_point(world, row);
    bool sets_off = unit_steering(world, row) == STEER_NONE;
    choose_steer_point(world, walker, goal);
    int32_t *behaviour = &EDIT(world, behaviour, row);
    int side = signed_field_of(*behaviour, BEHAVIOUR_SWERVE);
    int stall = field_of(*behaviour, BEHAVIOUR_STALL);
    if (!stall || sets_off)
        side = 0;
    else if (walker->checks_jam || (!side && stall >= BLOCKED_STALL && stall < JAMMED_STALL) ||
             !point_equal(old_steer_point, unit_steer_point(world, row)))
        side = open_side(walker, unit_steer_point(world, row), unit_steering(world, row));
    *behaviour = with_field(*behaviour, BEHAVIOUR_SWERVE, side);
}
