/* The bit rows along which jump search runs. They come from moves rather than from blocked tiles, so a cliff
 * between two open tiles needs no rule of its own. */
#pragma once

#include "nav/layer.h"

/* The sides to which a shortest route may turn on arriving straight in `direction`, as moves: those that the node
 * before could not reach by a diagonal. */
static inline unsigned jump_turns(unsigned moves_before, unsigned moves, int direction) {
    int right = (direction + 2) & 7;
    int left = (direction + 6) & 7;
    unsigned missed = ~moves_before & ALL_MOVES;
    return moves & (((missed << 1 | missed >> 7) & 1U << right) | ((missed >> 1 | missed << 7) & 1U << left));
}

void jump_rows_init(NavLayer *layer, Arena *arena);
void jump_rows_update(NavLayer *layer, TileBox nodes);
