/* Errors from many readers, gathered without limit and then put in the order of their files and lines. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <stdint.h>

typedef struct ListedError ListedError;

/* Set `arena`, and leave the rest zero. */
typedef struct ErrorList {
    Arena *arena;
    ListedError *newest;
    int32_t count;

    /* Of the present reader. */
    Diag diag;
    Where blamed;
} ErrorList;

/* An empty Diag for the next reader, which ends the last one's use. Errors with no line are put at `blamed`. */
Diag *error_list_listen(ErrorList *error_list, Where blamed);

/* One line for each, as a Diag has them, without repeats. Empty when there are none. */
const char *error_list_format(const ErrorList *error_list);
