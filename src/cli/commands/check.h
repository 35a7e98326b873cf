#pragma once

#include "base/arena.h"
#include "base/diag.h"

/* Prints every error as `myriad check` does, and is true if there are none. `game` may be NULL. */
bool check_is_clean(Arena *arena, const char *path, const char *game, Diag *diag);
