/* The effects of a view's events. A view holds no event from the fog, so nothing there shows. */
#pragma once

#include "render/effects/live_effects.h"
#include "render/units/animation.h"

/* Takes in the events and the projectiles, and adds all that still shows. `animations` are by unit_slot, and tell
 * how a unit stood as it died. */
void effects_collect(LiveEffects *live_effects, Canvas *canvas, const UnitAnimation *animations);
