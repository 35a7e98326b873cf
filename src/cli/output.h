/* What the program says besides its results: progress, errors and the exit status. */
#pragma once

#include "base/diag.h"

#include <stdint.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_ERROR, EXIT_USAGE, EXIT_DIVERGED } ExitStatus;

/* Prints the errors. A result that did not reach standard output is one more, and turns done into an error. */
ExitStatus output_finish(ExitStatus status, Diag *diag);

/* A line on stderr that counts up, if that is a terminal and the job takes a while. Set `what` and `total`. */
typedef struct Progress {
    const char *what;
    int64_t total;
    int64_t due_ns;
    bool shown;
} Progress;

void progress_update(Progress *progress, int64_t done);
void progress_end(Progress *progress);
