/* `--trace`: a match as CSV, with one row for each living unit at each sampled tick, in a stable order. */
#pragma once

#include "match/match.h"
#include "os/file.h"

typedef struct Trace {
    FileWriter file;
    View view;
} Trace;

/* After a success, trace_finish must follow. */
bool trace_begin(Trace *trace, Arena *arena, const Match *match, const char *path, Diag *diag);
/* False once a write has failed; trace_finish then says why. */
bool trace_sample(Trace *trace, const Match *match);
bool trace_finish(Trace *trace, Diag *diag);
