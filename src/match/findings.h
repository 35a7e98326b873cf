/* Faults from many readers, gathered without limit and then put in the order of their files and lines. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <stdint.h>

typedef struct Finding Finding;

/* Set `arena`, and leave the rest zero. */
typedef struct Findings {
    Arena *arena;
    Finding *newest;
    int32_t count;

    /* Of the present reader. */
    Diag diag;
    Where blamed;
} Findings;

/* An empty Diag for the next reader, which ends the last one's use. Faults with no line are put at `blamed`. */
Diag *findings_listen(Findings *findings, Where blamed);

/* One line for each, as a Diag has them, without repeats. Empty when there are none. */
const char *findings_format(const Findings *findings);
