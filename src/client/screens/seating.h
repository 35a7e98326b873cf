/* The skirmish screen's table of seats: who plays at each start place, and on which team. */
#pragma once

#include "client/app.h"

enum { SEATING_HEIGHT = 278 };

/* A row for each of the level's starts. */
void seating_declare(App *app, Rect rect, const Level *level, float *offset);
/* Copies the teams that the level suggests. */
void seating_follow_level(Setup *setup, const Level *level);

/* The seats for a match. False if there would be nobody to fight. */
bool seating_settle(const Setup *setup, const ScriptList *bots, const Level *level, Seat seats[PLAYER_NUMBERS]);
