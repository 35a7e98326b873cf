/* The reference build of the kernels. */
#include "sim/kernels/frame.h"

#include "sim/kernels/scans.h"
#include "sim/world.h"

/* Each pass copies the frame, so that the compiler can see that no store to a column changes it. */
static int32_t sift_pass(const Frame *shared, int32_t first, int32_t end, int32_t *rows) {
    const Frame frame = *shared;
    int32_t count = 0;
    for (int32_t row = first; row < end; row++)
        if (needs_navigator(&frame, row)) rows[count++] = row;
    return count;
}

static void target_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (int32_t row = first; row < end; row++)
        if (looks_for_target(&frame, row)) target_units(&frame, row);
}

static void steer_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (int32_t row = first; row < end; row++) steer_units(&frame, row);
}

static void move_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (int32_t row = first; row < end; row++)
        if (stand_or_wake(&frame, row)) move_units(&frame, row);
}

static void settle_pass(const Frame *shared, int32_t first, int32_t end) {
    const Frame frame = *shared;
    for (int32_t row = first; row < end; row++) settle_units(&frame, row);
}

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = {"scalar", sift_pass, target_pass, steer_pass, move_pass, settle_pass, copy_runs};
    return &KERNELS;
}
