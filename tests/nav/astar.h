/* Plain A*: the reference that the faster pathfinders are tested against. */
#pragma once

#include "nav/layer.h"

/* The length of the shortest route between two open nodes, in layer.h's units; false when there is none. Leaves
 * `scratch` as it found it. */
bool astar_cost(const NavLayer *layer, Arena *scratch, Tile from, Tile to, uint32_t *cost);
