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
#define int_abs abs
#define int_clamp clamp
#define highest_bit findMSB

#include "sim/kernels/layout.h"

// Every array lies in one buffer, and the frame holds where each starts.
#define FRAME_WORD(name) int name;
layout(binding = 0) uniform Frame {
    UNIT_COLUMNS(FRAME_WORD)
    FRAME_ARRAYS(FRAME_WORD)
    FRAME_SETTINGS(FRAME_WORD)
    ivec4 moves; // in bytes, for sizes 1 to 4
    int notes;   // a word for each slot
    int row_count;
} starts;
layout(binding = 1) buffer Memory { int memory[]; };
layout(push_constant) uniform Pass { int pass; };

int byte_at(int index) {
    return bitfieldExtract(memory[index >> 2], 8 * (index & 3), 8) & 255;
}

#define AT(array, index) memory[starts.array + (index)]
#define SETTING(name) starts.name
#define MOVES_AT(size, index) byte_at(starts.moves[(size) - 1] + (index))
#define NOTE(slot, note) memory[starts.notes + (slot)] |= (note)

#include "sim/kernels/scans.h"

void main() {
    int row = int(gl_GlobalInvocationID.x);
    if (row >= starts.row_count) return;
    if (pass == 0) target_unit(0, row);
    if (pass == 1) steer_unit(0, row);
    if (pass == 2) move_unit(0, row);
}
