/* What is drawn on and around a figure to tell its state, and the icon that stands for it from afar. */
#pragma once

#include "render/canvas.h"

/* Its selection ring, its bars, and the marks of its modifiers. `crowded` spares the bars of the unhurt. */
void badges_add(Canvas *canvas, const Sighting *sighting, const ViewDetail *detail, bool crowded);
/* At least `least_pixels` wide. A `faded` one is remembered or planned. */
void badges_add_icon(Canvas *canvas, const Sighting *sighting, float least_pixels, bool faded);
