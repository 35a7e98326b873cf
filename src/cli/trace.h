/* `--trace`: a match as CSV, with one row for each living unit at each sampled tick, in a stable order. */
#pragma once

#include "match/match.h"
#include "os/file.h"

typedef struct Trace {
    FileWriter file;
    View view;
} Trace;

/* After a success, file_commit of `file` must follow. */
bool trace_begin(Trace *trace, Arena *arena, const Match *match, const char *path, Diag *diag);
/* False once a write has failed; file_commit then says why. */
bool trace_sample(Trace *trace, const Match *match);
