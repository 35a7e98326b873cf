/* Arcs from attackers to their victims: from the selected and the hovered, and to them. A view tells only its own
 * side's targets, and only a victim that is in it gets an arc. */
#pragma once

#include "render/canvas.h"

/* Beyond this the lowest ids are kept, so that the choice holds from frame to frame. */
enum { MOST_ARCS = 32 };

void arcs_collect(Canvas *canvas);
