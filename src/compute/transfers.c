#include "compute/transfers.h"

#include "base/fixed.h"
#include "compute/stages.h"

#include <stdatomic.h>
#include <string.h>

/* A task's words are still in the cache when it adds them up. */
enum { WORDS_IN_A_TASK = 16384, EDITED_ROWS_IN_A_TASK = 8192 };

typedef struct RangeJob {
    int32_t *to;
    const int32_t *from, *ranges;
    bool checksums;
    uint32_t salt;
    atomic_uint sum;
} RangeJob;

static int tasks_for(int32_t words) {
    return (words + WORDS_IN_A_TASK - 1) / WORDS_IN_A_TASK;
}

static uint32_t checksum_of(const int32_t *words, int32_t count, uint32_t first_key) {
    typedef uint32_t Four __attribute__((vector_size(16), may_alias, aligned(4)));
    Four sums = {0};
    Four keys = (Four){0, 1, 2, 3} + first_key;
    int32_t i = 0;
    for (; i + 4 <= count; i += 4, keys += 4) sums += checksum_term(*(const Four *)(words + i), keys);
    uint32_t sum = sums[0] + sums[1] + sums[2] + sums[3];
    for (; i < count; i++) sum += checksum_term((uint32_t)words[i], first_key + (uint32_t)i);
    return sum;
}

static void copy_piece(void *context, int index, int worker) {
    (void)worker;
    RangeJob *job = context;
    const int32_t *range = job->ranges;
    for (; index >= tasks_for(range[1]); range += 2) index -= tasks_for(range[1]);
    int32_t first = range[0] + index * WORDS_IN_A_TASK;
    int32_t count = int_min(WORDS_IN_A_TASK, range[0] + range[1] - first);
    memcpy(job->to + first, job->from + first, (size_t)count * sizeof *job->to);
    if (job->checksums) atomic_fetch_add(&job->sum, checksum_of(job->to + first, count, job->salt + (uint32_t)first));
}

static void run_ranges(const Executor *executor, RangeJob *job, int count) {
    int tasks = 0;
    for (int i = 0; i < count; i++) tasks += tasks_for(job->ranges[2 * i + 1]);
    executor_run(executor, copy_piece, job, tasks);
}

void transfer_ranges(const Executor *executor, int32_t *to, const int32_t *from, const int32_t *ranges, int count) {
    run_ranges(executor, &(RangeJob){to, from, ranges, .checksums = false}, count);
}

uint32_t transfer_and_checksum(const Executor *executor, int32_t *to, const int32_t *from, const int32_t *ranges,
                               int count, uint32_t salt) {
    RangeJob *job = &(RangeJob){to, from, ranges, .checksums = true, .salt = salt};
    run_ranges(executor, job, count);
    return job->sum;
}

typedef struct EditJob {
    int32_t *to;
    const int32_t *from;
    const ArrayStarts *at;
    const UnitTable *units;
} EditJob;

static void copy_edits(void *context, int index, int worker) {
    (void)worker;
    const EditJob *job = context;
    const ArrayStarts *at = job->at;
    const UnitTable *units = job->units;
    int32_t end = int_min((index + 1) * EDITED_ROWS_IN_A_TASK, units->row_count);
    for (int32_t row = index * EDITED_ROWS_IN_A_TASK; row < end; row++) {
        /* The device moves a unit by the step that it knows. */
        uint32_t marks =
            units->edits[row] | (units->edits[row] & 1U << COLUMN_step ? 1U << COLUMN_x | 1U << COLUMN_z : 0);
        job->to[at->edit_words + row] = (int32_t)marks;
        if (!marks) continue;
        for (; marks; marks &= marks - 1) {
            int32_t word = lowest_bit(marks) * (at->x - at->id) + row;
            job->to[word] = job->from[word];
        }
        int32_t slot = field_of(units->id[row], ID_SLOT);
        job->to[at->extra_range + slot] = job->from[at->extra_range + slot];
        units->edits[row] = 0;
    }
}

void transfer_edits(const Executor *executor, int32_t *to, const int32_t *from, const ArrayStarts *at,
                    const UnitTable *units) {
    executor_run(executor, copy_edits, &(EditJob){to, from, at, units},
                 (units->row_count + EDITED_ROWS_IN_A_TASK - 1) / EDITED_ROWS_IN_A_TASK);
}
