#include "nav/astar.h"

#include "nav/heap.h"

typedef struct Visit {
    uint32_t cost;
    bool reached, closed;
} Visit;

bool astar_cost(const NavLayer *layer, Arena *scratch, Tile from, Tile to, uint32_t *cost) {
    const Grid *moves = &layer->moves;
    ArenaMark mark = arena_mark(scratch);
    int32_t node_count = grid_index(moves, 0, moves->depth);
    Visit *visits = ARENA_ARRAY(scratch, Visit, node_count);
    /* A node has 8 edges, and each is pushed from one end at most. */
    Heap open = {.keys = ARENA_RAW_ARRAY(scratch, uint64_t, 4 * node_count + 1)};
    const Visit *goal = &visits[grid_index(moves, to.x, to.z)];

    visits[grid_index(moves, from.x, from.z)].reached = true;
    heap_push(&open, 0, node_pack(from));
    while (open.count && !goal->closed) {
        Tile node = node_unpack(heap_pop(&open));
        Visit *visit = &visits[grid_index(moves, node.x, node.z)];
        if (visit->closed) continue;
        visit->closed = true;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (!moves_allow(*grid_at(moves, node.x, node.z), direction)) continue;
            Tile next = tile_step(node, direction);
            Visit *ahead = &visits[grid_index(moves, next.x, next.z)];
            uint32_t through = visit->cost + octile_step_cost(direction);
            if (ahead->reached && ahead->cost <= through) continue;
            *ahead = (Visit){.cost = through, .reached = true};
            heap_push(&open, through + octile_distance(next, to), node_pack(next));
        }
    }
    bool found = goal->closed;
    *cost = goal->cost;
    arena_rewind(scratch, mark);
    return found;
}
