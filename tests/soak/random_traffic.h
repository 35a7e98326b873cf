/* Seeded traffic on a random coast: the boats, hovercraft, carts and walkers of three teams are sent to and fro among
 * unseen walls and gates, on land and at sea, while pieces go up and come down. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* NULL when every tick passes the audit, every unit gets wherever its team's gates allow, and a restored copy runs
 * alike. Otherwise what went wrong. */
const char *random_traffic_play(Arena *arena, uint64_t seed);
