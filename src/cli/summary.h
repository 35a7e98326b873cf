/* The result of a match as a subcommand prints it, in text or JSON, and the messages of its scripts. */
#pragma once

#include "match/match.h"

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
