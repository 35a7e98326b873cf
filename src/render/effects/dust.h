/* The dust that moving units throw: their `move_effect`, as it is for the ground under them. A tick looks at a fixed
 * number of the units on the screen, so a great army costs no more than a small one, and raises fewer, larger
 * clouds. */
#pragma once

#include "render/effects/live_effects.h"

/* The most that start in one tick. */
extern const int32_t DUST_BUDGETS[QUALITY_COUNT];

/* Starts the dust of the ticks since the last frame. `units` are those of the view that are on the screen. */
void dust_throw(LiveEffects *live, const Canvas *canvas, const ScreenUnit *units, int32_t count);
