/* Builds a map's pathfinding layers (layer.h), and updates them as buildings come and go. One unit finds its route with
 * jump_search.h, and a group shares a flow_field.h. */
#pragma once

#include "nav/layer.h"

/* The size of layer that a unit of this radius walks on. */
static inline int32_t nav_size_for(Fixed radius) {
    return (2 * radius + FIXED_ONE - 1) / FIXED_ONE;
}

/* How near a unit's centre may come to a closed edge of its node. Never under a quarter tile, which line_is_clear
 * relies on. */
static inline Fixed nav_wall_margin(Fixed radius) {
    return int_max(radius - (nav_size_for(radius) - 1) * FIXED_HALF, FIXED_ONE / 4);
}

/* Starts with no layer. */
void nav_init_empty(Nav *nav, Arena *arena, const Terrain *terrain);
/* Builds a class's layers of size 1 and of `size`, unless they exist, and returns the second. Call it before any
 * footprint is set. */
const NavLayer *nav_add_class_layer(Nav *nav, Arena *arena, int32_t nav_class, Passability passability, int32_t size);
/* The short way for plain walkers, as class 0: starts with their layer of size 1, and adds other sizes. */
void nav_init(Nav *nav, Arena *arena, const Terrain *terrain);
void nav_add_layer(Nav *nav, Arena *arena, int32_t size);

/* Gives the layers of a class their paces. Call it after they are added, and before any footprint is set. */
void nav_set_paces(Nav *nav, int32_t nav_class, Paces paces);

/* A copy of a layer as it is now, which no footprint changes. It has moves, patches and regions, and cannot be searched
 * for routes. */
const NavLayer *nav_copy_layer(const NavLayer *layer, Arena *arena);

/* Gives an empty Nav a dormant layer for each of `other`'s that footprints bear on. Their memory stays untouched, and
 * updates pass them by, until nav_wake_layer builds them from the footprints of that time. */
void nav_reserve_like(Nav *nav, Arena *arena, const Nav *other);
const NavLayer *nav_wake_layer(Nav *nav, int32_t number);

/* The largest of its layers' usual capacities for patches, which a flow field needs room for. */
int32_t nav_usual_patch_capacity(const Nav *nav);

/* As layer_is_open, for a node on the map, in a Nav that may have only moves. */
bool nav_has_node(const NavLayer *layer, Tile node);

/* The sectors in which a change to `tiles` can alter a layer's patches. */
TileBox nav_changed_sectors(const NavLayer *layer, TileBox tiles);
/* Sets or clears `tiles` in one of a Nav's grids of footprints, and updates no layer. */
void nav_mark(const BitGrid *footprints, TileBox tiles, bool placed);
/* Sets or clears the footprints in `tiles`, and updates the layers. */
void nav_set_footprint(Nav *nav, TileBox tiles, bool placed);
/* Updates the layers after `footprints` changed within `tiles`. The work does not grow with the map unless regions
 * split or join. */
void nav_update(Nav *nav, TileBox tiles);

/* The nearest point to `point` that keeps `margin` from the closed edges and corners of the open node it is on. */
Point nav_clear_of_walls(const NavLayer *layer, Point point, Fixed margin);
