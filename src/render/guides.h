/* What is drawn over the world to explain it: order markers, and the debug overlay's routes and fields. */
#pragma once

#include "render/scene.h"
#include "render/sprites.h"
#include "render/surface.h"

void guides_gather(const Surface *surface, const Scene *scene, Sprites *sprites);
