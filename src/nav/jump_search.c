#include "nav/jump_search.h"
#include "nav/line.h"
#include "nav/passability.h"
#include "nav/regions.h"

enum { BUCKET_BITS = 13, USUAL_POINTS = 2048, WORK_FOR_A_POINT = 12, STEPS_FOR_A_WORK = 4 };

/* A search is in noise, which is ground with scattered obstacles, when its jumps average less than NOISE_JUMP, and in
 * full noise from FULL_NOISE_JUMP down. It checks after a sample of work, and each time that has grown fourfold. */
enum { NOISE_JUMP = 8 * STRAIGHT_COST, FULL_NOISE_JUMP = 4 * STRAIGHT_COST, FULL_NOISE = 16 };
enum { NOISE_SAMPLE_WORK = 32 * WORK_FOR_A_POINT };
/* A route in noise turns every few tiles, so a unit can hold little of it. A search there goes on only if its limit
 * allows this much work for each tile to the goal. */
enum { NOISE_LIMIT_FOR_A_TILE = 512 };

/* A node at which a jump ended. The route from its parent is diagonal first, and then straight. */
struct JumpPoint {
    uint32_t cost;
    uint32_t priority; /* the cost, and the estimate of the rest */
    int32_t parent;
    int32_t chain; /* the next point in its bucket; 0, the start, ends the chain */
    uint32_t node : 22, direction : 3, outdated : 1;
};

void jump_search_init(JumpSearch *search, Arena *arena, int32_t width, int32_t depth) {
    /* Only a node by a corner ends a jump, and few are reached twice. Pages that no search gets to are never touched.
     */
    int32_t capacity = 2 * width * depth + USUAL_POINTS;
    *search = (JumpSearch){
        .capacity = capacity,
        .points = ARENA_WARM_ARRAY(arena, JumpPoint, capacity, USUAL_POINTS),
        .buckets = ARENA_WARM_ARRAY(arena, int32_t, 1 << BUCKET_BITS, 1 << BUCKET_BITS),
        .open.next = ARENA_WARM_ARRAY(arena, int32_t, capacity, USUAL_POINTS),
        .turns = ARENA_WARM_ARRAY(arena, Tile, width * depth + 1, 1),
    };
}

static int32_t *bucket_of(const JumpSearch *search, uint32_t node) {
    return &search->buckets[node * 0x9e3779b1U >> (32 - BUCKET_BITS)];
}

/* The cost from `tile` to the goal, with no wall between. In noise, countless routes are nearly as good as the best,
 * and the octile distance would have them all ruled out. So in full noise it is what routes measure with a fifth of the
 * tiles blocked: 7% more along an axis, 3% more halfway to the diagonal, and 16% more along it. */
static inline int32_t direct_estimate(const JumpSearch *search, Tile tile) {
    int32_t open = (int32_t)octile_distance(tile, search->goal);
    if (!search->noise) return open;
    int32_t across = int_abs(tile.x - search->goal.x);
    int32_t down = int_abs(tile.z - search->goal.z);
    int32_t longer = int_max(across, down);
    int32_t shorter = int_min(across, down);
    int32_t full = int_max(75 * longer + 24 * shorter, 59 * longer + 56 * shorter);
    return open + (full - open) * search->noise / FULL_NOISE;
}

static inline uint32_t estimate(const JumpSearch *search, Tile tile) {
    int32_t direct = direct_estimate(search, tile);
    if (!search->goal_distances) return (uint32_t)direct;
    const LandmarkDistances *distances = landmarks_at(search->layer->landmarks, tile);
    return (uint32_t)int_max(direct, landmarks_estimate(distances, search->goal_distances));
}

/* Adds a jump point, unless it was already reached as cheaply. Returns by how much that earlier route was cheaper. */
static uint32_t reach(JumpSearch *search, int32_t parent, Tile tile, int direction, uint32_t cost) {
    uint32_t node = node_pack(tile);
    int32_t *bucket = bucket_of(search, node);
    int32_t known = *bucket;
    while (known && search->points[known].node != node) known = search->points[known].chain;
    if (search->points[known].node == node) {
        if (search->points[known].cost <= cost) return cost - search->points[known].cost;
        search->points[known].outdated = true;
    }
    if (search->point_count == search->capacity) return 0;
    int32_t point = search->point_count++;
    search->points[point] = (JumpPoint){cost, 0, parent, *bucket, node & 0x3fffffU, (unsigned)direction & 7U, false};
    *bucket = point;
    __builtin_prefetch(grid_at(&search->layer->moves, tile.x, tile.z));
    if (search->goal_distances) landmarks_prefetch(search->layer->landmarks, tile);
    return 0;
}

/* Queues the points from `first` on. Waiting until all of a point's jumps are made gives the prefetches time. */
static void queue_points(JumpSearch *search, int32_t first) {
    for (JumpPoint *point = search->points + first; point < search->points + search->point_count; point++) {
        point->priority = point->cost + estimate(search, node_unpack(point->node));
        bucket_queue_push(&search->open, point->priority, (int32_t)(point - search->points));
    }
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

/* Jumps only where there is a turn or the goal to find. True when the known route to the jump's end, and back along the
 * jump, reaches `from` more cheaply: then no shortest route goes on from here. */
__attribute__((always_inline)) static inline bool jump_straight(JumpSearch *search, int32_t parent, Tile from,
                                                                int direction, uint32_t cost) {
    bool transposed = direction == SOUTH || direction == NORTH;
    Tile start = transposed ? (Tile){from.z, from.x} : from;
    Tile goal = transposed ? (Tile){search->goal.z, search->goal.x} : search->goal;
    bool leads = moves_allow(*grid_at(&search->layer->leads, from.x, from.z), direction);
    if (!leads && (start.z != goal.z || !moves_allow(*grid_at(&search->layer->moves, from.x, from.z), direction)))
        return false;
    int32_t end = next_stop(&search->layer->stops[direction / 2], start.x, start.z, direction < WEST);
    if (start.z == goal.z && (goal.x - start.x) * (end - goal.x) >= 0)
        end = goal.x;
    else if (!leads)
        return false;
    Tile tile = transposed ? (Tile){start.z, end} : (Tile){end, start.z};
    uint32_t length = STRAIGHT_COST * (uint32_t)int_abs(end - start.x);
    return reach(search, parent, tile, direction, cost + length) > 2 * length;
}

/* Nodes along the diagonal are not queued: what their straight jumps find goes to the queue directly. Most have nothing
 * to find, and cost one byte to pass. */
__attribute__((always_inline)) static inline void jump_diagonal(JumpSearch *search, int32_t parent, Tile from,
                                                                int direction, uint32_t cost) {
    const Grid *grid = &search->layer->leads;
    const uint8_t *leads = grid_at(grid, from.x, from.z);
    Tile step = DIRECTION_STEPS[direction];
    int32_t stride = grid_index(grid, step.x, step.z);
    unsigned onward = 1U << direction;
    unsigned of_interest = onward | 1U << (direction - 1) | 1U << ((direction + 1) & 7);
    /* The goal can lie straight ahead only from where the diagonal first draws level with it. */
    int32_t level = int_min((search->goal.x - from.x) * step.x, (search->goal.z - from.z) * step.z);
    int32_t steps = 0;
    while (*leads & onward) {
        do {
            leads += stride;
            steps++;
        } while ((*leads & of_interest) == onward && steps != level);
        Tile at = {from.x + steps * step.x, from.z + steps * step.z};
        uint32_t cost_there = cost + DIAGONAL_COST * (uint32_t)steps;
        if (tile_equal(at, search->goal)) {
            reach(search, parent, at, direction, cost_there);
            break;
        }
        if (jump_straight(search, parent, at, direction - 1, cost_there) ||
            jump_straight(search, parent, at, (direction + 1) & 7, cost_there))
            break;
    }
    search->work += steps / STEPS_FOR_A_WORK;
}

/* The moves that a shortest route may take from a point. */
static unsigned onward_moves(const JumpSearch *search, int32_t point, Tile tile) {
    unsigned moves = *grid_at(&search->layer->moves, tile.x, tile.z);
    if (!point) return moves;
    int direction = search->points[point].direction;
    Tile before = tile_step(tile, direction ^ 4);
    unsigned turns = jump_turns(*grid_at(&search->layer->moves, before.x, before.z), moves, direction);
    unsigned diagonals = (unsigned)moves_allow(turns, direction + 2) << (direction + 1) |
                         (unsigned)moves_allow(turns, direction + 6) << ((direction + 7) & 7);
    return moves & (1U << direction | turns | diagonals);
}

static void expand(JumpSearch *search, int32_t point) {
    Tile tile = node_unpack(search->points[point].node);
    uint32_t cost = search->points[point].cost;
    unsigned moves = onward_moves(search, point, tile);
    int32_t first_new = search->point_count;
    /* Spelled out, so that each jump is compiled for its direction. */
    if (moves_allow(moves, EAST)) jump_straight(search, point, tile, EAST, cost);
    if (moves_allow(moves, SOUTH)) jump_straight(search, point, tile, SOUTH, cost);
    if (moves_allow(moves, WEST)) jump_straight(search, point, tile, WEST, cost);
    if (moves_allow(moves, NORTH)) jump_straight(search, point, tile, NORTH, cost);
    if (moves_allow(moves, SOUTH_EAST)) jump_diagonal(search, point, tile, SOUTH_EAST, cost);
    if (moves_allow(moves, SOUTH_WEST)) jump_diagonal(search, point, tile, SOUTH_WEST, cost);
    if (moves_allow(moves, NORTH_WEST)) jump_diagonal(search, point, tile, NORTH_WEST, cost);
    if (moves_allow(moves, NORTH_EAST)) jump_diagonal(search, point, tile, NORTH_EAST, cost);
    queue_points(search, first_new);
    search->work += WORK_FOR_A_POINT;
}

/* Lists the turns from the goal back to the start. */
static void trace_back(JumpSearch *search, int32_t point) {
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
    search->turn_count = count;
}

static void reverse_turns(JumpSearch *search) {
    for (Tile *low = search->turns, *high = low + search->turn_count - 1; low < high; low++, high--) {
        Tile swapped = *low;
        *low = *high;
        *high = swapped;
    }
}

static void start(JumpSearch *search, const NavLayer *layer, Tile from, Tile to, int32_t noise) {
    for (int32_t point = 1; point < search->point_count; point++) *bucket_of(search, search->points[point].node) = 0;
    search->layer = layer;
    search->goal = to;
    search->noise = noise;
    /* In noise with no wall between the ends, landmarks would only cost time. */
    if (noise && estimate(search, from) == (uint32_t)direct_estimate(search, from)) search->goal_distances = NULL;
    search->points[0] = (JumpPoint){.node = node_pack(from) & 0x3fffffU};
    search->point_count = 1;
    bucket_queue_start(&search->open, estimate(search, from));
    bucket_queue_push(&search->open, estimate(search, from), 0);
}

/* Goes on until it finds the goal, has nothing left to try, or has done `work_limit`. */
static bool run(JumpSearch *search, int32_t work_limit) {
    while (search->open.count && search->work < work_limit) {
        int32_t point = bucket_queue_pop(&search->open);
        if (search->points[point].outdated) continue;
        uint32_t priority = search->points[point].priority;
        if (priority > search->open.priority) {
            bucket_queue_push(&search->open, priority, point);
            continue;
        }
        if (search->points[point].node == node_pack(search->goal)) {
            trace_back(search, point);
            return true;
        }
        expand(search, point);
    }
    return false;
}

/* The mean cost of a jump so far, from an even sample of the points. */
static int32_t mean_jump(const JumpSearch *search) {
    enum { SAMPLES = 64 };
    int32_t jumped = 0;
    int32_t count = 0;
    for (int32_t point = 0; point < search->point_count; point += search->point_count / SAMPLES + 1, count++)
        jumped += (int32_t)(search->points[point].cost - search->points[search->points[point].parent].cost);
    return jumped / int_max(count, 1);
}

bool jump_search(JumpSearch *search, const NavLayer *layer, Tile from, Tile to) {
    search->work = 0;
    search->goal_distances = NULL;
    start(search, layer, from, to, 0);
    if (!run(search, INT32_MAX)) return false;
    reverse_turns(search);
    return true;
}

/* As jump_search, but it goes by landmarks and settles for nearly the shortest. One that finds itself in noise starts
 * again. */
static bool search_quickly(JumpSearch *search, const NavLayer *layer, Tile from, Tile to, int32_t work_limit) {
    search->goal_distances = landmarks_at(layer->landmarks, to);
    start(search, layer, from, to, 0);
    for (int32_t sample = NOISE_SAMPLE_WORK; sample < work_limit / 4 && !search->noise; sample *= 4) {
        if (run(search, sample)) return true;
        int32_t jump = int_max(mean_jump(search), FULL_NOISE_JUMP);
        if (jump < NOISE_JUMP) start(search, layer, from, to, FULL_NOISE * FULL_NOISE_JUMP / jump);
    }
    int32_t tiles = (int32_t)octile_distance(from, to) / STRAIGHT_COST;
    return (!search->noise || tiles < work_limit / NOISE_LIMIT_FOR_A_TILE) && run(search, work_limit);
}

enum { WORK_FOR_A_LINE = 4 };

static bool has_clear_line(const NavLayer *layer, Tile from, Tile to) {
    return line_is_clear(layer, layer_node_centre(layer, from), layer_node_centre(layer, to), LINE_WIDE);
}

/* String pulling: from each turn that is kept, skips to a later one in clear line, trying `stride` turns ahead before
 * fewer. A line is traced from its far end, where it is most often blocked. Returns how many are kept. */
static int32_t smooth(const NavLayer *layer, Tile *turns, int32_t count, int32_t stride) {
    int32_t kept = 1;
    for (int32_t reached = 1; reached < count; reached++) {
        for (int32_t ahead = stride; ahead;) {
            if (reached + ahead < count && has_clear_line(layer, turns[reached + ahead], turns[kept - 1]))
                reached += ahead;
            else
                ahead /= 3;
        }
        turns[kept++] = turns[reached];
    }
    return kept;
}

/* Where walls lie between its ends, a search runs toward the one that landmarks lead to. */
static bool searches_backward(const Landmarks *landmarks, Tile from, Tile to) {
    const LandmarkDistances *start = landmarks_at(landmarks, from);
    const LandmarkDistances *goal = landmarks_at(landmarks, to);
    int32_t open = (int32_t)octile_distance(from, to);
    return landmarks_estimate(start, goal) > open + open / 32 && !landmarks_lead_to(start, goal);
}

bool route_between(JumpSearch *search, const NavLayer *layer, Tile from, Tile to, int32_t work_limit, Route *route) {
    *route = (Route){search->turns, 1};
    search->turns[0] = from;
    search->work = WORK_FOR_A_LINE;
    if (has_clear_line(layer, from, to)) {
        if (!tile_equal(from, to)) search->turns[route->count++] = to;
        return true;
    }
    bool forward = !searches_backward(layer->landmarks, from, to);
    if (!search_quickly(search, layer, forward ? from : to, forward ? to : from, work_limit)) return false;
    if (forward) reverse_turns(search);
    route->count = smooth(layer, search->turns, search->turn_count, 3);
    search->work += 2 * WORK_FOR_A_LINE * search->turn_count;
    return true;
}

bool route_find(JumpSearch *search, const NavLayer *layer, Tile from, Point to, Route *route) {
    Tile end;
    region_nearest_node(layer, &from, to, &end);
    return route_between(search, layer, from, end, INT32_MAX, route) && tile_equal(end, layer_node_at(layer, to));
}
