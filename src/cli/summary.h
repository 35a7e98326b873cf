/* What a command says of a match once it has run. */
#pragma once

#include "match/match.h"

typedef struct SummaryFigure {
    const char *name;
    int64_t value;
} SummaryFigure;

/* `more` may be NULL. It is for the JSON alone, and ends with a NULL name. */
void summary_print(const Match *match, bool json, const SummaryFigure *more);

/* Prints to stderr what the match's scripts have said since note number `*told`, and moves that on. */
void summary_tell_notes(const Match *match, int32_t *told);

/* Whether the match is over and the player's team has won it. */
bool summary_has_won(const Match *match, int player);
