/* A device that runs stages of the tick in place of the CPU's kernels, on its own copy of the frame's arrays.
 *
 * Before a stage the accelerator takes up what the frame says has changed, and after it the frame holds whatever the
 * CPU's kernels would have left for the rest of the sim. */
#pragma once

#include "sim/kernels/frame.h"

typedef enum Stage { STAGE_TARGET, STAGE_MOTION /* steer and move */, STAGE_STRIKE, STAGE_SORT } Stage;

/* Where each array of a frame starts, in words from the first. The columns come first, and are of one length. */
#define FRAME_START(name, ...) int32_t name;
#define COLUMN_START(name) int32_t name;
typedef struct FrameStarts {
    UNIT_COLUMNS(COLUMN_START)
    FRAME_ARRAYS(FRAME_START)
    int32_t end;
} FrameStarts;

typedef struct Attachment Attachment;

typedef struct Accelerator {
    void *self;
    /* `words` holds the frame's arrays, and lasts until `detach`. NULL when the device has no room. */
    Attachment *(*attach)(void *self, const Frame *frame, const FrameStarts *starts, int32_t *words);
    /* False when the device has failed. The state is then as it was before the call, and the world goes on alone. */
    bool (*run)(Attachment *attachment, Frame *frame, Stage stage);
    void (*detach)(Attachment *attachment);
} Accelerator;
