/* One flood that serves a whole army.
 *
 * It runs from the goal over patches, not tiles, and leans toward the army, so it covers little more than the ground
 * between them. Each patch learns its anchor: the farthest point on its way that it sees in a straight line. The
 * flood can stop and go on, and what it holds is a pure function of the layer, the request and `settled_count`. */
#pragma once

#include "nav/heap.h"
#include "nav/layer.h"

typedef struct FlowRequest {
    Tile goal;    /* a node */
    Point origin; /* the army is thought to be within `spread` of this; a wrong guess only costs work */
    Fixed spread;
} FlowRequest;

typedef struct FlowStep {
    bool settled;
    bool bends;     /* its node does not see the way on, so `point` is a corner between it and the next patch */
    uint32_t point; /* a packed node, which stands for the patch */
    uint32_t cost;  /* the length left from there, in FLOW_COST_SHIFT fewer bits than Fixed; a guess until settled */
    int32_t next;   /* the adjacent patch on the way */
    int32_t anchor; /* the goal's patch is its own next and anchor */
} FlowStep;

enum { FLOW_COST_SHIFT = 4 };

typedef struct FlowRecord FlowRecord;

typedef struct FlowField {
    const NavLayer *layer;
    FlowRequest request;
    FlowStep *steps; /* by patch; in a small field, by place. Use flow_step */
    int32_t *places; /* only in a small field: a hash table of one more than each patch that it has touched */
    int32_t place_count;
    FlowRecord *records; /* in the order that patches were settled */
    int32_t settled_count;
    Heap frontier;
    bool frontier_is_lost;
} FlowField;

/* `patch_capacity` is the largest usual capacity of the layers that the field will serve. */
void flow_field_init(FlowField *field, Arena *arena, int32_t patch_capacity);
size_t flow_field_bytes(int32_t patch_capacity);

/* A small field floods as any other, until it is full. Its size does not depend on the map's, so each company of a vast
 * army can have one. */
enum { FLOW_SMALL_BITS = 10, FLOW_SMALL_PLACES = 1 << FLOW_SMALL_BITS };
void flow_field_init_small(FlowField *field, Arena *arena);
bool flow_field_is_full(const FlowField *field);

static inline int32_t flow_place(const FlowField *field, int32_t patch) {
    if (!field->places) return patch;
    int32_t place = (int32_t)((uint32_t)patch * 0x9e3779b1U >> (32 - FLOW_SMALL_BITS));
    while (field->places[place] && field->places[place] != patch + 1) place = (place + 1) % FLOW_SMALL_PLACES;
    return place;
}

/* All zero for a patch that the flood has not touched. */
static inline const FlowStep *flow_step(const FlowField *field, int32_t patch) {
    return &field->steps[flow_place(field, patch)];
}

void flow_field_start(FlowField *field, const NavLayer *layer, const FlowRequest *request);

/* Settles patches until `patch` is among them, `budget` are done, none is left or it is full, and returns how many.
 * NO_PATCH asks for the whole budget. */
int32_t flow_field_grow(FlowField *field, int32_t patch, int32_t budget);

/* Call before the layer changes in `sectors`. Takes the flood back to just before it first looked there. */
void flow_field_forget(FlowField *field, TileBox sectors);

/* A node within the patch: its own, or the goal. */
Tile flow_field_node(const FlowField *field, int32_t patch);

/* For a settled patch. */
static inline Point flow_field_point(const FlowField *field, int32_t patch) {
    return layer_node_centre(field->layer, node_unpack(flow_step(field, patch)->point));
}
