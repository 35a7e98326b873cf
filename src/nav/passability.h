/* Derives a layer's grids from the terrain and the footprints: which nodes are passable, the moves and clearance of
 * each (passability.c), and the tables of jump point search (jump_rows.c). Private to this folder. */
#pragma once

#include "nav/layer.h"

enum { EDGE_OPEN = 1, EDGE_EAST = 2, EDGE_SOUTH = 4 };

/* A layer's grids may be read this far outside the map, where all is closed. */
enum { LAYER_BORDER = SECTOR_SIDE };
Grid passability_grid(Arena *arena, int32_t width, int32_t depth);

void passability_init(NavLayer *layer, Arena *arena, int32_t width, int32_t depth);
/* `nodes` holds every node whose moves may have changed. Larger layers read their class's layer of size 1. */
void passability_update(const Nav *nav, NavLayer *layer, TileBox nodes);

/* The forced neighbours of jump point search, as moves: the sides to which a shortest route may turn on arriving
 * straight in `direction`, because the node before could not reach them by a diagonal. */
static inline unsigned jump_turns(unsigned moves_before, unsigned moves, int direction) {
    int right = (direction + 2) & 7;
    int left = (direction + 6) & 7;
    unsigned missed = ~moves_before & ALL_MOVES;
    return moves & (((missed << 1 | missed >> 7) & 1U << right) | ((missed >> 1 | missed << 7) & 1U << left));
}

void jump_rows_init(NavLayer *layer, Arena *arena);
void jump_rows_update(NavLayer *layer, TileBox nodes);
