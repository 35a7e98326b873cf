/* Checksums that are pinned in a test's source, so that no change to the sim goes unnoticed. */
#pragma once

#include "match/match.h"

#define FROZEN_GAME MYRIAD_SOURCE_DIR "/tests/match/frozen"

/* `text`, and then the match's checksum and a replay's check. The two differ between whole seconds. */
const char *golden_append(Arena *arena, const char *text, const Match *match);

/* False, after printing what to do, unless `found` is what the constant `pinned` says. */
#define GOLDEN_HOLDS(pinned, found) golden_holds(#pinned, pinned, found)
int golden_holds(const char *name, const char *pinned, const char *found);
