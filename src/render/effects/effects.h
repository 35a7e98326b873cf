/* Starts the visual effects of a view's events and projectiles: muzzle flashes, tracers, trails, impacts and deaths. A
 * view holds no event from under the fog of war, so nothing there shows. */
#pragma once

#include "render/effects/live_effects.h"
#include "render/units/animation.h"

/* Starts the scene's new effects, and adds all that still run to the canvas. `animations` are by unit_slot, and tell
 * how a unit stood as it died. */
void effects_collect(LiveEffects *live, Canvas *canvas, const UnitAnimation *animations);
