#include "nav/route.h"

#include "nav/line.h"
#include "nav/regions.h"

enum { WORK_FOR_A_LINE = 4, WORK_FOR_A_DETOUR = 200 };

static bool sees(const NavLayer *layer, Tile from, Tile to) {
    return line_is_clear(layer, layer_node_centre(layer, from), layer_node_centre(layer, to), LINE_WIDE);
}

/* From each turn that it keeps it goes on to a later one that it sees, trying `stride` turns ahead before fewer. */
static int32_t smooth(const NavLayer *layer, Tile *turns, int32_t count, int32_t stride) {
    int32_t kept = 1;
    for (int32_t reached = 1; reached < count; reached++) {
        for (int32_t ahead = stride; ahead;) {
            if (reached + ahead < count && sees(layer, turns[kept - 1], turns[reached + ahead]))
                reached += ahead;
            else
                ahead /= 3;
        }
        turns[kept++] = turns[reached];
    }
    return kept;
}

bool route_find(Search *search, const NavLayer *layer, Tile from, Point to, Route *route) {
    Tile end;
    region_nearest_node(layer, &from, to, &end);
    bool reaches = tile_equal(end, layer_node_at(layer, to));
    *route = (Route){.nodes = search->turns};
    search->work = 0;
    if (sees(layer, from, end)) {
        search->turns[route->count++] = from;
        if (!tile_equal(from, end)) search->turns[route->count++] = end;
    } else if (jump_search(search, layer, from, end)) {
        route->count = smooth(layer, search->turns, search->turn_count, 3);
        search->work += 2 * WORK_FOR_A_LINE * search->turn_count;
    } else {
        search->turns[route->count++] = from;
        reaches = false;
    }
    search->work += WORK_FOR_A_LINE + (reaches ? 0 : WORK_FOR_A_DETOUR);
    return reaches;
}
