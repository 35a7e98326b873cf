/* What a skirmish map promises, checked on the finished level with none of the generator's code. */
#pragma once

#include "map/level.h"

/* Of players 1 and up. */
int fairness_count_starts(const Level *level);

/* With 2, 4 or 8 starts: the turn or mirror that carries the first start onto any other carries every tile and
 * deposit onto its like. With others, whose turns do not fit the tiles, the starts are evenly spaced. */
void assert_symmetric(const Level *level);
/* Each start has a wide, flat yard, the same deposits beside it, and more further off. A square far wider than a tank
 * can slide from it to every other start, and up to every deposit. */
void assert_playable(Arena *arena, const Level *level);
