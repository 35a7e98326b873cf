/* Mirror modes, which repeat each edit symmetrically. The copies of an edit are its images, and image 0 is the edit
 * itself. */
#pragma once

#include "map/terrain.h"

typedef enum Mirror {
    MIRROR_OFF,
    MIRROR_EAST_WEST,
    MIRROR_NORTH_SOUTH,
    MIRROR_HALF_TURN,
    MIRROR_QUARTERS,
    MIRROR_COUNT
} Mirror;

/* Which axes an image reverses. */
typedef struct Flip {
    bool x, z;
} Flip;

int mirror_image_count(Mirror mirror);
Flip mirror_flip(Mirror mirror, int image);
/* The owner of an image of `player`'s object: 1 and 2 swap, and 3 and 4; in quarters, 1 to 4 have one each. */
int mirror_player(int player, int image);

Tile flip_tile(Flip flip, const Terrain *terrain, Tile tile);
Point flip_point(Flip flip, const Terrain *terrain, Point point);
Point flip_direction(Flip flip, Point direction);
Ramp flip_ramp(Flip flip, Ramp ramp);
