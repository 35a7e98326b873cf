/* Seeded sieges: an army attack-moves into rings of enemy walls, on a map with cliffs and lakes. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* Plays one, with an audit of every tick and a copy that is restored from a snapshot whenever a wall has just fallen.
 * NULL when the whole army comes to rest at its goal and the copy keeps in step; else what is wrong, in `arena`. */
const char *random_siege_play(Arena *arena, uint64_t seed);
