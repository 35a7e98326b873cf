/* A seeded map with its layers, for testing pathfinding. */
#pragma once

#include "nav/nav.h"
#include "support/random_terrain.h"
#include "test.h"

/* Neither side is a multiple of a sector or of a word. */
enum { GROUND_WIDTH = 91, GROUND_DEPTH = 70, GROUND_SIZES = 3 };

typedef struct Ground {
    Arena arena;
    Random random;
    Terrain terrain;
    Nav nav;
} Ground;

/* The seed also sets how cluttered it is. */
void ground_make(Ground *ground, int seed);
Tile ground_open_node(Ground *ground, const NavLayer *layer);
/* Picks a footprint and sets or clears its bits. The layers are left for the caller to update. */
TileBox ground_change(Ground *ground);

/* Judged from the terrain alone: a square of `half_width` slid from one point to the other meets no closed tile and
 * lies over no cliff. */
bool sweep_is_legal(const Terrain *terrain, Point from, Point to, Fixed half_width);
