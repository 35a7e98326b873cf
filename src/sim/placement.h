/* Finds free ground for a unit that appears or jumps, so that no two stand on one place. The sorted cells do not know
 * of such units until the next sort, so they are listed here for the rest of the tick. */
#pragma once

#include "sim/state.h"

void placement_init(World *world);
/* Drops what the set-up has searched, which a match restored before its first tick would not have. */
void placement_forget(World *world);
/* Call when a unit has appeared or jumped. */
void placement_note(World *world, int32_t row);

typedef struct PlaceRequest {
    const UnitType *type;
    Point near;
    UnitId self;          /* a unit that is in nobody's way, or 0 */
    bool keeps_to_region; /* else a crowd spills over walls and cliffs, once the ground that it can reach is full */
} PlaceRequest;

/* Finds the legal place nearest to the request's or, if a unit stands there, a free one round it. Many requests for
 * one place in a tick cost no more for each than a few. False when there is no room. */
bool placement_find(World *world, const PlaceRequest *request, Point *place);

/* Calls `visit`, in no stated order, for each unit but the buildings whose centre is within `margin` tiles of `tiles`,
 * wherever it was at the last sort, until that returns true. It may be called twice for a unit. */
typedef bool PlaceVisitor(World *world, int32_t row, void *context);
void placement_visit_tiles(World *world, TileBox tiles, int32_t margin, PlaceVisitor *visit, void *context);
/* Calls `visit` once for each living unit that was spawned since the last sort within `reach` along both axes, and for
 * some further off. */
void placement_visit_spawned(World *world, Point middle, Fixed reach,
                             void (*visit)(World *world, int32_t row, void *context), void *context);
