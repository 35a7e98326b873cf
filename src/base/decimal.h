/* Parses and formats decimal numbers as scaled integers. No float is involved, so every machine reads the same value.
 */
#pragma once

#include "base/text.h"

/* What a number in a text means, and what it may be. */
typedef struct Quantity {
    const char *what;  /* for messages: "the radius" */
    int32_t scale;     /* 1 for a whole number, FIXED_ONE for tiles, TICKS_PER_SECOND for seconds */
    int32_t low, high; /* the inclusive range, after scaling */
} Quantity;

/* Rounds to the nearest step, and halves away from zero. A whole number may end in ".0", but in no other fraction. */
bool decimal_read(Span word, Quantity quantity, int32_t *value, Diag *diag);

/* The shortest text that reads back as `value`. */
Phrase decimal_format(int32_t value, int32_t scale);
