/* Collision with the terrain: keeps a step on legal ground. A unit of any size is a point among its navigation layer's
 * nodes, and keeps a margin from closed edges and corners. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_WALLS_H
#define MYRIAD_KERNELS_WALLS_H

#include "sim/kernels/rows.h"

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

/* Moves `to` clear of the closed edges and the nearest corner of the node that `at` is on. */
KERNEL Vec clear_of_walls(UnitTableRef units, Int layer, Int margin, Vec at, Vec to) {
    Int moves = MOVES_AT(layer, (at.z >> 10) * SETTING(moves_stride) + (at.x >> 10));
    if (!any(less(moves, MOVE_ANY))) return to;
    Vec centre = vec((at.x & ~(ONE - 1)) + ONE / 2, (at.z & ~(ONE - 1)) + ONE / 2);
    Mask west = less(to.x, centre.x);
    Mask north = less(to.z, centre.z);
    Mask open_across = has(moves, pick(west, MOVE_WEST, MOVE_EAST));
    Mask open_down = has(moves, pick(north, MOVE_NORTH, MOVE_SOUTH));
    Int diagonal =
        pick(north, pick(west, MOVE_NORTH_WEST, MOVE_NORTH_EAST), pick(west, MOVE_SOUTH_WEST, MOVE_SOUTH_EAST));

    /* From the node's nearest corner, inward. */
    Vec inset = vec(ONE / 2 - magnitude(to.x - centre.x), ONE / 2 - magnitude(to.z - centre.z));
    inset =
        vec(pick(open_across, inset.x, greatest(inset.x, margin)), pick(open_down, inset.z, greatest(inset.z, margin)));
    Mask cornered = open_across & open_down & ~has(moves, diagonal);
    Mask past_corner = cornered & less(inset.x, 1) & less(inset.z, 1);
    Mask grazes = cornered & less(vec_square(inset), margin * margin);
    if (any(grazes)) inset = vec_pick(grazes, vec_scale(polar(units, inset).unit, margin), inset);
    to = vec(centre.x + negated_if(west, ONE / 2 - inset.x), centre.z + negated_if(north, ONE / 2 - inset.z));
    return vec_pick(past_corner, at, to);
}

/* What is left of a step of under half a tile once it slides along walls. */
KERNEL Vec step_along_walls(UnitTableRef units, Int body, Vec position, Vec step) {
    Int layer = type_word(units, body, TYPE_LAYER);
    Int offset = ((layer - 1) & 3) * (ONE / 2);
    Int margin = type_word(units, body, TYPE_WALL_MARGIN);
    Vec at = vec_sub(position, vec(offset, offset));
    Vec to = clear_of_walls(units, layer, margin, at, vec_add(at, step));
    /* The step now stays on nodes that the unit may enter, but the node that it ends on has walls of its own. */
    return vec_sub(clear_of_walls(units, layer, margin, to, to), at);
}

#endif
