#include "nav/flow_field.h"
#include "nav/landmarks.h"
#include "nav/line.h"
#include "nav/sector_masks.h"
#include "nav/short_route.h"

/* A settled patch, and the sectors that were looked at to settle it, ends included. */
struct FlowRecord {
    int32_t patch;
    uint8_t x0, z0, x1, z1;
};

/* Patches and their joins form a planar graph, which has under three joins for each patch. */
enum { JOINS_FOR_A_PATCH = 3 };

void flow_field_init(FlowField *field, Arena *arena, int32_t patch_capacity) {
    *field = (FlowField){
        .steps = ARENA_ARRAY(arena, FlowStep, patch_capacity),
        .records = ARENA_ARRAY(arena, FlowRecord, patch_capacity),
        .frontier.keys = ARENA_ARRAY(arena, uint64_t, JOINS_FOR_A_PATCH * patch_capacity),
    };
}

size_t flow_field_bytes(int32_t patch_capacity) {
    return (size_t)patch_capacity * (sizeof(FlowStep) + sizeof(FlowRecord) + JOINS_FOR_A_PATCH * sizeof(uint64_t));
}

void flow_field_init_small(FlowField *field, Arena *arena) {
    *field = (FlowField){
        .steps = ARENA_ARRAY(arena, FlowStep, FLOW_SMALL_PLACES),
        .places = ARENA_ARRAY(arena, uint32_t, FLOW_SMALL_PLACES),
        .records = ARENA_ARRAY(arena, FlowRecord, FLOW_SMALL_PLACES),
        .frontier.keys = ARENA_ARRAY(arena, uint64_t, JOINS_FOR_A_PATCH * FLOW_SMALL_PLACES),
    };
}

bool flow_field_is_full(const FlowField *field) {
    return field->place_count > FLOW_SMALL_PLACES * 3 / 4;
}

static FlowStep *touch(FlowField *field, int32_t patch) {
    if (!field->places) return &field->steps[patch];
    uint32_t *place = flow_place(field, patch);
    if (!*place) *place = (uint32_t)patch << FLOW_SMALL_BITS | (uint32_t)++field->place_count;
    return &field->steps[*place % FLOW_SMALL_PLACES];
}

Tile flow_field_node(const FlowField *field, int32_t patch) {
    return patch == field->records[0].patch ? field->request.goal : patch_node(&field->layer->patches.all[patch]);
}

/* Queues the patches beside a settled one, hoping that they see its anchor. Ties go by node, since the numbers of
 * patches depend on history. */
static void queue_neighbours(FlowField *field, int32_t patch, const int32_t *neighbours, int count) {
    int32_t anchor = flow_step(field, patch)->anchor;
    bool has_paces = layer_has_paces(field->layer);
    uint32_t spread = (uint32_t)field->request.spread >> FLOW_COST_SHIFT;
    for (int i = 0; i < count; i++) {
        FlowStep *step = touch(field, neighbours[i]);
        /* An unsettled step's `anchor` is one more than the last anchor that it was queued with. */
        if (step->settled || (step->anchor == anchor + 1 && !has_paces)) continue;
        Point point = layer_node_centre(field->layer, flow_field_node(field, neighbours[i]));
        uint32_t cost = flow_cost_by(field, point, anchor);
        if (has_paces && flow_cost_by(field, point, patch) < cost) cost = flow_cost_by(field, point, patch);
        if (step->anchor && step->cost <= cost) continue;
        *step = (FlowStep){.cost = cost, .anchor = anchor + 1};
        uint32_t to_army = flow_distance(point, field->request.origin);
        uint32_t left = (to_army > spread ? to_army - spread : 0) * (uint32_t)field->hoped_pace / QUICKEST_PACE;
        heap_push(&field->frontier, cost + left, node_pack(patch_node(&field->layer->patches.all[neighbours[i]])));
    }
}

static void record_look(FlowRecord *record, const NavLayer *layer, Point point) {
    Tile node = layer_node_at(layer, point);
    record->x0 = (uint8_t)int_min(record->x0, node.x >> SECTOR_SHIFT);
    record->z0 = (uint8_t)int_min(record->z0, node.z >> SECTOR_SHIFT);
    record->x1 = (uint8_t)int_max(record->x1, node.x >> SECTOR_SHIFT);
    record->z1 = (uint8_t)int_max(record->z1, node.z >> SECTOR_SHIFT);
}

/* The patches that a step might take as its anchor, cheapest first. */
typedef struct Anchors {
    Point from;
    int count;
    int32_t patches[3 * PATCH_MAX_NEIGHBOURS];
    uint32_t costs[3 * PATCH_MAX_NEIGHBOURS];
} Anchors;

static void start_anchors(Anchors *anchors, Point from) {
    anchors->from = from;
    anchors->count = 0;
}

/* Returns the cost by way of `patch`. */
static uint32_t add_anchor(const FlowField *field, Anchors *anchors, int32_t patch) {
    for (int i = 0; i < anchors->count; i++)
        if (anchors->patches[i] == patch) return anchors->costs[i];
    uint32_t cost = flow_cost_by(field, anchors->from, patch);
    int place = anchors->count++;
    for (; place && anchors->costs[place - 1] > cost; place--) {
        anchors->patches[place] = anchors->patches[place - 1];
        anchors->costs[place] = anchors->costs[place - 1];
    }
    anchors->patches[place] = patch;
    anchors->costs[place] = cost;
    return cost;
}

/* Gives a step the cheapest of the anchors that is in clear line. False when none is. */
static bool take_anchor(const FlowField *field, const Anchors *anchors, FlowStep *step, FlowRecord *record) {
    for (int i = 0; i < anchors->count; i++) {
        Point point = flow_field_point(field, anchors->patches[i]);
        record_look(record, field->layer, point);
        if (!line_is_clear(field->layer, anchors->from, point, LINE_WIDE)) continue;
        step->cost = anchors->costs[i];
        step->anchor = anchors->patches[i];
        return true;
    }
    return false;
}

/* For a patch with no clear line onward: finds the first node toward the next patch that has one. */
static void find_bend(const FlowField *field, int32_t patch, FlowStep *step, FlowRecord *record) {
    ShortRoute route;
    Tile end = flow_field_node(field, step->next);
    short_route_find(field->layer, flow_field_node(field, patch), end, &route);
    const FlowStep *next = flow_step(field, step->next);
    for (int32_t i = 0; i < route.count; i++) {
        Anchors anchors;
        start_anchors(&anchors, route.points[i]);
        add_anchor(field, &anchors, next->anchor);
        add_anchor(field, &anchors, step->next);
        if (!take_anchor(field, &anchors, step, record)) continue;
        step->point = node_pack(layer_node_at(field->layer, route.points[i]));
        step->bends = true;
        return;
    }
    /* In a maze the route bends again, and units find their own short routes from patch to patch. */
    step->cost = flow_cost_by(field, layer_node_centre(field->layer, end), step->next) +
                 (uint32_t)(route.count * (FIXED_ONE >> FLOW_COST_SHIFT) *
                            pace_at(field->layer, layer_node_centre(field->layer, end)) / QUICKEST_PACE);
    step->anchor = step->next;
}

/* Chooses the cheapest step: straight to a settled neighbour, to its anchor or to the anchor after that. */
static FlowStep choose_step(const FlowField *field, int32_t patch, const int32_t *neighbours, int count,
                            FlowRecord *record) {
    Tile node = flow_field_node(field, patch);
    FlowStep step = {.settled = true, .point = node_pack(node)};
    uint32_t least_by_next = UINT32_MAX;
    Anchors anchors;
    start_anchors(&anchors, layer_node_centre(field->layer, node));
    for (int i = 0; i < count; i++) {
        const FlowStep *neighbour = flow_step(field, neighbours[i]);
        if (!neighbour->settled) continue;
        add_anchor(field, &anchors, flow_step(field, neighbour->anchor)->anchor);
        add_anchor(field, &anchors, neighbour->anchor);
        uint32_t by_next = add_anchor(field, &anchors, neighbours[i]);
        if (by_next < least_by_next) step.next = neighbours[i];
        if (by_next < least_by_next) least_by_next = by_next;
    }
    if (!take_anchor(field, &anchors, &step, record)) find_bend(field, patch, &step, record);
    return step;
}

static void settle(FlowField *field, int32_t patch) {
    int32_t neighbours[PATCH_MAX_NEIGHBOURS];
    int count = patches_neighbours(&field->layer->patches, patch, neighbours);
    FlowRecord *record = &field->records[field->settled_count++];
    *record = (FlowRecord){.patch = patch, .x0 = UINT8_MAX, .z0 = UINT8_MAX};
    record_look(record, field->layer, layer_node_centre(field->layer, flow_field_node(field, patch)));
    FlowStep root = {.settled = true, .point = node_pack(field->request.goal), .next = patch, .anchor = patch};
    FlowStep step = record == field->records ? root : choose_step(field, patch, neighbours, count, record);
    *touch(field, patch) = step;
    queue_neighbours(field, patch, neighbours, count);
}

/* Rewinds a small field by flooding again, since entries cannot be removed from its hash table. */
static void flood_again_to(FlowField *field, int32_t count) {
    if (field->place_count) {
        memset(field->places, 0, FLOW_SMALL_PLACES * sizeof *field->places);
        memset(field->steps + 1, 0, (size_t)field->place_count * sizeof *field->steps);
    }
    field->place_count = field->settled_count = field->frontier.count = 0;
    field->frontier_is_stale = true;
    if (count) flow_field_grow(field, NO_PATCH, count);
}

/* Keeps the first `count` settled patches. The frontier is found again when it is next needed. */
static void rewind_to(FlowField *field, int32_t count) {
    if (field->places) {
        flood_again_to(field, count);
        return;
    }
    for (int32_t i = 0; i < field->frontier.count; i++) {
        int32_t patch = patches_at(&field->layer->patches, node_unpack((uint32_t)field->frontier.keys[i]));
        if (!flow_step(field, patch)->settled) field->steps[patch] = (FlowStep){0};
    }
    while (field->settled_count > count) field->steps[field->records[--field->settled_count].patch] = (FlowStep){0};
    field->frontier.count = 0;
    field->frontier_is_stale = true;
}

static void find_frontier(FlowField *field) {
    field->frontier_is_stale = false;
    if (!field->settled_count && layer_is_open(field->layer, field->request.goal))
        heap_push(&field->frontier, 0, node_pack(field->request.goal));
    for (int32_t i = 0; i < field->settled_count; i++) {
        int32_t neighbours[PATCH_MAX_NEIGHBOURS];
        int32_t patch = field->records[i].patch;
        queue_neighbours(field, patch, neighbours, patches_neighbours(&field->layer->patches, patch, neighbours));
    }
}

/* The least that scattered obstacles lengthen the way between the group and its goal, as a pace. It is judged by the
 * bare terrain, which never changes, from how often a row of a sector passes between open and closed. */
static int32_t clutter_pace(const NavLayer *layer, const FlowRequest *request) {
    enum { SAMPLES = 8, EDGES_FOR_A_PACE = 5 };
    const Landmarks *bare = layer->landmarks;
    Tile origin = layer_node_at(layer, request->origin);
    int32_t least = INT32_MAX;
    for (int32_t sample = 0; sample < SAMPLES; sample++) {
        Tile node = {request->goal.x + (origin.x - request->goal.x) * sample / SAMPLES,
                     request->goal.z + (origin.z - request->goal.z) * sample / SAMPLES};
        if (!grid_contains(&layer->room, node.x, node.z)) return 0;
        uint64_t open = 0;
        for (int32_t patch = patches_sector(&layer->patches, node.x >> SECTOR_SHIFT, node.z >> SECTOR_SHIFT);
             patch != NO_PATCH; patch = bare->patches[patch].next)
            open |= bare->patches[patch].nodes;
        least = int_min(least, __builtin_popcountll((open ^ open >> 1) & ~LAST_COLUMN));
    }
    return least / EDGES_FOR_A_PACE;
}

/* Hoping for roads all the way finds the quickest route, but floods far and wide. So the longer the trip, the more the
 * flood expects the usual ground, and the nearer to its way a road must be. */
static int32_t hoped_pace(const NavLayer *layer, const FlowRequest *request) {
    enum { THOROUGH_TILES = 128, HASTY_TILES = 512 };
    if (!layer_has_paces(layer)) return QUICKEST_PACE;
    int32_t tiles = point_distance(layer_node_centre(layer, request->goal), request->origin) / FIXED_ONE;
    return QUICKEST_PACE + (layer->paces.usual - QUICKEST_PACE) *
                               (int_clamp(tiles, THOROUGH_TILES, HASTY_TILES) - THOROUGH_TILES) /
                               (HASTY_TILES - THOROUGH_TILES);
}

void flow_field_start(FlowField *field, const NavLayer *layer, const FlowRequest *request) {
    rewind_to(field, 0);
    field->layer = layer;
    field->request = *request;
    field->hoped_pace = hoped_pace(layer, request) + clutter_pace(layer, request);
}

int32_t flow_field_grow(FlowField *field, int32_t patch, int32_t budget) {
    if (field->frontier_is_stale) find_frontier(field);
    int32_t done = 0;
    while (done < budget && field->frontier.count && !flow_field_is_full(field) &&
           (patch == NO_PATCH || !flow_step(field, patch)->settled)) {
        int32_t nearest = patches_at(&field->layer->patches, node_unpack(heap_pop(&field->frontier)));
        if (flow_step(field, nearest)->settled) continue;
        settle(field, nearest);
        done++;
    }
    return done;
}

void flow_field_forget(FlowField *field, TileBox sectors) {
    int32_t kept = 0;
    for (; kept < field->settled_count; kept++) {
        /* A patch also looks at the sectors beside its own. */
        const FlowRecord *looked = &field->records[kept];
        if (looked->x0 <= sectors.x1 && looked->x1 + 1 >= sectors.x0 && looked->z0 <= sectors.z1 &&
            looked->z1 + 1 >= sectors.z0)
            break;
    }
    if (kept < field->settled_count || !kept) rewind_to(field, kept);
}
