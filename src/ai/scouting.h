/* Looking for the enemy: one scout's rounds, and the search for whatever is left at the end. */
#pragma once

#include "ai/state.h"

void scouting_direct(Ai *ai);
/* The type to buy as a scout now, or a negative number. */
Product scouting_wanted(const Ai *ai);

/* Where it expects attacks to come from. */
Point scouting_front(const Ai *ai);

/* An enemy's start that it has never seen, the nearest first. */
bool scouting_unseen_start(const Ai *ai, Point *start);
/* With nothing else to go on: the far side of the map from home, unless it has seen that or cannot walk there. */
bool scouting_guess(const Ai *ai, Point *place);
/* Scatters the wave's idle members over the ground that has gone longest unseen. */
void scouting_hunt(Ai *ai);
