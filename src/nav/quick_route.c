#include "nav/quick_route.h"

#include "nav/line.h"
#include "nav/paces.h"
#include "nav/patches.h"

#include <string.h>

/* A search may do a few times its `whole_work`, which is meant for a cheaper kind. */
enum { WORK_FOR_A_PATCH = 64, WHOLE_WORK_FOR_A_PATCH = 8, WORK_FOR_A_SHIFT = 256 };

/* The time for a route, and its `length`. */
static uint64_t time_route(const NavLayer *layer, Route route, uint64_t *length) {
    uint64_t time = 0;
    for (int32_t i = 1; i < route.count; i++) {
        Point from = layer_node_centre(layer, route.nodes[i - 1]);
        Point to = layer_node_centre(layer, route.nodes[i]);
        *length += (uint32_t)point_distance(from, to);
        time += paces_time_between(layer, from, to);
    }
    return time;
}

static bool flood_to(FlowField *field, Tile node, int32_t limit) {
    int32_t patch = patches_at(&field->layer->patches, node);
    flow_field_grow(field, patch, limit - field->settled_count);
    return flow_step(field, patch)->settled;
}

/* Lists the corners from the request's start, and returns how many. Gives 0 when the flood does not get that far, or
 * clutter hides the way on. */
static int32_t list_corners(FlowField *field, const StretchRequest *request, Tile *nodes) {
    const NavLayer *layer = field->layer;
    int32_t count = 0;
    for (Tile node = request->from; flood_to(field, node, request->whole_work / WHOLE_WORK_FOR_A_PATCH);) {
        for (int32_t i = 0; i < count; i++)
            if (tile_equal(nodes[i], node)) return 0;
        nodes[count++] = node;
        if (count > request->nodes || tile_equal(node, field->request.goal)) return count;
        FlowCorner corner = flow_corner(field, patches_at(&layer->patches, node), layer_node_centre(layer, node));
        node = layer_node_at(layer, corner.at);
    }
    return 0;
}

static uint32_t time_by(const NavLayer *layer, Point before, Point corner, Point after) {
    return paces_time_between(layer, before, corner) + paces_time_between(layer, corner, after);
}

/* Hill climbing: shifts a corner between two nodes by ever smaller steps, while that makes the way quicker than `time`.
 * False when no shift does. */
static bool shift_corner(const NavLayer *layer, Tile from, Tile *corner, Tile to, uint32_t time) {
    enum { LONGEST_SHIFT = 4, LEAST_GAIN = FIXED_ONE / 8 };
    Point before = layer_node_centre(layer, from);
    Point after = layer_node_centre(layer, to);
    bool shifted = false;
    for (int32_t step = LONGEST_SHIFT; step; step /= 2) {
        Tile around = *corner;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Tile node = {around.x + step * DIRECTION_STEPS[direction].x,
                         around.z + step * DIRECTION_STEPS[direction].z};
            if (!layer_is_open(layer, node) || tile_equal(node, from) || tile_equal(node, to)) continue;
            Point point = layer_node_centre(layer, node);
            uint32_t shifted_time = time_by(layer, before, point, after);
            if (shifted_time + LEAST_GAIN > time || !line_is_clear(layer, before, point, LINE_WIDE) ||
                !line_is_clear(layer, point, after, LINE_WIDE))
                continue;
            time = shifted_time;
            *corner = node;
            shifted = true;
        }
    }
    return shifted;
}

static void shift_corners(const NavLayer *layer, Tile *nodes, int32_t count) {
    for (int32_t i = 1; i < count - 1; i++)
        shift_corner(layer, nodes[i - 1], &nodes[i], nodes[i + 1],
                     time_by(layer, layer_node_centre(layer, nodes[i - 1]), layer_node_centre(layer, nodes[i]),
                             layer_node_centre(layer, nodes[i + 1])));
}

/* A field has one point for each patch, which may be some tiles from where a road or a marsh turns. This moves the
 * corners there, and bends a leg that gains by it, while there is `room`. Returns the new count. */
static int32_t refine(const NavLayer *layer, Tile *nodes, int32_t count, int32_t room) {
    shift_corners(layer, nodes, count);
    for (int32_t i = 1; i < count && count < room; i++) {
        Tile middle = {(nodes[i - 1].x + nodes[i].x) / 2, (nodes[i - 1].z + nodes[i].z) / 2};
        uint32_t time =
            paces_time_between(layer, layer_node_centre(layer, nodes[i - 1]), layer_node_centre(layer, nodes[i]));
        if (time < 4 * FIXED_ONE || !shift_corner(layer, nodes[i - 1], &middle, nodes[i], time - time / 16 - FIXED_ONE))
            continue;
        memmove(nodes + i + 1, nodes + i, (size_t)(count++ - i) * sizeof *nodes);
        nodes[i++] = middle;
    }
    shift_corners(layer, nodes, count);
    return count;
}

void quick_route_improve(FlowField *field, const NavLayer *layer, const StretchRequest *request, Tile *nodes,
                         Stretch *stretch) {
    uint64_t length = 0;
    uint64_t shortest_time = time_route(layer, stretch->route, &length);
    bool is_whole = tile_equal(stretch->route.nodes[stretch->route.count - 1], stretch->end);
    if ((is_whole && paces_as_quick(shortest_time, length)) || patches_are_crowded(&layer->patches)) return;

    flow_field_start(field, layer, &(FlowRequest){stretch->end, layer_node_centre(layer, request->from), 0});
    Route route = {nodes, list_corners(field, request, nodes)};
    if (route.count) {
        route.count = refine(layer, nodes, route.count, request->nodes);
        stretch->work += WORK_FOR_A_SHIFT * (route.count - 1);
        Point last = layer_node_centre(layer, nodes[route.count - 1]);
        int32_t patch = patches_at(&layer->patches, nodes[route.count - 1]);
        uint64_t quickest = time_route(layer, route, &length) +
                            paces_time_between(layer, last, flow_field_point(field, patch)) +
                            ((uint64_t)flow_step(field, patch)->cost << FLOW_COST_SHIFT);
        if (!is_whole || !paces_as_quick(shortest_time, quickest)) {
            stretch->route = route;
            stretch->via = 0;
        }
    }
    stretch->work += WORK_FOR_A_PATCH * field->settled_count;
    /* The field is emptied now, while the patches that it names still exist. */
    flow_field_start(field, layer, &field->request);
}
