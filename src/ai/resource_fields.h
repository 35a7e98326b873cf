/* Fields of deposits: where they are, how many workers each can use, and which to settle next. */
#pragma once

#include "ai/state.h"

/* A depot this near a field's centre serves it. */
enum { FIELD_REACH = 11 * FIXED_ONE };

/* Once, from the first census. */
void fields_find(Ai *ai);
/* Fills Ai.yields. */
void fields_survey(Ai *ai);

/* The field of the deposit that a worker is gathering from, or NO_FIELD. */
int32_t fields_worked_by(const Ai *ai, const AiUnit *worker, int32_t *resource);

/* How many workers its depots, planned ones included, can keep busy: for now, and for a good while. */
int32_t fields_seats(const Ai *ai, bool lasting);
/* The nearest free and safe field, or NO_FIELD. */
int32_t fields_next(const Ai *ai);
