#version 450
// The GLSL side of the shared dialect. The build compiles it, so that the kernels stay fit for a GPU.
#extension GL_GOOGLE_include_directive : require
layout(local_size_x = 256) in;

#define KERNEL
#define CONSTANT(name, value) const int name = (value)
#define STRUCT(Name) struct Name
#define FrameRef int
#define int_min min
#define int_max max
#define lowest_bit findLSB
#define highest_bit findMSB

#define Int int
#define Mask int
#define each(value) (value)
#define less(a, b) ((a) < (b) ? -1 : 0)
#define equal(a, b) ((a) == (b) ? -1 : 0)
#define shifted_up(value, bits) ((value) << (bits))
#define any(mask) ((mask) != 0)
#define pick(mask, yes, no) ((mask) != 0 ? (yes) : (no))
#define product(a, b) ((a) * (b))
#define product_sum(a, b, c, d) ((a) * (b) + (c) * (d))
#define least min
#define greatest max
#define magnitude abs

#include "sim/kernels/layout.h"

// Every array lies in one buffer, and the frame holds where each starts.
#define FRAME_WORD(name) int name;
layout(binding = 0) uniform Frame {
    UNIT_COLUMNS(FRAME_WORD)
    FRAME_ARRAYS(FRAME_WORD)
    FRAME_SETTINGS(FRAME_WORD)
    int moves[AIR_LAYER + 1]; // in bytes
    int notes;   // a word for each slot
} starts;
layout(binding = 1) buffer Memory { int memory[]; };
layout(push_constant) uniform Pass { int pass; };

int byte_at(int index) {
    return bitfieldExtract(memory[index >> 2], 8 * (index & 3), 8) & 255;
}

#define AT(array, index) memory[starts.array + (index)]
#define SETTING(name) starts.name
#define MOVES_AT(size, index) byte_at(starts.moves[size] + (index))
#define NOTE(mask, slot, note) if (any(mask)) memory[starts.notes + (slot)] |= (note)
#define LOAD(array, index) AT(array, index)
#define STORE(array, index, value) AT(array, index) = (value)
#define OWN(array) AT(array, first)
#define SET_OWN(array, value) AT(array, first) = (value)
#define OWN_ROW first

#include "sim/kernels/scans.h"

void main() {
    int row = int(gl_GlobalInvocationID.x);
    if (row >= starts.row_count) return;
    if (pass == 0) AT(next_cell, row) = needs_navigator(0, row);
    if (pass == 1 && any(looks_for_target(0, row))) target_units(0, row);
    if (pass == 2) steer_units(0, row);
    if (pass == 3 && any(stand_or_wake(0, row))) move_units(0, row);
}
