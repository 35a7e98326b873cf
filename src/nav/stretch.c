#include "nav/stretch.h"

#include "nav/regions.h"

enum { WORK_FOR_AN_UNREACHABLE_GOAL = 200, FIRST_DISTRICTS_AHEAD = 2 };

static bool find_route(JumpSearch *jump, const NavLayer *layer, Tile from, Tile to, int32_t limit, Stretch *stretch) {
    bool found = route_between(jump, layer, from, to, limit, &stretch->route);
    stretch->work += jump->work;
    return found;
}

/* Routes to `via`, and takes it as the waypoint. False when it is so near that the stretch would lead right up to it.
 */
static bool route_via(JumpSearch *jump, const NavLayer *layer, const StretchRequest *request, Tile via,
                      Stretch *stretch) {
    find_route(jump, layer, request->from, via, INT32_MAX, stretch);
    stretch->via = (int32_t)node_pack(via) + 1;
    return tile_equal(via, stretch->end) || stretch->route.count > request->nodes + 1;
}

Stretch stretch_find(JumpSearch *jump, DistrictSearch *outline, const NavLayer *layer, const StretchRequest *request) {
    Stretch stretch = {0};
    region_nearest_node(layer, &request->from, request->to, &stretch.end);
    stretch.reaches = tile_equal(stretch.end, layer_node_at(layer, request->to));
    if (!stretch.reaches) stretch.work += WORK_FOR_AN_UNREACHABLE_GOAL;

    Tile via = node_unpack((uint32_t)request->via - 1);
    bool has_via = request->via && region_at(layer, via) == region_at(layer, request->from);
    if (has_via ? route_via(jump, layer, request, via, &stretch)
                : find_route(jump, layer, request->from, stretch.end, request->whole_work, &stretch))
        return stretch;

    if (!district_search(outline, layer, has_via ? via : request->from, stretch.end)) return (Stretch){0};
    stretch.work += outline->work;
    for (int32_t ahead = FIRST_DISTRICTS_AHEAD;; ahead *= 2) {
        via = ahead < outline->entry_count ? outline->entries[outline->entry_count - ahead] : stretch.end;
        if (route_via(jump, layer, request, via, &stretch)) return stretch;
    }
}
