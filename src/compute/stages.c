#include "compute/stages.h"

#include "base/fixed.h"

#include <assert.h>

static void add(Steps *steps, GpuStep step) {
    assert(steps->count < MAX_STEPS);
    steps->items[steps->count++] = step;
}

static void run(Steps *steps, int program, int32_t count) {
    add(steps, (GpuStep){GPU_RUN, program, .count = count});
}

static void send(Steps *steps, int32_t first, int32_t count) {
    add(steps, (GpuStep){GPU_COPY, .from = GPU_SHARED, GPU_MAIN, first, count});
}

static void fetch(Steps *steps, int32_t first, int32_t count) {
    add(steps, (GpuStep){GPU_COPY, .from = GPU_MAIN, GPU_SHARED, first, count});
    int32_t *range = &steps->check[CHECK_RANGES + 2 * steps->check[CHECK_RANGE_COUNT]++];
    range[0] = first;
    range[1] = count;
}

static void clear(Steps *steps, int32_t first, int32_t count) {
    add(steps, (GpuStep){GPU_CLEAR, .to = GPU_MAIN, first, count});
}

/* A dead unit's slot is left with row 0, whose id does not match. */
static void repeat_sort(Steps *steps, const ArrayStarts *at, const UnitTable *units) {
    send(steps, at->source_row, units->sorted_count);
    send(steps, at->cell_start, units->cell_count + 1);
    send(steps, at->presence, units->blocks_across * units->blocks_down);
    run(steps, PROGRAM_REORDER, units->sorted_count);
    run(steps, PROGRAM_TAKE_REORDERED, units->sorted_count);
    clear(steps, at->row_of, at->extra_range - at->row_of);
}

static void catch_up(Steps *steps, const Uniforms *uniforms, const UnitTable *units) {
    const ArrayStarts *at = &uniforms->starts;
    if (units->all_changed) {
        send(steps, 0, at->end);
    } else {
        if (units->rows_moved) repeat_sort(steps, at, units);
        send(steps, at->types, units->kind_count * TYPE_WORDS);
        run(steps, PROGRAM_TAKE_EDITS, units->row_count);
    }
    if (units->all_changed || units->moves_changed) send(steps, uniforms->moves, uniforms->check - uniforms->moves);
}

static void checksum_results(Steps *steps, const Uniforms *uniforms, int32_t rows) {
    enum { ROWS_FOR_A_LANE = 16 };
    steps->check[CHECK_LANES] = rows / ROWS_FOR_A_LANE + GPU_GROUP_SIZE;
    send(steps, uniforms->check, CHECK_WORDS);
    run(steps, PROGRAM_CHECKSUM, steps->check[CHECK_LANES]);
    add(steps, (GpuStep){GPU_COPY, .from = GPU_MAIN, GPU_SHARED, uniforms->check + CHECK_SUM, 1});
}

Steps stage_steps(const Uniforms *uniforms, const UnitTable *units, TickStage stage) {
    const ArrayStarts *at = &uniforms->starts;
    int32_t rows = units->row_count;
    int32_t request_words = at->cell_start - at->request_words;
    Steps steps = {0};
    catch_up(&steps, uniforms, units);
    switch (stage) {
    case STAGE_TARGET:
        run(&steps, PROGRAM_TARGET, rows);
        fetch(&steps, at->target, rows);
        fetch(&steps, at->behaviour, rows);
        break;
    case STAGE_MOTION: {
        send(&steps, at->request_words, request_words);
        run(&steps, PROGRAM_STEER, rows);
        run(&steps, PROGRAM_MOVE, rows);
        const int32_t written[] = {at->step, at->behaviour, at->velocity, at->steer_x, at->steer_z, at->trade_with};
        for (int i = 0; i < COUNT_OF(written); i++) fetch(&steps, written[i], rows);
        fetch(&steps, at->request_words, request_words);
        break;
    }
    }
    checksum_results(&steps, uniforms, rows);
    return steps;
}
