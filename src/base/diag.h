/* Messages about the user's errors, gathered for whoever shows them. */
#pragma once

#include "base/printf_like.h"

#include <stdbool.h>

/* A place in a text file; lines and columns count from 1. Line 0 is the whole file, and no file is no place. */
typedef struct Where {
    const char *file;
    int line, column;
} Where;

enum { DIAG_TEXT_SIZE = 4096, DIAG_MAX_ERRORS = 20, DIAG_MAX_HEARD_ERRORS = 500 };

/* Hears of each error as it is found, and so of more than a Diag has room for. */
typedef struct DiagListener {
    void *self;
    void (*hear)(void *self, Where where, const char *message);
} DiagListener;

/* Zeroed, it is empty. `text` holds one line for each error, for as many as fit. */
typedef struct Diag {
    int count;
    char text[DIAG_TEXT_SIZE];
    DiagListener listener; /* diag_append does not tell it */
} Diag;

/* Adds "file:line:column: error: message". Returns false, so that a caller can return it. */
PRINTF_LIKE(3, 4) bool diag_error(Diag *diag, Where where, const char *format, ...);

/* Adds all of another's errors, for as many as fit. */
void diag_append(Diag *diag, const Diag *more);

/* A reader stops here: later errors tend to be echoes of the first ones, and would not fit. */
static inline bool diag_is_full(const Diag *diag) {
    return diag->count >= (diag->listener.hear ? DIAG_MAX_HEARD_ERRORS : DIAG_MAX_ERRORS);
}

#define NOWHERE ((Where){0})
