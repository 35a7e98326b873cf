/* Diagnostics: error messages for the user, each with a file, line and column, collected for the caller to show. */
#pragma once

#include "base/printf_like.h"

#include <stdbool.h>

/* A place in a text file; lines and columns count from 1. Line 0 is the whole file, and no file is no place. */
typedef struct Where {
    const char *file;
    int line, column;
} Where;

enum { DIAG_TEXT_SIZE = 4096, DIAG_MAX_ERRORS = 20, DIAG_MAX_HEARD_ERRORS = 500 };

/* A callback for each error as it is reported, including those that do not fit in the Diag. */
typedef struct DiagListener {
    void *self;
    void (*hear)(void *self, Where where, const char *message);
} DiagListener;

/* A zeroed Diag is empty. `text` holds one line for each error, for as many as fit. */
typedef struct Diag {
    int count;
    char text[DIAG_TEXT_SIZE];
    DiagListener listener; /* not called by diag_append */
} Diag;

/* Adds "file:line:column: error: message". Returns false, so that a caller can return it. */
PRINTF_LIKE(3, 4) bool diag_error(Diag *diag, Where where, const char *format, ...);

/* Appends the errors of `more`, as many as fit. */
void diag_append(Diag *diag, const Diag *more);
/* Adds each error of `more` as an error of that file. Returns false. */
bool diag_append_at(Diag *diag, const char *file, const Diag *more);

/* Whether a parser should give up: later errors tend to follow from the first ones, and would not fit. */
static inline bool diag_is_full(const Diag *diag) {
    return diag->count >= (diag->listener.hear ? DIAG_MAX_HEARD_ERRORS : DIAG_MAX_ERRORS);
}

#define NOWHERE ((Where){0})
