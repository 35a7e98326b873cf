/* Roads along the lanes that lead from start to start and on to the expansions, so that a player can read the map. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"

/* The cheapest ways from the first start, where a lane that has a road already is cheap. */
typedef struct Journeys {
    Fixed *costs;          /* by clearing; INT32_MAX where there is no way */
    const Link **arrivals; /* by clearing */
} Journeys;

static void plan(const Draft *draft, const Journeys *journeys) {
    for (int32_t index = 0; index < draft->clearing_count; index++) journeys->costs[index] = index ? INT32_MAX : 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (const Link *link = draft->links; link < draft->links + draft->link_count; link++) {
            if (journeys->costs[link->from] == INT32_MAX) continue;
            Fixed length = point_distance(draft->clearings[link->from].at, draft->clearings[link->to].at);
            Fixed cost = journeys->costs[link->from] + (link->lane->paved ? length / 2 : length);
            if (cost >= journeys->costs[link->to]) continue;
            journeys->costs[link->to] = cost;
            journeys->arrivals[link->to] = link;
            improved = true;
        }
    }
}

/* Every start can be reached, with no great detour, and the lanes make loops, so that there is a choice of ways. */
static bool is_well_connected(const Draft *draft, const Journeys *journeys) {
    int32_t joined = 0;
    for (int32_t index = 0; index < draft->clearing_count; index++) {
        const Clearing *clearing = &draft->clearings[index];
        joined += clearing->joined;
        if (clearing->joined && journeys->costs[index] == INT32_MAX) return false;
        Fixed longest = point_distance(draft->clearings[0].at, clearing->at) * 3 / 2 + TILES(70);
        if (clearing->purpose == PURPOSE_START && journeys->costs[index] > longest) return false;
    }
    return draft->link_count / 2 >= joined;
}

bool roads_pave(Draft *draft) {
    Journeys journeys = {ARENA_ARRAY(draft->arena, Fixed, draft->clearing_count),
                         ARENA_ARRAY(draft->arena, const Link *, draft->clearing_count)};
    plan(draft, &journeys);
    if (!is_well_connected(draft, &journeys)) return false;

    draft->roads = field_make(draft->arena, draft->width, draft->depth);
    for (int32_t index = 1; index < draft->clearing_count; index++) {
        const Clearing *goal = &draft->clearings[index];
        if (!goal->joined || goal->purpose == PURPOSE_CROSSING || (goal->image && goal->purpose != PURPOSE_START))
            continue;
        for (const Link *link = journeys.arrivals[index]; link; link = journeys.arrivals[link->from]) {
            if (link->lane->paved) continue;
            link->lane->paved = true;
            brush_curve(&draft->symmetry, &draft->roads, link->lane->points, link->lane->count,
                        (Stroke){.reach = TILES(4)});
        }
        plan(draft, &journeys);
    }
    return true;
}
