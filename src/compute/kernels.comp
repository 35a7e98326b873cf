#version 450
// The sim's kernels, from the same source as the CPU's, and what a GPU needs round them.
#extension GL_GOOGLE_include_directive : require
layout(constant_id = 0) const int PROGRAM = 0;
layout(local_size_x_id = 1) in;

#include "compute/dialect.glsl"
#include "sim/kernels/scans.h"

// The CPU has the results of the motion stage, so it sorts its own copy, and the device only repeats what it did.
void reorder(int row) {
    int source = AT(source_row, row);
#define MOVE_WORD(name, holds) sorted[starts.name + row] = AT(name, source);
    UNIT_COLUMNS(MOVE_WORD)
    Vec at = stepped_position(0, source);
    sorted[starts.x + row] = at.x;
    sorted[starts.z + row] = at.z;
}

void take_reordered(int row) {
#define TAKE_WORD(name, holds) AT(name, row) = sorted[starts.name + row];
    UNIT_COLUMNS(TAKE_WORD)
}

// Fetches just those words of a row that the CPU has written.
void take_edits(int row) {
    uint marks = uint(cpu_copy[starts.edit_words + row]);
    for (uint left = marks; left != 0; left &= left - 1) {
        int word = lowest_bit(left) * (starts.x - starts.id) + row;
        memory[word] = cpu_copy[word];
    }
    int slot = field_of(AT(id, row), ID_SLOT);
    AT(row_of, slot) = row;
    if (marks != 0) AT(extra_range, slot) = cpu_copy[starts.extra_range + slot];
}

void checksum_results(int lane) {
    int lanes = AT(check, CHECK_LANES);
    if (lane >= lanes) return;
    uint salt = uint(AT(check, CHECK_SALT));
    uint sum = 0;
    for (int range = 0; range < AT(check, CHECK_RANGE_COUNT); range++) {
        int first = AT(check, CHECK_RANGES + 2 * range);
        int end = first + AT(check, CHECK_RANGES + 2 * range + 1);
        for (int word = first + lane; word < end; word += lanes)
            sum += checksum_term(uint(memory[word]), salt + uint(word));
    }
    atomicAdd(AT(check, CHECK_SUM), int(sum));
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    bool is_row = index < SETTING(row_count);
    switch (PROGRAM) {
    case PROGRAM_TAKE_EDITS: if (is_row) take_edits(index); break;
    case PROGRAM_TARGET: if (is_row && any(looks_for_target(0, index))) target_units(0, index); break;
    case PROGRAM_STEER: if (is_row) steer_unit(0, index); break;
    case PROGRAM_MOVE: if (is_row) move_unit(0, index); break;
    case PROGRAM_REORDER: if (index < SETTING(sorted_count)) reorder(index); break;
    case PROGRAM_TAKE_REORDERED: if (index < SETTING(sorted_count)) take_reordered(index); break;
    case PROGRAM_CHECKSUM: checksum_results(index); break;
    }
}
