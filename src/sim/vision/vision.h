/* What each team sees. A team's sight is cast afresh every STAGGER_TICKS, and teams take turns. */
#pragma once

#include "sim/state.h"

void vision_init(World *world);
/* For every team at once, before the first tick. */
void vision_start(World *world);
void vision_step(World *world);

/* Whether any of its tiles is in sight. The box is on the map. */
bool vision_sees_box(const World *world, int team, TileBox box);
/* A bit for each, by the sight that was last cast. */
int32_t vision_teams_that_see(const World *world, int32_t row);
