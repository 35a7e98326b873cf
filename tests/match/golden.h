/* Checksums that are pinned in a test's source, so that no change to the sim goes unnoticed. */
#pragma once

#include "match/match.h"

#define FROZEN_GAME MYRIAD_SOURCE_DIR "/tests/match/frozen"

/* Appends three hashes to `text`: the match's checksum, a replay's check, and one of what a spectator sees. The last
 * does not depend on how state is laid out, so a refactoring may change the first two but never that one. */
const char *golden_append(Arena *arena, const char *text, const Match *match);

/* False, after printing what to do, unless `found` is what the constant `pinned` says. */
#define GOLDEN_HOLDS(pinned, found) golden_holds(#pinned, pinned, found)
int golden_holds(const char *name, const char *pinned, const char *found);
