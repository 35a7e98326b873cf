/* Derives a layer's edges, moves and room from the terrain and the footprints. */
#pragma once

#include "nav/nav.h"

enum { EDGE_OPEN = 1, EDGE_EAST = 2, EDGE_SOUTH = 4 };

/* A layer's grids may be read this far outside the map, where all is closed. */
enum { LAYER_BORDER = SECTOR_SIDE };
Grid passability_grid(Arena *arena, int32_t width, int32_t depth);

void passability_init(NavLayer *layer, Arena *arena, int32_t width, int32_t depth);
/* `nodes` holds every node whose moves may have changed. Larger layers read the layer of size 1. */
void passability_update(const Nav *nav, NavLayer *layer, TileBox nodes);
