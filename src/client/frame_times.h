/* The frame rate overlay: how long the last frames took, and what the device was asked to draw. */
#pragma once

#include "gpu/gpu.h"
#include "ui/ui.h"

enum { FRAME_TIMES_KEPT = 120 };

/* A zeroed FrameTimes is empty. */
typedef struct FrameTimes {
    float ms[FRAME_TIMES_KEPT]; /* a ring */
    int64_t count;              /* of the frames noted so far */
    double last_seconds;
} FrameTimes;

/* Call as each frame starts. */
void frame_times_note(FrameTimes *times, double seconds);
float frame_times_mean_ms(const FrameTimes *times);
float frame_times_worst_ms(const FrameTimes *times);
/* The overlay takes no input. `gpu` may be NULL. */
void frame_times_declare(const FrameTimes *times, Ui *ui, const Gpu *gpu);
