/* Where a unit may be, worked out from the edge rule alone and not from the layers that the engine moves by. */
#pragma once

#include "map/terrain.h"

/* It lies on open tiles that are all connected. */
bool square_is_legal_for(const Terrain *terrain, Passability way, Point at, Fixed half_width);
/* The middle half of the unit ends on such a square, and its centre has crossed no cliff. */
bool step_is_legal_for(const Terrain *terrain, Passability way, Point was_at, Point at, Fixed radius);

/* The same two, for a plain walker. */
static inline bool square_is_legal(const Terrain *terrain, Point at, Fixed half_width) {
    return square_is_legal_for(terrain, PASSABILITY_GROUND, at, half_width);
}

static inline bool step_is_legal(const Terrain *terrain, Point was_at, Point at, Fixed radius) {
    return step_is_legal_for(terrain, PASSABILITY_GROUND, was_at, at, radius);
}
