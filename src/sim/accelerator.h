/* The interface to a device, such as a GPU, that runs stages of the tick in place of the CPU's kernels, on its own copy
 * of the unit table's arrays.
 *
 * Before a stage the accelerator uploads what the unit table says has changed. After it the unit table holds whatever
 * the CPU's kernels would have left for the rest of the sim. */
#pragma once

#include "base/executor.h"
#include "sim/kernels/unit_table.h"

typedef enum TickStage { STAGE_TARGET, STAGE_MOTION /* steer and move */ } TickStage;

/* Where each array of the unit table starts, in words from the first. The columns come first, and are of one length. */
#define ARRAY_START(name, ...) int32_t name;
typedef struct ArrayStarts {
    UNIT_COLUMNS(ARRAY_START)
    DERIVED_ARRAYS(ARRAY_START)
    int32_t end;
} ArrayStarts;

typedef struct Attachment Attachment;

typedef struct Accelerator {
    void *self;
    /* `words` holds the unit table's arrays, and lasts until `detach`. NULL when the device has no room. */
    Attachment *(*attach)(void *self, const UnitTable *units, const ArrayStarts *starts, int32_t *words);
    /* False when the device has failed. The state is then as it was before the call, and the CPU takes over. */
    bool (*run)(Attachment *attachment, UnitTable *units, TickStage stage, const Executor *executor);
    void (*detach)(Attachment *attachment);
} Accelerator;
