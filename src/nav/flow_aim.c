#include "nav/flow_aim.h"

#include "nav/line.h"
#include "nav/patches.h"

enum { CORNERS_AHEAD = 4, WINDOW_SIDE = 2 * SECTOR_SIDE, WIDTH_HALVINGS = 3 };

/* The farthest visible node on a shortest way from `from` to `to` that stays within their sectors, which are the
 * same or adjacent. */
static Point step_round_clutter(const NavLayer *layer, Point from, Point to) {
    Tile start = layer_node_at(layer, from);
    Tile end = layer_node_at(layer, to);
    Tile low = {int_min(start.x, end.x) & -SECTOR_SIDE, int_min(start.z, end.z) & -SECTOR_SIDE};
    Tile high = {int_max(start.x, end.x) | (SECTOR_SIDE - 1), int_max(start.z, end.z) | (SECTOR_SIDE - 1)};
    uint8_t onward[WINDOW_SIDE][WINDOW_SIDE] = {0}; /* one more than the direction toward `end` */
    Tile queue[WINDOW_SIDE * SECTOR_SIDE];
    int count = 0;
    queue[count++] = end;
    onward[end.z - low.z][end.x - low.x] = 1;
    for (int head = 0; head < count && !onward[start.z - low.z][start.x - low.x]; head++) {
        unsigned moves = *grid_at(&layer->moves, queue[head].x, queue[head].z);
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            int direction = turn < 4 ? 2 * turn : 2 * turn - 7; /* straight ones first, as they are shorter */
            Tile node = tile_step(queue[head], direction);
            if (!moves_allow(moves, direction) || node.x < low.x || node.x > high.x || node.z < low.z ||
                node.z > high.z || onward[node.z - low.z][node.x - low.x])
                continue;
            onward[node.z - low.z][node.x - low.x] = (uint8_t)((direction ^ 4) + 1);
            queue[count++] = node;
        }
    }
    Tile node = start;
    while (!tile_equal(node, end)) {
        Tile next = tile_step(node, onward[node.z - low.z][node.x - low.x] - 1);
        if (!tile_equal(node, start) && !line_is_clear(layer, from, layer_node_centre(layer, next), LINE_WIDE)) break;
        node = next;
    }
    return layer_node_centre(layer, node);
}

FlowCorner flow_corner(const FlowField *field, int32_t patch, Point from) {
    const FlowStep *steps = field->steps;
    /* One hidden anchor does not end the look ahead, since the unit stands elsewhere than its patch's node. */
    int32_t seen = NO_PATCH;
    int32_t anchor = patch;
    for (int ahead = 0; ahead < CORNERS_AHEAD && (!ahead || anchor != steps[anchor].anchor); ahead++) {
        anchor = steps[anchor].anchor;
        if (line_is_clear(field->layer, from, flow_field_point(field, anchor), LINE_WIDE))
            seen = anchor;
        else if (ahead)
            break;
    }
    if (seen != NO_PATCH)
        return (FlowCorner){flow_field_point(field, seen), flow_field_point(field, steps[seen].anchor)};

    Point next = flow_field_point(field, steps[patch].next);
    if (!line_is_clear(field->layer, from, next, LINE_WIDE)) next = step_round_clutter(field->layer, from, next);
    return (FlowCorner){next, next};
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
    /* A slight bend squeezes nobody, and a corner close by is not worth a wide berth. */
    Fixed bend = int_min(2 * point_distance(in, out), FIXED_ONE);
    Fixed wanted = int_min(lane.breadth * bend / FIXED_ONE, point_distance(from, corner.at) * 3 / 4);
    if (wanted < FIXED_ONE) return corner.at;

    bool turns_right = point_cross(in, out) > 0;
    Point outward = point_scale(point_unit(point_right(point_add(in, out))), turns_right ? -FIXED_ONE : FIXED_ONE);
    Fixed share = turns_right ? FIXED_ONE - lane.share : lane.share;
    Fixed berth = free_width(layer, corner, outward, wanted) * share / FIXED_ONE;
    for (; berth > FIXED_ONE / 4; berth /= 2) {
        Point point = point_add(corner.at, point_scale(outward, berth));
        if (line_is_clear(layer, from, point, LINE_WIDE)) return point;
    }
    return corner.at;
}
