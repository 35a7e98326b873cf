/* Bullets and shells in flight. The sim moves them over the ground, and they get their height here. */
#pragma once

#include "render/effects/live_effects.h"

/* Where a shot at a place lands. */
vec3s struck_point(const Surface *surface, Point at, bool aloft);
/* How far a shot that flies for `seconds` rises over a straight line, half way. */
float visual_lob(const UnitVisual *shooter, bool aloft, float seconds);

/* For the ticks since the last frame. */
void projectiles_lay_trails(LiveEffects *live_effects, const Canvas *canvas);
void projectiles_add_tracers(Canvas *canvas);
