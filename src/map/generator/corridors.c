/* The corridors between neighbouring clearings, which spread out from the starts, and the roads that are painted along
 * the main ones so that a player can read the map. */
#include "map/generator/stages.h"

enum { CORRIDOR_HALF_WIDTH = TILES(5), HUB_OFFSET = TILES(5), PLAY_AREA_REACH = TILES(14), MAX_NEIGHBOURS = 8 };

/* Where corridors meet: in front of the depot. */
static Point hub_of(const Clearing *clearing) {
    return point_sub(clearing->at, point_scale(clearing->facing, clearing->kind == CLEARING_CROSSING ? 0 : HUB_OFFSET));
}

static bool is_home_corridor(const Clearing *start, const Clearing *near) {
    return start->kind == CLEARING_START && near->kind == CLEARING_NEAR_EXPANSION && start->image == near->image;
}

static bool crosses_strait(const Generator *gen, Point from, Point to) {
    Point step = point_unit(point_sub(to, from));
    for (Fixed along = 0; gen->climate->is_split && along < point_distance(from, to); along += TILES(2)) {
        Tile tile = tile_at(point_add(from, point_scale(step, along)));
        if (distance_at(&gen->river, tile.x, tile.z) < CORRIDOR_HALF_WIDTH) return true;
    }
    return false;
}

/* Whether the way round by any third clearing is so much longer that a corridor is worth its room. */
static bool are_neighbours(const Generator *gen, const Clearing *a, const Clearing *b) {
    if (is_home_corridor(a, b) || is_home_corridor(b, a)) return true;
    Fixed distance = point_distance(a->at, b->at);
    if (a == b || b->dead_end || distance > a->radius + b->radius + 2 * gen->spacing + TILES(36)) return false;
    if (crosses_strait(gen, a->at, b->at)) return false;
    if (a->kind == CLEARING_START || b->kind == CLEARING_START) {
        bool back_door = a->kind == CLEARING_FAR_EXPANSION || b->kind == CLEARING_FAR_EXPANSION;
        if (!back_door) return false;
    }
    for (const Clearing *other = gen->clearings; other < gen->clearings + gen->clearing_count; other++) {
        if (other == a || other == b || other->dead_end || !point_within(other->at, a->at, 2 * distance)) continue;
        Fixed detour = point_distance(a->at, other->at) + point_distance(other->at, b->at);
        if (detour < distance * (other->kind == CLEARING_START ? 14 : 17) / 10) return false;
    }
    return true;
}

/* Deposits go where they are least in the way of the traffic, and toward the map's edge if it is all the same. */
static Point choose_facing(const Generator *gen, const Clearing *clearing) {
    enum { CHOICES = 24 };
    static const Point STEP = {989, 265};
    Point traffic[MAX_NEIGHBOURS];
    int64_t weights[MAX_NEIGHBOURS];
    int count = 0;
    for (const Clearing *other = gen->clearings; other < gen->clearings + gen->clearing_count; other++) {
        if (count == MAX_NEIGHBOURS || !are_neighbours(gen, clearing, other)) continue;
        /* A whole army comes down a start's ramp, and has no other way round. */
        weights[count] = other->kind == CLEARING_START ? FIXED_ONE * FIXED_ONE * 2 / 3 : 0;
        traffic[count++] = point_unit(point_sub(other->at, clearing->at));
    }

    Point outward = point_unit(point_sub(clearing->at, gen->symmetry.centre));
    Point facing = outward;
    Point best = outward;
    int64_t least = INT64_MAX;
    for (int choice = 0; choice < (clearing->handedness ? CHOICES : 2); choice++) {
        int64_t obstruction = INT32_MIN;
        for (int corridor = 0; corridor < count; corridor++) {
            int64_t in_the_way = point_dot(facing, traffic[corridor]) + weights[corridor];
            if (in_the_way > obstruction) obstruction = in_the_way;
        }
        obstruction -= point_dot(facing, outward) / 5;
        if (obstruction < least) {
            least = obstruction;
            best = facing;
        }
        /* On a mirror's line a clearing can only face along that line. */
        Point turned = point_add(point_scale(facing, STEP.x), point_scale(point_right(facing), STEP.z));
        facing = clearing->handedness ? point_unit(turned) : point_scale(facing, -FIXED_ONE);
    }
    return best;
}

static int32_t image_of(const Generator *gen, const Clearing *clearing, int image) {
    Point at = symmetry_image(&gen->symmetry, image, clearing->at);
    int32_t index = clearing->original;
    while (!point_within(gen->clearings[index].at, at, TILES(4))) index++;
    return index;
}

static bool are_connected(const Generator *gen, int32_t from, int32_t to) {
    for (const CorridorEdge *edge = gen->edges; edge < gen->edges + gen->edge_count; edge++)
        if (edge->from == from && edge->to == to) return true;
    return false;
}

static void connect_images(Generator *gen, const Clearing *a, const Clearing *b, Corridor *corridor) {
    for (int image = 0; image < gen->symmetry.count; image++) {
        int32_t from = image_of(gen, a, image);
        int32_t to = image_of(gen, b, image);
        gen->clearings[to].connected = true;
        if (are_connected(gen, from, to)) continue;
        gen->edges[gen->edge_count++] = (CorridorEdge){from, to, corridor};
        gen->edges[gen->edge_count++] = (CorridorEdge){to, from, corridor};
    }
}

static bool lay_corridor(Generator *gen, const Clearing *a, const Clearing *b) {
    Point from = hub_of(a);
    Point to = hub_of(b);
    Corridor corridor = {.points = {from}, .count = 1};
    int32_t ramps_before = gen->ramp_count;
    if (!cliffs_open_ramps(gen, from, to, &corridor)) {
        gen->ramp_count = ramps_before;
        return false;
    }
    if (corridor.count == 1) {
        /* A corridor that may be its own image would be two if it were bent. */
        Fixed bend = a->original == b->original || !(a->handedness || b->handedness) ? 0 : roll_between(gen, -250, 250);
        Point along = point_sub(to, from);
        corridor.points[corridor.count++] =
            point_add(from, point_add(point_scale(along, FIXED_HALF), point_scale(point_right(along), bend)));
    }
    corridor.points[corridor.count++] = to;
    gen->corridors[gen->corridor_count] = corridor;
    connect_images(gen, a, b, &gen->corridors[gen->corridor_count++]);
    return true;
}

static void spread_from_starts(Generator *gen, int32_t *queue) {
    gen->ramp_count = gen->corridor_count = gen->edge_count = 0;
    for (int32_t index = 0; index < gen->clearing_count; index++)
        gen->clearings[index].connected = gen->clearings[index].kind == CLEARING_START;
    queue[0] = 0;
    for (int32_t next = 0, queued = 1; next < queued; next++) {
        const Clearing *from = &gen->clearings[queue[next]];
        for (int32_t index = 0, laid = 0; index < gen->clearing_count && laid < MAX_NEIGHBOURS; index++) {
            const Clearing *to = &gen->clearings[index];
            bool first_visit = !to->connected;
            /* A start has the way to its near expansion, and at most one more. */
            if (next ? to->kind == CLEARING_START : laid == 2) continue;
            if (!are_neighbours(gen, from, to) || are_connected(gen, queue[next], index) ||
                !lay_corridor(gen, from, to))
                continue;
            laid++;
            if (first_visit) queue[queued++] = to->original;
        }
    }
}

static bool mark_dead_ends(const Generator *gen) {
    bool found = false;
    for (Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++) {
        if (clearing->kind != CLEARING_CROSSING || !clearing->connected) continue;
        int exits = 0;
        for (int32_t edge = 0; edge < gen->edge_count; edge++) exits += gen->edges[edge].from == clearing->original;
        clearing->dead_end = exits < 2;
        found |= clearing->dead_end;
    }
    return found;
}

static void draw_play_area(Generator *gen) {
    /* Open ground beyond a clearing's radius: a start has its whole plateau, and a crossing little more than its
     * corridors. */
    static const Fixed EXTRAS[] = {[CLEARING_START] = TILES(3),
                                   [CLEARING_NEAR_EXPANSION] = TILES(2),
                                   [CLEARING_FAR_EXPANSION] = 0,
                                   [CLEARING_CROSSING] = -TILES(2)};
    const Symmetry *symmetry = &gen->symmetry;
    gen->play_area = distances_make(gen->arena, gen->width, gen->depth);
    for (const Corridor *corridor = gen->corridors; corridor < gen->corridors + gen->corridor_count; corridor++)
        brush_curve(symmetry, &gen->play_area, corridor->points, corridor->count,
                    (BrushStroke){.radius = CORRIDOR_HALF_WIDTH + gen->spacing / 12, .reach = PLAY_AREA_REACH});
    for (const CliffRamp *ramp = gen->ramps; ramp < gen->ramps + gen->ramp_count; ramp++)
        brush_stroke(symmetry, &gen->play_area,
                     (BrushStroke){ramp->at, ramp->at, TILES(RAMP_HALF_WIDTH + 2), .reach = TILES(6)});
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++)
        if (clearing->connected && !clearing->image)
            brush_stroke(symmetry, &gen->play_area,
                         (BrushStroke){clearing->at, clearing->at, clearing->radius + EXTRAS[clearing->kind],
                                       .reach = PLAY_AREA_REACH});
}

bool corridors_lay(Generator *gen) {
    int32_t most_corridors = gen->clearing_count * MAX_NEIGHBOURS;
    int32_t starts = gen->symmetry.count;
    gen->corridors = ARENA_ARRAY(gen->arena, Corridor, most_corridors);
    gen->edges = ARENA_ARRAY(gen->arena, CorridorEdge, most_corridors * starts * 2);
    gen->ramps = ARENA_ARRAY(gen->arena, CliffRamp, most_corridors * starts * CORRIDOR_MAX_RAMPS);
    int32_t *queue = ARENA_ARRAY(gen->arena, int32_t, gen->clearing_count);
    do {
        for (Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++)
            clearing->facing = clearing->image ? symmetry_turn(&gen->symmetry, clearing->image,
                                                               gen->clearings[clearing->original].facing)
                                               : choose_facing(gen, clearing);
        spread_from_starts(gen, queue);
    } while (mark_dead_ends(gen));

    if (!are_connected(gen, 0, starts) || !gen->clearings[2 * starts].connected) return false;
    draw_play_area(gen);
    return true;
}

/* The cheapest ways from the first start, where a corridor that has a road already is cheap. */
typedef struct Routes {
    Fixed *costs;                  /* by clearing; INT32_MAX where there is no way */
    const CorridorEdge **arrivals; /* by clearing */
} Routes;

static void find_routes(const Generator *gen, const Routes *routes) {
    for (int32_t index = 0; index < gen->clearing_count; index++) routes->costs[index] = index ? INT32_MAX : 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (const CorridorEdge *edge = gen->edges; edge < gen->edges + gen->edge_count; edge++) {
            if (routes->costs[edge->from] == INT32_MAX) continue;
            Fixed length = point_distance(gen->clearings[edge->from].at, gen->clearings[edge->to].at);
            Fixed cost = routes->costs[edge->from] + (edge->corridor->paved ? length / 2 : length);
            if (cost >= routes->costs[edge->to]) continue;
            routes->costs[edge->to] = cost;
            routes->arrivals[edge->to] = edge;
            improved = true;
        }
    }
}

/* Every start can be reached, with no great detour, and the corridors make loops, so that there is a choice of ways. */
static bool is_well_connected(const Generator *gen, const Routes *routes) {
    int32_t connected = 0;
    for (int32_t index = 0; index < gen->clearing_count; index++) {
        const Clearing *clearing = &gen->clearings[index];
        connected += clearing->connected;
        if (clearing->connected && routes->costs[index] == INT32_MAX) return false;
        Fixed longest = point_distance(gen->clearings[0].at, clearing->at) * 3 / 2 + TILES(70);
        if (clearing->kind == CLEARING_START && routes->costs[index] > longest) return false;
    }
    return gen->edge_count / 2 >= connected;
}

bool corridors_pave_roads(Generator *gen) {
    Routes routes = {ARENA_ARRAY(gen->arena, Fixed, gen->clearing_count),
                     ARENA_ARRAY(gen->arena, const CorridorEdge *, gen->clearing_count)};
    find_routes(gen, &routes);
    if (!gen->climate->is_split && !is_well_connected(gen, &routes)) return false;

    gen->roads = distances_make(gen->arena, gen->width, gen->depth);
    for (int32_t index = 1; index < gen->clearing_count; index++) {
        const Clearing *goal = &gen->clearings[index];
        bool is_repeat = goal->image && goal->kind != CLEARING_START && !gen->climate->is_split;
        if (!goal->connected || goal->kind == CLEARING_CROSSING || is_repeat) continue;
        for (const CorridorEdge *edge = routes.arrivals[index]; edge; edge = routes.arrivals[edge->from]) {
            if (edge->corridor->paved) continue;
            edge->corridor->paved = true;
            brush_curve(&gen->symmetry, &gen->roads, edge->corridor->points, edge->corridor->count,
                        (BrushStroke){.reach = TILES(4)});
        }
        find_routes(gen, &routes);
    }
    return true;
}
