/* Helpers that read a unit's row and unpack its words, for all the kernels. In the C and GLSL subset of dialect.h. */
#ifndef MYRIAD_KERNELS_ROWS_H
#define MYRIAD_KERNELS_ROWS_H

#include "sim/kernels/vectors.h"

KERNEL Vec position_of(UnitTableRef units, Int row) {
    return vec(LOAD(x, row), LOAD(z, row));
}

KERNEL Vec steer_point_of(UnitTableRef units, Int row) {
    return vec(LOAD(steer_x, row), LOAD(steer_z, row));
}

KERNEL Vec step_of(Int word) {
    return vec(signed_field_of(word, STEP_X), signed_field_of(word, STEP_Z));
}

KERNEL Mask gathers(Int behaviour) {
    return has(behaviour, BEHAVIOUR_GATHERS);
}

/* The low halves of x and z, which is all that neighbours need. Collision planes are shifted apart by more than any
 * scan reaches, so that keeping them apart costs no test. A gatherer moves to the plane in which nothing collides. */
KERNEL Int packed_position_of(Vec at, Int body, Int behaviour) {
    Int plane = pick(gathers(behaviour), PLANE_FOOTPRINT, field_of(body, BODY_PLANE));
    return (at.x & 0xffff) | shifted_up(at.z + plane * PLANE_SPACING, 16);
}

/* The difference of two packed positions under 32 tiles apart. */
KERNEL Vec packed_position_sub(Int a, Int b) {
    return vec(shifted_up((a & 0xffff) - (b & 0xffff), 16) >> 16, shifted_up((a >> 16) - (b >> 16), 16) >> 16);
}

KERNEL Vec heading_of(Int velocity) {
    return vec(4 * signed_field_of(velocity, VELOCITY_HEADING_X), 4 * signed_field_of(velocity, VELOCITY_HEADING_Z));
}

/* Packs a unit vector into the VELOCITY_HEADING fields. */
KERNEL Int heading_toward(Vec unit) {
    return as_field(clamped((unit.x + 2) >> 2, -255, 255), VELOCITY_HEADING_X) |
           as_field(clamped((unit.z + 2) >> 2, -255, 255), VELOCITY_HEADING_Z);
}

KERNEL Mask has_footing(Int velocity, int footing) {
    return equal(field_of(velocity, VELOCITY_FOOTING), footing);
}

KERNEL Int type_word(UnitTableRef units, Int body, int word) {
    return LOAD(types, field_of(body, BODY_KIND) * TYPE_WORDS + word);
}

/* This tick's share of the speed. The remainder is spread over each second, so that the speed in the rules is met
 * exactly; the product divides by 30. */
KERNEL Int top_speed(UnitTableRef units, Int move_group, Int body, Vec at) {
    Int speed = field_of(move_group, MOVE_GROUP_SPEED);
    if (SETTING(has_terrain_speeds) != 0) {
        Int kind = MOVES_AT(each(KINDS_LAYER), (at.z >> 10) * SETTING(moves_stride) + (at.x >> 10));
        Int share = LOAD(types, field_of(body, BODY_KIND) * TYPE_WORDS + TYPE_TERRAIN_SPEEDS + kind);
        speed = least((speed * share + ONE - 1) >> 10, SPEED_LIMIT);
    }
    return (speed + SETTING(tick) % 30 * 13 % 30) * 34953 >> 20;
}

KERNEL Int cell_at(UnitTableRef units, Vec at) {
    return (at.z >> BAND_SHIFT) * SETTING(cells_across) + (at.x >> SETTING(cell_shift));
}

/* A unit's row; -1 for a dead unit, and for id 0. */
KERNEL Int row_of_unit(UnitTableRef units, Int id) {
    Int row = LOAD(row_of, field_of(id, ID_SLOT));
    return row | ~equal(LOAD(id, greatest(row, 0)), id);
}

/* Longer than any range from centre to centre, and short enough that two of its squares fit a word. */
CONSTANT(BEYOND_RANGE, 31 * ONE);

/* What a unit knows of its target. */
STRUCT(TargetInfo) {
    Int row; /* any valid row, unless `known` */
    Vec at;
    Mask known; /* it lives, is seen and can be hit */
    Mask in_range;
    Mask moves;
    Int priority; /* see priority_of() */
};

/* A structure keeps its heading for good: along z, or along x if it is turned. */
KERNEL Mask is_turned(Int velocity) {
    return equal(field_of(velocity, VELOCITY_HEADING_Z), 0);
}

/* Half of the sides of a unit's footprint, along x and z; 0 with none. */
KERNEL Vec footprint_halves(UnitTableRef units, Int row, Int body) {
    Vec halves = vec(type_word(units, body, TYPE_HALF_WIDTH), type_word(units, body, TYPE_HALF_DEPTH));
    return vec_pick(has(LOAD(seen, row), SEEN_TURNED), vec(halves.z, halves.x), halves);
}

KERNEL Mask has_footprint(Int body) {
    return less(body, 0);
}
STATIC_CHECK(PLANE_FOOTPRINT == 2 && PLANE_COUNT == 3 && BODY_PLANE >> 5 == 30);

#ifndef KERNELS_IN_LANES
/* Whether a point is within `reach` of a unit's edge: its disc, or the walls of its footprint. */
KERNEL Mask edge_is_within(UnitTableRef units, int row, Vec at, int reach) {
    int body = AT(body, row);
    Vec span = vec_sub(position_of(units, row), at);
    if (any(has_footprint(body))) {
        Vec halves = footprint_halves(units, row, body);
        span = vec(greatest(magnitude(span.x) - halves.x, 0), greatest(magnitude(span.z) - halves.z, 0));
    } else {
        reach += radius_of(body);
    }
    return ~less(reach * reach, vec_square(span));
}
#endif

KERNEL Int extra_range_of(UnitTableRef units, Int row) {
    if (SETTING(has_gunners) == 0) return each(0);
    return LOAD(extra_range, field_of(LOAD(id, row), ID_SLOT));
}

/* `found` is the row_of_unit of the target. `at` and `body` are those of the unit in `own_row`. */
KERNEL TargetInfo target_info_of(UnitTableRef units, Int found, Int own_row, Vec at, Int body, Int extra_range) {
    Int row = greatest(found, 0);
    Vec there = position_of(units, row);
    Int seen = LOAD(seen, row);
    Int its_body = LOAD(body, row);
    Mask known = less(-1, found) & equal((seen & (SEEN_INERT | each(1) << field_of(body, BODY_TEAM))),
                                         each(1) << field_of(body, BODY_TEAM));
    Int range = type_word(units, body, TYPE_RANGE) + radius_of(its_body);
    Vec span = vec(magnitude(there.x - at.x), magnitude(there.z - at.z));
    Mask walled = known & has_footprint(body | its_body);
    if (any(walled)) {
        Vec halves = vec_add(footprint_halves(units, own_row, body), footprint_halves(units, row, its_body));
        span = vec(greatest(span.x - halves.x, 0), greatest(span.z - halves.z, 0));
        Int its_radius = radius_of(its_body) & ~has_footprint(its_body);
        range = pick(walled, type_word(units, body, TYPE_WALL_RANGE) + its_radius, range);
    }
    range += extra_range;
    span = vec(least(span.x, BEYOND_RANGE), least(span.z, BEYOND_RANGE));
    TargetInfo target_info = {row,
                              there,
                              known,
                              known & ~less(range * range, vec_square(span)),
                              ~has_footprint(its_body),
                              priority_of(seen, body)};
    return target_info;
}

#endif
