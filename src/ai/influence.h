/* Influence maps: every unit stamps its power on the cells around it, falling off with distance. */
#pragma once

#include "ai/state.h"

void influence_init(Ai *ai, Arena *arena);
/* Call it after census_take. */
void influence_update(Ai *ai);

/* Cells divide the map evenly, and a point on a border goes toward the middle, so a mirrored map has mirrored cells. */
static inline int32_t influence_cell_along(Fixed place, int32_t tiles, uint64_t per_tile, int32_t cells) {
    uint64_t scaled = (uint64_t)(int_max(place - (place > tiles * FIXED_HALF), 0) * cells >> FIXED_SHIFT);
    return (int32_t)(scaled * per_tile >> 32);
}

static inline int32_t influence_cell(const Ai *ai, Point point) {
    const InfluenceMaps *maps = &ai->influence;
    const Terrain *terrain = ai->desc.terrain;
    return influence_cell_along(point.z, terrain->depth, maps->per_tile_down, maps->depth) * maps->width +
           influence_cell_along(point.x, terrain->width, maps->per_tile_across, maps->width);
}

Point influence_cell_centre(const Ai *ai, int32_t cell);

static inline int64_t influence_threat(const Ai *ai, Point point) {
    return ai->influence.threat.values[influence_cell(ai, point)];
}

static inline int64_t influence_support(const Ai *ai, Point point) {
    return ai->influence.support.values[influence_cell(ai, point)];
}

/* Whether enemies there outweigh friends. */
static inline bool influence_is_unsafe(const Ai *ai, Point point) {
    return influence_threat(ai, point) > influence_support(ai, point);
}

/* The power of a friendly unit, at its present health. */
int64_t influence_power(const Ai *ai, const ViewUnit *unit);
