/* Places for a group to stand: on reachable ground, 8/3 radii apart. */
#pragma once

#include "nav/layer.h"

/* Scratch for laying out slots on any layer of one map. */
typedef struct SlotGround {
    uint32_t *nearness;  /* by tile: the greater, the shorter the walk; zero between calls */
    uint64_t *queues[2]; /* nodes reached by a straight step, and by a diagonal one */
    BitGrid taken;       /* tiles under the slots of larger units in the same order */
} SlotGround;

typedef struct SlotRequest {
    const NavLayer *layer;
    Fixed radius;
    int32_t count;
} SlotRequest;

static inline Fixed slot_spacing(Fixed radius) {
    return radius * 8 / 3;
}

void slot_ground_init(SlotGround *ground, Arena *arena, int32_t width, int32_t depth);

/* The slots nearest to the open node `centre` by walking, so none lies behind a wall while nearer ground is free.
 * Where the region is too small, slots are shared. Returns how long the walk to the farthest is. */
Fixed slots_around(SlotGround *ground, const SlotRequest *request, Tile centre, Point *slots);

/* Ranks of slots from `start` to `end`, each further along the unit vector `rearward`, and moved to ground that
 * `within` reaches where they miss it. Returns the depth of all ranks. */
Fixed slots_in_line(const SlotRequest *request, Tile within, Point start, Point end, Point rearward, Point *slots);

/* Makes slots_around avoid these slots, until slots_release. */
void slots_reserve(SlotGround *ground, Fixed radius, const Point *slots, int32_t count);
void slots_release(SlotGround *ground);

/* The nearest place to `point` where a unit of `radius` can stand, with `within` as for region_nearest_node. False when
 * there is none. */
bool slot_nearest(const NavLayer *layer, const Tile *within, Fixed radius, Point point, Point *slot);
