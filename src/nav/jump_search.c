#include "nav/jump_search.h"

#include "nav/jump_rows.h"
#include "nav/octile.h"

enum { BUCKET_BITS = 13, WORK_FOR_A_POINT = 6 };

/* A node at which a jump ended. The way from its parent is diagonal first, and then straight. */
struct JumpPoint {
    uint32_t cost;
    int32_t parent;
    int32_t chain; /* the next point in its bucket; 0, the start, ends the chain */
    uint32_t node : 22, direction : 3, outdated : 1;
};

void search_init(Search *search, Arena *arena, int32_t width, int32_t depth) {
    /* A node can be reached from four sides. Pages that no search gets to are never touched. */
    int32_t capacity = 4 * width * depth + 1;
    *search = (Search){
        .capacity = capacity,
        .points = ARENA_ARRAY(arena, JumpPoint, capacity),
        .buckets = ARENA_ARRAY(arena, int32_t, 1 << BUCKET_BITS),
        .open.keys = ARENA_ARRAY(arena, uint64_t, capacity),
        .turns = ARENA_ARRAY(arena, Tile, width * depth + 1),
    };
}

static int32_t *bucket_of(const Search *search, uint32_t node) {
    return &search->buckets[node * 0x9e3779b1U >> (32 - BUCKET_BITS)];
}

static void reach(Search *search, int32_t parent, Tile tile, int direction, uint32_t cost) {
    uint32_t node = node_pack(tile);
    int32_t *bucket = bucket_of(search, node);
    int32_t known = *bucket;
    while (known && search->points[known].node != node) known = search->points[known].chain;
    if (search->points[known].node == node) {
        if (search->points[known].cost <= cost) return;
        search->points[known].outdated = true;
    }
    if (search->point_count == search->capacity) return;
    int32_t point = search->point_count++;
    search->points[point] = (JumpPoint){cost, parent, *bucket, node & 0x3fffffU, (unsigned)direction & 7U, false};
    *bucket = point;
    heap_push(&search->open, cost + octile_distance(tile, search->goal), (uint32_t)point);
}

/* The first stop past `from` in a row. There is one, since a jump starts only where it can move. */
static inline int32_t next_stop(const BitGrid *stops, int32_t from, int32_t row, bool rising) {
    if (rising) {
        for (from++;; from += 64) {
            uint64_t bits = bit_grid_window(stops, from, row);
            if (bits) return from + __builtin_ctzll(bits);
        }
    }
    for (from--;; from -= 64) {
        uint64_t bits = bit_grid_window(stops, from - 63, row);
        if (bits) return from - __builtin_clzll(bits);
    }
}

__attribute__((always_inline)) static inline void jump_straight(Search *search, int32_t parent, Tile from,
                                                                int direction, uint32_t cost) {
    const JumpRows *rows = &search->layer->jumps[direction / 2];
    bool transposed = direction == SOUTH || direction == NORTH;
    Tile start = transposed ? (Tile){from.z, from.x} : from;
    Tile goal = transposed ? (Tile){search->goal.z, search->goal.x} : search->goal;
    int32_t end = next_stop(&rows->stop, start.x, start.z, direction < WEST);
    if (start.z == goal.z && (goal.x - start.x) * (end - goal.x) >= 0)
        end = goal.x;
    else if (!bit_grid_get(&rows->turn, end, start.z))
        return;
    Tile tile = transposed ? (Tile){start.z, end} : (Tile){end, start.z};
    reach(search, parent, tile, direction, cost + STRAIGHT_COST * (uint32_t)int_abs(end - start.x));
}

/* Nodes along the diagonal are not queued: what their straight jumps find goes to the queue directly. */
__attribute__((always_inline)) static inline void jump_diagonal(Search *search, int32_t parent, Tile from,
                                                                int direction, uint32_t cost) {
    const Grid *grid = &search->layer->moves;
    const uint8_t *moves = grid_at(grid, from.x, from.z);
    int32_t step = grid_index(grid, DIRECTION_STEPS[direction].x, DIRECTION_STEPS[direction].z);
    while (moves_allow(*moves, direction)) {
        moves += step;
        from = tile_step(from, direction);
        cost += DIAGONAL_COST;
        search->work++;
        if (tile_equal(from, search->goal)) {
            reach(search, parent, from, direction, cost);
            return;
        }
        if (moves_allow(*moves, direction - 1)) jump_straight(search, parent, from, direction - 1, cost);
        if (moves_allow(*moves, direction + 1)) jump_straight(search, parent, from, (direction + 1) & 7, cost);
    }
}

/* The moves that a shortest route may take from a point. */
static unsigned onward_moves(const Search *search, int32_t point, Tile tile) {
    unsigned moves = *grid_at(&search->layer->moves, tile.x, tile.z);
    if (!point) return moves;
    int direction = search->points[point].direction;
    Tile before = tile_step(tile, direction ^ 4);
    unsigned turns = jump_turns(*grid_at(&search->layer->moves, before.x, before.z), moves, direction);
    unsigned diagonals = (unsigned)moves_allow(turns, direction + 2) << (direction + 1) |
                         (unsigned)moves_allow(turns, direction + 6) << ((direction + 7) & 7);
    return moves & (1U << direction | turns | diagonals);
}

static void expand(Search *search, int32_t point) {
    Tile tile = node_unpack(search->points[point].node);
    uint32_t cost = search->points[point].cost;
    unsigned moves = onward_moves(search, point, tile);
    /* Spelled out, so that each jump is compiled for its direction. */
    if (moves_allow(moves, EAST)) jump_straight(search, point, tile, EAST, cost);
    if (moves_allow(moves, SOUTH)) jump_straight(search, point, tile, SOUTH, cost);
    if (moves_allow(moves, WEST)) jump_straight(search, point, tile, WEST, cost);
    if (moves_allow(moves, NORTH)) jump_straight(search, point, tile, NORTH, cost);
    if (moves_allow(moves, SOUTH_EAST)) jump_diagonal(search, point, tile, SOUTH_EAST, cost);
    if (moves_allow(moves, SOUTH_WEST)) jump_diagonal(search, point, tile, SOUTH_WEST, cost);
    if (moves_allow(moves, NORTH_WEST)) jump_diagonal(search, point, tile, NORTH_WEST, cost);
    if (moves_allow(moves, NORTH_EAST)) jump_diagonal(search, point, tile, NORTH_EAST, cost);
    search->work += WORK_FOR_A_POINT;
}

static void trace_back(Search *search, int32_t point) {
    Tile *turns = search->turns;
    int32_t count = 0;
    search->cost = search->points[point].cost;
    turns[count++] = search->goal;
    while (point) {
        point = search->points[point].parent;
        Tile from = node_unpack(search->points[point].node);
        Tile span = {turns[count - 1].x - from.x, turns[count - 1].z - from.z};
        int32_t diagonal = int_min(int_abs(span.x), int_abs(span.z));
        if (diagonal && int_abs(span.x) != int_abs(span.z))
            turns[count++] = (Tile){from.x + int_clamp(span.x, -diagonal, diagonal),
                                    from.z + int_clamp(span.z, -diagonal, diagonal)};
        turns[count++] = from;
    }
    for (int32_t i = 0; i < count / 2; i++) {
        Tile swapped = turns[i];
        turns[i] = turns[count - 1 - i];
        turns[count - 1 - i] = swapped;
    }
    search->turn_count = count;
}

bool jump_search(Search *search, const NavLayer *layer, Tile from, Tile to) {
    for (int32_t point = 1; point < search->point_count; point++) *bucket_of(search, search->points[point].node) = 0;
    search->layer = layer;
    search->goal = to;
    search->work = 0;
    search->points[0] = (JumpPoint){.node = node_pack(from) & 0x3fffffU};
    search->point_count = 1;
    search->open.count = 0;
    heap_push(&search->open, 0, 0);
    while (search->open.count) {
        int32_t point = (int32_t)heap_pop(&search->open);
        if (search->points[point].outdated) continue;
        if (search->points[point].node == node_pack(to)) {
            trace_back(search, point);
            return true;
        }
        expand(search, point);
    }
    return false;
}
