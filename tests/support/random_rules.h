/* Rules text made at random from every part of the general rules. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* Units are u0 to u8. The first five move, the next three are buildings, and the last is a deposit. */
enum { RANDOM_MOVERS = 5, RANDOM_TYPES = 9 };

/* Most seeds give valid rules. The rest have a condition that contradicts itself. */
const char *rules_text_at_random(Arena *arena, uint64_t seed);
