/* The constants that the compute shader, kernels.comp, shares with stages.c. In the C and GLSL subset of
 * sim/kernels/dialect.h. */
#ifndef MYRIAD_COMPUTE_PROGRAMS_H
#define MYRIAD_COMPUTE_PROGRAMS_H

CONSTANT(PROGRAM_TAKE_EDITS, 0);
CONSTANT(PROGRAM_TARGET, 1);
CONSTANT(PROGRAM_STEER, 2);
CONSTANT(PROGRAM_MOVE, 3);
CONSTANT(PROGRAM_REORDER, 4);
CONSTANT(PROGRAM_TAKE_REORDERED, 5);
CONSTANT(PROGRAM_CHECKSUM, 6);
CONSTANT(PROGRAM_COUNT, 7);

/* The words of `check`, by which the CPU tells a stage's results from what a lost device leaves in their place. */
CONSTANT(CHECK_SUM, 0);   /* from the device: of checksum_term over the ranges */
CONSTANT(CHECK_SALT, 1);  /* differs in each stage, so that an earlier stage's results do not pass */
CONSTANT(CHECK_LANES, 2); /* how many invocations share the work */
CONSTANT(CHECK_RANGE_COUNT, 3);
CONSTANT(CHECK_RANGES, 4); /* a first word and a count for each */

/* In unsigned words. For each `key` the term is one-to-one, so no change to a single word goes unnoticed. */
#define checksum_mix(word) (((word) ^ ((word) >> 15)) * 0x85ebca6bU)
#define checksum_term(word, key) checksum_mix(((word) ^ (key)) * 0x9e3779b1U)

/* After the unit table's starts and settings, the uniform block has these starts of arrays that only the device needs.
 */
#define DEVICE_ARRAYS(X)                      \
    X(moves) /* each layer's, from layer 1 */ \
    X(check)

#endif
