/* The table `profile`, which a mission and a game's script read and write, and which outlasts the match. Outside Lua a
 * profile is text: an assignment such as `hero = {level = 3}` for each key, one to a line. See docs/campaigns.md. */
#pragma once

#include "script/script.h"

enum { PROFILE_MAX_SIZE = 256 << 10, PROFILE_MAX_DEPTH = 32 };

/* The profile that the assignments of `text` make, with each key once and in order. The text is not trusted. NULL after
 * an error. */
const char *profile_normalise(Arena *arena, TextFile text, Diag *diag);

/* An assignment for each key of `profile` that the script has changed or removed, to append to a profile. NULL if it
 * holds what cannot be stored. */
const char *script_profile_changes(Script *script, Arena *arena, Diag *diag);
