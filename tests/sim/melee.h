/* Three players and neutrals, with bases and units of every kind, on a random map, under random commands. */
#pragma once

#include "sim/economy.h"

enum { MELEE_WIDTH = 90, MELEE_DEPTH = 70, MELEE_SQUAD = 256 };

Scene *melee_open(void **state, uint64_t seed);
/* Some of a player's living units, from a slot that `place` picks. */
Group melee_squad(const World *world, int player, int32_t place, UnitId ids[MELEE_SQUAD]);
/* With a command of any kind, which is a pure function of the world. */
void melee_tick(World *world);
