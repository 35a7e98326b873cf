/* Keeps a step on legal ground. A unit of any size is a point among its layer's nodes, which keeps a margin from
 * closed edges and corners. In the shared dialect. */
#ifndef MYRIAD_KERNELS_WALLS_H
#define MYRIAD_KERNELS_WALLS_H

#include "sim/kernels/geometry.h"

/* The bits of nav/layer.h's moves. */
CONSTANT(MOVE_EAST, 1);
CONSTANT(MOVE_SOUTH_EAST, 2);
CONSTANT(MOVE_SOUTH, 4);
CONSTANT(MOVE_SOUTH_WEST, 8);
CONSTANT(MOVE_WEST, 16);
CONSTANT(MOVE_NORTH_WEST, 32);
CONSTANT(MOVE_NORTH, 64);
CONSTANT(MOVE_NORTH_EAST, 128);
CONSTANT(MOVE_ANY, 255);

KERNEL int moves_under(FrameRef frame, int size, Vec at) {
    return MOVES_AT(size, (at.z >> 10) * SETTING(moves_stride) + (at.x >> 10));
}

/* Moves `to` clear of the closed edges and the nearest corner of the node that `at` is on. */
KERNEL Vec clear_of_walls(FrameRef frame, int moves, Vec at, Vec to, int margin) {
    Vec centre = vec((at.x & ~(ONE - 1)) + ONE / 2, (at.z & ~(ONE - 1)) + ONE / 2);
    bool east = to.x > centre.x;
    bool south = to.z > centre.z;
    Vec off = vec(int_abs(to.x - centre.x), int_abs(to.z - centre.z));
    bool open_across = has_flag(moves, east ? MOVE_EAST : MOVE_WEST);
    bool open_down = has_flag(moves, south ? MOVE_SOUTH : MOVE_NORTH);
    int diagonal = south ? (east ? MOVE_SOUTH_EAST : MOVE_SOUTH_WEST) : (east ? MOVE_NORTH_EAST : MOVE_NORTH_WEST);
    if (!open_across) off.x = int_min(off.x, ONE / 2 - margin);
    if (!open_down) off.z = int_min(off.z, ONE / 2 - margin);
    if (open_across && open_down && !has_flag(moves, diagonal)) {
        Vec from_corner = vec(ONE / 2 - off.x, ONE / 2 - off.z);
        if (from_corner.x <= 0 && from_corner.z <= 0) return at;
        if (from_corner.x * from_corner.x + from_corner.z * from_corner.z < margin * margin) {
            from_corner = vec_scale(polar(frame, from_corner).unit, margin);
            off = vec(ONE / 2 - from_corner.x, ONE / 2 - from_corner.z);
        }
    }
    return vec(centre.x + (east ? off.x : -off.x), centre.z + (south ? off.z : -off.z));
}

/* What is left of a step of under half a tile once it slides along walls. */
KERNEL Vec step_along_walls(FrameRef frame, int body, Vec position, Vec step) {
    int size = type_word(frame, body, TYPE_SIZE);
    int margin = type_word(frame, body, TYPE_WALL_MARGIN);
    Vec at = vec_sub(position, vec((size - 1) * ONE / 2, (size - 1) * ONE / 2));
    Vec to = vec_add(at, step);
    int moves = moves_under(frame, size, at);
    if (moves != MOVE_ANY) to = clear_of_walls(frame, moves, at, to, margin);
    /* That kept it to nodes which it may enter. The one that it ends on has walls of its own. */
    moves = moves_under(frame, size, to);
    if (moves != MOVE_ANY) to = clear_of_walls(frame, moves, to, to, margin);
    return vec_sub(to, at);
}

#endif
