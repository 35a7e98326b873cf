#include "nav/flow_aim.h"

#include "nav/line.h"
#include "nav/patches.h"
#include "nav/short_way.h"

enum { CORNERS_AHEAD = 4, WIDTH_HALVINGS = 3 };
/* A handful of units pass a corner well enough in file. */
enum { NARROWEST_COLUMN = 3 * FIXED_ONE };

/* Toward the node of the next patch, as far along the way as the unit sees. */
static FlowCorner step_round_clutter(const FlowField *field, int32_t patch, Point from) {
    const NavLayer *layer = field->layer;
    Tile end = flow_field_node(field, flow_step(field, patch)->next);
    FlowCorner corner = {layer_node_centre(layer, end), layer_node_centre(layer, end)};
    if (line_is_clear(layer, from, corner.at, LINE_WIDE)) return corner;
    ShortWay way;
    short_way_find(layer, layer_node_at(layer, from), end, &way);
    for (int32_t i = 0; i < way.count && (!i || line_is_clear(layer, from, way.points[i], LINE_WIDE)); i++)
        corner.at = way.points[i];
    return corner;
}

FlowCorner flow_corner(const FlowField *field, int32_t patch, Point from) {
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
    if (seen == NO_PATCH) return step_round_clutter(field, patch, from);
    return (FlowCorner){flow_field_point(field, seen), flow_field_point(field, flow_step(field, seen)->anchor)};
}

static bool joins_corner(const NavLayer *layer, FlowCorner corner, Point point) {
    return line_is_clear(layer, corner.at, point, LINE_WIDE) && line_is_clear(layer, point, corner.after, LINE_NARROW);
}

/* How far from the corner, up to `wanted`, the army can spread along `side` and still go on. */
static Fixed free_width(const NavLayer *layer, FlowCorner corner, Point side, Fixed wanted) {
    if (joins_corner(layer, corner, point_add(corner.at, point_scale(side, wanted)))) return wanted;
    Fixed width = 0;
    for (int halving = 1; halving <= WIDTH_HALVINGS && wanted >> halving > FIXED_HALF; halving++) {
        Fixed wider = width + (wanted >> halving);
        if (joins_corner(layer, corner, point_add(corner.at, point_scale(side, wider)))) width = wider;
    }
    return width;
}

Point flow_lane_point(const NavLayer *layer, Point from, FlowCorner corner, Lane lane) {
    if (point_equal(corner.at, corner.after)) return corner.at;
    Point in = point_unit(point_sub(corner.at, from));
    Point out = point_unit(point_sub(corner.after, corner.at));
    /* A corner close by is not worth a wide berth. */
    Fixed wanted = int_min(lane.breadth, point_distance(from, corner.at) * 3 / 4 + 4 * FIXED_ONE);
    if (wanted < NARROWEST_COLUMN) return corner.at;

    /* Ground much further on has no bearing on this corner, and long lines are dear. */
    if (!point_within(corner.at, corner.after, wanted + 8 * FIXED_ONE))
        corner.after = point_add(corner.at, point_scale(out, wanted + 8 * FIXED_ONE));
    bool turns_right = point_cross(in, out) > 0;
    Point outward = point_scale(point_unit(point_right(point_add(in, out))), turns_right ? -FIXED_ONE : FIXED_ONE);
    Fixed share = turns_right ? FIXED_ONE - lane.share : lane.share;
    /* A corner is a patch's node, which may lie well clear of the wall that the way bends round, or just behind it. */
    Fixed inner = free_width(layer, corner, (Point){-outward.x, -outward.z}, wanted / 2);
    Point inmost = point_sub(corner.at, point_scale(outward, inner));
    if (inner && !line_is_clear(layer, inmost, point_sub(inmost, point_scale(in, wanted)), LINE_NARROW)) inner = 0;
    Fixed berth = (inner + free_width(layer, corner, outward, wanted - inner)) * share / FIXED_ONE - inner;
    for (; int_abs(berth) > FIXED_ONE / 4; berth /= 2) {
        Point point = point_add(corner.at, point_scale(outward, berth));
        if (line_is_clear(layer, from, point, LINE_WIDE)) return point;
    }
    return corner.at;
}
