/* The layers of one map, one for each size of unit in use, kept true as footprints come and go. */
#pragma once

#include "nav/layer.h"

enum { NAV_MAX_SIZE = 4, NAV_MAX_FOOTPRINT = 16 };

typedef struct Nav {
    const Terrain *terrain;
    BitGrid footprints; /* where something stands that stops feet */
    NavLayer layers[NAV_MAX_SIZE + 1];
} Nav;

/* The size of layer that a unit of this radius walks on. */
static inline int32_t nav_size_for(Fixed radius) {
    return (2 * radius + FIXED_ONE - 1) / FIXED_ONE;
}

/* How near a unit's centre comes to a closed edge of its node. Never under a quarter tile, which lines count on. */
static inline Fixed nav_wall_margin(Fixed radius) {
    return int_max(radius - (nav_size_for(radius) - 1) * FIXED_HALF, FIXED_ONE / 4);
}

/* Builds the layer of size 1. */
void nav_init(Nav *nav, Arena *arena, const Terrain *terrain);
/* Builds another, unless it is there already. Call it before any footprint is set. */
void nav_add_layer(Nav *nav, Arena *arena, int32_t size);

/* The sectors in which a change to `tiles` can alter a layer's patches. */
TileBox nav_changed_sectors(const NavLayer *layer, TileBox tiles);
/* Sets or clears the footprints in `tiles`, and updates the layers. */
void nav_set_footprint(Nav *nav, TileBox tiles, bool placed);
/* Follows a change of `footprints` within `tiles`, with work that does not grow with the map unless regions split
 * or join. */
void nav_update(Nav *nav, TileBox tiles);

/* The nearest point to `point` that keeps `margin` from the closed edges and corners of the open node it is on. */
Point nav_clear_of_walls(const NavLayer *layer, Point point, Fixed margin);
