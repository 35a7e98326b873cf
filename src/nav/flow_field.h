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
    FlowStep *steps;     /* by patch */
    FlowRecord *records; /* in the order that patches were settled */
    int32_t settled_count;
    Heap frontier;
    bool frontier_is_lost;
} FlowField;

/* `patch_capacity` is the largest of the layers that the field will serve. */
void flow_field_init(FlowField *field, Arena *arena, int32_t patch_capacity);
size_t flow_field_bytes(int32_t patch_capacity);

void flow_field_start(FlowField *field, const NavLayer *layer, const FlowRequest *request);

/* Settles patches until `patch` is among them, `budget` are done or none is left, and returns how many. NO_PATCH
 * asks for the whole budget. */
int32_t flow_field_grow(FlowField *field, int32_t patch, int32_t budget);

/* Call before the layer changes in `sectors`. Takes the flood back to just before it first looked there. */
void flow_field_forget(FlowField *field, TileBox sectors);

/* A node within the patch: its own, or the goal. */
Tile flow_field_node(const FlowField *field, int32_t patch);

/* For a settled patch. */
static inline Point flow_field_point(const FlowField *field, int32_t patch) {
    return layer_node_centre(field->layer, node_unpack(field->steps[patch].point));
}
