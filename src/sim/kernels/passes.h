/* Runs each kernel over a range of rows. scalar.c and simd.c each compile this with their own scans. */
#pragma once

#include "sim/kernels/frame.h"
#include "sim/kernels/move.h"

/* The frame is copied, so that the compiler can see that no store to a column changes it. */
#define ROW_PASS(name, kernel)                                           \
    static void name(const Frame *shared, int32_t first, int32_t end) {  \
        const Frame frame = *shared;                                     \
        for (int32_t row = first; row < end; row++) kernel(&frame, row); \
    }

ROW_PASS(target_pass, target_unit)
ROW_PASS(steer_pass, steer_unit)
ROW_PASS(move_pass, move_unit)
