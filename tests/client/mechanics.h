/* A game that has one of each of the general mechanics, for a pilot to play. */
#pragma once

#include "client/pilot.h"

/* As pilot_start, under those rules. Player 1 is of the faction `order`. */
Pilot *mechanics_start(Pilot *pilot, const char *level);
/* The details of the first such unit. */
const ViewDetail *mechanics_detail(const Pilot *pilot, int player, const char *type);
/* Rests the pointer on a pixel until a tooltip would show. */
void mechanics_rest_on(Pilot *pilot, vec2s pixel);
/* The middle of the command card's button on that key. */
vec2s mechanics_button(const Pilot *pilot, int key);
