/* The effects of a view's events. A view holds no event from the fog, so nothing there shows. */
#pragma once

#include "render/motion.h"
#include "render/plays.h"

/* Takes in the events and the projectiles, and adds all that still shows. `motions` are by unit_slot, and tell
 * how a unit stood as it died. */
void effects_gather(Plays *plays, Canvas *canvas, const Motion *motions);
