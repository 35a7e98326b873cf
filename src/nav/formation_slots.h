/* Formations: the places where the units of a group stand when they arrive, in a blob or in ranks, and which unit gets
 * which. Formation slots are on reachable ground, 8/3 radii apart. */
#pragma once

#include "base/executor.h"
#include "nav/layer.h"

typedef struct FloodedSector FloodedSector;

/* Scratch memory for laying out formation slots on any layer of one map. */
typedef struct FormationGround {
    FloodedSector *flooded;   /* in the order in which a flood meets them */
    FloodedSector **by_place; /* for each sector of the map; NULL between calls */
    FloodedSector **active;   /* those that the flood's front is in */
    BitGrid taken;            /* tiles under the slots of larger units in the same order */
    TileBox taken_within;     /* empty while there are none */
} FormationGround;

typedef struct FormationRequest {
    const NavLayer *layer;
    Fixed radius;
    int32_t count;
} FormationRequest;

static inline Fixed formation_spacing(Fixed radius) {
    return radius * 8 / 3;
}

void formation_ground_init(FormationGround *ground, Arena *arena, int32_t width, int32_t depth);

/* Finds the formation slots nearest to the open node `centre` by walking, so none lies behind a wall while nearer
 * ground is free. Where the region is too small, units share them. Returns the walking distance to the farthest. */
Fixed formation_slots_around(FormationGround *ground, const FormationRequest *request, Tile centre, Point *slots);

/* Lays out ranks from `start` to `end`, each further along the unit vector `rearward`. A formation slot that cannot be
 * reached from `within` moves to the nearest ground that can. If hundreds do, the rest gather round the last of them,
 * and the others are reserved. Returns the depth of all ranks. */
Fixed formation_slots_in_line(FormationGround *ground, const FormationRequest *request, Tile within, Point start,
                              Point end, Point rearward, Point *slots);

/* Makes formation_slots_around avoid these slots, until formation_slots_release. */
void formation_slots_reserve(FormationGround *ground, Fixed radius, const Point *slots, int32_t count);
void formation_slots_release(FormationGround *ground);

/* The nearest place to `point` where a unit of `radius` can stand, with `within` as for region_nearest_node. False when
 * there is none. */
bool formation_slot_nearest(const NavLayer *layer, const Tile *within, Fixed radius, Point point, Point *slot);

/* Reorders `slots` so that slots[i] is for the unit at places[i]. */
void assignment_solve(Arena *scratch, const Executor *executor, const Point *places, Point *slots, int32_t count);
size_t assignment_scratch_bytes(int32_t count);

/* How much two units lessen the sum of their squared distances by trading slots. Once no trade gains, no two of
 * their straight walks meet. */
static inline int64_t assignment_trade_gain(Point place_a, Point slot_a, Point place_b, Point slot_b) {
    return -point_dot(point_sub(place_a, place_b), point_sub(slot_a, slot_b));
}
