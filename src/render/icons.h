/* From afar every figure is a symbol for its role, in its side's colour. */
#pragma once

#include "render/canvas.h"

/* None is narrower than `least_pixels`. */
void icons_add(Canvas *canvas, const Sighting *sightings, int32_t count, float least_pixels);
/* For what is only remembered. */
void icons_add_faded(Canvas *canvas, const Sighting *sighting, float least_pixels);
