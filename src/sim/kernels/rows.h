/* Reads units' rows. In the shared dialect. */
#ifndef MYRIAD_KERNELS_ROWS_H
#define MYRIAD_KERNELS_ROWS_H

#include "sim/kernels/vectors.h"

KERNEL Vec position_of(FrameRef frame, Int row) {
    return vec(LOAD(x, row), LOAD(z, row));
}

KERNEL Vec way_of(FrameRef frame, Int row) {
    return vec(LOAD(way_x, row), LOAD(way_z, row));
}

KERNEL Mask gathers(Int mind) {
    return equal(field_of(mind, MIND_ORDER), MIND_GATHERS);
}

/* The low halves of x and z, which is all that neighbours need. Planes lie 16 tiles apart, further than any scan
 * reaches, so that keeping them apart costs no test. */
KERNEL Int spot_of(Vec at, Int body, Int mind) {
    Int plane = field_of(body, BODY_PLANE) | (gathers(mind) & PLANE_GATHERING);
    return (at.x & 0xffff) | shifted_up(at.z + plane * (16 * ONE), 16);
}

/* For spots under 32 tiles apart. */
KERNEL Vec spot_sub(Int a, Int b) {
    return vec(shifted_up((a & 0xffff) - (b & 0xffff), 16) >> 16, shifted_up((a >> 16) - (b >> 16), 16) >> 16);
}

KERNEL Vec heading_of(Int gait) {
    return vec(4 * signed_field_of(gait, GAIT_HEADING_X), 4 * signed_field_of(gait, GAIT_HEADING_Z));
}

/* The heading's fields of a gait. */
KERNEL Int heading_toward(Vec unit) {
    return as_field(clamped((unit.x + 2) >> 2, -255, 255), GAIT_HEADING_X) |
           as_field(clamped((unit.z + 2) >> 2, -255, 255), GAIT_HEADING_Z);
}

KERNEL Mask has_footing(Int gait, int footing) {
    return equal(field_of(gait, GAIT_FOOTING), footing);
}

KERNEL Int type_word(FrameRef frame, Int body, int word) {
    return LOAD(types, field_of(body, BODY_KIND) * TYPE_WORDS + word);
}

/* This tick's share of the pace. The remainder is spread over each second, so that the speed in the rules is met
 * exactly; the product divides by 30. */
KERNEL Int top_speed(FrameRef frame, Int party) {
    return (field_of(party, PARTY_PACE) + SETTING(tick) % 30 * 13 % 30) * 34953 >> 20;
}

KERNEL Int cell_at(FrameRef frame, Vec at) {
    return (at.z >> BAND_SHIFT) * SETTING(cells_across) + (at.x >> SETTING(cell_shift));
}

/* -1 for the dead, and for id 0. */
KERNEL Int row_of_unit(FrameRef frame, Int id) {
    Int row = LOAD(row_of, field_of(id, ID_SLOT));
    return row | ~equal(LOAD(id, greatest(row, 0)), id);
}

/* Longer than any range from centre to centre, and short enough that two of its squares fit a word. */
CONSTANT(BEYOND_RANGE, 31 * ONE);

/* What a unit knows of its target. */
STRUCT(Mark) {
    Int row; /* any valid row, unless `known` */
    Vec at;
    Mask known; /* it lives and is seen */
    Mask in_range;
    Mask moves;
    Int passive; /* SEEN_PASSIVE or 0 */
};

KERNEL Mark mark_of(FrameRef frame, Int target, Vec at, Int body) {
    Int found = row_of_unit(frame, target);
    Int row = greatest(found, 0);
    Vec there = position_of(frame, row);
    Int seen = LOAD(seen, row);
    Int its_body = LOAD(body, row);
    Mask known = less(-1, found) & has(seen >> field_of(body, BODY_TEAM), 1);
    Int range = type_word(frame, body, TYPE_RANGE) + field_of(its_body, BODY_RADIUS);
    Vec span = vec(least(magnitude(there.x - at.x), BEYOND_RANGE), least(magnitude(there.z - at.z), BEYOND_RANGE));
    Mark mark = {row,
                 there,
                 known,
                 known & ~less(range * range, vec_square(span)),
                 ~equal(field_of(its_body, BODY_PLANE), PLANE_FOOTPRINT),
                 known & seen & SEEN_PASSIVE};
    return mark;
}

#endif
