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

/* Takes from the `moves` of the node at `index` those that lead into another team's gate, or cut its corner. */
KERNEL Int moves_past_gates(UnitTableRef units, Int body, Int layer, Int index, Int moves) {
    Int gates = ((layer - 1) & 3) + SETTING(first_gate_layer);
    Mask near = has(MOVES_AT(gates, index), GATE_IS_NEAR) & equal(field_of(body, BODY_PLANE), PLANE_GROUND);
    if (!any(near)) return moves;
    Int barred = each(0);
    for (int direction = 0; direction < 8; direction++) {
        int move = 1 << direction;
        int east = int_min(move & (MOVE_NORTH_EAST | MOVE_EAST | MOVE_SOUTH_EAST), 1) -
                   int_min(move & (MOVE_NORTH_WEST | MOVE_WEST | MOVE_SOUTH_WEST), 1);
        int south = int_min(move & (MOVE_SOUTH_EAST | MOVE_SOUTH | MOVE_SOUTH_WEST), 1) -
                    int_min(move & (MOVE_NORTH_EAST | MOVE_NORTH | MOVE_NORTH_WEST), 1);
        /* A neighbour that no move leads to may be off the map. */
        Int neighbour = index + (has(moves, move) & (south * SETTING(moves_stride) + east));
        Int team = field_of(MOVES_AT(gates, neighbour), GATE_TEAM);
        barred |= ~equal(team, 0) & ~equal(team, field_of(body, BODY_TEAM)) & move;
    }
    Int straight = barred & (MOVE_EAST | MOVE_SOUTH | MOVE_WEST | MOVE_NORTH);
    return moves & ~((barred | straight << 1 | straight >> 1 | straight << 7) & near);
}

/* From the centre of a node's own tile to the centre of the node. */
KERNEL Vec node_offset(Int layer) {
    Int offset = ((layer - 1) & 3) * (ONE / 2);
    return vec(offset, offset);
}

KERNEL Int moves_from(UnitTableRef units, Int body, Int layer, Vec at) {
    Int index = (at.z >> 10) * SETTING(moves_stride) + (at.x >> 10);
    Int moves = MOVES_AT(layer, index);
    if (SETTING(first_gate_layer) != 0) moves = moves_past_gates(units, body, layer, index, moves);
    return moves;
}

/* The moves from the node that a unit is on. With all of them, no step of under half a tile brings it near a wall. */
KERNEL Int moves_under(UnitTableRef units, Int body, Vec position) {
    Int layer = type_word(units, body, TYPE_LAYER);
    return moves_from(units, body, layer, vec_sub(position, node_offset(layer)));
}

/* Moves `to` clear of the closed edges and the nearest corner of the node that `at` is on, which has these `moves`. */
KERNEL Vec clear_of_walls(UnitTableRef units, Int moves, Int margin, Vec at, Vec to) {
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

/* What is left of a step of under half a tile once it slides along walls. `moves` are the moves_under the unit. */
KERNEL Vec step_along_walls(UnitTableRef units, Int body, Int moves, Vec position, Vec step) {
    Mask near_wall = less(moves, MOVE_ANY);
    if (!any(near_wall)) return step;
    Int layer = type_word(units, body, TYPE_LAYER);
    Vec at = vec_sub(position, node_offset(layer));
    Int margin = type_word(units, body, TYPE_WALL_MARGIN);
    Vec to = clear_of_walls(units, moves, margin, at, vec_add(at, step));
    /* The step now stays on nodes that the unit may enter, but the node that it ends on has walls of its own. */
    to = clear_of_walls(units, moves_from(units, body, layer, to), margin, to, to);
    return vec_pick(near_wall, vec_sub(to, at), step);
}

#endif
