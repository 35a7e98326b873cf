#include "nav/walk_search.h"

#include "nav/patches.h"

enum { HANDED_OUT = 1, LARGEST_YARD = 64 };

void walk_search_init(WalkSearch *search, Arena *arena, int32_t width, int32_t depth) {
    *search = (WalkSearch){.width = width,
                           .marks = ARENA_ARRAY(arena, uint32_t, width * depth),
                           .touched = ARENA_ARRAY(arena, uint32_t, WALK_MAX_NODES + DIRECTIONS),
                           .frontier.keys = ARENA_ARRAY(arena, uint64_t, (WALK_MAX_NODES + DIRECTIONS) * DIRECTIONS)};
}

static void reach(WalkSearch *search, Tile node, uint32_t cost) {
    uint32_t index = (uint32_t)(node.z * search->width + node.x);
    uint32_t mark = search->marks[index];
    if (mark && (mark & HANDED_OUT || mark <= 2 * (cost + 1))) return;
    if (!mark) search->touched[search->touched_count++] = index;
    search->marks[index] = 2 * (cost + 1);
    uint32_t left = search->goal_count ? UINT32_MAX : 0;
    for (int32_t i = 0; i < search->goal_count; i++) {
        uint32_t estimate = walk_estimate(search->layer, node, search->goals[i]);
        if (estimate < left) left = estimate;
    }
    /* The slight extra weight breaks ties toward the goal, so that open ground is crossed and not flooded. */
    heap_push(&search->frontier, cost + left + left / 64, node_pack(node));
}

void walk_search_start(WalkSearch *search, const NavLayer *layer, Tile start, const TileBox *goals,
                       int32_t goal_count) {
    while (search->touched_count) search->marks[search->touched[--search->touched_count]] = 0;
    search->frontier.count = 0;
    search->layer = layer;
    search->goals = goals;
    search->goal_count = goal_count;
    reach(search, start, 0);
}

bool walk_search_next(WalkSearch *search, Tile *node, uint32_t *cost) {
    while (search->frontier.count && search->touched_count < WALK_MAX_NODES) {
        Tile next = node_unpack(heap_pop(&search->frontier));
        uint32_t *mark = &search->marks[next.z * search->width + next.x];
        if (*mark & HANDED_OUT) continue;
        *node = next;
        *cost = *mark / 2 - 1;
        *mark |= HANDED_OUT;
        for (unsigned moves = *grid_at(&search->layer->moves, next.x, next.z); moves; moves &= moves - 1) {
            int direction = __builtin_ctz(moves);
            reach(search, tile_step(next, direction), *cost + octile_step_cost(direction));
        }
        return true;
    }
    return false;
}

int32_t walk_area(const NavLayer *layer, Tile node) {
    const Patches *patches = &layer->patches;
    int32_t yard[LARGEST_YARD] = {patches_at(patches, node)};
    int32_t area = 0;
    for (int next = 0, count = 1; next < count; next++) {
        area += __builtin_popcountll(patches->all[yard[next]].nodes);
        int32_t neighbours[PATCH_MAX_NEIGHBOURS];
        for (int found = patches_neighbours(patches, yard[next], neighbours); found--;) {
            int known = 0;
            while (known < count && yard[known] != neighbours[found]) known++;
            if (known == LARGEST_YARD) return INT32_MAX;
            if (known == count) yard[count++] = neighbours[found];
        }
    }
    return area;
}
