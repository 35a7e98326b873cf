#include "editor/mirror.h"

#include "base/limits.h"

int mirror_image_count(Mirror mirror) {
    if (mirror == MIRROR_OFF) return 1;
    return mirror == MIRROR_QUARTERS ? 4 : 2;
}

/* In quarters the second image is across the map, so that players 1 and 2 alone are still far apart. */
Flip mirror_flip(Mirror mirror, int image) {
    static const Flip FLIPS[MIRROR_COUNT][4] = {
        [MIRROR_EAST_WEST][1] = {true, false},
        [MIRROR_NORTH_SOUTH][1] = {false, true},
        [MIRROR_HALF_TURN][1] = {true, true},
        [MIRROR_QUARTERS] = {{false, false}, {true, true}, {true, false}, {false, true}},
    };
    return FLIPS[mirror][image];
}

int mirror_player(int player, int image) {
    return player == NEUTRAL ? NEUTRAL : ((player - 1) ^ image) + 1;
}

Tile flip_tile(Flip flip, const Terrain *terrain, Tile tile) {
    return (Tile){flip.x ? terrain->width - 1 - tile.x : tile.x, flip.z ? terrain->depth - 1 - tile.z : tile.z};
}

Point flip_point(Flip flip, const Terrain *terrain, Point point) {
    return (Point){flip.x ? terrain->width * FIXED_ONE - point.x : point.x,
                   flip.z ? terrain->depth * FIXED_ONE - point.z : point.z};
}

Point flip_direction(Flip flip, Point direction) {
    return (Point){flip.x ? -direction.x : direction.x, flip.z ? -direction.z : direction.z};
}

Ramp flip_ramp(Flip flip, Ramp ramp) {
    static const Ramp OPPOSITES[] = {RAMP_FLAT, RAMP_WEST, RAMP_NORTH, RAMP_EAST, RAMP_SOUTH};
    return (ramp == RAMP_EAST || ramp == RAMP_WEST ? flip.x : flip.z) ? OPPOSITES[ramp] : ramp;
}
