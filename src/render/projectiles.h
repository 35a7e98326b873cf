/* Bullets and shells in flight. The sim moves them over the ground, and they get their height here. */
#pragma once

#include "render/canvas.h"

void projectiles_gather(Canvas *canvas);
