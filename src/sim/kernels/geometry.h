/* Vectors, and the cells and blocks around a point. In the shared dialect. */
#ifndef MYRIAD_KERNELS_GEOMETRY_H
#define MYRIAD_KERNELS_GEOMETRY_H

#include "sim/kernels/layout.h"

STRUCT(Vec) {
    int x, z;
};

KERNEL Vec vec(int x, int z) {
    Vec result = {x, z};
    return result;
}

KERNEL Vec vec_add(Vec a, Vec b) {
    return vec(a.x + b.x, a.z + b.z);
}

KERNEL Vec vec_sub(Vec a, Vec b) {
    return vec(a.x - b.x, a.z - b.z);
}

/* Products of Fixed values round to nearest. */
KERNEL int times(int a, int b) {
    return (a * b + ONE / 2) >> 10;
}

KERNEL Vec vec_scale(Vec a, int factor) {
    return vec(times(a.x, factor), times(a.z, factor));
}

KERNEL int vec_dot(Vec a, Vec b) {
    return (a.x * b.x + a.z * b.z + ONE / 2) >> 10;
}

KERNEL Vec vec_right(Vec a) {
    return vec(-a.z, a.x);
}

KERNEL Vec position_of(FrameRef frame, int row) {
    return vec(AT(x, row), AT(z, row));
}

KERNEL Vec way_of(FrameRef frame, int row) {
    return vec(AT(way_x, row), AT(way_z, row));
}

KERNEL Vec heading_of(int gait) {
    return vec(4 * signed_field_of(gait, GAIT_HEADING_X), 4 * signed_field_of(gait, GAIT_HEADING_Z));
}

KERNEL int gait_toward(Vec unit, int speed, int footing) {
    int gait = with_field(0, GAIT_HEADING_X, int_clamp((unit.x + 2) >> 2, -255, 255));
    gait = with_field(gait, GAIT_HEADING_Z, int_clamp((unit.z + 2) >> 2, -255, 255));
    return with_field(with_field(gait, GAIT_SPEED, speed), GAIT_FOOTING, footing);
}

KERNEL int type_word(FrameRef frame, int body, int word) {
    return AT(types, field_of(body, BODY_TYPE) * TYPE_WORDS + word);
}

STRUCT(Polar) {
    Vec unit;
    int size;
};

/* Direction and length to a part in a thousand, for a vector under 16 tiles each way, with no division: entry i of
 * the table is 2^21 / √i. The zero vector has the zero direction. */
KERNEL Polar polar(FrameRef frame, Vec a) {
    int square = a.x * a.x + a.z * a.z;
    int halvings = (highest_bit(square | (INVERSE_ROOT_COUNT - 1)) - 9) >> 1;
    int inverse = AT(inverse_roots, square >> (2 * halvings));
    int rounding = 1024 << halvings;
    Vec unit = vec((a.x * inverse + rounding) >> (11 + halvings), (a.z * inverse + rounding) >> (11 + halvings));
    Polar result = {unit, vec_dot(a, unit)};
    return result;
}

KERNEL Polar polar_of_any(FrameRef frame, Vec a) {
    int excess = highest_bit(int_abs(a.x) | int_abs(a.z) | (1 << 13)) - 13;
    Polar result = polar(frame, vec(a.x >> excess, a.z >> excess));
    result.size <<= excess;
    return result;
}

/* Columns and rows of cells or of blocks, ends included. */
STRUCT(Window) {
    int x0, z0, x1, z1;
};

KERNEL Window window_around(FrameRef frame, Vec at, int reach, int x_shift, int z_shift) {
    Window window = {int_max(at.x - reach, 0) >> x_shift, int_max(at.z - reach, 0) >> z_shift,
                     int_min(at.x + reach, SETTING(last_x)) >> x_shift,
                     int_min(at.z + reach, SETTING(last_z)) >> z_shift};
    return window;
}

KERNEL Window cells_around(FrameRef frame, Vec at, int reach) {
    return window_around(frame, at, reach, SETTING(cell_shift), BAND_SHIFT);
}

/* The units of one band of a window are the rows from band_first up to band_end. */
KERNEL int band_first(FrameRef frame, Window cells, int band) {
    return AT(cell_start, band * SETTING(cells_across) + cells.x0);
}

KERNEL int band_end(FrameRef frame, Window cells, int band) {
    return AT(cell_start, band * SETTING(cells_across) + cells.x1 + 1);
}

KERNEL int cell_at(FrameRef frame, Vec at) {
    return (at.z >> BAND_SHIFT) * SETTING(cells_across) + (at.x >> SETTING(cell_shift));
}

KERNEL int presence_around(FrameRef frame, Vec at, int reach) {
    Window blocks = window_around(frame, at, reach, BLOCK_SHIFT, BLOCK_SHIFT);
    int presence = 0;
    for (int z = blocks.z0; z <= blocks.z1; z++)
        for (int x = blocks.x0; x <= blocks.x1; x++) presence |= AT(presence, z * SETTING(blocks_across) + x);
    return presence;
}

/* -1 for the dead, and for id 0. */
KERNEL int row_of_unit(FrameRef frame, int id) {
    int row = AT(row_of, field_of(id, ID_SLOT));
    return row >= 0 && AT(id, row) == id ? row : -1;
}

/* The row of a unit's target while it lives and is seen, else -1. */
KERNEL int row_of_target(FrameRef frame, int row) {
    int target = AT(target, row) != 0 ? row_of_unit(frame, AT(target, row)) : -1;
    return target >= 0 && has_flag(AT(seen, target), 1 << field_of(AT(body, row), BODY_TEAM)) ? target : -1;
}

KERNEL bool is_in_range(FrameRef frame, int row, int target) {
    Vec span = vec_sub(position_of(frame, target), position_of(frame, row));
    int range = type_word(frame, AT(body, row), TYPE_RANGE) + field_of(AT(body, target), BODY_RADIUS);
    int dx = int_min(int_abs(span.x), 30 * ONE);
    int dz = int_min(int_abs(span.z), 30 * ONE);
    return dx * dx + dz * dz <= range * range;
}

#endif
