/* Pathfinding for a group: a flow field, which is one search that serves every unit with the same goal.
 *
 * The search floods outward from the goal over patches (layer.h), not tiles, and is biased toward the group, so it
 * covers little more than the ground between them. A patch is settled once its route is final. It then has an anchor:
 * the farthest patch on that route to which it has a clear line. The flood can pause and resume, and its contents are a
 * pure function of the layer, the request and `settled_count`.
 *
 * On a layer with paces, costs are times, and an anchor is the patch in clear line by which the way is quickest. */
#pragma once

#include "nav/flow_field.h"
#include "nav/heap.h"
#include "nav/paces.h"

typedef struct FlowRequest {
    Tile goal;    /* a node */
    Point origin; /* the group is expected within `spread` of this; a wrong guess only costs work */
    Fixed spread;
} FlowRequest;

typedef struct FlowStep {
    bool settled;
    bool bends;     /* its node has no clear line onward, so `point` is a corner between it and the next patch */
    uint32_t point; /* a packed node, which represents the patch */
    uint32_t cost;  /* the distance left from `point`, as a Fixed >> FLOW_COST_SHIFT; a guess until settled */
    int32_t next;   /* the adjacent patch toward the goal */
    int32_t anchor; /* the goal's patch is its own next and anchor */
} FlowStep;

enum { FLOW_COST_SHIFT = 4 };

typedef struct FlowRecord FlowRecord;

typedef struct FlowField {
    const NavLayer *layer;
    FlowRequest request;
    int32_t hoped_pace; /* at which the flood expects the rest of the way to the group to be walked */
    FlowStep *steps;    /* by patch; or in a small field a blank one, and then in the order touched. Use flow_step */
    uint32_t *places; /* only in a small field: a hash table of the patches touched, each above the index of its step */
    int32_t place_count;
    FlowRecord *records; /* in the order that patches were settled */
    int32_t settled_count;
    Heap frontier;
    bool frontier_is_stale;
} FlowField;

/* `patch_capacity` is the largest usual capacity of the layers that the field will serve. */
void flow_field_init(FlowField *field, Arena *arena, int32_t patch_capacity);
size_t flow_field_bytes(int32_t patch_capacity);

/* A small field floods like any other, until it is full. Its size does not depend on the map's, so each of a vast
 * army's groups can have one. */
enum { FLOW_SMALL_BITS = 10, FLOW_SMALL_PLACES = 1 << FLOW_SMALL_BITS };
void flow_field_init_small(FlowField *field, Arena *arena);
bool flow_field_is_full(const FlowField *field);

/* A patch's entry in a small field's table, which is 0 while the flood has not touched it. */
static inline uint32_t *flow_place(const FlowField *field, int32_t patch) {
    uint32_t place = (uint32_t)patch * 0x9e3779b1U >> (32 - FLOW_SMALL_BITS);
    while (field->places[place] && field->places[place] >> FLOW_SMALL_BITS != (uint32_t)patch)
        place = (place + 1) % FLOW_SMALL_PLACES;
    return &field->places[place];
}

/* All zero for a patch that the flood has not touched. */
static inline const FlowStep *flow_step(const FlowField *field, int32_t patch) {
    return &field->steps[field->places ? *flow_place(field, patch) % FLOW_SMALL_PLACES : (uint32_t)patch];
}

void flow_field_start(FlowField *field, const NavLayer *layer, const FlowRequest *request);

/* Settles patches until `patch` is settled, `budget` are done, none is left or the field is full, and returns how many.
 * NO_PATCH asks for the whole budget. */
int32_t flow_field_grow(FlowField *field, int32_t patch, int32_t budget);

/* Call before the layer changes in `sectors`. Rewinds the flood to just before it first read them. */
void flow_field_forget(FlowField *field, TileBox sectors);

/* The node that represents a patch: the goal in the goal's patch, else the patch's own. */
Tile flow_field_node(const FlowField *field, int32_t patch);

/* The point to steer for in a settled patch. */
static inline Point flow_field_point(const FlowField *field, int32_t patch) {
    return layer_node_centre(field->layer, node_unpack(flow_step(field, patch)->point));
}

static inline uint32_t flow_distance(Point a, Point b) {
    Point span = {(a.x - b.x) >> FLOW_COST_SHIFT, (a.z - b.z) >> FLOW_COST_SHIFT};
    return (uint32_t)int_sqrt(point_dot(span, span));
}

/* The cost from `from` straight to a settled patch, and on from there. */
static inline uint32_t flow_cost_by(const FlowField *field, Point from, int32_t patch) {
    Point to = flow_field_point(field, patch);
    uint32_t length = flow_distance(from, to);
    return flow_step(field, patch)->cost +
           (layer_has_paces(field->layer) ? paces_time(field->layer, from, to, length) : length);
}

/* A lane is a unit's place across its group. Keeping it round corners stops the group from shrinking to single file. */
typedef struct FlowLane {
    Fixed breadth; /* of the group */
    Fixed share;   /* from 0 on its left to 1 on its right */
} FlowLane;

/* The corners ahead of a unit: the farthest to which it has a clear line, and the one after. */
typedef struct FlowCorner {
    Point at, after;
} FlowCorner;

/* Looks up the corners ahead of `from`, which is in the settled `patch`. */
FlowCorner flow_corner(const FlowField *field, int32_t patch, Point from);

/* Where a unit at `from` should pass `corner`. */
Point flow_lane_point(const NavLayer *layer, Point from, FlowCorner corner, FlowLane lane);
