/* Paces: how long a class takes to cross each tile, for routes that prefer roads and avoid marsh. A layer has them only
 * if its class's speed varies on this map. */
#pragma once

#include "nav/layer.h"

/* The pace of the quickest ground on the map. So no time is less than its distance. */
enum { QUICKEST_PACE = 16 };

/* Zero, with no memory taken, when all of the map's ground that has a speed has the same. */
Paces paces_make(Arena *arena, const Terrain *terrain, const int32_t speed_percent[TERRAIN_KIND_COUNT]);

static inline bool layer_has_paces(const NavLayer *layer) {
    return layer->paces.tiles.bytes;
}

/* `point` is on the map. */
static inline int32_t pace_at(const NavLayer *layer, Point point) {
    return layer_has_paces(layer) ? *grid_at(&layer->paces.tiles, tile_at(point).x, tile_at(point).z) : QUICKEST_PACE;
}

/* The time for a straight walk between two points on the map, as the distance that the quickest ground would allow. It
 * is in the unit of `length`, which is the walk's. */
uint32_t paces_time(const NavLayer *layer, Point from, Point to, uint32_t length);

static inline uint32_t paces_time_between(const NavLayer *layer, Point from, Point to) {
    return paces_time(layer, from, to, (uint32_t)point_distance(from, to));
}

/* Whether a time is no worse than another, but for the few percent to which times are known. */
static inline bool paces_as_quick(uint64_t time, uint64_t other) {
    return time <= other + other / 32;
}
