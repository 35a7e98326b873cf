#version 450
// The sim's kernels, from the same source as the CPU's, and what a GPU needs round them.
#extension GL_GOOGLE_include_directive : require
layout(constant_id = 0) const int PROGRAM = 0;
layout(local_size_x_id = 1) in;

#include "compute/dialect.glsl"
#include "sim/kernels/scans.h"
#include "compute/binning.glsl"

// Fetches just those words of a row that the CPU has written.
void take_edits(int row) {
    uint any_marks = 0;
    for (int part = 0; part < EDIT_WORDS_IN_A_ROW; part++) {
        uint marks = uint(cpu_copy[starts.edit_words + row * EDIT_WORDS_IN_A_ROW + part]);
        any_marks |= marks;
        for (; marks != 0; marks &= marks - 1) {
            int word = (32 * part + lowest_bit(marks)) * (starts.x - starts.id) + row;
            memory[word] = cpu_copy[word];
        }
    }
    if (any_marks == 0) return;
    int slot = field_of(AT(id, row), ID_SLOT);
    AT(row_of, slot) = cpu_copy[starts.row_of + slot];
    AT(extra_range, slot) = cpu_copy[starts.extra_range + slot];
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
    case PROGRAM_COUNT_CELLS: count_cells(index); break;
    case PROGRAM_SUM_CHUNKS: sum_chunk(index); break;
    case PROGRAM_SUM_BATCHES: sum_batch(index); break;
    case PROGRAM_START_CELLS: start_cells(index); break;
    case PROGRAM_LIST_CELLS: list_cells(index); break;
    case PROGRAM_REORDER: reorder(index); break;
    case PROGRAM_INTEGRATE: integrate(index); break;
    case PROGRAM_CHECKSUM: checksum_results(index); break;
    }
}
