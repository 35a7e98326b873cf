/* An input as a list of edits to a sound archive. Bytes that are changed at random mostly break its names and lengths,
 * and never reach what reads the values. */
#pragma once

#include "fuzz/fuzz.h"

enum { EDIT_SIZE = 9 };

/* A copy of a file of base/archive.h with the edits made, however deep in its sections. A hash at its end is made to
 * fit. */
Bytes edits_apply(Arena *arena, Bytes file, Bytes edits);
