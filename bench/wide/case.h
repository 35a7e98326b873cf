/* The wide benchmark's one mechanism. A case runs twice, at a small and a large size, and each run is a trial. A trial
 * makes its input, and then times laps of work, saying how many items each lap dealt with. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "base/random.h"

typedef struct Trial {
    int32_t size;
    const char *with;   /* the case's own argument */
    const char *folder; /* a game that builds on the default one, for the trial's files */
    uint64_t seed;
    Random random;
    Arena arena;
    Diag diag;

    int64_t lap_began_ns, total_ns, worst_ns, items;
} Trial;

typedef struct Case {
    const char *name;
    void (*run)(Trial *trial);
    int32_t small, large;
    const char *size_unit, *item;
    const char *with;
} Case;

/* Each table ends with a case that has no name. The first of MATCH_CASES is the yardstick. */
extern const Case MATCH_CASES[], ORDER_CASES[], LUA_CASES[], SAVE_CASES[], COMMAND_CASES[], LIBRARY_CASES[],
    EDITOR_CASES[], FRAME_CASES[];

/* A lap counts the processor time of this thread and of the programs that it waits for. */
void lap_begin(Trial *trial);
void lap_end(Trial *trial, int64_t items);

/* Ends the program with the trial's errors, or else with `what`. */
_Noreturn void trial_fail(const Trial *trial, const char *what);
#define MUST(trial, condition) ((condition) ? (void)0 : trial_fail((trial), #condition))
