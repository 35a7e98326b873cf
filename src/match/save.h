/* A whole match as bytes, and back. docs/state.md has the format. */
#pragma once

#include "match/match.h"

/* Between any two ticks. The bytes are in `arena`, which is best a fresh one: writing leaves some scrap in it. */
const uint8_t *match_save(const Match *match, Arena *arena, size_t *size);

/* A new match that continues the saved one bit for bit. The seed, the seats and the capacities are the save's; `desc`
 * gives the level, the rules and the machine. Under rules that have changed it continues as docs/state.md describes.
 * NULL when the bytes are damaged, belong to another map, or cannot be carried over. */
Match *match_restore(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag);
