/* What kernels.comp and stages.c must agree on. In the shared dialect. */
#ifndef MYRIAD_COMPUTE_PROGRAMS_H
#define MYRIAD_COMPUTE_PROGRAMS_H

CONSTANT(PROGRAM_TAKE_EDITS, 0);
CONSTANT(PROGRAM_TARGET, 1);
CONSTANT(PROGRAM_STEER, 2);
CONSTANT(PROGRAM_MOVE, 3);
CONSTANT(PROGRAM_STRIKE, 4);
CONSTANT(PROGRAM_COUNT_CELLS, 5);
CONSTANT(PROGRAM_SUM_CHUNKS, 6);
CONSTANT(PROGRAM_SUM_SHEAVES, 7);
CONSTANT(PROGRAM_START_CELLS, 8);
CONSTANT(PROGRAM_LIST_CELLS, 9);
CONSTANT(PROGRAM_REORDER, 10);
CONSTANT(PROGRAM_SETTLE, 11);
CONSTANT(PROGRAM_COUNT, 12);

/* Cells are summed in chunks of this many, and chunks in sheaves of as many. */
CONSTANT(CHUNK, 64);

/* After the frame's starts and settings, the uniform block has these starts of arrays that only the device needs. */
#define DEVICE_ARRAYS(X)                      \
    X(moves) /* each layer's, from layer 1 */ \
    X(chunk_sums)                             \
    X(sheaf_sums)

#endif
