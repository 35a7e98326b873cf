/* The result of a match as a subcommand prints it, in text or JSON, and the messages of its scripts. */
#pragma once

#include "match/match.h"
#include "os/file.h"

typedef struct SummaryFigure {
    const char *name;
    int64_t value;
} SummaryFigure;

/* A `viewer` other than SPECTATOR is told only of their own team, and of the units that they see.
 * `more` may be NULL. It is for the JSON alone, and ends with a NULL name. */
void summary_print(const Match *match, int viewer, bool json, const SummaryFigure *more);

/* Prints to stderr the scripts' messages from number `*shown` on, and advances that count. */
void summary_print_messages(const Match *match, int32_t *shown);

/* False, with an error, if the mission's script has failed. A headless command calls it last, after its outputs. */
bool summary_check_mission(const Match *match, Diag *diag);

/* Whether the match is over and the player's team has won it. */
bool summary_has_won(const Match *match, int player);

/* `--trace`: a match as CSV, with one row for each living unit at each sampled tick, in a stable order. */

typedef struct Trace {
    FileWriter file;
    View view;
} Trace;

/* After a success, file_commit of `file` must follow. */
bool trace_begin(Trace *trace, Arena *arena, const Match *match, const char *path, Diag *diag);
/* False once a write has failed; file_commit then says why. */
bool trace_sample(Trace *trace, const Match *match);

/* With its quotes, to standard output. */
void print_json_string(const char *text);
