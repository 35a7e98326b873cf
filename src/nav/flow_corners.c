/* Reads a flow field for one unit: which corner it heads for, and where in its lane it passes that. */
#include "nav/flow_field.h"
#include "nav/line.h"
#include "nav/patches.h"
#include "nav/short_route.h"

enum { CORNERS_AHEAD = 4, WIDTH_HALVINGS = 3 };
/* A handful of units pass a corner well enough in file. */
enum { NARROWEST_COLUMN = 3 * FIXED_ONE };

/* For a unit with no corner in clear line: the farthest point in clear line on its route to the next patch. */
static FlowCorner step_round_clutter(const FlowField *field, int32_t patch, Point from) {
    const NavLayer *layer = field->layer;
    Tile end = flow_field_node(field, flow_step(field, patch)->next);
    FlowCorner corner = {layer_node_centre(layer, end), layer_node_centre(layer, end)};
    if (line_is_clear(layer, from, corner.at, LINE_WIDE)) return corner;
    ShortRoute route;
    short_route_find(layer, layer_node_at(layer, from), end, &route);
    for (int32_t i = 0; i < route.count && (!i || line_is_clear(layer, from, route.points[i], LINE_WIDE)); i++)
        corner.at = corner.after = route.points[i];
    return corner;
}

/* Whether a unit is at a patch's point, or nearer than that to its anchor. Turning back could have it go to and fro. */
static bool has_passed(const FlowField *field, Point from, int32_t patch) {
    enum { PASSED_WITHIN = 2 * FIXED_ONE };
    Point point = flow_field_point(field, patch);
    Point anchor = flow_field_point(field, flow_step(field, patch)->anchor);
    return flow_step(field, patch)->anchor != patch &&
           (point_within(from, point, PASSED_WITHIN) ||
            point_distance_squared(from, anchor) < point_distance_squared(point, anchor));
}

/* The patch to head for, of the next few and then their anchors: the farthest in clear line by which the way is about
 * as quick as by any. So a unit beside a road steps onto it, where a far anchor would lead it alongside. */
static int32_t quickest_in_line(const FlowField *field, int32_t patch, Point from) {
    enum { PATCHES_AHEAD = 3, SLACK = FIXED_HALF >> FLOW_COST_SHIFT };
    int32_t best = NO_PATCH;
    uint32_t least = UINT32_MAX / 2;
    int32_t anchor = patch;
    for (int ahead = 0, next = patch; ahead < PATCHES_AHEAD + CORNERS_AHEAD; ahead++) {
        int32_t corner = ahead < PATCHES_AHEAD ? next : (anchor = flow_step(field, anchor)->anchor);
        next = flow_step(field, next)->next;
        Point point = flow_field_point(field, corner);
        uint32_t cost = flow_cost_by(field, from, corner);
        bool is_further = best == NO_PATCH || flow_step(field, corner)->cost < flow_step(field, best)->cost;
        if (has_passed(field, from, corner) ||
            (is_further ? cost > least + least / 64 + SLACK : cost + cost / 64 + SLACK >= least) ||
            !line_is_clear(field->layer, from, point, LINE_WIDE))
            continue;
        best = corner;
        if (cost < least) least = cost;
    }
    return best;
}

/* The farthest corner in clear line. */
static int32_t farthest_in_line(const FlowField *field, int32_t patch, Point from) {
    /* One hidden corner does not end the look ahead, since the unit stands elsewhere than its patch's node. */
    int32_t seen = NO_PATCH;
    int32_t corner = flow_step(field, patch)->bends ? patch : flow_step(field, patch)->anchor;
    for (int ahead = 0; ahead < CORNERS_AHEAD; ahead++, corner = flow_step(field, corner)->anchor) {
        Point point = flow_field_point(field, corner);
        /* The last corner sees this one, so a unit that is nearly there need only just see it. */
        bool at_corner = seen != NO_PATCH && point_within(from, flow_field_point(field, seen), 3 * FIXED_HALF);
        bool clear = line_is_clear(field->layer, from, point, at_corner ? LINE_NARROW : LINE_WIDE);
        if (clear) seen = corner;
        if ((!clear && ahead) || corner == flow_step(field, corner)->anchor) break;
    }
    return seen;
}

FlowCorner flow_corner(const FlowField *field, int32_t patch, Point from) {
    int32_t seen = layer_has_paces(field->layer) ? quickest_in_line(field, patch, from) : NO_PATCH;
    if (seen == NO_PATCH) seen = farthest_in_line(field, patch, from);
    if (seen == NO_PATCH) return step_round_clutter(field, patch, from);
    return (FlowCorner){flow_field_point(field, seen), flow_field_point(field, flow_step(field, seen)->anchor)};
}

static bool joins_corner(const NavLayer *layer, FlowCorner corner, Point point) {
    return line_is_clear(layer, corner.at, point, LINE_WIDE) && line_is_clear(layer, point, corner.after, LINE_NARROW);
}

/* How far from the corner, up to `wanted`, the group can spread along `side` and still go on. */
static Fixed free_width(const NavLayer *layer, FlowCorner corner, Point side, Fixed wanted) {
    if (joins_corner(layer, corner, point_add(corner.at, point_scale(side, wanted)))) return wanted;
    Fixed width = 0;
    for (int halving = 1; halving <= WIDTH_HALVINGS && wanted >> halving > FIXED_HALF; halving++) {
        Fixed wider = width + (wanted >> halving);
        if (joins_corner(layer, corner, point_add(corner.at, point_scale(side, wider)))) width = wider;
    }
    return width;
}

/* Whether passing a corner by `point`, `offset` from it, keeps to about as quick ground. */
static bool keeps_pace(const NavLayer *layer, Point from, Point point, FlowCorner corner, Fixed offset) {
    if (!layer_has_paces(layer)) return true;
    return paces_time_between(layer, from, point) + paces_time_between(layer, point, corner.after) <=
           paces_time_between(layer, from, corner.at) + paces_time_between(layer, corner.at, corner.after) +
               (uint32_t)(2 * int_abs(offset) * pace_at(layer, corner.at) / QUICKEST_PACE);
}

Point flow_lane_point(const NavLayer *layer, Point from, FlowCorner corner, FlowLane lane) {
    if (point_equal(corner.at, corner.after)) return corner.at;
    Point in = point_unit(point_sub(corner.at, from));
    Point out = point_unit(point_sub(corner.after, corner.at));
    /* A corner close by is not worth a wide berth. */
    Fixed wanted = int_min(lane.breadth, point_distance(from, corner.at) * 3 / 4 + 4 * FIXED_ONE);
    if (wanted < NARROWEST_COLUMN) return corner.at;

    /* Ground much further on does not matter to this corner, and long lines are slow to test. */
    if (!point_within(corner.at, corner.after, wanted + 8 * FIXED_ONE))
        corner.after = point_add(corner.at, point_scale(out, wanted + 8 * FIXED_ONE));
    bool turns_right = point_cross(in, out) > 0;
    Point outward = point_scale(point_unit(point_right(point_add(in, out))), turns_right ? -FIXED_ONE : FIXED_ONE);
    Fixed share = turns_right ? FIXED_ONE - lane.share : lane.share;
    /* A corner is a patch's node, which may lie well clear of the wall that the route bends round, or just behind
     * it. */
    Fixed inner = free_width(layer, corner, (Point){-outward.x, -outward.z}, wanted / 2);
    Point inmost = point_sub(corner.at, point_scale(outward, inner));
    if (inner && !line_is_clear(layer, inmost, point_sub(inmost, point_scale(in, wanted)), LINE_NARROW)) inner = 0;
    Fixed offset = (inner + free_width(layer, corner, outward, wanted - inner)) * share / FIXED_ONE - inner;
    for (; int_abs(offset) > FIXED_ONE / 4; offset /= 2) {
        Point point = point_add(corner.at, point_scale(outward, offset));
        if (line_is_clear(layer, from, point, LINE_WIDE) && keeps_pace(layer, from, point, corner, offset))
            return point;
    }
    return corner.at;
}
