/* Bullets and shells in flight. The sim moves them over the ground, and they get their height here. */
#pragma once

#include "render/plays.h"

/* Where a shot at a place lands. */
vec3s struck_point(const Surface *surface, Point at, bool aloft);
/* How far a shot that flies for `seconds` rises over a straight line, half way. */
float figure_lob(const Figure *shooter, bool aloft, float seconds);

/* For the ticks since the last frame. */
void projectiles_lay_trails(Plays *plays, const Canvas *canvas);
void projectiles_add_tracers(Canvas *canvas);
