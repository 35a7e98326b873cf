/* What each team sees. A team's sight is cast afresh every STAGGER_TICKS, and teams take turns. */
#pragma once

#include "sim/state.h"

void vision_init(World *world);
/* For every team at once, before the first tick. */
void vision_start(World *world);
void vision_step(World *world);
