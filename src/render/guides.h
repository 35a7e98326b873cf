/* What is drawn over the world to explain it: order markers, waypoints, ranges, and the debug overlay's routes. */
#pragma once

#include "render/canvas.h"

void guides_collect(Canvas *canvas);
