/* The lanes between neighbouring clearings, which spread out from the starts. */
#include "map/generator/brush.h"
#include "map/generator/gates.h"

enum { LANE_HALF_WIDTH = TILES(5), HUB_OFFSET = TILES(5), WAYS_REACH = TILES(14), MOST_NEIGHBOURS = 8 };

/* Where lanes meet: in front of the depot. */
static Point hub_of(const Clearing *clearing) {
    return point_sub(clearing->at,
                     point_scale(clearing->facing, clearing->purpose == PURPOSE_CROSSING ? 0 : HUB_OFFSET));
}

static bool is_home_lane(const Clearing *start, const Clearing *near) {
    return start->purpose == PURPOSE_START && near->purpose == PURPOSE_NEAR && start->image == near->image;
}

/* Whether the way round by any third clearing is so much longer that a lane is worth its room. */
static bool are_neighbours(const Draft *draft, const Clearing *a, const Clearing *b) {
    if (is_home_lane(a, b) || is_home_lane(b, a)) return true;
    Fixed distance = point_distance(a->at, b->at);
    if (a == b || b->dead_end || distance > a->radius + b->radius + 2 * draft->spacing + TILES(36)) return false;
    if (a->purpose == PURPOSE_START || b->purpose == PURPOSE_START) {
        bool back_door = a->purpose == PURPOSE_FAR || b->purpose == PURPOSE_FAR;
        if (!back_door) return false;
    }
    for (const Clearing *other = draft->clearings; other < draft->clearings + draft->clearing_count; other++) {
        if (other == a || other == b || other->dead_end || !point_within(other->at, a->at, 2 * distance)) continue;
        Fixed detour = point_distance(a->at, other->at) + point_distance(other->at, b->at);
        if (detour < distance * (other->purpose == PURPOSE_START ? 14 : 17) / 10) return false;
    }
    return true;
}

/* Deposits go where they are least in the way of the traffic, and toward the map's edge if it is all the same. */
static Point choose_facing(const Draft *draft, const Clearing *clearing) {
    enum { CHOICES = 24 };
    static const Point STEP = {989, 265};
    Point traffic[MOST_NEIGHBOURS];
    int64_t weights[MOST_NEIGHBOURS];
    int count = 0;
    for (const Clearing *other = draft->clearings; other < draft->clearings + draft->clearing_count; other++) {
        if (count == MOST_NEIGHBOURS || !are_neighbours(draft, clearing, other)) continue;
        /* A whole army comes down a start's ramp, and has no other way round. */
        weights[count] = other->purpose == PURPOSE_START ? FIXED_ONE * FIXED_ONE * 2 / 3 : 0;
        traffic[count++] = point_unit(point_sub(other->at, clearing->at));
    }

    Point outward = point_unit(point_sub(clearing->at, draft->symmetry.centre));
    Point facing = outward;
    Point best = outward;
    int64_t least = INT64_MAX;
    for (int choice = 0; choice < (clearing->hand ? CHOICES : 2); choice++) {
        int64_t nuisance = INT32_MIN;
        for (int lane = 0; lane < count; lane++) {
            int64_t in_the_way = point_dot(facing, traffic[lane]) + weights[lane];
            if (in_the_way > nuisance) nuisance = in_the_way;
        }
        nuisance -= point_dot(facing, outward) / 5;
        if (nuisance < least) {
            least = nuisance;
            best = facing;
        }
        /* On a mirror's line it can only face along that line. */
        Point turned = point_add(point_scale(facing, STEP.x), point_scale(point_right(facing), STEP.z));
        facing = clearing->hand ? point_unit(turned) : point_scale(facing, -FIXED_ONE);
    }
    return best;
}

static int32_t image_of(const Draft *draft, const Clearing *clearing, int image) {
    Point at = symmetry_image(&draft->symmetry, image, clearing->at);
    int32_t index = clearing->original;
    while (!point_within(draft->clearings[index].at, at, TILES(4))) index++;
    return index;
}

static bool are_linked(const Draft *draft, int32_t from, int32_t to) {
    for (const Link *link = draft->links; link < draft->links + draft->link_count; link++)
        if (link->from == from && link->to == to) return true;
    return false;
}

static void link_images(Draft *draft, const Clearing *a, const Clearing *b, Lane *lane) {
    for (int image = 0; image < draft->symmetry.count; image++) {
        int32_t from = image_of(draft, a, image);
        int32_t to = image_of(draft, b, image);
        draft->clearings[to].joined = true;
        if (are_linked(draft, from, to)) continue;
        draft->links[draft->link_count++] = (Link){from, to, lane};
        draft->links[draft->link_count++] = (Link){to, from, lane};
    }
}

static bool lay_lane(Draft *draft, const Clearing *a, const Clearing *b) {
    Point from = hub_of(a);
    Point to = hub_of(b);
    Lane lane = {.points = {from}, .count = 1};
    int32_t gates_before = draft->gate_count;
    if (!gates_lead_through(draft, from, to, &lane)) {
        draft->gate_count = gates_before;
        return false;
    }
    if (lane.count == 1) {
        /* A lane that may be its own image would be two if it were bent. */
        Fixed bend = a->original == b->original || !(a->hand || b->hand) ? 0 : draft_roll(draft, -250, 250);
        Point along = point_sub(to, from);
        lane.points[lane.count++] =
            point_add(from, point_add(point_scale(along, FIXED_HALF), point_scale(point_right(along), bend)));
    }
    lane.points[lane.count++] = to;
    draft->lanes[draft->lane_count] = lane;
    link_images(draft, a, b, &draft->lanes[draft->lane_count++]);
    return true;
}

static void spread_from_starts(Draft *draft, int32_t *queue) {
    draft->gate_count = draft->lane_count = draft->link_count = 0;
    for (int32_t index = 0; index < draft->clearing_count; index++)
        draft->clearings[index].joined = draft->clearings[index].purpose == PURPOSE_START;
    queue[0] = 0;
    for (int32_t next = 0, queued = 1; next < queued; next++) {
        const Clearing *from = &draft->clearings[queue[next]];
        for (int32_t index = 0, laid = 0; index < draft->clearing_count && laid < MOST_NEIGHBOURS; index++) {
            const Clearing *to = &draft->clearings[index];
            bool first_visit = !to->joined;
            /* A start has the way to its near expansion, and at most one more. */
            if (next ? to->purpose == PURPOSE_START : laid == 2) continue;
            if (!are_neighbours(draft, from, to) || are_linked(draft, queue[next], index) || !lay_lane(draft, from, to))
                continue;
            laid++;
            if (first_visit) queue[queued++] = to->original;
        }
    }
}

static bool mark_dead_ends(const Draft *draft) {
    bool found = false;
    for (Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        if (clearing->purpose != PURPOSE_CROSSING || !clearing->joined) continue;
        int exits = 0;
        for (int32_t link = 0; link < draft->link_count; link++) exits += draft->links[link].from == clearing->original;
        clearing->dead_end = exits < 2;
        found |= clearing->dead_end;
    }
    return found;
}

static void draw_ways(Draft *draft) {
    /* Beyond their radius: a start has its plateau to the brink, and a crossing is little more than its lanes. */
    static const Fixed EXTRAS[] = {
        [PURPOSE_START] = TILES(3), [PURPOSE_NEAR] = TILES(2), [PURPOSE_FAR] = 0, [PURPOSE_CROSSING] = -TILES(2)};
    const Symmetry *symmetry = &draft->symmetry;
    draft->ways = field_make(draft->arena, draft->width, draft->depth);
    for (const Lane *lane = draft->lanes; lane < draft->lanes + draft->lane_count; lane++)
        brush_curve(symmetry, &draft->ways, lane->points, lane->count,
                    (Stroke){.radius = LANE_HALF_WIDTH + draft->spacing / 12, .reach = WAYS_REACH});
    for (const Gate *gate = draft->gates; gate < draft->gates + draft->gate_count; gate++)
        brush_stroke(symmetry, &draft->ways,
                     (Stroke){gate->at, gate->at, TILES(GATE_HALF_WIDTH + 2), .reach = TILES(6)});
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++)
        if (clearing->joined && !clearing->image)
            brush_stroke(symmetry, &draft->ways,
                         (Stroke){clearing->at, clearing->at, clearing->radius + EXTRAS[clearing->purpose],
                                  .reach = WAYS_REACH});
}

bool lanes_lay(Draft *draft) {
    int32_t most_lanes = draft->clearing_count * MOST_NEIGHBOURS;
    int32_t starts = draft->symmetry.count;
    draft->lanes = ARENA_ARRAY(draft->arena, Lane, most_lanes);
    draft->links = ARENA_ARRAY(draft->arena, Link, most_lanes * starts * 2);
    draft->gates = ARENA_ARRAY(draft->arena, Gate, most_lanes * starts * LANE_MOST_GATES);
    int32_t *queue = ARENA_ARRAY(draft->arena, int32_t, draft->clearing_count);
    do {
        for (Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++)
            clearing->facing = clearing->image ? symmetry_turn(&draft->symmetry, clearing->image,
                                                               draft->clearings[clearing->original].facing)
                                               : choose_facing(draft, clearing);
        spread_from_starts(draft, queue);
    } while (mark_dead_ends(draft));

    if (!are_linked(draft, 0, starts) || !draft->clearings[2 * starts].joined) return false;
    draw_ways(draft);
    return true;
}
